"""The rule book's answers to a question. Nothing is composed: each is a rule's own wording."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import gamecore
from gamecore import rulebook
from gamecore.reading import Reader
from gamecore.text import Catalogue, check_language, name
from tutorials.referee.search import lexicon
from tutorials.referee.search.index import search

MAX_QUESTION = 300  # characters
MAX_ANSWERS = 4
tr = Catalogue(Path(__file__).parent, "ask")


@dataclass(frozen=True)
class Answer:
    """One rule, in the language asked for. `note` says where printings differ or it is disputed."""

    rule: str
    game: str
    title: str
    text: str
    note: str
    source: str

    def example(self) -> rulebook.Example:
        """A small position that shows the rule."""
        return rulebook.rule(self.rule).example()

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text}>"


def answers(question: str, game: str | None, lang: str) -> list[Answer]:
    if not isinstance(question, str):
        raise TypeError(f"a question is a string, not {type(question).__name__}")
    check_language(lang)
    game = None if game is None else Reader("").name(gamecore.definition(game).id, "game", lexicon.games())
    if len(question) > MAX_QUESTION:
        raise ValueError(tr(lang, "too-long", limit=MAX_QUESTION))
    games = [game] if game else _named(question) or lexicon.games()
    hits = sorted((hit for each in games for hit in search(question, each, lang)), key=lambda hit: -hit.score)
    found: list[Answer] = []
    for hit in hits[:MAX_ANSWERS]:
        rule = rulebook.rule(hit.rule)
        found.append(answer(rule, lang, "" if found else _figures(rule.game, hit.ideas, lang)))
    return found


def answer(rule: rulebook.Rule, lang: str, figures: str = "") -> Answer:
    text = f"{figures} {rule.text(lang)}".strip()
    return Answer(rule.id, rule.game, rule.title(lang), text, rule.note(lang), rule.source(lang))


def caveat(rule: rulebook.Rule, lang: str) -> str:
    """How sure a rule is, in a few words; nothing if it is well attested."""
    return tr(lang, f"status.{rule.status}") if tr.has(lang, f"status.{rule.status}") else ""


def _named(question: str) -> list[str]:
    """The games whose title is in the question."""
    typed = "".join(lexicon.words(question))
    titles = {game: [game, name(game, "title", "ko").rstrip(" 0123456789")] for game in lexicon.games()}
    return [game for game in titles if any("".join(lexicon.words(t)) in typed for t in titles[game])]


def _figures(game: str, ideas: tuple[str, ...], lang: str) -> str:
    """What is printed on the pieces that a question names, if it asks about that."""
    if not lexicon.FIGURES.intersection(ideas):
        return ""
    printed = import_module(f"tutorials.referee.search.{game.replace('-', '_')}").printed
    return " ".join(printed(ideas, lang)[:2])
