"""What a game's rules of thumb look like. Each game gives its own as `gamecore.<game>.bot.TACTICS`.

Tactics are a part like any other (see `gamecore.variants`): a variant that brings new moves lists a subclass
of the game's tactics among its `parts`. They may read only what the player to move can see.
"""

from functools import lru_cache
from importlib import import_module
from typing import Any, Final, Generic

from gamecore.chance import Dice
from gamecore.core import PASS, S
from gamecore.game import Game

Rating = tuple[float, str, str, dict[str, Any]]  # worth, move, the reason's id in `reasons*.ftl`, its facts
NO_FACTS: Final[dict[str, Any]] = {}
NO_OPINION: Final = "no-opinion"
MAX_MOVES: Final = 20_000


class Tactics(Generic[S]):
    """For each phase, a method `rate_<phase>(s)` rates the legal moves that it knows; the rest are ignored."""

    whim = 0.0  # moves whose worths lie closer than this are picked in no fixed order
    horizon = 1  # the turns that the search looks ahead
    trials = 8  # the search's first batch of deals for each move
    spread = 1.0  # the lead, in points of `outlook`, that makes a win about three times as likely as not

    def __init__(self, rules: Any) -> None:
        self._raters = {name[5:]: getattr(self, name) for name in dir(self) if name.startswith("rate_")}

    def ratings(self, s: S) -> list[Rating]:
        """At least one legal move, each with what it is worth and why."""
        rater, legal = self._raters.get(s.phase.name.replace("-", "_")), s.legal
        known = [rating for rating in rater(s) if rating[1] in legal] if rater else []
        return known or [(0.0, PASS if PASS in legal else legal[0], NO_OPINION, NO_FACTS)]

    def choose(self, s: S, roll: Dice) -> str:
        if len(s.legal) == 1:
            return s.legal[0]
        ratings = self.ratings(s)
        if len(ratings) == 1:
            return ratings[0][1]
        choice, most, whim = "", float("-inf"), self.whim
        for rating in ratings:
            if (worth := rating[0] + whim * roll()) > most:
                choice, most = rating[1], worth
        return choice

    def turn(self, s: S) -> int:
        """A count that goes up by one with each turn of the game."""
        return s.round

    def features(self, s: S) -> list[dict[str, float]]:
        """For each player, the measures of their position that `gamecore.bots.outlook` weighs."""
        return [{} for _ in s.names]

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
