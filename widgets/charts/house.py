"""What all charts share: the house layout, their words, and the way into a page."""

from __future__ import annotations

import html
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from gamecore import rulebook
from gamecore.text import Catalogue, capital, has_name, name
from widgets import palette
from widgets.html import h

if TYPE_CHECKING:
    from gamecore import Game

Spec = dict[str, Any]  # a Plotly figure, or a part of one, as plain data

GRID = "rgba(128,128,128,0.25)"
OUTLINE = {"color": "rgba(128,128,128,0.9)", "width": 1}  # keeps dark things visible on a dark page
tr = Catalogue(Path(__file__).parent, "charts")


@dataclass(frozen=True)
class Picture:
    """`summary` says in lines of text what the figure shows."""

    figure: Spec
    title: str
    summary: Sequence[str] = ()


@dataclass(frozen=True)
class Moment:
    """How things stood as a move was about to be made."""

    round: int
    phase: str
    seat: int | None


@dataclass(frozen=True)
class Style:
    """A game's part in the charts: `STYLE` in `widgets/<game>/charts.py`."""

    words: Catalogue
    kinds: tuple[str, ...]  # that a Sankey shows by default
    opens_phase: Callable[[Moment, Moment], bool]  # given the moment before, and this one
    charts: Mapping[str, Callable[..., Picture]] = field(default_factory=dict)
    hubs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by kind, if not the players
    logged_scores: tuple[str, ...] = ()  # the sources of points that have events of their own
    colour: Callable[[str], str] = palette.colour  # of a thing


def style_of(game_id: str) -> Style:
    style: Style = import_module(f"widgets.{game_id.replace('-', '_')}.charts").STYLE
    return style


def layout(height: int = 260, **more: Any) -> Spec:
    """The house layout, in which a finger on the chart still scrolls the page. `more` sets other keys."""
    return {
        "height": height,
        "margin": {"l": 4, "r": 4, "t": 4, "b": 4},
        "font": {"family": palette.FONT, "size": 13},
        "dragmode": False,
        "showlegend": False,
        "xaxis": axis(),
        "yaxis": axis(),
        **more,
    }


def axis(**more: Any) -> Spec:
    return {"fixedrange": True, "automargin": True, "gridcolor": GRID, "zeroline": False, **more}


def note(text: str, x: float, y: float, **more: Any) -> Spec:
    """Words placed on the figure, by default in shares of its width and height."""
    return {"text": text, "x": x, "y": y, "xref": "paper", "yref": "paper", "showarrow": False, **more}


def blank(title: str, why: str) -> Picture:
    hidden = {"visible": False}
    return Picture(
        {"data": [], "layout": layout(80, annotations=[note(why, 0.5, 0.5)], xaxis=hidden, yaxis=hidden)},
        title,
        [why],
    )


def plain(text: str, limit: int | None = None) -> str:
    """Text that Plotly shows as written, and never reads as markup, a formula or a colour."""
    if limit and len(text) > limit:
        text = text[: limit - 1].rstrip() + "…"
    return html.escape(text, quote=False).replace("$", "&#36;").replace("var(", "var&#40;")


def embed(figure: Spec, title: str = "", summary: str | Sequence[str] = ()) -> Markup:
    """A figure given as plain data, for a screen. A screen reader gets the `summary` in its place."""
    lines = [summary] if isinstance(summary, str) else summary
    written = json.dumps(figure, ensure_ascii=False, separators=(",", ":"))
    height = figure.get("layout", {}).get("height")
    return h(
        "figure.ch-figure",
        h("figcaption", title) if title else None,
        h("div", data_figure=written, aria_hidden="true", style=height and f"min-height:{height}px"),
        h("ul.sr", [h("li", line) for line in lines]) if lines else None,
    )


def called(game_id: str, thing: str, lang: str, form: str = "") -> str:
    """A thing's name with a capital, or nothing if it has none."""
    return capital(name(game_id, thing, lang, form)) if has_name(game_id, thing, lang) else ""


def rule_title(rule: str, lang: str) -> str:
    try:
        return rulebook.rule(rule).title(lang)
    except KeyError:
        return tr(lang, "other")


def score_source(game_id: str, source: str, rule: str, lang: str) -> str:
    words = style_of(game_id).words
    if words.has(lang, f"score-{source}"):
        return words(lang, f"score-{source}")
    return called(game_id, source, lang, "plural") or rule_title(rule, lang)


def seat_of(game: Game, player: str) -> int:
    if player not in game.names:
        raise ValueError(f"no player is called {player!r}: use one of {', '.join(game.names)}")
    return game.names.index(player)
