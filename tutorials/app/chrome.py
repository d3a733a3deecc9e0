"""The bar at the top of every page, and the menu that it opens."""

from collections.abc import Iterable
from pathlib import Path

from markupsafe import Markup

from gamecore.text import LANGUAGES, Catalogue
from tutorials import courses, pages
from tutorials.app.context import Context
from widgets.components import switch, tabs
from widgets.html import h
from widgets.icons import icon

tr = Catalogue(Path(__file__).parent, "app")


def bar(context: Context, page_id: str, menu_open: bool) -> Markup:
    lang = context.lang
    home = h(
        "a.app-home",
        icon("logo"),
        h("span", "Two Ports"),
        href=context.link(game=None),
        aria_label="Two Ports",
    )
    course = None
    if context.game and page_id != "home":
        title = courses.course(context.game).title(lang)
        course = h("a.app-course", icon("left"), h("span", title), href=context.link())
    toggle = h(
        "button.app-toggle",
        icon("globe"),
        h("span", tr(lang, "own-name")),
        h("span.sr", tr(lang, "menu")),
        icon("cross" if menu_open else "menu"),
        type="button",
        data_act="app-menu",
        aria_expanded=str(menu_open).lower(),
    )
    return h(
        "header.app-bar.no-print", home, course, toggle, class_="inside" if course else None, role="banner"
    )


def languages(lang: str) -> Markup:
    choices = [(code, h("span", tr(code, "own-name"), lang=code)) for code in LANGUAGES]
    return tabs(choices, lang, "app-lang", tr(lang, "language"))


def menu(context: Context, theme: str, themes: Iterable[str]) -> Markup:
    lang = context.lang
    looks = [(each, tr(lang, f"theme-{each}")) for each in themes]
    links = [
        entry for group in ("play", "table", "practise") for entry in pages.entries(group, lang, context.game)
    ]
    links = (links if context.game else []) + pages.entries("you", lang)
    return h(
        "nav.app-menu.card.stack.no-print",
        h("p.eyebrow", tr(lang, "language")),
        languages(lang),
        h("p.eyebrow", tr(lang, "theme")),
        tabs(looks, theme, "app-theme", tr(lang, "theme")),
        switch(tr(lang, "classic"), "app-classic", None, context.classic),
        h("div.app-links", (h("a", icon(e.icon), e.title, href=context.link(page=e.id)) for e in links)),
        aria_label=tr(lang, "menu"),
        data_key="menu",
        data_escape="app-menu",
    )
