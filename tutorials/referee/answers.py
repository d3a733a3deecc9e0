"""The rule book's answers to a question. Each is a rule's own wording, after any figures asked for."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import gamecore
from gamecore import rulebook
from gamecore.reading import Reader
from gamecore.text import Catalogue, check_language, name
from tutorials.referee.search import lexicon
from tutorials.referee.search.index import search
from tutorials.referee.search.reading import UNKNOWN, read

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
        found.append(answer(rule, lang, "" if found else _figures(rule, question, lang)))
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


def guessed(question: str, game: str, lang: str) -> bool:
    """Whether the answer rests on a single name, because the rest of the question was not understood."""
    ideas = set(read(question, game, lang))
    strange = {idea for idea in ideas if idea[0] == UNKNOWN}
    return bool(strange) and len(ideas - strange - lexicon.tags(game) - lexicon.vague()) == 1


def pieces_named(question: str, game: str, lang: str) -> list[str]:
    """The kinds of building or card in a question."""
    known = lexicon.own(game).PIECES
    named = [idea for idea in dict.fromkeys(read(question, game, lang)) if idea in known]
    outright = [idea for idea in named if idea[0] != lexicon.LABEL]  # "a red Trader" is no red ship
    return outright or [idea[1:] for idea in named]


def _figures(rule: rulebook.Rule, question: str, lang: str) -> str:
    """What is printed on the pieces that a question names, if it asks about that or about nothing else."""
    own, ideas = lexicon.own(rule.game), set(read(question, rule.game, lang))
    rest = ideas - lexicon.piece_ideas(rule.game)
    if rest & lexicon.COUNTING:
        rest.discard("cards")
    plain = rest <= lexicon.NUMBERS
    counted = rest - lexicon.COUNTING == {"how-many"}
    named = pieces_named(question, rule.game, lang) if plain or rest & lexicon.FIGURES else []
    said = [own.printed(piece, lang, counted) for piece in named[:2]]
    return " ".join([*own.for_the_table(rule.id, ideas, lang), *said]).strip()
