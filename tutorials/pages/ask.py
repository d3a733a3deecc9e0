"""Ask a rule. The address holds the question (`q`), and the rule shown if it is not the best answer."""

from collections.abc import Mapping

from markupsafe import Markup

from gamecore.text import LANGUAGES
from tutorials.app.context import Context
from tutorials.referee.asking import Ask
from tutorials.referee.desk import strip
from tutorials.referee.search import index, lexicon

NEEDS_GAME = False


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

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self.ask(query.get("q", ""), query.get("rule", ""))

    def on_ask_game(self, game: object) -> None:
        if game in lexicon.games():
            self.context.go(page="ask", game=game, q=self.question)

    def address(self) -> dict[str, str]:
        best = self.answers[0].rule if self.answers else ""
        return {"q": self.question, "rule": self.rule.id if self.rule and self.rule.id != best else ""}


page = AskPage
