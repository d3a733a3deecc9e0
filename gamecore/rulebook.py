"""The rule book: each rule's ruling in three languages, its sources, and a small position that shows it.

A game, or a module of it, lists its rules in `rulebook*.yaml`, by id:

    PR-trader-4:
      sources: [transcript]    # messages of the game's sources*.ftl; `page` fills in a page number
      status: differs          # one of STATUSES; `sourced` if left out
      module: smuggler         # left out for the base game
      position: {players: [{goods: {sugar: 1, corn: 1}}, {}, {}], shop: [sugar]}
      moves: [role trader]     # lead up to the moment
      tries: [sell sugar, sell corn]   # show the rule: a move that is refused belongs here too

The middle of the id is the rule's topic, unless `topic` is given. The wording lies beside that file, in
`locales/<lang>/rules-<topic>.ftl`: the message `topic`, and a message for each id with a `.title` and
perhaps a `.note`.
"""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gamecore.game import Game
from gamecore.library import definition, games
from gamecore.opening import from_position
from gamecore.parsing import LOADER
from gamecore.text import Catalogue, capital, catalogue

__all__ = ["Example", "Rule", "rule", "rules", "topic_name"]

# Well attested; one weak source; printings differ; sources disagree; no source speaks.
STATUSES = ("sourced", "single", "differs", "disputed", "ours")
_ROOT = Path(__file__).parent


@dataclass(frozen=True)
class Example:
    """A position, the moves that lead up to a moment, and the moves to try there, in order."""

    position: dict[str, Any]
    moves: tuple[str, ...] = ()
    tries: tuple[str, ...] = ()

    def game(self) -> Game:
        """A new game, at the moment before the first try."""
        game = from_position(self.position)
        for move in self.moves:
            game.play(move)
        return game


@dataclass(frozen=True)
class Rule:
    """One rule. Events and refusals carry its id."""

    id: str
    game: str
    topic: str
    status: str
    module: str
    _entry: dict[str, Any] = field(repr=False, compare=False)
    _words: Catalogue = field(repr=False, compare=False)

    def title(self, lang: str = "en") -> str:
        return self._words(lang, f"{self.id}.title")

    def text(self, lang: str = "en") -> str:
        """The ruling, in a sentence or two that can be read alone."""
        return self._words(lang, self.id)

    def note(self, lang: str = "en") -> str:
        """What differs between printings, is disputed or is our own ruling; empty if nothing is."""
        key = f"{self.id}.note"
        return self._words(lang, key) if self._words.has(lang, key) else ""

    def source(self, lang: str = "en") -> str:
        """Where the rule comes from, and whether at first or second hand."""
        sources = catalogue(self.game, "sources*")
        page = str(self._entry.get("page", ""))
        line = ("\u00a0; " if lang == "fr" else "; ").join(
            sources(lang, key, page=page) for key in self._entry["sources"]
        )
        return capital(line)

    def example(self) -> Example:
        entry = self._entry
        position = {"game": self.game, **copy.deepcopy(entry["position"])}
        return Example(position, tuple(entry.get("moves", ())), tuple(entry.get("tries", ())))


def rules(game: str) -> tuple[Rule, ...]:
    """A game's rules in reading order: the base game's, then its modules'."""
    return tuple(_book(definition(game).id).values())


def rule(rule_id: str) -> Rule:
    """The rule with this id, in whichever game. Raises `KeyError` if there is none."""
    for game in games():
        if rule_id in _book(game):
            return _book(game)[rule_id]
    raise KeyError(f"no rule {rule_id!r} in the rule book")


def topic_name(game: str, topic: str, lang: str = "en") -> str:
    """The heading under which a topic's rules are listed."""
    for found in rules(game):
        if found.topic == topic:
            return found._words(lang, "topic")
    raise KeyError(f"no topic {topic!r} in the rule book of {game}")


@cache
def _book(game: str) -> dict[str, Rule]:
    folder = _ROOT / game.replace("-", "_")
    files = sorted(folder.rglob("rulebook*.yaml"), key=lambda file: (len(file.parts), file.stem))
    book = {}
    for file in files:
        for rule_id, entry in yaml.load(file.read_bytes(), LOADER).items():
            topic = entry.get("topic") or rule_id.split("-")[1]
            words = Catalogue(file.parent, f"rules-{topic}", game)
            status, module = entry.get("status", "sourced"), entry.get("module", "")
            book[rule_id] = Rule(rule_id, game, topic, status, module, entry, words)
    return book
