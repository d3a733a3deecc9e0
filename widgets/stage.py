"""The one widget: it shows any screen, in JupyterLab or Voilà."""

from typing import Any

import anywidget
import traitlets

from widgets import assets
from widgets.driver import Driver
from widgets.screen import Screen


class Stage(anywidget.AnyWidget):
    """An ipywidget around a screen. A screen makes its own when shown; make one to put it in a `VBox`."""

    _esm = assets.script()
    frame = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._driver = Driver(screen)
        packages = assets.packages_of(type(screen))
        self._css = assets.styles(*packages)
        # anywidget keeps one style sheet for each id, so stages with different styles need different ids.
        super().__init__(frame=self._driver.frame, _anywidget_id="twoports." + ".".join(packages))
        screen._repaint = self._refresh
        self.on_msg(self._receive)

    def set_state(self, sync_data: Any) -> None:
        """The browser speaks through messages, which are checked. It may set nothing."""

    def _refresh(self) -> None:
        self.frame = self._driver.repaint()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if message == {"type": "plotly"}:
            self.send({"plotly": assets.plotly_script().read_text(encoding="utf-8")})
        else:
            self.frame = self._driver.receive(message)
