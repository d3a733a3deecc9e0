"""Tables, charts and the widget that shows them. `Table(game)` plays a game in a notebook."""

from typing import TYPE_CHECKING

from widgets.lazy import lazily

if TYPE_CHECKING:
    from widgets.lab.coach import Coach
    from widgets.lab.screen import Lab
    from widgets.play import Play
    from widgets.table.screen import Table

__all__ = ["Coach", "Lab", "Play", "Table"]
__getattr__ = lazily(__name__, Coach="lab.coach", Lab="lab.screen", Play="play", Table="table.screen")
