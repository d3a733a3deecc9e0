"""What a lesson is. docs/write-a-lesson.md describes each field as an author writes it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, Literal

Kind = Literal["read", "watch", "goal", "ask", "guide"]


@dataclass(frozen=True)
class Text:
    """The same words in each language, as Fluent patterns."""

    patterns: Mapping[str, str]
    lines: Mapping[str, int]


@dataclass(frozen=True)
class Expression:
    source: str
    line: int


@dataclass(frozen=True)
class Trap:
    """A wrong answer that the author saw coming."""

    line: int
    moves: tuple[str, ...] = ()
    when: Expression | None = None
    answer: Expression | None = None
    say: Text | None = None
    mistake: str = ""


@dataclass(frozen=True)
class Beat:
    """One move of a worked example or a guided round, with what is said before it."""

    line: int
    move: str
    say: Text | None = None
    also: tuple[str, ...] = ()
    zones: tuple[str, ...] | None = None

    def accepts(self, move: str) -> bool:
        return move == self.move or any(fnmatchcase(move, pattern) for pattern in self.also)


@dataclass(frozen=True)
class Hint:
    line: int
    say: Text | None = None
    rule: str = ""
    highlight: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Step:
    id: str
    key: str  # game/lesson/step where it was written, under which progress is kept
    game: str
    kind: Kind
    lines: Mapping[str, int]  # of each field, and under "" of the step
    say: Text
    done: Text | None = None
    miss: Text | None = None
    rules: tuple[str, ...] = ()
    values: Mapping[str, Expression] = field(default_factory=dict)
    # The table.
    position: Mapping[str, Any] = field(default_factory=dict)
    parent: Step | None = None
    moves: tuple[str, ...] = ()
    you: str = ""
    zones: tuple[str, ...] | None = None
    highlight: tuple[str, ...] = ()
    chart: Mapping[str, Any] = field(default_factory=dict)
    # The task.
    goal: Expression | None = None
    until: Expression | None = None
    within: int = 0
    solution: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    answer: Expression | None = None
    options: Mapping[str, Text | None] = field(default_factory=dict)
    then: tuple[str, ...] = ()
    beats: tuple[Beat, ...] = ()
    traps: tuple[Trap, ...] = ()
    hints: tuple[Hint, ...] = ()
    borrowed: bool = False  # taken from another lesson by `use`

    @property
    def is_task(self) -> bool:
        """Whether the learner does something that can be wrong."""
        return self.kind in ("goal", "ask", "guide")

    def line(self, name: str = "") -> int:
        return self.lines.get(name, self.lines[""])


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    game: str
    title: Text
    summary: Text
    icon: str
    steps: tuple[Step, ...]
    recap: tuple[Text, ...]
    chapter: Text | None = None
    values: Mapping[str, Expression] = field(default_factory=dict)

    def step(self, id: str) -> Step:
        for step in self.steps:
            if step.id == id:
                return step
        raise ValueError(f"no step {id!r} in {self.id}: its steps are {', '.join(s.id for s in self.steps)}")
