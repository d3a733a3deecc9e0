"""A lesson's last page: what to remember, and where to go next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutorials import courses, pages
from tutorials.app.progress import ALONE, NEW, Progress
from tutorials.lessons import wording
from tutorials.lessons.attempt import start_of
from tutorials.lessons.load import RECAP
from tutorials.lessons.scope import Scope
from tutorials.lessons.telling import tr
from tutorials.lessons.view import heading
from widgets.components import button
from widgets.html import Child, h
from widgets.icons import icon

if TYPE_CHECKING:
    from tutorials.lessons.runner import Runner


def draw(runner: Runner) -> Markup:
    lesson, lang = runner.lesson, runner.lang
    progress, scope = Progress(runner.context), Scope(start_of(lesson.steps[0]))
    left = [step for step in lesson.steps if progress.mark(step) == NEW]
    tasks = [step for step in lesson.steps if step.is_task]
    alone = sum(progress.mark(step) == ALONE for step in tasks)
    score = tr(lang, "steps-left", n=len(left)) if left else tr(lang, "unaided", n=alone, total=len(tasks))
    stars = [icon("gold-star" if n < alone else "star") for n in range(len(tasks))]
    medal = lesson.game if lesson.id == courses.QUICK_START else lesson.icon
    banner = h(
        "div.ls-banner.sea",
        h("span.ls-medal", icon(medal, lesson.game, "huge")),
        h("h2", tr(lang, "recap" if left else "finished")),
        h("p.ls-stars", stars, aria_hidden="true"),
        h("p.muted", score) if left or tasks else None,
        data_focus=f"{lesson.id} {RECAP}",
        data_top=True,
    )
    points = (wording.say(point, lang, lesson.game, lesson.values, scope) for point in lesson.recap)
    classic_of = lesson.game if runner.classic else ""
    listed = h(
        "ul.plain.stack", (h("li", icon("check"), h("p", wording.rich(p, lang, classic_of))) for p in points)
    )
    remember = h(
        "div.card.stack.ls-points", h("h3", tr(lang, "remember")), listed, data_step=f"{lesson.id}/{RECAP}"
    )
    finish = button(tr(lang, "finish-steps"), "step", left[0].id) if left else None
    return h("div.ls-recap.page.stack", heading(runner), banner, remember, finish, _onward(runner))


def _onward(runner: Runner) -> Child:
    lesson, lang, link = runner.lesson, runner.lang, runner.context.link
    if runner.alone:
        return button(tr(lang, "restart"), "step", lesson.steps[0].id, art="restart")
    if following := courses.course(lesson.game).after(lesson.id):
        title = wording.say(following.title, lang, lesson.game)
        ways = [(tr(lang, "next-lesson", title=title), link(lesson=following.id))]
    else:
        ways = [
            (pages.title(page, lang), link(page=page))
            for page in ("aid", "coach", "play")
            if page in pages.names(runner.lesson.game)
        ]
    return [
        *(
            h("a.btn.large", text, href=href, class_="" if n else "primary", data_next=not n)
            for n, (text, href) in enumerate(ways)
        ),
        h("a.btn.quiet", tr(lang, "course-map"), href=link()),
    ]
