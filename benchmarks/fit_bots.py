"""Fit the weights by which `strong` judges a position, and write them to the game's `bot/weights.json`.

Greedy bots play each other, with some moves picked at random so that the weights tell what a thing is worth,
and not only who tends to own it. Each position is then regressed on the later ones (temporal differences).
"""

import argparse
import json

import numpy as np

import gamecore
from gamecore.bots.outlook import weights_file
from gamecore.bots.search import candidates
from gamecore.bots.tactics import tactics
from gamecore.chance import dice

FIRST_SEED = 10**9  # apart from the seeds of any measurement
TABLES = {"puerto-rico": (3, 3, 3, 3, 2, 4, 4, 5), "port-royal": (2, 2, 2, 2, 3, 3, 4, 5)}
STRAY = {"puerto-rico": 0.2, "port-royal": 0.15}  # the share of choices made at random among plausible moves
TRACE = 0.85  # how much of a position's target comes from beyond the next one
RIDGE = 30.0
MOST_MEASURES = 128


def play(game_id: str, number: int, columns: dict[str, int]) -> tuple[np.ndarray, ...]:
    """One game: measures by turn and player, less the table's mean; how much remained; the result."""
    seed, tables = FIRST_SEED + number, TABLES[game_id]
    game = gamecore.new(game_id, tables[number % len(tables)], seed)
    thumb, s, roll = tactics(game), game.state, dice(seed, "fit")
    turns, lefts, turn = [], [], thumb.turn(s)
    while s.legal and len(turns) < 200:
        if thumb.turn(s) != turn:
            turn, table = thumb.turn(s), np.zeros((len(s.names), MOST_MEASURES), np.float32)
            for row, measures in zip(table, thumb.features(s), strict=True):
                row[[columns.setdefault(name, len(columns)) for name in measures]] = list(measures.values())
            turns.append(table - table.mean(0))
            lefts.append(thumb.remaining(s))
        if roll() < STRAY[game_id]:
            moves = candidates(thumb, s, seed)
            game.push(moves[int(roll() * len(moves))])
        else:
            game.push(thumb.choose(s, seed))
    scores = np.array(game.scores(), float)
    return np.array(turns), np.array(lefts), scores - scores.mean(), np.array(s.winners())


def blended(measures: np.ndarray, left: np.ndarray) -> np.ndarray:
    share = left[:, None, None]
    return np.concatenate([measures * (1 - share), measures * share], axis=2)


def fit(game_id: str, games: int) -> dict[str, object]:
    """Least-squares temporal differences: solve `traces' (now - next) weights = traces' result`."""
    columns: dict[str, int] = {"score": 0}
    size = 2 * MOST_MEASURES
    slopes, totals, sample = RIDGE * np.eye(size), np.zeros(size), []
    totals[[0, MOST_MEASURES]] = RIDGE  # with no evidence, a point is worth a point
    for number in range(games):
        measures, left, result, winners = play(game_id, number, columns)
        now = blended(measures, left)
        traces, steps = now.copy(), now.copy()
        steps[:-1] -= now[1:]
        for turn in range(1, len(now)):
            traces[turn] += TRACE * traces[turn - 1]
        slopes += traces.reshape(-1, size).T @ steps.reshape(-1, size)
        totals += result @ traces[-1]
        if number < 1000 and len(winners):
            sample.append((measures, left, winners[0]))
    weights = np.linalg.solve(slopes, totals)
    pairs = weights.reshape(2, -1).T.round(3).tolist()
    return {
        "format": 1,
        "spread": spread([(blended(m, left) @ weights, left, winner) for m, left, winner in sample]),
        "weights": {name: pairs[column] for name, column in sorted(columns.items())},
    }


def spread(games: list[tuple[np.ndarray, np.ndarray, int]]) -> list[float]:
    """The scale, at the end and at the start, that best turns standings into chances to win."""
    padded = [
        np.pad(np.roll(x, -won, 1), ((0, 0), (0, 5 - x.shape[1])), constant_values=-999)
        for x, _, won in games
    ]
    standings, left = np.concatenate(padded), np.concatenate([left for _, left, _ in games])[:, None]

    def surprise(pair: list[float]) -> float:
        scaled = standings / (pair[0] + (pair[1] - pair[0]) * left)
        return float((np.logaddexp.reduce(scaled, axis=1) - scaled[:, 0]).sum())

    steps = np.geomspace(0.3, 10, 16).round(2).tolist()
    return min(([late, early] for late in steps for early in steps), key=surprise)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--games", type=int, default=8000)
    args = parser.parse_args()
    text = json.dumps(fit(args.game, args.games)).replace("], ", "],\n ").replace('": {"', '": {\n "')
    weights_file(args.game).write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
