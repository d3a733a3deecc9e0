"""Ask a rule. The address holds the question (`q`), and the rule shown if it is not the best answer."""

from collections.abc import Mapping

from markupsafe import Markup

from gamecore.text import LANGUAGES
from tutorials import pages
from tutorials.app.context import Context
from tutorials.referee.answers import pieces_named, tr
from tutorials.referee.asking import Ask
from tutorials.referee.browsing import entries
from tutorials.referee.desk import strip
from tutorials.referee.parts import part
from tutorials.referee.search import index, lexicon
from widgets.html import Child, h
from widgets.icons import icon
from widgets.table.parts import called

NEEDS_GAME = False
TOPICS = {"setup": "list", "score": "star"}  # topics that have a page of the same name, with its icon


def warm() -> None:
    for game in lexicon.games():
        for lang in LANGUAGES:
            index.warm(game, lang)


class AskPage(Ask):
    def __init__(self, context: Context) -> None:
        super().__init__(context.game or None, context.lang)
        self.context = context

    def render(self) -> Markup:
        return strip(self.context, "ask") + super().render() if self.game else super().render()

    def _onward(self) -> Child:
        """The form that applies the rule to a real table, and the pieces that the question names."""
        lang, game, link = self.lang, self.rule.game if self.rule else self.game, self.context.link
        if not game:
            return None
        offered, links = pages.names(game), []
        if self.rule and "settle" in offered:
            disputes = part(game, "settle").DISPUTES
            for id in (id for id in disputes if disputes[id].applies(self.rule.id)):
                links.append(("scales", tr(lang, "settle"), link(game=game, page="settle", dispute=id)))
        if self.rule and (page := self.rule.topic) in TOPICS and page in offered:
            links.append((TOPICS[page], tr(lang, f"to-{page}"), link(game=game, page=page)))
        for kind in pieces_named(self.question, game, lang)[:2] if "browse" in offered else ():
            piece = next(id for id, entry in entries(game).items() if kind in (id, entry.kind))
            label = tr(lang, "piece", piece=called(game, kind, lang))
            links.append(("book", label, link(game=game, page="browse", piece=piece)))
        buttons = [h("a.btn", icon(art), label, href=href) for art, label, href in links]
        return h("div.stack.tight.ask-onward", buttons) if buttons else None

    def _book(self) -> Child:
        if not self.game or "browse" not in pages.names(self.game):
            return None
        href = self.context.link(page="browse", view="rules")
        return h("div", h("a.btn.quiet", icon("book"), tr(self.lang, "contents"), href=href))

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self.ask(query.get("q", ""), query.get("rule", ""))

    def on_ask_game(self, game: object) -> None:
        if game in lexicon.games():
            self.context.go(page="ask", game=game, q=self.question)

    def address(self) -> dict[str, str]:
        best = self.answers[0].rule if self.answers else ""
        return {"q": self.question, "rule": self.rule.id if self.rule and self.rule.id != best else ""}


page = AskPage
