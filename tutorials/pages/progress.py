"""The learner's progress: see it, carry it to another browser by a link or a file, or erase it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from markupsafe import Markup

from gamecore.parsing import decode
from gamecore.text import Catalogue
from tutorials import courses, pages
from tutorials.app import App, resume
from tutorials.app.context import Context
from tutorials.app.progress import Progress
from widgets.components import button, field, meter, notice, upload
from widgets.html import Child, h
from widgets.icons import icon
from widgets.screen import Screen, Upload

NEEDS_GAME = False
tr = Catalogue(Path(__file__).parent, "progress")


class ProgressPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context.lang)
        self.context = context
        self._offered: resume.Slots | None = None  # read from a link or file, and waiting for a yes
        self._erasing = False
        self._message: tuple[str, str] | None = None  # a notice's kind and text
        self._asked = 0

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self.on_cancel()
        if fragment:
            self._offer(lambda: resume.from_link(fragment))

    def on_link(self, form: object) -> None:
        if isinstance(form, dict) and isinstance(link := form.get("link"), str):
            self._offer(lambda: resume.from_link(link))

    def on_file(self, file: object) -> None:
        if isinstance(file, Upload):
            self._offer(lambda: resume.from_file(decode(file.data)))

    def _offer(self, read: Callable[[], resume.Slots]) -> None:
        self.on_cancel()
        self._asked += 1
        try:
            slots = read()
            if not all(App.can_restore(slot, saved) for slot, saved in slots.items()):
                raise resume.ResumeError("bad-game")
        except ValueError as error:
            self._message = "bad", error.cause if isinstance(error, resume.ResumeError) else "bad-file"
        else:
            self._offered = slots

    def on_accept(self, _: object) -> None:
        if self._offered is not None:
            resume.bring_in(self.context, self._offered)
            self._offered, self._message = None, ("good", "brought")

    def on_cancel(self, _: object = None) -> None:
        self._offered, self._erasing, self._message = None, False, None

    def on_download(self, _: object) -> None:
        text = resume.to_file(resume.portable(self.context.stored))
        self.download(f"{resume.KIND}.json", text, "application/json")

    def on_erase(self, _: object) -> None:
        self.on_cancel()
        self._erasing = True

    def on_erase_all(self, _: object) -> None:
        if self._erasing:
            for slot in resume.portable(self.context.stored):
                self.context.write(slot, None)
            self._erasing, self._message = False, ("good", "erased")

    def render(self) -> Markup:
        lang, told = self.lang, None
        if self._message:
            kind, message = self._message
            told = notice(tr(lang, message), kind=kind, role="alert", data_focus=f"{message} {self._asked}")
        if self._offered is not None:
            body: Child = self._confirmation(self._offered)
        else:
            here = h("div.card.stack", self._standing(self.context, linked=True), data_key="here")
            body = here, self._take(), self._bring(), self._erase()
        title = h("h1", pages.title("progress", lang))
        return h("div.page.stack.pg", title, h("p.muted", tr(lang, "intro")), told, body)

    def _standing(self, context: Context, linked: bool = False) -> Child:
        lang, progress, rows = self.lang, Progress(context), []
        for course in map(courses.course, courses.games()):
            done, total = progress.count(course)
            said = tr(lang, "steps-done", n=done, total=total)
            words = h("b", course.title(lang)), meter(done, total, said), h("span.small.muted", said)
            parts = icon(course.game, size="big"), h("div.stack.tight.grow", words)
            href = self.context.link(game=course.game)
            rows.append(
                h("a.pg-course", parts, icon("right"), href=href) if linked else h("div.pg-course", parts)
            )
        return rows

    def _take(self) -> Markup:
        lang = self.lang
        code, whole = resume.to_code(resume.portable(self.context.stored))
        link = f"{self.context.link(game=None, page='progress')}#{code}"
        copy = button(tr(lang, "copy"), kind="primary", art="link", data_copy_link=link)
        return h(
            "div.card.stack",
            h("h2", tr(lang, "take")),
            h("p", tr(lang, "take.how"), "" if whole else f" {tr(lang, 'take.partial')}"),
            h("div.row.pg-buttons", copy, button(tr(lang, "download"), "download", art="download")),
        )

    def _bring(self) -> Markup:
        lang = self.lang
        pasted = field(tr(lang, "paste"), h("input", name="link", autocomplete="off", required=True))
        return h(
            "div.card.stack",
            h("h2", tr(lang, "bring")),
            h("form.pg-paste", pasted, button(tr(lang, "open"), type="submit"), data_act="link"),
            upload(tr(lang, "open-file"), "file", ".json"),
        )

    def _erase(self) -> Markup:
        lang = self.lang
        if not self._erasing:
            return button(tr(lang, "erase"), "erase", kind="quiet danger")
        keep = button(tr(lang, "cancel"), "cancel", data_focus="erasing")
        choices = h("div.row.pg-buttons", keep, button(tr(lang, "erase.yes"), "erase-all", kind="danger"))
        return notice(h("div.stack", h("p", tr(lang, "erase.sure")), choices), kind="warn", role="alert")

    def _confirmation(self, slots: resume.Slots) -> Markup:
        lang, replaced = self.lang, []
        for slot, theirs in slots.items():
            page, _, game = slot.partition("/")
            differs = self.context.read(slot) not in ({}, theirs)
            if differs and game in courses.games() and (title := pages.title(page, lang)):
                replaced.append(h("li", f"{title} · {courses.course(game).title(lang)}"))
        return h(
            "div.card.stack",
            h("h2", tr(lang, "offer")),
            self._standing(Context(stored=dict(slots))),
            h("p", tr(lang, "offer.adds")),
            notice(tr(lang, "offer.replaces"), h("ul", replaced), kind="warn") if replaced else None,
            h(
                "div.row.pg-buttons",
                button(tr(lang, "accept"), "accept", kind="primary"),
                button(tr(lang, "cancel"), "cancel"),
            ),
            data_key="offer",
            data_focus="offer",
        )


page = ProgressPage
