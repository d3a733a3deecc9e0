"""A whole game against bots, with hints and a review."""

from tutorials.app.context import Context
from widgets.lab.coach import Coach
from widgets.screen import Screen


def page(context: Context) -> Screen:
    return Coach(context.game, context.lang)
