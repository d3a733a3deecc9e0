"""Measure the bots: win rates with seats rotated, game length, winning scores, and the time of a move.

With `--resume FILE`, each finished block of games is kept in that file, and is not played again.
"""

import argparse
import json
from pathlib import Path
from statistics import quantiles
from time import process_time

import gamecore
from gamecore import experiments, files
from gamecore.experiments.stats import Tally

BLOCK = 60  # games: every order of seats equally often
MATCHES = [
    ("puerto-rico", ["greedy", "random", "random"]),
    ("puerto-rico", ["greedy", "greedy", "greedy"]),
    ("puerto-rico", ["strong", "greedy", "greedy"]),
    ("port-royal", ["greedy", "random"]),
    ("port-royal", ["greedy", "greedy"]),
    ("port-royal", ["strong", "greedy"]),
    ("puerto-rico", ["strong", "strong", "strong"]),
]


def play_block(game: str, bots: list[str], seed: int, workers: int) -> list[list[float]]:
    """For each game: the first bot's share of the win, the rounds, and the winning score."""
    games: list[list[dict]] = []
    match = experiments.tournament(game, bots, games=BLOCK, seed=seed, keep=games.append)
    match.finish(workers, progress=False)
    first = match.results[0].bot
    return [
        [sum(r["win"] for r in rows if r["bot"] == first), rows[0]["rounds"], max(r["score"] for r in rows)]
        for rows in games
    ]


def report(game: str, bots: list[str], games: list[list[float]]) -> str:
    wins, rounds, scores = Tally(), Tally(), Tally()
    for figures in games:
        for tally, figure in zip((wins, rounds, scores), figures, strict=True):
            tally.add(figure)
    low, *_, high = quantiles([score for *_, score in games], n=20)
    cells = [
        game,
        ", ".join(bots),
        str(len(games)),
        "{:.1%} ({:.1%} to {:.1%})".format(*wins.share()),
        "{:.1f} ({:.1f} to {:.1f})".format(*rounds.mean()),
        f"{scores.average:.1f} ({low:.0f} to {high:.0f})",
    ]
    return f"| {' | '.join(cells)} |"


def time_moves(game_id: str) -> str:
    """One game between `strong` bots for each number of players, against a fixed piece of Python."""
    start = process_time()
    sum(i * i for i in range(10**7))
    unit, times = process_time() - start, []
    for players in gamecore.definition(game_id).players:
        game, bot = gamecore.new(game_id, players, seed=players), gamecore.bots.get("strong")
        while not game.over:
            start = process_time()
            game.push(bot(game))
            times.append(process_time() - start)
    return (
        f"{game_id}: a move of strong takes {sum(times) / len(times):.3f} CPU s on average, and "
        f"{max(times):.2f} at most, over {len(times)} moves; sum(i*i for i in range(10**7)) takes {unit:.2f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blocks", type=int, default=7, help=f"of {BLOCK} games, for each match")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--resume", type=Path)
    args = parser.parse_args()
    kept = json.loads(args.resume.read_text()) if args.resume and args.resume.exists() else {"format": 1}
    print("| Game | Bots | Games | The first bot wins | Rounds | Winning score (5th to 95th percentile) |")
    print("|---|---|---|---|---|---|")
    for game, bots in MATCHES:
        games = []
        for seed in range(1 if set(bots) == {"strong"} else args.blocks):
            if (key := f"{game} {' '.join(bots)} {seed}") not in kept:
                kept[key] = play_block(game, bots, seed, args.workers)
                if args.resume:
                    with files.replacing(args.resume) as file:
                        json.dump(kept, file)
            games += kept[key]
        print(report(game, bots, games), flush=True)
    for game in gamecore.games():
        print(time_moves(game))


if __name__ == "__main__":
    main()
