"""What Puerto Rico's forms share: their pictures, and a position that holds only what was entered."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Game, definition
from gamecore.puerto_rico.modules.citizens.setup import IN_THE_BOX
from gamecore.puerto_rico.modules.people import CITIZENS
from gamecore.puerto_rico.pieces import Figures
from gamecore.puerto_rico.state import ID
from tutorials.referee.form import Form
from widgets.html import h, join
from widgets.icons import has_icon, icon
from widgets.puerto_rico.pieces import building_tile
from widgets.table.parts import Piece

Facts = dict[str, Any]
MOST = definition(ID).players[-1]  # the game with the most of every piece, for a form that need not ask


def figures_of(players: int, options: Facts) -> Figures:
    game = definition(ID)
    figures: Figures = game.apply(players, game.read_options(options))[0]
    return figures


def table(seats: list[Facts], options: Facts, **more: Any) -> Game:
    """A game well under way. What the form did not ask for stays in the box, and uses up no supply."""
    players = [{"coins": 0, "land": [], **seat} for seat in seats]
    position = {"game": ID, "seed": 0, "round": 2, "register": 0, "offer": [], "options": options}
    return gamecore.from_position(position | {"players": players} | more)


def token(form: Form, thing: str) -> Piece:
    return Piece(
        f"ref-token pr-{thing}", join(icon(thing, ID), h("span", form.called(thing))), form.called(thing)
    )


def art(thing: str, otherwise: str = "building") -> Markup:
    return icon(thing if has_icon(thing, ID) else otherwise, ID)


def staffed(form: Form, key: str, figures: Figures, among: Iterable[str]) -> list[str]:
    """Which of these buildings, of those in play, have a worker: as a position writes them."""
    label = form.say("staffed")
    tiles = {
        id: building_tile(figures.buildings[id], form.lang, form.classic)
        for id in among
        if id in figures.buildings
    }
    form.add(h("b.small", label))
    return [f"{id}*" for id in form.several(key, label, tiles, "buildings")]


def manned(form: Form, key: str, building: str) -> list[str]:
    """A building whose effect depends on who stands there."""
    marks = {"nobody": "", "worker": "*", "citizen": "^"}
    who = form.choice(key, form.called(building), {who: form.say(f"by-{who}") for who in marks})
    return [building + marks[who]] if marks[who] else []


def citizens(form: Form, key: str, low: int = 0) -> int:
    return form.count(key, form.called(CITIZENS), icon(CITIZENS, ID), IN_THE_BOX, low=low)
