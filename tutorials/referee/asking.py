"""The screen on which a question is typed and answered."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import rulebook
from gamecore.text import name
from tutorials.referee.answers import MAX_QUESTION, Answer, answer, answers, guessed, tr
from tutorials.referee.example import ExampleScreen
from tutorials.referee.ruling import wording
from tutorials.referee.search import lexicon
from widgets.components import button, notice, tabs
from widgets.html import Child, h
from widgets.icons import icon
from widgets.screen import Screen


class Ask(Screen):
    """Ask the rule book, in a notebook or the app: `Ask("port-royal", "fr", "qui paie la taxe ?")`.

    With no game, every game is searched.
    """

    def __init__(self, game: str | None = None, lang: str = "en", question: str = "") -> None:
        super().__init__(lang)
        self.game = None if game is None else gamecore.definition(game).id
        self.question = question
        self.answers = answers(question, game, lang)
        self.problem = ""  # a message id
        self.example: ExampleScreen | None = None
        self._open(self.answers[0].rule if self.answers else "")

    def ask(self, question: str, rule: str = "") -> None:
        """Answer a question. `rule` opens that rule in place of the best answer."""
        if len(question) > MAX_QUESTION:
            self.problem = "too-long"
            return
        self.problem, self.question = "", " ".join(question.split())
        self.answers = answers(self.question, self.game, self.lang)
        self._open(rule if self._knows(rule) else self.answers[0].rule if self.answers else "")
        self.refresh()

    def _knows(self, rule_id: object) -> bool:
        return any(rule.id == rule_id for game in self._games() for rule in rulebook.rules(game))

    def _games(self) -> tuple[str, ...]:
        return (self.game,) if self.game else lexicon.games()

    def _open(self, rule_id: str) -> None:
        self.rule = rulebook.rule(rule_id) if rule_id else None
        self.example = ExampleScreen(self.rule, self.lang) if self.rule else None
        if self.example is not None:
            self.example.dress(self.lang, self.classic)

    def _shown(self, rule: rulebook.Rule) -> Answer:
        return next((found for found in self.answers if found.rule == rule.id), answer(rule, self.lang))

    def dress(self, lang: str, classic: bool) -> None:
        changed = lang != self.lang
        super().dress(lang, classic)
        if changed:
            self.answers = answers(self.question, self.game, lang)

    # Taps.

    def act(self, action: str, value: Any = None) -> None:
        if action.startswith("ask-"):
            super().act(action, value)
        elif self.example is not None:
            self.example.act(action, value)

    def on_ask_question(self, typed: object) -> None:
        question = typed.get("q") if isinstance(typed, Mapping) else typed
        if isinstance(question, str):
            self.ask(question)
            if self.question and not self.problem:
                self.announce(self._shown(self.rule).text if self.rule else tr(self.lang, "unknown"))

    def on_ask_rule(self, rule_id: object) -> None:
        if self._knows(rule_id):
            self._open(str(rule_id))

    def on_ask_game(self, game: object) -> None:
        if game in lexicon.games():
            self.game = str(game)
            self.ask(self.question)

    # Drawing.

    def render(self) -> Markup:
        lang, rule = self.lang, self.rule
        parts: list[Child] = [h("h1", tr(lang, "heading")), self._form()]
        if self.problem:
            parts.append(notice(tr(lang, self.problem, limit=MAX_QUESTION), kind="warn", role="alert"))
        if rule is not None:
            if self.answers and guessed(self.question, rule.game, lang):
                parts.append(notice(tr(lang, "guessed"), kind="warn", data_guessed=True))
            parts += [self._ruling(rule), self._onward(), self._others(rule)]
        else:
            if self.question:
                unknown = h("b", tr(lang, "unknown")), h("p", tr(lang, "unknown.more"))
                parts.append(notice(unknown, data_unknown=True))
            parts += [self._onward(), self._suggestions()]
        example = None
        if rule is not None and self.example is not None:
            example = h(
                "section.stack.ask-example",
                h("h2", tr(lang, "example")),
                self.example.render(),
                data_key=rule.id,
            )
        return h(
            "div.page.ask",
            h("div.stack.ask-words", parts),
            example,
            self._book(),
            class_="wide answered" if example else None,
        )

    def _form(self) -> Markup:
        lang = self.lang
        box = h(
            "input.grow",
            type="search",
            name="q",
            value=self.question,
            maxlength=MAX_QUESTION,
            placeholder=tr(lang, "placeholder"),
            aria_label=tr(lang, "question"),
            autocomplete="off",
            enterkeyhint="search",
        )
        send = button(tr(lang, "send"), kind="primary", art="search", type="submit")
        games = [(game, name(game, "title", lang)) for game in lexicon.games()]
        form = h("form.ask-form", box, send, data_act="ask-question", role="search")
        return h("div.stack", tabs(games, self.game, "ask-game", tr(lang, "game")), form)

    def _place(self, rule: rulebook.Rule) -> str:
        game = "" if self.game else name(rule.game, "title", self.lang)
        return " · ".join(filter(None, (game, rulebook.topic_name(rule.game, rule.topic, self.lang))))

    def _ruling(self, rule: rulebook.Rule) -> Markup:
        lang, shown = self.lang, self._shown(rule)
        return h(
            "section.card.stack.ask-ruling",
            h("div.stack.tight", h("p.eyebrow", self._place(rule)), h("h2", shown.title)),
            h("p.small", h("span.chip", tr(lang, "module"))) if rule.module else None,
            wording(rule, lang, shown.text),
            data_rule=rule.id,
            data_key=rule.id,
            data_reveal=rule.id,
        )

    def _link(self, rule: rulebook.Rule) -> Markup:
        words = h("span.grow", rule.title(self.lang), h("small.muted", self._place(rule)))
        return h(
            "li", h("button", words, icon("right"), type="button", data_act="ask-rule", data_value=rule.id)
        )

    def _others(self, rule: rulebook.Rule) -> Markup | None:
        others = [self._link(rulebook.rule(found.rule)) for found in self.answers if found.rule != rule.id]
        if not others:
            return None
        return h(
            "section.stack.tight", h("h2.eyebrow", tr(self.lang, "others")), h("ul.plain.ask-list", others)
        )

    def _suggestions(self) -> Markup:
        each = 6 // len(self._games())
        asked = [line for game in self._games() for line in suggestions(game, self.lang)[:each]]
        chips = [
            h("button.chip", line, type="button", data_act="ask-question", data_value=line) for line in asked
        ]
        return h(
            "section.stack", h("h2.eyebrow", tr(self.lang, "suggestions")), h("div.row.ask-chips", chips)
        )

    def _onward(self) -> Child:
        """Links to the referee's other pages, which only the app has."""
        return None

    def _book(self) -> Child:
        return None


def suggestions(game: str, lang: str) -> list[str]:
    """Questions to try."""
    return tr(lang, f"suggestions.{game}").splitlines() if tr.has(lang, f"suggestions.{game}") else []
