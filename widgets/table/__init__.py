"""A game's table as HTML: `table(game, View(lang="fr"))`.

The painter of a game is `PAINTER` in `widgets/<game>/table.py`. A module that changes the table has a
subclass of it, also called `PAINTER`, in `widgets/<game>/modules/<module>.py`; those of the modules in play
are stacked.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from widgets.table.painting import Painter, View

if TYPE_CHECKING:
    from gamecore import Game

__all__ = ["View", "table", "zones"]


def table(game: Game, view: View | None = None) -> Markup:
    """Draw the table. Whatever can be tapped carries its move in `data-move`."""
    return painter(game, view or View()).paint()


def zones(game: Game) -> tuple[str, ...]:
    """The names that `View.zones` accepts for this game."""
    seats = (f"player:{name}" for name in game.names)
    return (*painter(game, View()).zones(), "players", "purses", "mover", *seats)


def check_zones(game: Game, wanted: Iterable[str] | None) -> list[str] | None:
    """The zones that someone has asked for. Raises `ValueError` if this game's table lacks one."""
    if wanted is None:
        return None
    listed, known = [wanted] if isinstance(wanted, str) else list(wanted), zones(game)
    if unknown := [zone for zone in listed if zone not in known]:
        raise ValueError(f"unknown zone {unknown[0]!r}: use some of {', '.join(known)}")
    return listed


def folds(game: Game, wanted: Collection[str] | None) -> bool:
    """Whether a table of only these zones can start with every seat folded."""
    return wanted is not None and not painter(game, View(interactive=False)).boards_matter()


def painter(game: Game, view: View) -> Painter:
    return painter_class(game.id, *game.rules.options().get("modules", ()))(game, view)


@cache
def painter_class(game_id: str, *modules: str) -> type[Painter]:
    package = game_id.replace("-", "_")
    base: type[Painter] = import_module(f"widgets.{package}.table").PAINTER
    files = [
        Path(__file__).parents[1] / package / "modules" / f"{name.replace('-', '_')}.py" for name in modules
    ]
    layers = [
        import_module(f"widgets.{package}.modules.{file.stem}").PAINTER for file in files if file.exists()
    ]
    return type(base.__name__, tuple(reversed(layers)), {}) if layers else base
