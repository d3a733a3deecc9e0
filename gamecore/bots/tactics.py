"""What a game's rules of thumb look like. Each game gives its own as `gamecore.<game>.bot.TACTICS`.

Tactics are a part like any other (see `gamecore.variants`): a variant that brings new moves lists a subclass
of the game's tactics among its `parts`. They may read only what the player to move can see.
"""

from functools import lru_cache
from importlib import import_module
from typing import Any, Final, Generic
from zlib import crc32

from gamecore.core import PASS, S
from gamecore.game import Game

Rating = tuple[float, str, str, dict[str, Any]]  # worth, move, the reason's id in `reasons*.ftl`, its facts
NO_FACTS: Final[dict[str, Any]] = {}
NO_OPINION: Final = "no-opinion"


class Tactics(Generic[S]):
    """For each phase, a method `rate_<phase>(s)` rates the legal moves that it knows, and ignores others."""

    whim = 0.0  # moves whose worths lie closer than this are picked in no fixed order
    doubt = 0.0  # the search tries no move that is rated this much below the best
    breadth = 5  # nor more moves than this
    horizon = 1  # the turns that it looks ahead
    deals = (4, 16)  # the least and the most deals on which it tries a move

    def __init__(self, rules: Any) -> None:
        self._raters = {name[5:]: getattr(self, name) for name in dir(self) if name.startswith("rate_")}

    def ratings(self, s: S) -> list[Rating]:
        """At least one legal move, each with what it is worth and why."""
        rater, legal = self._raters.get(s.phase.name.replace("-", "_")), s.legal
        known = [rating for rating in rater(s) if rating[1] in legal] if rater else []
        return known or [(0.0, PASS if PASS in legal else legal[0], NO_OPINION, NO_FACTS)]

    def choose(self, s: S, seed: int) -> str:
        """The best rated move. Whims depend on the seed and the turn alone, so paired games share them."""
        if len(s.legal) == 1:
            return s.legal[0]
        ratings = self.ratings(s)
        if len(ratings) == 1:
            return ratings[0][1]
        salt = ((seed * 1009 + self.turn(s)) * 8 + s.seat) * 0x9E3779B97F4A7C15 >> 32 & 0xFFFFFFFF
        choice, most, whim = "", float("-inf"), self.whim / 2**32
        for worth, move, _, _ in ratings:
            worth += whim * ((crc32(move.encode()) ^ salt) * 0x9E3779B1 & 0xFFFFFFFF)
            if worth > most:
                choice, most = move, worth
        return choice

    def turn(self, s: S) -> int:
        """A count that goes up by one with each turn of the game."""
        return s.round

    def features(self, s: S) -> list[dict[str, float]]:
        """For each player, the measures of their position that `gamecore.bots.outlook` weighs."""
        return [{"score": sum([line.points for line in sheet])} for sheet in s.score_sheet()]

    def remaining(self, s: S) -> float:
        """About how much of the game is still to come, from 1 down to 0."""
        return 0.0


def tactics(game: Game) -> Tactics[Any]:
    """The game's tactics, with those of its variants stacked upon them."""
    return _stacked(game.rules, len(game.names))


@lru_cache(maxsize=64)
def _stacked(rules: Any, players: int) -> Tactics[Any]:
    package = f"gamecore.{rules.game.id.replace('-', '_')}.bot"
    try:
        base = import_module(package).TACTICS
    except ModuleNotFoundError as error:
        if error.name != package:
            raise
        base = Tactics
    stacked: Tactics[Any] = rules.game.apply(players, rules.chosen)[1].stack(base)(rules)
    return stacked
