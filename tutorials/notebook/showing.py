"""Whatever the engine gives, drawn for a reader: games, events, refusals, rules, figures and tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Event, Game, Refusal
from gamecore.rulebook import Rule
from gamecore.text import LANGUAGES, Catalogue, has_name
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

    `None`, which is what `why_not` gives for a legal move, reads "That move is allowed". An id that two games
    share, such as `coins`, is named as in the game that the other things belong to, or else as in `game`.
    """
    return _Shown(draw(things, display.defaults.lang, zones, game or whose(things)))


def whose(things: object) -> str:
    """The game that most of these things belong to, if one stands out."""
    ranked = Counter(_owners(things)).most_common(2)
    return ranked[0][0] if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]) else ""


def _owners(thing: object) -> Iterator[str]:
    match thing:
        case Game():
            yield thing.id
        case Event() | Refusal():
            yield thing.game
        case str():
            yield from (game for game in gamecore.games() if has_name(game, thing, LANGUAGES[0]))
        case Mapping():
            yield from _owners(list(thing.items()))
        case list() | tuple():
            for each in thing:
                yield from _owners(each)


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
        case list() | tuple() if thing and all(isinstance(each, int | float) for each in thing):
            return h("p.lead", label(thing, lang))
        case list() | tuple():
            runs = groupby(thing, lambda each: isinstance(each, Event))
            return [
                _story(list(run), lang) if told else [draw(each, lang, zones, game) for each in run]
                for told, run in runs
            ]
    if hasattr(thing, "to_plotly_json"):
        return h("div.card", h("div", data_figure=thing.to_json()))
    if hasattr(thing, "columns"):
        return _frame(thing, lang, game)
    kind = type(thing).__name__
    raise TypeError(f"cannot show a {kind}: give a game, events, text, a dict, a DataFrame or a figure")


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


def _frame(frame: Any, lang: str, game: str) -> Markup:
    """A DataFrame, with its first column as the rows' labels if it has no labels of its own."""
    frame = frame.round(3)
    if list(frame.index) == list(range(len(frame))) and len(frame.columns) and frame.iloc[:, 0].is_unique:
        frame = frame.set_index(frame.columns[0])
    elif not frame.index.is_unique:
        frame = frame.reset_index(drop=True)
    rows = frame.to_dict("index")
    return _table(rows, lang, game or whose(rows))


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
