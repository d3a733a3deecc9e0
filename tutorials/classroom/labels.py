"""Words for the ids in a class file. An id that this release does not know is shown as it is."""

import sqlite3

from gamecore import rulebook
from tutorials import courses, pages


def game(game_id: str, lang: str) -> str:
    return courses.course(game_id).title(lang) if game_id in courses.games() else game_id


def place(learner: sqlite3.Row, lang: str) -> str:
    """The lesson and the step in it, or the page."""
    game_id, lesson_id = learner["game"], learner["lesson"]
    if game_id not in courses.games() or lesson_id not in courses.course(game_id).files:
        return pages.title(learner["page"], lang) or str(lesson_id)
    return str(lesson_id)


def rule(rule_id: str, lang: str) -> tuple[str, str]:
    """Its title and its text."""
    try:
        found = rulebook.rule(rule_id)
    except (LookupError, ValueError):
        return rule_id, ""
    return found.title(lang), found.text(lang)


def mistake(game_id: str, mistake_id: str, lang: str) -> tuple[str, str]:
    """The wrong belief, and what is true."""
    return mistake_id, ""
