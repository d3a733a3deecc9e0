"""A course's player aid: the whole game on one printed page."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from gamecore.text import LANGUAGES, Catalogue
from tutorials import courses, pages
from tutorials.app.context import Context
from tutorials.lessons import aid, wording
from widgets.components import button, notice
from widgets.html import Child, h
from widgets.icons import icon
from widgets.screen import Screen

tr = Catalogue(Path(__file__).parent, "aid")
LARGEST_TYPE = 11.5  # points
FULL_PAGE = 63  # one line would fill a sheet in type of this size, and n lines in this over the root of n


@cache
def _sections(game: str, lang: str) -> list[aid.Section]:
    file = courses.course(game).folder / "aid.yaml"
    return aid.read(file.read_bytes(), game, lang) if file.is_file() else []


def warm() -> None:
    for game in courses.games():
        for lang in LANGUAGES:
            _sections(game, lang)


class Aid(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context.lang)
        self.game = context.game

    def render(self) -> Markup:
        lang, course = self.lang, courses.course(self.game)
        sections = [self._section(section) for section in _sections(self.game, lang)]
        lines = sum(len(section.lines) + len(section.rows) for section in _sections(self.game, lang))
        size = min(LARGEST_TYPE, FULL_PAGE / max(lines, 1) ** 0.5)
        title = h("div.grow", h("p.eyebrow", pages.title("aid", lang)), h("h1", course.title(lang)))
        printing = button(tr(lang, "print"), kind="primary no-print", art="print", data_print=True)
        return h(
            "div.page.wide.stack.aid",
            h("div.row.aid-head", icon(self.game, size="big"), title, printing),
            h("div.aid-columns", sections, style=f"--type:{size:.1f}pt")
            if sections
            else notice(tr(lang, "none")),
            h("p.small.muted.aid-foot", course.about("credit", lang), " ", tr(lang, "small-print")),
        )

    def _rich(self, words: str) -> Markup:
        return wording.rich(words, self.lang, self.game if self.classic else "")

    def _art(self, name: str) -> Child:
        return icon(name, self.game) if name else None

    def _section(self, section: aid.Section) -> Markup:
        lines = [
            h(
                "li",
                self._art(line.icon),
                h("p", self._rich(f"**{line.term}** · {line.words}" if line.term else line.words)),
            )
            for line in section.lines
        ]
        return h(
            "section.card",
            h("h2", self._art(section.icon), self._rich(section.title)),
            self._table(section.rows) if section.rows else None,
            h("ul.plain", lines) if lines else None,
        )

    def _table(self, rows: list[aid.Line]) -> Markup:
        head = (h("th", title, scope="col") for title in (tr(self.lang, "players"), *aid.players(self.game)))
        body = (
            h(
                "tr",
                h("th", self._art(row.icon), " ", self._rich(row.words), scope="row"),
                (h("td", cell) for cell in row.by_players),
            )
            for row in rows
        )
        return h("table.data", h("thead", h("tr", head)), h("tbody", body))


page = Aid
