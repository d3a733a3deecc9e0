"""The strip under a table: what just happened, undo and redo, and why a move was refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import rulebook
from widgets.components import fold, icon_button, notice
from widgets.html import h
from widgets.palette import seat_colour
from widgets.table import View, painter
from widgets.table.parts import tr

if TYPE_CHECKING:
    from gamecore import Event, Game, Refusal

HISTORY = 150  # the events that the opened history reaches back over
BRIEF = 3  # so few events are told in full


def digest(game: Game, events: Sequence[Event], matters: Callable[[Event], bool]) -> list[Event]:
    """A long run of events without the routine ones, such as tiles turned up, unless one `matters`."""
    routine = painter(game, View(interactive=False)).routine if len(events) > BRIEF else frozenset()
    return [event for event in events if event.key not in routine or matters(event)] or list(events)


def line(game: Game, event: Event, lang: str, look: str = "") -> Markup | None:
    """An event in words, marked with the colour of the player whom it concerns."""
    seat = f"--seat:{seat_colour(game.names.index(event.player))}" if event.player in game.names else None
    text = event.text(lang)
    return h("li.tb-line", text, class_=look, style=seat) if text else None


def story(
    game: Game,
    recent: Sequence[Event],
    lang: str,
    can: tuple[bool, bool] | None,
    opened: bool,
    viewer: str | None,
) -> Markup:
    """`can` says whether there is something to undo and to redo; `None` leaves the buttons out."""
    if not opened:
        recent = digest(game, recent, lambda event: event.player == viewer)
    events = game.events[-HISTORY:] if opened else recent[-HISTORY:] or game.events[-BRIEF:]
    old = len(events) - len(recent)
    lines = [told for n, event in enumerate(events) if (told := line(game, event, lang, "old" * (n < old)))]
    listed = h("ol.plain", lines or h("li.old", tr(lang, "start")))
    account = h(
        "div.tb-lines", listed, class_="long" * opened, tabindex=0, role="group", aria_label=tr(lang, "story")
    )
    if can is None:
        return h("div.tb-story", account)
    history = icon_button("list", tr(lang, "history"), "table-history", aria_pressed=str(opened).lower())
    undo = icon_button("undo", tr(lang, "undo"), "undo", aria_disabled=None if can[0] else "true")
    redo = icon_button("redo", tr(lang, "redo"), "redo") if can[1] else None
    return h("div.tb-story", account, redo or history, undo)


def refusal_notice(refusal: Refusal, lang: str) -> Markup:
    """The engine's reason, and the rule behind it to unfold."""
    try:
        rule = rulebook.rule(refusal.rule)
    except KeyError:
        more = None  # a move that could not be read breaks no rule
    else:
        more = fold(tr(lang, "the-rule", title=rule.title(lang)), h("p.small", rule.text(lang)))
    text = refusal.text(lang)
    close = icon_button("cross", tr(lang, "dismiss"), "table-dismiss")
    body = h("div.tb-refusal", h("div.grow", h("p", text), more), close)
    return notice(body, kind="bad", data_refusal=refusal.rule, data_key=text)
