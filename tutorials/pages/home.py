"""The front door: the choice of game, and then that game's course map and other pages."""

from pathlib import Path

from markupsafe import Markup

from gamecore.text import Catalogue
from tutorials import courses, pages
from tutorials.app import chrome
from tutorials.app.context import Context
from tutorials.app.progress import Progress
from tutorials.courses import QUICK_START, Course
from tutorials.lessons import timing, wording
from tutorials.lessons.model import Lesson, Text
from widgets.components import meter
from widgets.html import Child, h
from widgets.icons import icon
from widgets.screen import Screen

NEEDS_GAME = False
tr = Catalogue(Path(__file__).parent, "home")


class Home(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context.lang)
        self.context = context

    def render(self) -> Markup:
        progress = Progress(self.context)
        game = self.context.game
        return h(
            "div.hm",
            self._course(courses.course(game), progress) if game else self._door(progress),
            self._foot(),
        )

    def _say(self, text: Text, game: str) -> str:
        return wording.plain(wording.say(text, self.lang, game))

    def _door(self, progress: Progress) -> Child:
        lang = self.lang
        hero = h(
            "div.hm-hero.sea",
            h(
                "div.page.stack",
                icon("logo", size="huge"),
                h("h1", tr(lang, "welcome")),
                h("p.lead", tr(lang, "pitch")),
                chrome.languages(lang),
            ),
        )
        recent = [game for game, _ in progress.recent()]
        games = sorted(
            courses.games(), key=lambda game: recent.index(game) if game in recent else len(recent)
        )
        cards = (self._game(courses.course(game), progress) for game in games)
        return hero, h("div.page.hm-games", h("h2.sr", tr(lang, "choose")), cards)

    def _game(self, course: Course, progress: Progress) -> Markup:
        lang, link = self.lang, self.context.link
        done, total = progress.count(course)
        name = h("div.grow", h("h3", course.title(lang)), h("p.hm-tagline", course.about("tagline", lang)))
        ways = [("list", "whole-course", link(game=course.game))]
        if "ask" in pages.names(course.game):
            ways.append(("scales", "referee", link(game=course.game, page="ask")))
        doors = (
            h("a.btn", icon(art), tr(lang, word), h("span.sr", course.title(lang)), href=href, data_way=word)
            for art, word, href in ways
        )
        return h(
            "div.card.stack.hm-game",
            h("div.row", h("span.hm-emblem", icon(course.game, size="huge")), name),
            h("p.muted.grow", course.about("about", lang)),
            self._meter(done, total),
            self._start(course, progress)[:1],
            h("div.hm-doors", doors),
            data_key=course.game,
        )

    def _meter(self, done: int, total: int) -> Child:
        said = tr(self.lang, "steps-done", n=done, total=total)
        return h("div.stack.tight", meter(done, total, said), h("p.small.muted", said)) if done else None

    def _start(self, course: Course, progress: Progress) -> list[Markup]:
        """The ways in, the best first: go on from last time, the quick start, the first lesson."""
        lang, ways = self.lang, []
        following, quick = progress.next_lesson(course), course.sound(QUICK_START)
        begun = course.game in dict(progress.recent())
        if following and begun:
            ways.append(("continue", following, self._say(following.title, course.game)))
        if quick and not (begun and following is quick):
            ways.append(("quick", quick, tr(lang, "about-minutes", n=timing.minutes(quick))))
        if following and not begun:
            ways.append(("begin", following, self._say(following.title, course.game)))
        return [
            h(
                "a.btn.large.hm-way",
                h("span", tr(lang, way), h("small", detail)),
                icon("right"),
                class_="" if n else "primary",
                href=self.context.link(game=course.game, lesson=lesson.id),
                data_way=way,
            )
            for n, (way, lesson, detail) in enumerate(ways)
        ]

    def _course(self, course: Course, progress: Progress) -> Child:
        lang = self.lang
        name = h("div.grow", h("h1", course.title(lang)), h("p.lead", course.about("tagline", lang)))
        hero = h(
            "div.hm-hero.inside.sea",
            h(
                "div.page",
                h("div.row", h("span.hm-emblem", icon(course.game, size="huge")), name),
                h("div.stack", self._start(course, progress)),
            ),
        )
        tools = [
            (group, entries)
            for group in ("play", "table", "practise")
            if (entries := pages.entries(group, lang, course.game))
        ]
        ranked = sorted((n, group != "table", e) for group, es in tools for n, e in enumerate(es))
        jumps = (h("a.chip", icon(e.icon), e.title, href=self.context.link(page=e.id)) for *_, e in ranked)
        side = h("div.stack.loose.hm-side", (self._tools(group, entries) for group, entries in tools))
        return hero, h("div.page.hm-course", h("div.hm-jumps", jumps), self._map(course, progress), side)

    def _map(self, course: Course, progress: Progress) -> Markup:
        lang, following = self.lang, progress.next_lesson(course)
        chapters: list[list[Lesson]] = []
        for lesson in course.lessons:
            if lesson.chapter or not chapters:
                chapters.append([])
            chapters[-1].append(lesson)
        size = tr(
            lang, "course-size", n=len(course.lessons), minutes=sum(map(timing.minutes, course.lessons))
        )
        drawn = (
            (
                h("h3.eyebrow", self._say(lessons[0].chapter, course.game)) if lessons[0].chapter else None,
                h(
                    "ol.plain.hm-map",
                    (self._stop(lesson, progress, lesson is following) for lesson in lessons),
                ),
            )
            for lessons in chapters
        )
        head = h("div.row.spread", h("h2", tr(lang, "course")), h("p.small.muted", size))
        pace = {
            "words": timing.WORDS_A_MINUTE,
            "tap": timing.SECONDS_A_TAP,
            "thought": timing.SECONDS_OF_THOUGHT,
        }
        estimate = h("p.small.muted", tr(lang, "estimate", **pace))
        return h("div.stack", head, self._meter(*progress.count(course)), drawn, estimate)

    def _stop(self, lesson: Lesson, progress: Progress, is_next: bool) -> Markup:
        done, total = progress.done(lesson), len(lesson.steps)
        if done == total:
            state = h("span.chip.good", icon("check"), tr(self.lang, "done"))
        else:
            state = h(
                "span.small.muted",
                f"{done}/{total}" if done else tr(self.lang, "minutes", n=timing.minutes(lesson)),
            )
        ring = h("span.hm-ring", icon(lesson.icon, lesson.game), style=f"--done:{100 * done // total}%")
        words = (
            h("b", self._say(lesson.title, lesson.game)),
            h("span.small.muted", self._say(lesson.summary, lesson.game)),
        )
        href = self.context.link(lesson=lesson.id)
        return h(
            "li",
            h("a", ring, h("span.grow", words), state, href=href, aria_current="step" if is_next else None),
        )

    def _tools(self, group: str, entries: list[pages.Entry]) -> Markup:
        cards = (
            h(
                "a.card.hm-tool",
                icon(e.icon),
                h("span.grow", h("b", e.title), h("span.small.muted", e.about)),
                href=self.context.link(page=e.id),
            )
            for e in entries
        )
        return h("div.stack", h("h2", tr(self.lang, f"group-{group}")), cards)

    def _foot(self) -> Markup:
        lang = self.lang
        credits = " ".join(courses.course(game).about("credit", lang) for game in courses.games())
        links = (
            h("a.btn.quiet", icon(e.icon), e.title, href=self.context.link(page=e.id))
            for e in pages.entries("you", lang)
        )
        return h(
            "div.page.hm-foot.stack.small.muted",
            h("div.row.centre", links),
            h("p", credits, " ", tr(lang, "small-print")),
        )


page = Home
