"""Score a real game."""

from tutorials.app.context import Context
from tutorials.referee.scoring import Score


def page(context: Context) -> Score:
    return Score(context.game, context.lang, context=context)
