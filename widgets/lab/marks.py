"""Figures as the lab writes and draws them: percentages, intervals, and what a player gains or loses."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from widgets.html import Child, h
from widgets.icons import has_icon, icon
from widgets.lab.kit import kit, tr
from widgets.table.parts import called, pawn

if TYPE_CHECKING:
    from gamecore import Game
    from gamecore.experiments import Estimate

_ARTS = {"coins": "coin", "points": "point", "workers": "worker", "swords": "swords"}
_STANDINGS = {"best": "good", "better": "good", "close": "warn", "worse": "bad"}


def number(value: float, lang: str, places: int = 0, sign: bool = False) -> str:
    rounded = round(value, places) + 0.0  # never a minus before zero
    text = f"{rounded:{'+' if sign and rounded else ''}.{places}f}".replace("-", "−")
    return text.replace(".", ",") if lang == "fr" else text


def percent(share: float, lang: str, places: int = 0) -> str:
    return tr(lang, "percent", n=number(100 * share, lang, places))


def chance(wins: Estimate, lang: str, tone: str = "") -> Markup:
    """A chance of winning, as a bar with its interval and in figures."""
    low, high = number(100 * wins.low, lang), percent(wins.high, lang)
    figures = h("b", percent(wins.value, lang)), h("small", tr(lang, "range", low=low, high=high))
    return h("div.lab-chance", _bar(0, wins, 0, 1, tone), h("span", figures))


def swing(change: Estimate, reach: float, tone: str = "") -> Markup:
    """A difference and its interval, either side of a line at zero. The bar's ends stand for `reach`."""
    return _bar(0, change, -reach, reach, f"{tone} signed")


def _bar(origin: float, estimate: Estimate, left: float, right: float, look: str) -> Markup:
    def span(start: float, end: float) -> str:
        a, b = sorted(100 * min(max((x - left) / (right - left), 0), 1) for x in (start, end))
        return f"left:{a:.1f}%;width:{b - a:.1f}%"

    fill, whisker = span(origin, estimate.value), span(estimate.low, estimate.high)
    parts = h("span.fill", style=fill), h("span.whisker", style=whisker)
    return h("div.lab-bar", parts, class_=look.strip(), aria_hidden="true")


def standing(word: str, lang: str, message: str = "") -> Markup:
    return h("span.chip", tr(lang, message or f"standing-{word}"), class_=_STANDINGS[word])


def tone(word: str) -> str:
    return _STANDINGS[word]


def thing(game: str, id: str, lang: str) -> tuple[Markup | None, str]:
    """A thing's icon, if it has one of its own, and its name."""
    art = _ARTS.get(id) or kit(game).arts.get(id) or (id if has_icon(id, game) else "")
    return icon(art, game) if art else None, called(game, id, lang)


def gains(game: str, changes: Mapping[str, int], lang: str) -> list[Markup]:
    chips = []
    for id, n in changes.items():
        art, name = thing(game, id, lang)
        said = h("span.sr" if id in _ARTS else "span", name)
        chips.append(h("span.lab-gain", number(n, lang, sign=True), art, said, class_="loss" * (n < 0)))
    return chips


def who(game: Game, seat: int) -> Child:
    """A player's pawn, and their name unless the pawn already spells it."""
    name = game.names[seat]
    return pawn(seat, name), h("span.lab-name" if name[1:] else "span.sr", name)
