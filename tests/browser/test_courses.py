"""Each whole course, finished by real taps at phone size."""

import io
from itertools import cycle

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gamecore.text import LANGUAGES
from tutorials import courses
from tutorials.lessons.attempt import GO, Question, begin


def click(visitor, selector):
    """Tap, without waiting for the answer: the next thing to tap appears only with it."""
    visitor.page.locator(selector).locator("visible=true").first.click()


def finish(visitor, lesson, step):
    """A copy of the attempt, kept here, knows what the solution taps next."""
    visitor.page.wait_for_selector(f'[data-step="{lesson.id}/{step.id}"]')
    attempt = begin(step)
    while attempt.status == "open":
        given = attempt.right()
        if attempt.waits_for == "tap":
            visitor.act("play")
        elif isinstance(attempt, Question) and not attempt.choices:
            visitor.page.fill("input[name=answer]", given)
            visitor.tap(".ls-typed button")
        elif isinstance(attempt, Question):
            visitor.act("answer", given)
        elif given != GO:
            visitor.move(given)
        attempt.give(given)
    assert visitor.overflow() <= 0, step.key
    click(visitor, "[data-next]")


def take(visitor, lesson):
    for step in lesson.steps:
        finish(visitor, lesson, step)
    visitor.page.wait_for_selector(f'[data-step="{lesson.id}/recap"]')
    assert visitor.page.locator(".ls-track .done").count() == len(lesson.steps)


@pytest.mark.parametrize(("game", "lang"), list(zip(courses.games(), cycle(["fr", "ko"]))))
def test_a_whole_course_is_finished_by_taps(phone, game, lang):
    course = courses.course(game)
    visitor = phone(f"?game={game}&lang={lang}", reduced_motion="reduce").tap('[data-way="begin"]')
    for lesson in course.lessons:
        take(visitor, lesson)
        click(visitor, "a[data-next]")
    expect(visitor.page.locator(".aid-columns")).to_be_visible()
    visitor.open(f"?game={game}")
    expect(visitor.page.locator(".hm-map .chip.good")).to_have_count(len(course.lessons))


@pytest.mark.parametrize("game", courses.games())
def test_the_quick_start_is_finished_by_taps(phone, game):
    visitor = phone(f"?game={game}", reduced_motion="reduce").tap('[data-way="quick"]')
    take(visitor, courses.course(game).lesson(courses.QUICK_START))


@pytest.mark.parametrize("game", courses.games())
def test_the_player_aid_prints_on_one_page(desktop, game):
    visitor = desktop(f"?game={game}&page=aid", color_scheme="dark")
    for lang in LANGUAGES:
        visitor.act("app-menu").act("app-lang", lang)
        assert visitor.page.locator(".aid section").count() >= 4
        for paper in ("A4", "Letter"):
            assert len(PdfReader(io.BytesIO(visitor.page.pdf(format=paper))).pages) == 1, (lang, paper)
