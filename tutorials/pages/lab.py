"""The what-if lab."""

from tutorials.app import Context
from widgets.lab.screen import Lab
from widgets.screen import Screen


def page(context: Context) -> Screen:
    return Lab(context.game, context.lang)
