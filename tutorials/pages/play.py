"""Free play: people sharing a screen, or against bots."""

from tutorials import pages
from tutorials.app.context import Context
from widgets.lab.opening import lab_button
from widgets.play import Play
from widgets.screen import Screen


def page(context: Context) -> Screen:
    return Play(context.game, context.lang, tool=lab_button if "lab" in pages.names(context.game) else None)
