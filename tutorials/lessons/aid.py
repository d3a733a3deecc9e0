"""A course's player aid: `aid.yaml`, written out in one language with its figures from the engine."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import gamecore
from tutorials.lessons import outside, source, wording
from tutorials.lessons.expressions import evaluate
from tutorials.lessons.fields import Fields
from tutorials.lessons.model import Expression
from tutorials.lessons.scope import Scope
from tutorials.lessons.source import Fault, LessonError


def players(game: str) -> range:
    return gamecore.definition(game).players


@dataclass(frozen=True)
class Line:
    words: str
    term: str = ""
    icon: str = ""
    by_players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    title: str
    icon: str
    lines: list[Line]
    rows: list[Line]


def read(data: bytes, game: str, lang: str) -> list[Section]:
    """Raises `LessonError` with the faults found."""
    return _Aid(game, lang).sections(data)


class _Aid:
    def __init__(self, game: str, lang: str) -> None:
        self.game, self.lang = game, lang
        self.scopes = {n: Scope(gamecore.new(game, players=n, seed=1)) for n in players(game)}
        self.usual = self.scopes.get(3) or next(iter(self.scopes.values()))
        self.faults: list[Fault] = []
        self.values: dict[str, Expression] = {}

    def sections(self, data: bytes) -> list[Section]:
        top = Fields(source.read(data), 1, "a player aid", ("format", "values", "sections"), self.faults)
        top.need("format", "sections")
        self.values = top.expressions("values")
        sections = [self.section(item, line) for item, line in top.items("sections")]
        if self.faults:
            raise LessonError(*sorted(set(self.faults)))
        return sections

    def section(self, item: Any, line: int) -> Section:
        fields = Fields(item, line, "a section", ("title", "icon", "lines", "by-players"), self.faults)
        lines = [self.line(*each) for each in fields.items("lines")]
        rows = [self.row(*each) for each in fields.items("by-players")]
        return Section(self.say(fields, "title"), fields.word("icon"), lines, rows)

    def line(self, item: Any, line: int) -> Line:
        fields = Fields(item, line, "a line", ("say", "thing", "icon", "values"), self.faults)
        thing = fields.word("thing")
        term = outside.option_name(self.usual.game, thing, self.lang) if thing else ""
        if term is None:
            fields.fault("thing", f"`{thing}` is not the id of anything in this game")
        return Line(self.say(fields, "say"), term or "", fields.word("icon") or thing)

    def row(self, item: Any, line: int) -> Line:
        fields = Fields(item, line, "a row", ("say", "value", "icon"), self.faults)
        fields.need("value")
        value = fields.expression("value")
        cells = [evaluate(value, scope) for scope in self.scopes.values()] if value else []
        written = (" ".join(map(str, cell)) if isinstance(cell, list | dict) else str(cell) for cell in cells)
        return Line(self.say(fields, "say"), icon=fields.word("icon"), by_players=tuple(written))

    def say(self, fields: Fields, key: str) -> str:
        text, values = fields.required_text(key), self.values | fields.expressions("values")
        try:
            return wording.say(text, self.lang, self.game, values, self.usual) if text.patterns else ""
        except LessonError as error:
            self.faults += error.faults
            return ""
