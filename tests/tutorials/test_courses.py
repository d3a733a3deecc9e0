"""Every lesson of every course, as its learners meet it."""

import html
import re

import pytest

import gamecore
from gamecore import rulebook
from gamecore.text import LANGUAGES
from tutorials import courses
from tutorials.app import App
from tutorials.app.context import Context
from tutorials.app.progress import ALONE, HELPED, Progress
from tutorials.lessons import check, timing
from tutorials.lessons.attempt import Question
from tutorials.lessons.runner import Runner

LESSONS = [f"{game}/{id}" for game in courses.games() for id in courses.course(game).files]
QUICK_MINUTES = {"port-royal": range(3, 8), "puerto-rico": range(10, 19)}


def lesson_at(address):
    game, id = address.split("/")
    return courses.course(game).lesson(id)


def tasks(game):
    return [step for lesson in courses.course(game).lessons for step in lesson.steps if step.is_task]


def tap(runner, page, action, value=None):
    """Do what a button of this page does. It must be there."""
    attribute = f'data-move="{value}"' if action == "move" else f'data-act="{action}"'
    assert attribute in html.unescape(page), f"{runner.step_id}: nothing to tap for {action} {value}"
    runner.act(action, value)


def carry_on(runner):
    """One tap or tick along the author's solution."""
    attempt, page = runner.attempt, runner.render()
    assert not re.search(r"\{ ?\$|\*\*", re.sub(r"<[^>]*>", " ", page))
    if "data-tick" in page:
        runner.act("tick")
    elif attempt.waits_for == "tap":
        tap(runner, page, "play")
    else:
        tap(runner, page, "answer" if isinstance(attempt, Question) else "move", attempt.right())


@pytest.mark.parametrize("address", LESSONS)
def test_a_lesson_has_no_fault_and_each_task_can_be_failed(address):
    """The check also holds each text to its word limit, and gives every wrong answer a reason."""
    lesson = lesson_at(address)
    report = check.check(lesson)
    assert sorted(report.faults) == []
    assert lesson.recap
    for step in lesson.steps:
        assert not step.is_task or (report.right[step.id] and report.wrong[step.id])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("address", LESSONS)
def test_every_step_is_solved_by_what_its_page_offers(address, lang):
    lesson = lesson_at(address)
    context = Context(lesson.game, lang)
    runner = Runner(lesson, context)
    for step, following in zip(lesson.steps, [*(s.id for s in lesson.steps[1:]), "recap"], strict=True):
        while runner.attempt.status == "open":
            carry_on(runner)
            assert runner.attempt.wrong is None
        page = runner.render()
        assert runner.attempt.status == "solved" and f'data-step="{lesson.id}/{step.id}"' in page
        tap(runner, page, "step", following)
        assert Progress(context).mark(step) == ALONE
    assert f'data-step="{lesson.id}/recap"' in runner.render()


@pytest.mark.parametrize("address", LESSONS)
def test_a_wrong_answer_gets_a_reason_and_then_help_that_always_finishes_the_step(address):
    lesson = lesson_at(address)
    for index, step in enumerate(lesson.steps):
        if step.kind not in ("goal", "ask"):
            continue
        runner = Runner(lesson, Context(lesson.game, LANGUAGES[index % 3]))
        runner.open(index)
        attempt = runner.attempt
        if isinstance(attempt, Question):
            runner.act("answer", next(x for x in [*attempt.choices, "999"] if x != attempt.truth))
        else:
            lost = (line.mine for line in check.explore(step) if line.status == "failed")
            for move in step.traps[0].moves if step.traps else next(lost):
                while attempt.waits_for == "clock":
                    runner.act("tick")
                tap(runner, runner.render(), "move", move)
            while attempt.waits_for == "clock":
                runner.act("tick")
        assert attempt.status != "solved" and 'data-verdict="bad"' in runner.render(), step.id
        while 'data-act="show"' not in (page := runner.render()):
            if "data-tick" in page:
                runner.act("tick")
            else:
                tap(runner, page, "hint")
                assert 'data-verdict="warn"' in runner.render()
        runner.act("show")
        while runner.attempt.status == "open":
            assert runner.shown
            runner.act("tick")
        assert Progress(runner.context).mark(step) == HELPED


@pytest.mark.parametrize("game", courses.games())
def test_every_rule_is_exercised_by_something_that_the_learner_does(game):
    exercised = {rule for step in tasks(game) for rule in step.rules}
    assert [rule.id for rule in rulebook.rules(game) if rule.id not in exercised] == []


@pytest.mark.parametrize("game", courses.games())
def test_every_misconception_is_sprung(game):
    sprung = {trap.mistake for step in tasks(game) for trap in step.traps}
    assert [v.id for v in gamecore.definition(game).of_kind("misplay") if v.id not in sprung] == []


@pytest.mark.parametrize("game", courses.games())
def test_the_quick_start_is_short_and_ends_in_a_guided_round(game):
    quick = courses.course(game).lesson(courses.QUICK_START)
    assert timing.minutes(quick) in QUICK_MINUTES[game]
    assert [step.kind for step in quick.steps if step.kind != "read"][-1] == "guide"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", courses.games())
def test_the_map_links_every_lesson_and_the_aid_has_sections(game, lang):
    assert set(re.findall(r"lesson=([\w-]+)", App(lang, game=game).render())) == set(
        courses.course(game).files
    )
    assert App(lang, game=game, page="aid").render().count("<section") >= 4
