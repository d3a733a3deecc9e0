"""Words for the ids in a class file. An id that this release does not know is shown as it is."""

import sqlite3
from functools import lru_cache
from pathlib import Path

import gamecore
from gamecore import rulebook
from gamecore.text import Catalogue, catalogue
from tutorials import courses, pages
from tutorials.lessons import wording
from tutorials.lessons.attempt import begin
from tutorials.lessons.model import Lesson

tr = Catalogue(Path(__file__).parent, "classroom")


def game(game_id: str, lang: str) -> str:
    return courses.course(game_id).title(lang) if game_id in courses.games() else game_id


def place(learner: sqlite3.Row, lang: str) -> str:
    """The lesson and the step in it, or the page."""
    if (lesson := _lesson(learner["game"], learner["lesson"])) is None:
        return pages.title(learner["page"], lang) or str(learner["lesson"])
    return _step(lesson, learner["step"], lang)


@lru_cache(maxsize=4096)
def question(game_id: str, question_id: str, lang: str) -> tuple[str, str]:
    """Where it is asked, and its words. A drill is asked of a new position each time, so it has none."""
    source, _, step_id = question_id.partition("/")
    if (lesson := _lesson(game_id, source)) is None:
        return pages.title(source, lang) or source, ""
    step = next((step for step in lesson.steps if step.id == step_id), None)
    words = wording.say(step.say, lang, game_id, step.values, begin(step).scope.at_start()) if step else ""
    return _step(lesson, step_id, lang), wording.plain(words)


def rule(rule_id: str, lang: str) -> tuple[str, str]:
    """Its title and its text."""
    try:
        found = rulebook.rule(rule_id)
    except KeyError:
        return rule_id, ""
    return found.title(lang), found.text(lang)


def mistake(game_id: str, mistake_id: str, lang: str) -> tuple[str, str]:
    """The wrong belief, and the rule that it breaks."""
    known = gamecore.definition(game_id).of_kind("misplay") if game_id in courses.games() else []
    for variant in known:
        if variant.id == mistake_id:
            return catalogue(game_id, "options*")(lang, mistake_id), rule(variant.rule, lang)[1]
    return mistake_id, ""


def _lesson(game_id: str, lesson_id: str) -> Lesson | None:
    return courses.course(game_id).sound(lesson_id) if game_id in courses.games() else None


def _step(lesson: Lesson, step_id: str, lang: str) -> str:
    title, ids = wording.say(lesson.title, lang, lesson.game), [step.id for step in lesson.steps]
    if step_id not in ids:
        return title
    return tr(lang, "step", lesson=title, n=ids.index(step_id) + 1, total=len(ids))
