"""A game that is the last value of a notebook cell draws itself."""

from typing import Any

from markupsafe import Markup

from gamecore import Game
from widgets import assets
from widgets.html import h
from widgets.table import View, table


def mimebundle(game: Game, **_options: Any) -> dict[str, str]:
    """A picture of the table as it stands, which needs no kernel to be seen again. `Table(game)` plays it."""
    view = View(interactive=False, changed=game.history[-1] if game.moves else ())
    picture = h("div.tp", table(game, view), lang=view.lang, style="background:none")
    return {
        "text/html": str(h("style", Markup(assets.styles("widgets"))) + picture),
        "text/plain": repr(game),
    }
