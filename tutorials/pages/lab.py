"""The what-if lab."""

from tutorials.app.context import Context
from widgets.lab.screen import Lab
from widgets.screen import Screen


class LabPage(Lab):
    """In the app, each view has an address."""

    def address(self) -> dict[str, str]:
        return {} if self.view == "start" else {"view": self.view}


def page(context: Context) -> Screen:
    return LabPage(context.game, context.lang)
