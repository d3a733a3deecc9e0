"""The frame around every page: routing, the reader's preferences, and keeping pages in the browser."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from gamecore.text import LANGUAGES, pick_language
from tutorials import courses, pages
from tutorials.app import chrome
from tutorials.app.context import Context, Observer, Place
from tutorials.app.progress import Progress
from widgets.components import notice
from widgets.html import h
from widgets.screen import Screen, Visit

THEMES = ("auto", "light", "dark")
_IDS = ("game", "page", "lesson", "step")  # the parts of an address that people may type by hand


def _as_id(typed: str) -> str:
    return "-".join(typed.lower().replace("_", " ").split())


class App(Screen):
    """The whole tutorial. Keywords give the place to open when the address names none:
    `App(game="port-royal", lesson="discover")`, `App(page="lab", game="puerto-rico", lang="fr")`.
    """

    waits_for_visit = True

    def __init__(self, lang: str | None = None, *, observers: Iterable[Observer] = (), **place: str) -> None:
        super().__init__(LANGUAGES[0] if lang is None else lang)
        self.context = Context(lang=self.lang, observers=list(observers))
        self.page_id = ""
        self._asked_lang = lang
        self._start = place
        self._page: Screen | None = None
        self._slot = ""
        self._problem = ""  # a message id
        self._menu = False
        self._reported: Place | None = None

    @property
    def page(self) -> Screen:
        """The screen of the page in hand."""
        if self._page is None:
            self.navigate(self._start)
        assert self._page is not None
        return self._page

    def arrive(self, visit: Visit) -> None:
        here = self.address() if self._page else self._start  # in a notebook, there is no address to ask
        self.context.stored = dict(visit.stored)
        self.context.written.clear()
        settings = self.context.read("settings")
        wishes = (visit.query.get("lang"), self._asked_lang, settings.get("lang"), *visit.languages)
        self._wear(pick_language(wishes), settings)
        self._page = self._reported = None
        named = visit.query.keys() - {"lang"}
        self.navigate(visit.query if named else here, visit.fragment)

    def absorb(self, stored: Mapping[str, Any]) -> None:
        self.context.absorb(stored)

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self._problem, self._menu = "", False
        query = {key: _as_id(value) if key in _IDS else value for key, value in query.items()}
        game, page_id = self._route(query)
        slot = f"{page_id}/{game}"
        self.context.game, self.context.query = game, dict(query)
        if self._page is None or slot != self._slot:
            self._page, self._slot, self.page_id = self._open(page_id, slot), slot, page_id
        self._page.navigate(query, fragment)
        self._settle()

    def _route(self, query: Mapping[str, str]) -> tuple[str, str]:
        """The game and the page that an address names, or the nearest that exists."""
        game = query.get("game", "")
        lesson = query.get("lesson", "")
        page_id = query.get("page") or ("lesson" if lesson else "home")
        if game and game not in courses.games():
            game, self._problem = "", "no-game"
        elif not game and page_id == "lesson":
            teaching = [id for id in courses.games() if lesson in courses.course(id).files]
            game = teaching[0] if len(teaching) == 1 else ""
        if page_id not in pages.names(game):
            page_id, self._problem = "home", "no-page"
        if not game and getattr(pages.load(page_id), "NEEDS_GAME", True):
            page_id, self._problem = "home", self._problem or "which-game"
        if page_id == "lesson" and not courses.course(game).sound(lesson):
            page_id, self._problem = "home", "no-lesson"
        return game, page_id

    def _open(self, page_id: str, slot: str) -> Screen:
        page: Screen = pages.load(page_id).page(self.context)
        page.dress(self.lang, self.classic)
        if not self.context.restore(slot, page.restore):
            self._problem = "not-restored"
        return page

    @classmethod
    def can_restore(cls, slot: str, saved: dict[str, Any]) -> bool:
        """Whether the page that keeps this slot, if one does, can read this."""
        page_id, is_a_page, game = slot.partition("/")
        trial = cls()
        if is_a_page and page_id in pages.names():
            place = {"page": page_id, "game": game, "lesson": str(saved.get("lesson", ""))}
            trial.arrive(Visit(place, stored={slot: saved}))
        return trial._problem != "not-restored"

    def act(self, action: str, value: Any = None) -> None:
        self._problem = ""
        if action.startswith("app-"):
            super().act(action, value)
        else:
            self.page.act(action, value)
            self._settle()

    def _settle(self) -> None:
        """After anything that the page did: keep it, follow where it wants to go, and say where we are."""
        context = self.context
        if (saved := self.page.save()) or self._slot in context.stored:
            context.write(self._slot, saved or None)
        if context.destination is not None:
            destination, context.destination = context.destination, None
            self.navigate(destination)
            return
        here = self.address()
        counts = Progress(context).count(courses.course(context.game)) if context.game else (0, 0)
        place = Place(context.game, self.page_id, here.get("lesson", ""), here.get("step", ""), *counts)
        if place != self._reported:
            self._reported = place
            context.report(place)

    def on_app_menu(self, _: object) -> None:
        self._menu = not self._menu

    def on_app_lang(self, lang: object) -> None:
        if lang in LANGUAGES:
            self._asked_lang, self._menu = None, False
            self._prefer(lang=lang)

    def on_app_theme(self, theme: object) -> None:
        if theme in THEMES:
            self._prefer(theme=theme)

    def on_app_classic(self, _: object) -> None:
        self._prefer(classic=not self.classic)

    def _prefer(self, **change: Any) -> None:
        settings = self.context.read("settings") | change | {"format": 1}
        self.context.write("settings", settings)
        self._wear(change.get("lang", self.lang), settings)

    def _wear(self, lang: str, settings: Mapping[str, Any]) -> None:
        self.theme = settings["theme"] if settings.get("theme") in THEMES else "auto"
        self.dress(lang, settings.get("classic") is True)
        self.context.lang, self.context.classic = self.lang, self.classic

    def render(self) -> Markup:
        body = self.page.render()
        problem = self._problem and notice(chrome.tr(self.lang, self._problem), kind="warn", role="alert")
        return h(
            "div.app",
            chrome.bar(self.context, self.page_id, self._menu),
            h("div.app-scrim.no-print", data_act="app-menu", data_key="scrim") if self._menu else None,
            chrome.menu(self.context, self.theme, THEMES) if self._menu else None,
            h("div.page.no-print", problem, data_key="problem") if problem else None,
            h("div.app-main", body, role="main", data_key=self._slot, data_focus=self._slot, data_top=True),
        )

    def address(self) -> dict[str, str]:
        own = self.page.address() or {}
        page_id = "" if self.page_id in ("home", "lesson") else self.page_id
        parts = {"page": page_id, "game": self.context.game, **own, "lang": self.lang}
        return {key: value for key, value in parts.items() if value}

    def title(self) -> str:
        game = self.context.game and courses.course(self.context.game).title(self.lang)
        return " · ".join(
            filter(None, (self.page.title() or pages.title(self.page_id, self.lang), game, "Two Ports"))
        )

    def slots(self) -> Mapping[str, Any]:
        return self.context.flush()
