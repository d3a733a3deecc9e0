"""Ranks a game's rules for a question, or finds that none answers it.

Every rule is described by its title, its text and some ways of asking about it (`phrasings*.<lang>.yaml`),
all read into ideas, so that what is written in one language serves the other two. SQLite's FTS5 finds the
descriptions nearest to the question by BM25. A second vote asks how usual the question's ideas are in all of
a rule's descriptions together. The first rule is then only given if there is enough evidence for it.
"""

from __future__ import annotations

import math
import sqlite3
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gamecore import rulebook
from gamecore.text import LANGUAGES
from tutorials.referee.search import lexicon
from tutorials.referee.search.reading import UNKNOWN, read

NONE = "none"  # among the phrasings: questions that no rule answers
NEIGHBOURS = 5  # how many of a rule's descriptions vote for it
FADE = 0.6  # each counts this much of the one before
BACKGROUND = 0.25  # the share of a question's ideas that are taken to be there by chance
PROSE = 0.5  # an idea in a rule's text counts this much of one in a question
EXPLAINED = 0.3  # the share of a question that the first rule must account for
UNANSWERABLE = 0.75  # the share of it that must be like the questions which no rule answers
ASIDE = 0.7  # of its score is left to a rule that speaks of none of the module things in the question
RIVAL = 0.35  # the share of the first rule's score that another needs to be offered too

# The evidence for a rule, in log-odds: a logistic regression on model-written questions, rounded.
SHARED = 1.15  # for each of the question's ideas that the rule's descriptions have
TOPICAL = 0.9  # more, if that idea is a subject and does not just shape the question
STRANGE = -1.85  # if the question has a word that nothing explains
OFF_TOPIC = -2.8  # times its nearness to the questions that no rule answers
ENOUGH = 1.8


class Hit(NamedTuple):
    """A likely rule. Scores can be compared between games."""

    rule: str
    score: float


class Index:
    """One game's rules, with or without its modules'. Their own wording is read in `lang`."""

    def __init__(self, game: str, lang: str, modules: bool) -> None:
        self.game, self.lang = game, lang
        self.rules = [rule for rule in rulebook.rules(game) if modules or not rule.module]
        self.counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.spread: Counter[str] = Counter()
        rows = []
        for rule, weight, ideas in self._descriptions():
            rows.append((rule, " ".join(ideas)))
            self.spread.update(ideas)
            for idea in ideas:
                self.counts[rule][idea] += weight
        self.size = len(rows)
        self.totals = {rule: sum(counts.values()) for rule, counts in self.counts.items()}
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            """CREATE VIRTUAL TABLE d USING fts5(rule UNINDEXED, ideas, tokenize="ascii tokenchars '-~'")"""
        )
        self._db.executemany("INSERT INTO d VALUES (?, ?)", rows)
        self._db.commit()

    def _descriptions(self) -> Iterator[tuple[str, float, list[str]]]:
        game, lang = self.game, self.lang
        for rule in self.rules:
            yield rule.id, 1, _ideas(rule.title(lang), game, lang) + ([rule.module] if rule.module else [])
            yield rule.id, PROSE, _ideas(f"{rule.text(lang)} {rule.note(lang)}", game, lang)
        wanted = {NONE, *(rule.id for rule in self.rules)}
        for rule_id, ideas in _phrasings(game):
            if rule_id in wanted:
                yield rule_id, 1, ideas

    def search(self, ideas: list[str]) -> list[Hit]:
        """The likely rules, best first; none if the rules do not answer."""
        if lexicon.BEYOND in ideas or not any(idea in self.spread for idea in _subject(ideas, self.game)):
            return []
        scores: dict[str, float] = defaultdict(float)
        nearest = self._nearest(ideas)
        for votes in (nearest, self._usual(ideas)):
            top = max(votes.values())
            for rule, vote in votes.items():
                scores[rule] += vote / top / 2
        if named := lexicon.module_ideas(self.game).intersection(ideas) - {"module"}:
            for rule in scores:
                scores[rule] *= ASIDE if rule != NONE and named.isdisjoint(self.counts[rule]) else 1
        ranked = sorted(scores.items(), key=lambda item: (-item[1], item[0]))
        if ranked[0][0] == NONE and self.explained(NONE, ideas) > UNANSWERABLE:
            return []
        ranked = [(rule, score) for rule, score in ranked if rule != NONE]
        if not ranked or (fit := self.explained(ranked[0][0], ideas)) < EXPLAINED:
            return []
        first, best = ranked[0]
        off_topic = nearest.get(NONE, 0) / max(nearest.values())
        understood = all(
            idea in lexicon.FIGURES or (idea in self.counts[first] and idea[0] != UNKNOWN) for idea in ideas
        )
        if not understood and self._evidence(first, ideas) + OFF_TOPIC * off_topic < ENOUGH:
            return []
        return [Hit(rule, fit * score) for rule, score in ranked if score >= RIVAL * best]

    def explained(self, rule: str, ideas: list[str]) -> float:
        """How much of a question is found in a rule's descriptions. Rare ideas weigh more."""
        unheard = math.log(self.size) * 0.7
        weights = {
            idea: unheard if idea[0] == UNKNOWN else math.log(self.size / (1 + self.spread[idea]))
            for idea in ideas
        }
        return sum(weights[idea] for idea in ideas if idea in self.counts[rule]) / sum(weights.values())

    def _evidence(self, rule: str, ideas: list[str]) -> float:
        shared = {idea for idea in ideas if idea in self.counts[rule]}
        topical = {idea for idea in shared if idea[0] != UNKNOWN} - lexicon.vague() - lexicon.tags(self.game)
        strange = any(idea[0] == UNKNOWN and idea not in shared for idea in ideas)
        return SHARED * len(shared) + TOPICAL * len(topical) + STRANGE * strange

    def _nearest(self, ideas: list[str]) -> dict[str, float]:
        query = " OR ".join(f'"{idea}"' for idea in ideas)
        with self._lock:
            rows = self._db.execute("SELECT rule, -rank FROM d(?) ORDER BY rank", (query,)).fetchall()
        votes: dict[str, float] = defaultdict(float)
        cast: Counter[str] = Counter()
        for rule, score in rows:
            if cast[rule] < NEIGHBOURS:
                votes[rule] += score * FADE ** cast[rule]
                cast[rule] += 1
        return votes

    def _usual(self, ideas: list[str]) -> dict[str, float]:
        odds = (1 - BACKGROUND) / BACKGROUND * self.spread.total()
        return {
            rule: sum(
                math.log1p(odds * counts[idea] / self.totals[rule] / self.spread[idea])
                for idea in ideas
                if idea in counts
            )
            for rule, counts in self.counts.items()
        }


def search(question: str, game: str, lang: str) -> list[Hit]:
    """A module's rule only answers a question that names something of a module."""
    ideas = _ideas(question, game, lang, mend=True)
    return _index(game, lang, not lexicon.module_ideas(game).isdisjoint(ideas)).search(ideas)


def warm(game: str, lang: str) -> None:
    """Build now what the first questions would wait for."""
    for modules in {False, bool(lexicon.module_ideas(game))}:
        _index(game, lang, modules)


@cache
def _index(game: str, lang: str, modules: bool) -> Index:
    return Index(game, lang, modules)


def _subject(ideas: list[str], game: str) -> list[str]:
    """The ideas that a question is about, which is none of them if it turns on an unknown word.

    "What does the gazebo card do?" is not about cards, nor "can I marry the Governor?" about the Governor.
    """
    if not any(idea[0] == UNKNOWN for idea in ideas):
        return ideas
    subject = [idea for idea in ideas if idea not in lexicon.vague()]
    known = [idea for idea in ideas if idea[0] != UNKNOWN]
    only_names = len(known) <= 2 or lexicon.piece_ideas(game).issuperset(set(known) - {"can"})
    return [] if "can" in known and only_names else subject


def _ideas(text: str, game: str, lang: str, mend: bool = False) -> list[str]:
    return [idea for idea in dict.fromkeys(read(text, game, lang, mend)) if idea[0] != lexicon.LABEL]


@cache
def _phrasings(game: str) -> list[tuple[str, list[str]]]:
    return [
        (rule, _ideas(line, game, lang))
        for lang in LANGUAGES
        for data in lexicon.load(game, f"phrasings*.{lang}.yaml")
        for rule, lines in data.items()
        for line in lines.splitlines()
    ]
