"""A checklist for setting up."""

from tutorials.app.context import Context
from tutorials.referee.setting_up import SetUp


def page(context: Context) -> SetUp:
    return SetUp(context.game, context.lang, context=context)
