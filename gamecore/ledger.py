"""What the engine tells: events, refusals and score lines. Each names the rule behind it.

A `key` is a rule's id, then a dot and a word if the rule has several messages: `PR-captain-1.skip`.
"""

from dataclasses import dataclass, field
from typing import Any

from gamecore.text import catalogue

GENERAL = "GEN-"  # starts the id of a rule that holds in every game


@dataclass(frozen=True, slots=True)
class Event:
    """`count` of a thing went from `source` to `target`; or, if `count` is 0, something worth telling.

    `kind` is `coins`, `points`, `workers`, `goods`, `land`, `buildings` or `cards`, and `thing` says which
    good, tile or card. A place is `player:<seat>`, `ship:<size>`, `role:<role>`, or a word such as `bank`,
    `supply` or `deck`. `player` is whom it concerns, and `via` the building, card or role that caused it.
    """

    game: str
    key: str
    player: str = ""
    count: int = 0
    kind: str = ""
    thing: str = ""
    source: str = ""
    target: str = ""
    via: str = ""
    facts: dict[str, Any] = field(default_factory=dict)

    @property
    def rule(self) -> str:
        return self.key.partition(".")[0]

    def text(self, lang: str = "en") -> str:
        told = {"player": self.player, "count": self.count, "thing": self.thing, "via": self.via}
        return catalogue(self.game, "events*")(lang, self.key, **told, **self.facts)

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text()}>"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move is illegal, with the numbers of the position in which it was tried."""

    game: str
    key: str
    facts: dict[str, Any] = field(default_factory=dict)

    @property
    def rule(self) -> str:
        return self.key.partition(".")[0]

    def text(self, lang: str = "en") -> str:
        owner = "" if self.key.startswith(GENERAL) else self.game
        return catalogue(owner, "refusals*")(lang, self.key, game=self.game, **self.facts)

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text()}>"


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """One item of a score. `source` is its heading (`chips`, `buildings`...), `thing` the piece if any."""

    rule: str
    source: str
    thing: str
    points: int
