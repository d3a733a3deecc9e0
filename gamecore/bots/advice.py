"""A bot's move with its reason, in any of the three languages."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gamecore.bots.tactics import NO_OPINION, tactics
from gamecore.game import Game
from gamecore.notation import describe
from gamecore.text import Catalogue, catalogue

_general = Catalogue(Path(__file__).parent, "reasons")


@dataclass(frozen=True)
class Advice:
    """`reason` names a message of `reasons*.ftl`. `instead` is the usual move, if search overruled it."""

    game: str
    move: str
    reason: str
    facts: dict[str, Any] = field(default_factory=dict)
    instead: str = ""

    def text(self, lang: str = "en") -> str:
        """Why to play it, said to the player whose move it is."""
        messages = _general if _general.has(lang, self.reason) else catalogue(self.game, "reasons*")
        reason = messages(lang, self.reason, **self.facts)
        if not self.instead:
            return reason
        return _general(lang, "looked-ahead", reason=reason, other=describe(self.game, self.instead, lang))

    def __repr__(self) -> str:
        return f"<{self.move}: {self.text()}>"


def explain(game: Game, move: str, bot: str, seed: int) -> Advice:
    s, thumb = game.seen, tactics(game)
    if len(s.legal) == 1:
        return Advice(game.id, move, "forced")
    if bot == "random":
        return Advice(game.id, move, "at-random")
    usual = thumb.choose(s, seed)
    why, facts = next(((why, facts) for _, m, why, facts in thumb.ratings(s) if m == move), (NO_OPINION, {}))
    return Advice(game.id, move, why, dict(facts), "" if move == usual else usual)
