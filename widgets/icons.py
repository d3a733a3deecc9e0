"""Our drawings. Each is a `<symbol>` in a `static/*icons.svg` file, here or in a game's subpackage.

They reach the page once, as CSS, so an icon costs a repaint only one short tag.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from widgets.html import h

_ROOT = Path(__file__).parent
_SYMBOL = re.compile(r'<symbol id="([\w-]+)"( class="mono")?>(.*?)</symbol>', re.DOTALL)
_PEN = "xmlns='http://www.w3.org/2000/svg' stroke='#3a2818' stroke-linejoin='round' stroke-linecap='round'"
_COLOURED = f"<svg {_PEN} viewBox='0 0 48 48' stroke-width='1.8'>"
_MONO = f"<svg {_PEN} viewBox='0 0 24 24' stroke-width='2.2' fill='none'>"


class _Drawing(NamedTuple):
    css_class: str
    mono: bool  # a line drawing in the colour of the text
    svg: str


@cache
def icon(name: str, game: str = "", size: str = "", label: str = "") -> Markup:
    """A drawing, silent to screen readers unless it has a `label`. `size` is `big` or `huge`.

    It is looked for in `game`, then among the shared drawings, then in any game. A thing that has no drawing
    gets a plain token, so a new piece can be shown before it is drawn.
    """
    drawings = _drawings()
    places = (game, "", *(place for place, _ in drawings))
    found = next(
        (drawings[place, name] for place in places if (place, name) in drawings), drawings["", "token"]
    )
    classes = " ".join(filter(None, (found.css_class, "mono" if found.mono else "", size)))
    return h("i.i", class_=classes, role="img" if label else None, aria_label=label or None)


def has_icon(name: str, game: str = "") -> bool:
    """Whether `game` has a drawing of that name, or with no game whether there is a shared one."""
    return (game, name) in _drawings()


def svg(name: str) -> str:
    """A shared drawing as a file of its own."""
    return _drawings()["", name].svg


@cache
def stylesheet() -> str:
    """The CSS that holds every drawing."""
    safe = " '=/:,.-()"
    return "".join(
        f'.tp .{drawing.css_class}{{--art:url("data:image/svg+xml,{quote(drawing.svg, safe + "<>")}")}}\n'
        for drawing in _drawings().values()
    )


@cache
def _drawings() -> dict[tuple[str, str], _Drawing]:
    found = {}
    for file in sorted(_ROOT.glob("**/static/*icons.svg")):
        game = "".join(file.relative_to(_ROOT).parts[:-2][:1]).replace("_", "-")
        for name, mono, body in _SYMBOL.findall(file.read_text(encoding="utf-8")):
            svg = (_MONO if mono else _COLOURED) + re.sub(r"\s*\n\s*", "", body).replace('"', "'") + "</svg>"
            found[game, name] = _Drawing("-".join(filter(None, ("i", game, name))), bool(mono), svg)
    return found
