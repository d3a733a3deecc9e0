"""The `strong` bot: try each plausible move on the same redeals, play on a few turns, and judge the result.

Its budget is a number of deals, not a time, so a seed gives the same move on every machine.
"""

from typing import Any, Final

from gamecore.bots.outlook import chance
from gamecore.bots.tactics import Rating, Tactics
from gamecore.chance import SEEDS, dice
from gamecore.core import BaseState

MAX_STEPS: Final = 400  # moves in one look ahead
SURE: Final = 1.5  # standard errors behind the leader at which a move is given up


def choose(thumb: Tactics[Any], s: BaseState, seed: int) -> str:
    moves = candidates(thumb, s, seed)
    if len(moves) == 1:
        return moves[0]
    results = race(thumb, s, moves, seed)
    return max(results, key=lambda move: sum(results[move]))


def ranked(thumb: Tactics[Any], s: BaseState) -> list[Rating]:
    return sorted(thumb.ratings(s), key=lambda rating: (-rating[0], rating[1]))


def candidates(thumb: Tactics[Any], s: BaseState, seed: int) -> list[str]:
    """The moves worth a look, that of `greedy` first."""
    usual = thumb.choose(s, seed)
    if len(s.legal) == 1:
        return [usual]
    ratings = ranked(thumb, s)
    close = [move for worth, move, _, _ in ratings if worth >= ratings[0][0] - thumb.doubt]
    return list(dict.fromkeys([usual, *close]))[: thumb.breadth]


def race(thumb: Tactics[Any], s: BaseState, moves: list[str], seed: int) -> dict[str, list[float]]:
    """The results, deal by deal, of the moves that never fell clearly behind."""
    least, most = thumb.deals
    results: dict[str, list[float]] = {move: [] for move in moves}
    for deal in range(1, most + 1):
        for move, result in zip(results, try_moves(thumb, s, list(results), seed, deal), strict=True):
            results[move].append(result)
        if deal >= least:
            leader = max(results.values(), key=sum)
            results = {m: own for m, own in results.items() if own is leader or not _beaten(own, leader)}
            if len(results) == 1:
                break
    return results


def try_moves(thumb: Tactics[Any], s: BaseState, moves: list[str], seed: int, deal: int) -> list[float]:
    """On one redeal, the mover's chance to win a few turns after each move."""
    now = thumb.turn(s)
    roll = dice(seed, f"search {now} {deal}")
    world = s.copy()
    world.seed = whims = int(roll() * SEEDS)
    world.redeal(roll)
    found = []
    for move in moves:
        line = world.copy()
        line.phase.play(line, move)
        for _ in range(MAX_STEPS):
            if not line.legal or thumb.turn(line) >= now + thumb.horizon:
                break
            line.phase.play(line, thumb.choose(line, whims))
        found.append(chance(thumb, line, s.seat))
    return found


def _beaten(own: list[float], leader: list[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(leader, own, strict=True)]
    count, mean = len(gaps), sum(gaps) / len(gaps)
    variance = sum([(gap - mean) ** 2 for gap in gaps]) / max(1, count - 1)
    return mean * mean * count >= SURE * SURE * variance
