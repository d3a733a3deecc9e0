"""Whatever the engine gives, drawn for a reader: games, events, refusals, rules, figures and tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Event, Game, Refusal
from gamecore.rulebook import Rule
from gamecore.text import Catalogue, has_name
from tutorials.lessons import wording
from widgets import display
from widgets.components import notice
from widgets.html import Child, h
from widgets.screen import Screen
from widgets.table import View, check_zones, folds, table
from widgets.table.parts import called

tr = Catalogue(Path(__file__).parent, "notebook")


def show(*things: object, zones: Iterable[str] | None = None, game: str = "") -> Screen:
    """Draw these one under another. `zones` names the parts of a game's table to draw.

    `None`, which is what `why_not` gives for a legal move, reads "That move is allowed". `game` says whose
    names to use for an id that two games share, such as `coins`.
    """
    return _Shown(draw(things, display.defaults.lang, zones, game))


class _Shown(Screen):
    def __init__(self, drawn: Child) -> None:
        super().__init__(display.defaults.lang)
        self._html = h("div.page.stack.nb", drawn)

    def render(self) -> Markup:
        return self._html


def draw(thing: Any, lang: str, zones: Iterable[str] | None = None, game: str = "") -> Child:
    match thing:
        case None:
            return notice(tr(lang, "allowed"), kind="good")
        case Markup():
            return thing
        case str():
            return h("p", wording.rich(thing))
        case bool() | int() | float():
            return h("p.lead", label(thing, lang))
        case Game():
            shown, changed = check_zones(thing, zones), display.last_events(thing)
            view = View(lang, shown, changed=changed, interactive=False, prompt=shown is None)
            return table(thing, replace(view, folded=folds(thing, shown)))
        case Event():
            return _story([thing], lang)
        case Refusal():
            return notice(thing.text(lang), kind="bad")
        case Rule():
            note = thing.note(lang)
            return notice(h("b", thing.title(lang)), h("p", thing.text(lang)), note and h("p.small", note))
        case Mapping():
            return _table(thing, lang, game)
        case list() | tuple():
            runs = groupby(thing, lambda each: isinstance(each, Event))
            return [
                _story(list(run), lang) if told else [draw(each, lang, zones, game) for each in run]
                for told, run in runs
            ]
    if hasattr(thing, "to_plotly_json"):
        return h("div.card", h("div", data_figure=thing.to_json()))
    raise TypeError(f"cannot show a {type(thing).__name__}: give a game, events, text, a dict or a figure")


def label(value: object, lang: str, game: str = "") -> str:
    """A number as the language writes it, the name of an id, or else the text itself."""
    if isinstance(value, bool):
        return tr(lang, "yes" if value else "no")
    if isinstance(value, float):
        return f"{value:g}".replace(".", "," if lang == "fr" else ".")
    if isinstance(value, list | tuple):
        return ", ".join(label(each, lang, game) for each in value)
    for owner in [gamecore.definition(game).id] if game else gamecore.games():
        if isinstance(value, str) and has_name(owner, value, lang):
            return called(owner, value, lang)
    return str(value)


def _story(events: list[Event], lang: str) -> Markup:
    return h("ol.card.nb-story", (h("li", text) for event in events if (text := event.text(lang))))


def _table(rows: Mapping[Any, Any], lang: str, game: str) -> Markup:
    """Labels and values; or, if the values are mappings, a column for each of their keys."""
    nested = all(isinstance(row, Mapping) for row in rows.values())
    columns = list(dict.fromkeys(key for row in rows.values() for key in row)) if nested else []
    head = h("thead", h("tr", h("td"), (h("th", label(key, lang, game), scope="col") for key in columns)))
    body = (
        h(
            "tr",
            h("th", label(key, lang, game), scope="row"),
            (
                h("td", label(cell, lang, game))
                for cell in ([row.get(c, "") for c in columns] if nested else [row])
            ),
        )
        for key, row in rows.items()
    )
    return h("div.card.nb-table", h("table.data", head if nested else None, h("tbody", body)), tabindex=0)
