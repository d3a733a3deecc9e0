"""How well each player stands: a weighted sum of the measures that the game's tactics take.

A measure has one weight for the end of the game and one for its start, blended by how much remains. The
weights are in each game's `bot/weights.json`, fitted to games between bots by `benchmarks/fit_bots.py`.
"""

import json
from functools import cache
from math import exp
from pathlib import Path
from typing import Any

from gamecore.bots.tactics import Tactics
from gamecore.core import BaseState

Weights = dict[str, list[float]]  # by measure: its worth at the end, and at the start
_UNFITTED = {"spread": [1.0, 4.0], "weights": {"score": [1.0, 1.0]}}


def weights_file(game: str) -> Path:
    return Path(__file__).parent.parent / game.replace("-", "_") / "bot" / "weights.json"


@cache
def _fitted(game: str) -> tuple[Weights, list[float]]:
    file = weights_file(game)
    data: Any = json.loads(file.read_text("utf-8")) if file.exists() else _UNFITTED
    return data["weights"], data["spread"]


def standings(thumb: Tactics[Any], s: BaseState, left: float) -> list[float]:
    """Each player's likely final score, give or take a figure that is the same for all."""
    weights, found = _fitted(s.game)[0], []
    for measures in thumb.features(s):
        late = early = 0.0
        for name, value in measures.items():
            if value and name in weights:
                weight = weights[name]
                late += value * weight[0]
                early += value * weight[1]
        found.append(late + (early - late) * left)
    return found


def chance(thumb: Tactics[Any], s: BaseState, seat: int) -> float:
    """A guess at a player's chance to win. In a finished game, a close result counts a little less."""
    late, early = _fitted(s.game)[1]
    left = thumb.remaining(s) if s.legal else 0.0
    if s.legal:
        scores = standings(thumb, s, left)
    else:
        scores = [sum([line.points for line in sheet]) for sheet in s.score_sheet()]
    spread = late + (early - late) * left
    guess = 1 / sum([exp(min(50.0, (score - scores[seat]) / spread)) for score in scores])
    if s.legal:
        return guess
    winners = s.winners()
    return 0.5 * guess + (0.5 / len(winners) if seat in winners else 0.0)
