"""Score a real game."""

from tutorials.app import Context
from tutorials.referee.scoring import Score


def page(context: Context) -> Score:
    return Score(context.game, context.lang, context=context)
