"""Free play: people sharing a screen, or against bots."""

from tutorials.app import Context
from widgets.lab.opening import lab_button
from widgets.play import PlayScreen
from widgets.screen import Screen


def page(context: Context) -> Screen:
    return PlayScreen(context.game, context.lang, tool=lab_button)
