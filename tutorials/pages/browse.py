"""The pieces and the rule book. The address names one: `piece=wharf`, `rule=PR-captain-2`."""

from tutorials.app.context import Context
from tutorials.referee.browsing import Browse


def page(context: Context) -> Browse:
    return Browse(context.game, context.lang, context=context)
