"""Measure the engine: random games per CPU second, the cost of a copy, two cores against one, and memory.

The score is playouts per CPU second, times the CPU seconds that sum(i*i for i in range(10**7)) takes in the
same run, so that machines can be compared. Each figure is the median of several rounds.
"""

import argparse
import hashlib
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import gamecore
from gamecore import Game, core
from tutorials.cli import whole_number

PLAYERS = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=whole_number(1, 10**6), default=2000, help="in a round (2000)")
    parser.add_argument("--rounds", type=whole_number(1, 100), default=5, help="of each measure (5)")


def run(args: argparse.Namespace) -> None:
    games, rounds = args.games, range(args.rounds)
    print(f"Engine: {'plain Python' if core.__file__.endswith('.py') else 'compiled'}")
    for game_id in gamecore.games():
        print(f"{game_id}, {PLAYERS} players")
        for label, figure in measure(gamecore.new(game_id, PLAYERS, seed=7), games, rounds).items():
            print(f"  {label:<34}{figure}", flush=True)


def measure(game: Game, games: int, rounds: range) -> dict[str, str]:
    pairs = [(games / cpu(lambda: play(game, games)), cpu(reference)) for _ in rounds]
    rate = median(rate for rate, _ in pairs)
    ends = [game.playout(seed) for seed in range(20)]
    middle = ends[0].at(len(ends[0].moves) // 2)
    copy = median(cpu(lambda: sum(middle.copy().round for _ in range(games * 5))) for _ in rounds) / games / 5
    few = max(1, games // 10)
    return {
        "random games per CPU second": f"{rate:.0f}",
        "score": f"{median(rate * seconds for rate, seconds in pairs):.0f}",
        "copy(), in mid-game": f"{copy * 1e6:.1f} µs, or 1/{1 / (copy * rate):.0f} of a game",
        "two cores against one": f"{median(scaling(game, games) for _ in rounds):.2f}",
        "peak memory, ten times the games": f"{peak(game, few * 10) / peak(game, few):.2f}",
        "fingerprint of 20 games": hashlib.sha256(str([e.position() for e in ends]).encode()).hexdigest()[
            :12
        ],
    }


def reference() -> int:
    return sum(i * i for i in range(10**7))


def play(game: Game, games: int) -> None:
    for seed in range(games):
        game.playout(seed)


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return max(time.process_time() - start, 1e-9)


def scaling(game: Game, games: int) -> float:
    """The same games in one process, then shared between two, their start included."""
    seconds = []
    for workers in (1, 2):
        start = time.perf_counter()
        with ProcessPoolExecutor(workers) as pool:
            list(pool.map(play, [game] * 10, [max(1, games // 5)] * 10))
        seconds.append(time.perf_counter() - start)
    return seconds[0] / seconds[1]


def peak(game: Game, games: int) -> int:
    """The most memory that Python holds while it plays, from that of the imported engine upwards."""
    tracemalloc.start()
    try:
        play(game, games)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
