"""Exercises, diagnosis and spaced review."""

from tutorials.app.context import Context
from tutorials.drills import Drills


def page(context: Context) -> Drills:
    return Drills(context.game, context.lang, context=context)
