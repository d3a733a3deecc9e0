"""Tables, charts and the widget that shows them. `Table(game)` plays a game in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from widgets.lab.coach import Coach
    from widgets.lab.screen import Lab
    from widgets.play import PlayScreen
    from widgets.table.screen import Table

__all__ = ["Coach", "Lab", "PlayScreen", "Table"]

_HOMES = {
    "Coach": "widgets.lab.coach",
    "Lab": "widgets.lab.screen",
    "PlayScreen": "widgets.play",
    "Table": "widgets.table.screen",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a page which needs no table does not wait for one."""
    if name not in _HOMES:
        raise AttributeError(f"module 'widgets' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
