"""Choosing a game's options: misplays, figures, printings and modules, all read from its definition."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import rulebook
from gamecore.text import catalogue
from gamecore.variants import Chosen, Setting, Variant
from widgets.components import button, fold, stepper, switch, tabs
from widgets.html import Child, h
from widgets.lab import marks
from widgets.lab.kit import tr
from widgets.lab.panel import pick
from widgets.screen import Screen
from widgets.table.parts import called

SHELVES = {
    "misplay": ("misplay",),
    "house": ("house",),
    "printing": ("printing", "disputed"),
    "module": ("module",),
}


class Options(Screen):
    """`chosen` holds what differs from the book: `True` for a variant, a number, or a table of numbers."""

    def __init__(self, game: str, players: int, lang: str) -> None:
        super().__init__(lang)
        self.definition = gamecore.definition(game)
        self.players = players
        self.chosen: dict[str, Any] = {}
        self._words = catalogue(game, "options*")
        self._shelf = "misplay"

    def written(self) -> dict[str, Any]:
        return self.definition.write_options(tuple(self.chosen.items()))

    def modules(self) -> Chosen:
        return tuple((v.id, True) for v in self.definition.of_kind("module") if v.id in self.chosen)

    def _usual(self, id: str, key: str) -> int | None:
        return usual(self.definition.id, self.players, id, key, self.modules())

    def load(self, players: Any, options: Any) -> None:
        game = gamecore.new(self.definition.id, players, 0, options)
        self.players = len(game.names)
        self.chosen = {k: dict(v) if isinstance(v, tuple) else v for k, v in game.rules.chosen}
        for id in [setting.id for setting in self.definition.settings if setting.id in self.chosen]:
            self._keep(id, self._values(id))

    def summary(self) -> list[str]:
        """Each change in words."""
        lang, game, lines = self.lang, self.definition.id, []
        for id, value in self.chosen.items():
            label = self._words(lang, id)
            if value is True:
                lines.append(label)
                continue
            for key, n in (value if isinstance(value, dict) else {"": value}).items():
                name = f"{label} · {called(game, key, lang)}" if key else label
                lines.append(tr(lang, "instead", name=name, n=n, usual=self._usual(id, key)))
        return lines

    def on_options_shelf(self, shelf: object) -> None:
        self._shelf = pick(shelf, self._shelves(), self._shelf)

    def on_options_switch(self, id: object) -> None:
        if id in [variant.id for variant in self.definition.variants] and not self.chosen.pop(str(id), None):
            self.chosen[str(id)] = True
        for name, table in [(k, v) for k, v in self.chosen.items() if isinstance(v, dict)]:
            self._keep(name, table)

    def on_options_clear(self, _value: object = None) -> None:
        self.chosen = {}

    def on_options_set(self, value: object) -> None:
        path, _, typed = str(value).rpartition(":")
        id, _, key = path.partition(".")
        setting = next((s for s in self.definition.settings if s.id == id and key in (s.keys or [""])), None)
        n = pick(typed, range(setting.low, setting.high + 1), None) if setting else None
        if n is None:
            return
        self._keep(id, self._values(id) | {key: n})

    def _keep(self, id: str, values: dict[str, int]) -> None:
        """Only the figures that differ from the book's, of pieces that are in play."""
        changed = {key: n for key, n in values.items() if self._usual(id, key) not in (n, None)}
        if changed:
            self.chosen[id] = changed.get("", changed)
        else:
            self.chosen.pop(id, None)

    def _values(self, id: str) -> dict[str, int]:
        value = self.chosen.get(id, {})
        return value if isinstance(value, dict) else {"": value}

    def _shelves(self) -> list[str]:
        return [s for s, kinds in SHELVES.items() if s == "house" or self.definition.of_kind(*kinds)]

    def render(self) -> Markup:
        lang, shelf = self.lang, self._shelf
        shelves = tabs(
            [(s, tr(lang, f"shelf-{s}")) for s in self._shelves()], shelf, "options-shelf", tr(lang, "rules")
        )
        rows: list[Child] = [self._setting(s) for s in self.definition.settings if shelf == "house"]
        variants = self.definition.of_kind(*SHELVES[shelf])
        rows += self._by_topic(variants) if shelf == "misplay" else map(self._variant, variants)
        chosen = None
        if self.chosen:
            clear = button(tr(lang, "clear"), "options-clear", kind="quiet", art="restart")
            chosen = h(
                "div.card.sunken.row", h("ul.grow.small", [h("li", line) for line in self.summary()]), clear
            )
        about = h("p.small.muted", tr(lang, f"shelf-{shelf}.about"))
        return h("div.stack", shelves, about, h("div.card.lab-options", rows, data_key=shelf), chosen)

    def _by_topic(self, variants: Iterable[Variant]) -> Iterator[Markup]:
        topics: dict[str, list[Variant]] = {}
        for variant in variants:
            topics.setdefault(rulebook.rule(variant.rule).topic, []).append(variant)
        for topic, found in topics.items():
            yield h("h3", rulebook.topic_name(self.definition.id, topic, self.lang))
            yield from map(self._variant, found)

    def _variant(self, variant: Variant) -> Markup:
        lang, on = self.lang, variant.id in self.chosen
        label = h("b", self._words(lang, variant.id))
        if variant.kind != "misplay":
            about = self._words(lang, f"{variant.id}.about")
        else:
            about = tr(lang, "truth", rule=rulebook.rule(variant.rule).text(lang)) if on else ""
        return switch((label, h("small", about) if about else None), "options-switch", variant.id, on)

    def _setting(self, setting: Setting) -> Markup:
        lang, game = self.lang, self.definition.id
        label, about = self._words(lang, setting.id), self._words(lang, f"{setting.id}.about")
        if not setting.keys:
            return self._figure(setting, "", label, (h("b", label), h("small", about)))
        rows = []
        for key in setting.keys:
            art, name = marks.thing(game, key, lang)
            if (n := self._usual(setting.id, key)) is not None:
                detail = h("small", tr(lang, "usually", n=n))
                rows.append(self._figure(setting, key, name, (art, " ", name, detail)))
        return fold(h("span", h("b", label), h("small", about)), rows, data_key=setting.id)

    def _figure(self, setting: Setting, key: str, label: str, face: Child) -> Markup:
        values = self._values(setting.id)
        n = values.get(key, self._usual(setting.id, key) or 0)
        control = stepper(
            label, n, "options-set", f"{setting.id}.{key}", self.lang, setting.low, setting.high
        )
        return h("div.lab-figure", h("span.grow", face), control, class_="changed" * (key in values))


@lru_cache(maxsize=1024)
def usual(game: str, players: int, setting: str, key: str = "", modules: Chosen = ()) -> int | None:
    """The rule book's value of a setting: the one that changes no figure. A piece not in play has none."""
    definition = gamecore.definition(game)
    found = next(s for s in definition.settings if s.id == setting)
    plain = _values(definition.apply(players, modules)[0])
    with suppress(gamecore.PositionError):
        for n in range(found.low, found.high + 1):
            figures = definition.apply(players, modules)[0]
            found.adjust(figures, {key: n} if key else n)
            if _values(figures) == plain:
                return n
    return None


def _values(figures: object) -> list[object]:
    """Without `vars`, which a compiled class does not answer."""
    found = [getattr(figures, name) for name in dir(figures) if not name.startswith("_")]
    return [value for value in found if not callable(value)]
