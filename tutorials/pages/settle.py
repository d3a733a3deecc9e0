"""Settle a dispute. The address names the form: `dispute=price`."""

from tutorials.app.context import Context
from tutorials.referee.settling import Settle


def page(context: Context) -> Settle:
    return Settle(context.game, context.lang, context=context)
