"""What the app gives each page: the game, the browser's storage, navigation, and where to report answers."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

LATEST = 1e11  # seconds since the epoch: a stored time past this is damaged
MAX_ANSWERS = 300  # the browser keeps this many of the latest answers


@dataclass(frozen=True)
class Answer:
    """One judged attempt at a question, such as `captain/first-load` or `drills/price`."""

    game: str
    question: str
    correct: bool
    given: str = ""
    rules: tuple[str, ...] = ()
    mistake: str = ""  # the misconception that explains a wrong answer
    helped: bool = False  # it followed a hint or a wrong answer
    when: float = field(default_factory=time.time, compare=False)


@dataclass(frozen=True)
class Place:
    """Where the learner has just arrived. `done` and `total` count the steps of the game's course."""

    game: str
    page: str  # `lesson` for a lesson
    lesson: str = ""
    step: str = ""
    done: int = 0
    total: int = 0


Observer = Callable[["Context", Answer | Place], None]
OBSERVERS: list[Observer] = []  # told of every answer and every arrival, in every app of this process


@dataclass
class Context:
    """A page's view of the app. One made by hand, `Context("port-royal", "fr")`, lets a page stand alone."""

    game: str = ""
    lang: str = "en"
    classic: bool = False
    query: Mapping[str, str] = field(default_factory=dict)
    observers: list[Observer] = field(default_factory=list)
    stored: dict[str, Any] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)
    destination: dict[str, str] | None = None

    def read(self, slot: str) -> dict[str, Any]:
        """What the browser keeps in a slot, or `{}`. It is the user's to edit, so check what is in it."""
        value = self.stored.get(slot)
        return value if isinstance(value, dict) else {}

    def write(self, slot: str, value: dict[str, Any] | None) -> None:
        """Keep JSON data in the browser; `None` forgets it. Resume files leave out slots named `_...`."""
        self.stored[slot] = value
        self.written.add(slot)

    def restore(self, slot: str, restore: Callable[[dict[str, Any]], None]) -> bool:
        """Hand a screen what its slot holds. What it cannot read is set aside: a later release may."""
        try:
            if saved := self.read(slot):
                restore(saved)
        except ValueError:
            self.write(f"_unread/{slot}", saved)
            self.write(slot, None)
            return False
        return True

    def absorb(self, stored: Mapping[str, Any]) -> None:
        """Take in what the browser says that these slots now hold."""
        self.stored.update(stored)
        self.written -= stored.keys()

    def flush(self) -> dict[str, Any]:
        """Only what has been written since the last call, so that an idle tab never undoes another's work."""
        written, self.written = self.written, set()
        return {slot: self.stored[slot] for slot in written}

    def link(self, **query: object) -> str:
        """The `href` of a place in this game and language: `link(page="ask", q="wharf")`."""
        return "?" + urlencode(self._complete(query))

    def go(self, **query: object) -> None:
        """From a handler, go where `link` would lead."""
        self.destination = self._complete(query)

    def _complete(self, query: dict[str, object]) -> dict[str, str]:
        whole = {"game": self.game, **query, "lang": self.lang}
        return {key: str(value) for key, value in whole.items() if value not in (None, "")}

    def report(self, event: Answer | Place) -> None:
        """Tell the observers, and keep an answer for `answers`."""
        if isinstance(event, Answer):
            rows = [
                *answer_rows(self.read("answers")),
                [round(event.when), event.game, event.question, event.correct],
            ]
            rows[-1] += [event.given[:80], list(event.rules), event.mistake, event.helped]
            self.write("answers", {"format": 1, "rows": rows[-MAX_ANSWERS:]})
        for observer in (*OBSERVERS, *self.observers):
            observer(self, event)

    def answers(self) -> list[Answer]:
        """The latest answers given in this browser, in lessons and drills, oldest first."""
        rows = answer_rows(self.read("answers"))
        return [
            Answer(game, question, correct, given, tuple(map(str, rules)), mistake, helped, when)
            for when, game, question, correct, given, rules, mistake, helped in rows
        ]


def answer_rows(slot: dict[str, Any]) -> list[list[Any]]:
    """The answers in a stored slot, without whatever is damaged."""
    shape = [int, str, str, bool, str, list, str, bool]
    rows = slot["rows"] if isinstance(slot.get("rows"), list) else []
    shaped = (row for row in rows if isinstance(row, list) and list(map(type, row)) == shape)
    return [row for row in shaped if 0 <= row[0] < LATEST]
