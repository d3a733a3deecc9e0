"""The app's pages. The module `NAME.py` is the page `?page=NAME`, imported when someone first opens it.

It defines `page(context) -> Screen`, and `NEEDS_GAME = False` if it makes sense with no game chosen.
Its title is the message `NAME` in `locales/*/pages*.ftl`; with a `.group`, the home page lists it.
"""

from __future__ import annotations

import importlib
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from gamecore.text import Catalogue

_titles = Catalogue(Path(__file__).parent, "pages*")
_ROOT = Path(__file__).parents[2]
_NEEDS = {  # what a game must have for a page to be offered; `{}` is the game's folder name
    "ask": "tutorials/referee/search/{}",
    "drills": "tutorials/courses/{}/drills",
    **dict.fromkeys(("coach", "lab"), "widgets/{}/lab.py"),
    **{page: f"tutorials/courses/{{}}/referee/{page}.py" for page in ("browse", "score", "settle", "setup")},
}


class Entry(NamedTuple):
    id: str
    title: str
    about: str
    icon: str


@cache
def names(game: str = "") -> tuple[str, ...]:
    """All the pages, or those that a game has what it takes for."""
    found = sorted(file.stem for file in Path(__file__).parent.glob("[!_]*.py"))
    folder = game.replace("-", "_")
    return tuple(page for page in found if not game or (_ROOT / _NEEDS.get(page, "").format(folder)).exists())


def load(page: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{page}")


def title(page: str, lang: str) -> str:
    return _titles(lang, page) if _titles.has(lang, page) else ""


@cache
def entries(group: str, lang: str, game: str = "") -> list[Entry]:
    """The pages of one group, in the order of their `.order`. Only the English messages say which."""
    listed = [page for page in names(game) if _titles.has("en", f"{page}.group")]
    listed = [page for page in listed if _titles("en", f"{page}.group") == group]
    listed.sort(key=lambda page: _titles("en", f"{page}.order"))
    return [Entry(p, title(p, lang), _titles(lang, f"{p}.about"), _titles("en", f"{p}.icon")) for p in listed]
