"""What a lesson names that lives elsewhere: rules, misconceptions, things and charts."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import definition, rulebook
from gamecore.text import capital, has_name, name

if TYPE_CHECKING:
    from gamecore import Game
    from tutorials.lessons.attempt import Attempt
    from tutorials.lessons.model import Step


def is_rule(rule: str) -> bool:
    try:
        rulebook.rule(rule)
    except KeyError:
        return False
    return True


def misconceptions(game: str) -> list[str]:
    return [variant.id for variant in definition(game).of_kind("misplay")]


def option_name(game: Game, option: str, lang: str) -> str | None:
    """How a number, a player or a thing is written on an answer's button."""
    if option in game.names or re.fullmatch(r"[0-9]+", option):
        return option
    return capital(name(game.id, option, lang)) if has_name(game.id, option, lang) else None


def chart(step: Step, attempt: Attempt, lang: str) -> Markup:
    """The step's chart, of what has happened since it opened unless its `since` says otherwise."""
    from widgets import charts

    options = {"since": len(attempt.start.moves), **step.chart}
    return charts.chart(options.pop("name", ""), attempt.game, lang, **options)


def chart_problem(step: Step, attempt: Attempt) -> str:
    try:
        chart(step, attempt, "en")
    except (ValueError, TypeError, LookupError) as error:
        return f"this chart cannot be drawn: {error}"
    return ""
