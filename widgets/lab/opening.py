"""The way into the lab from any other page. It is light: importing it loads none of the lab's screens."""

from pathlib import Path
from urllib.parse import urlencode

from markupsafe import Markup

from gamecore import FileError, Game, links
from gamecore.text import Catalogue
from gamecore.tree import Tree
from widgets.html import h
from widgets.icons import icon

_tr = Catalogue(Path(__file__).parent, "opening")


def lab_href(what: Game | Tree, lang: str = "", view: str = "table", at: int | None = None) -> str:
    """The `href` that opens a game in the lab, after `at` moves or at its end. May raise `FileError`."""
    game, data = (what, what.record()) if isinstance(what, Game) else (what.game, what.data())
    query = {"page": "lab", "game": game.id, "view": view} | ({"lang": lang} if lang else {})
    return f"?{urlencode(query)}#{links.pack(data if at is None else data | {'at': at})}"


def lab_button(
    game: Game, lang: str, view: str = "table", at: int | None = None, kind: str = "quiet"
) -> Markup | None:
    """An "Open in the lab" link, or nothing for a game too long to fit in one."""
    try:
        return h("a.btn", icon("flask"), _tr(lang, "open"), class_=kind, href=lab_href(game, lang, view, at))
    except FileError:
        return None
