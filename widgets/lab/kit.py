"""What the lab needs to know of a game. Each game gives its own as `KIT` in `widgets/<game>/lab.py`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from widgets.table.parts import Piece, Words

if TYPE_CHECKING:
    from widgets.lab.editor import Editor
    from widgets.lab.panel import Panel

tr = Words(Path(__file__).parent, "lab*")


@dataclass(frozen=True)
class Kit:
    """`wares(figures, lang)` draws all that can be bought, by id, and `buy` is the verb that buys one."""

    editor: type[Editor]
    wares: Callable[[Any, str], dict[str, Piece]]
    buy: str
    favourite: str  # the ware that the first screen asks about
    holdings: Callable[[Any], dict[str, int]]  # a player's pieces, by the id of their name
    arts: Mapping[str, str] = field(default_factory=dict)  # a thing's icon, if it has another name
    runs: tuple[str, ...] = ()  # verbs whose consecutive moves are one decision
    panels: Mapping[str, type[Panel]] = field(default_factory=dict)  # more views


@cache
def kit(game: str) -> Kit:
    found: Kit = import_module(f"widgets.{game.replace('-', '_')}.lab").KIT
    return found


@cache
def game_words(game: str) -> Words:
    """What the lab says of one game."""
    return Words(Path(__file__).parents[1] / game.replace("-", "_"), "lab*", game)
