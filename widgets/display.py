"""A game that is the last value of a notebook cell draws itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from gamecore import Event, Game
from widgets import assets
from widgets.html import h
from widgets.table import View, table


@dataclass
class Defaults:
    """How this kernel draws what has no way to be told."""

    lang: str = "en"


defaults = Defaults()


def mimebundle(game: Game, **_options: Any) -> dict[str, str]:
    """A picture of the table as it stands, which needs no kernel to be seen again. `Table(game)` plays it."""
    view = View(defaults.lang, interactive=False, changed=last_events(game))
    picture = h("div.tp", table(game, view), lang=view.lang, style="background:none")
    return {
        "text/html": str(h("style", Markup(assets.styles("widgets"))) + picture),
        "text/plain": repr(game),
    }


def last_events(game: Game) -> Sequence[Event]:
    return game.history[-1] if game.moves else ()
