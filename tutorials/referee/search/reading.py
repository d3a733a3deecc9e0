"""From a question as someone typed it to the ideas in it, which are the same in every language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutorials.referee.search import lexicon
from tutorials.referee.search.lexicon import ARTICLE, BEYOND, Ideas

UNKNOWN = "~"  # starts the stem of a word that the lexicon lacks
_HANGUL = re.compile("[가-힣]")
_LONGEST_NAME = 5  # words


def read(text: str, game: str, lang: str, mend: bool = True) -> list[str]:
    """The ideas of a text, in order. With `mend`, a word one slip away from a known one counts as that."""
    text = unicodedata.normalize("NFKC", text)
    if _HANGUL.search(text):
        return _korean(game).read(text, mend)
    first, second = ("fr", "en") if lang == "fr" else ("en", "fr")
    ideas = _latin(game, first).read(text, mend)
    if mend and _strangers(ideas) > 1:  # perhaps it is not in the language of the page
        other = _latin(game, second).read(text, mend)
        if _strangers(other) * 2 < _strangers(ideas):
            return other
    return ideas


def _strangers(ideas: list[str]) -> int:
    return sum(idea[0] == UNKNOWN for idea in ideas)


@dataclass
class _Node:
    """A place in a phrase: the words that may come next, and the ideas if a phrase ends here."""

    next: dict[str, _Node] = field(default_factory=dict)
    ideas: Ideas | None = None


class _Latin:
    """Reads English or French, taking the longest known phrase at each word."""

    def __init__(self, game: str, lang: str) -> None:
        listed = lexicon.listed(game, lang)
        self.pieces = lexicon.pieces(game)
        self.articles = {word for word, ideas in listed.items() if ideas == (ARTICLE,)}
        self.borrowed = lexicon.listed(game, "en")
        self.root = _Node()
        for phrase, ideas in listed.items():
            node = self.root
            for word in phrase.split():
                node = node.next.setdefault(word, _Node())
            node.ideas = () if ideas == (ARTICLE,) else ideas
        self.known = {word for phrase in listed for word in phrase.split()}
        likely = {word for phrase, ideas in listed.items() if BEYOND not in ideas for word in phrase.split()}
        self.spellings = sorted({word.rstrip("*") for word in likely} | set(self.pieces))
        self.stems = sorted(word[:-1] for word in likely if word.endswith("*") and len(word) > 5)
        self._forms: dict[str, list[str]] = {}

    def read(self, text: str, mend: bool) -> list[str]:
        words = lexicon.words(re.sub("(?i)maïs", "maize", text))  # not the French for "but"
        if mend:
            named = {
                n for at in range(len(words)) for end, _ in self.names(words, at) for n in range(at, end)
            }
            words = [word if n in named else self.mended(word) for n, word in enumerate(words)]
        found: list[str] = []
        at = 0
        while at < len(words):
            ends = [*self.phrases(self.root, words, at), *self.names(words, at)]
            word = words[at]
            at, ideas = max(ends, key=lambda end: end[0]) if ends else (at + 1, self.stranger(word))
            found += ideas
        return found

    def forms(self, word: str) -> list[str]:
        """The listed words that this one may be, the likeliest first."""
        if word in self._forms:
            return self._forms[word]
        singulars = [word[:-1], word[:-3] + "y"] if len(word) > 3 and word[-1] in "sx" else []
        stems = [word[:n] + "*" for n in range(len(word), 2, -1)]
        forms = [form for form in (word, *singulars, *stems) if form in self.known]
        if forms and len(self._forms) < len(self.known) * 4:
            self._forms[word] = forms
        return forms

    def phrases(self, node: _Node, words: list[str], at: int) -> Iterator[tuple[int, Ideas]]:
        if at == len(words):
            return
        for form in self.forms(words[at]):
            if after := node.next.get(form):
                if after.ideas is not None:
                    yield at + 1, after.ideas
                if after.next:
                    yield from self.phrases(after, words, at + 1)
        if node is not self.root and words[at] in self.articles:
            yield from self.phrases(node, words, at + 1)

    def names(self, words: list[str], at: int) -> Iterator[tuple[int, Ideas]]:
        joined = ""
        for end, word in enumerate(words[at : at + _LONGEST_NAME], at + 1):
            joined += word.replace("harbour", "harbor")
            for name in (joined, joined.removesuffix("s"), joined + "s"):
                if name in self.pieces:
                    yield end, self.pieces[name]

    def stranger(self, word: str) -> Ideas:
        if word in self.borrowed and len(word) > 3:
            return self.borrowed[word]
        return (UNKNOWN + word.removesuffix("s")[:6],) if len(word) > 3 else ()

    def mended(self, word: str) -> str:
        if len(word) < 4 or self.forms(word) or word in self.borrowed:
            return word
        slips = 1 if len(word) < 9 else 2
        near = process.extract(word, self.spellings, scorer=OSA.distance, score_cutoff=slips)
        for spelling, _, _ in near:
            if spelling[0] == word[0] and (
                len(word) > 4 or len(spelling) > 4 or sorted(word) == sorted(spelling)
            ):
                return spelling
        for stem in self.stems:
            starts = (word[: len(stem) + more] for more in (-1, 0, 1))
            if len(stem) > 5 and stem[0] == word[0] and any(OSA.distance(stem, s) < 2 for s in starts):
                return stem
        return word


class _Korean:
    """Reads Korean. Spaces are unreliable, so the whole text is cut into as few known pieces as can be."""

    def __init__(self, game: str) -> None:
        self.latin = _latin(game, "en")
        listed = lexicon.listed(game, "ko")
        self.entries = {name: ideas for name, ideas in lexicon.pieces(game).items() if _HANGUL.search(name)}
        self.entries |= {phrase.replace(" ", ""): ideas for phrase, ideas in listed.items()}
        self.spaced = {phrase.replace(" ", "") for phrase in listed if " " in phrase}
        self.starts = {entry[:n] for entry in self.entries for n in range(1, len(entry) + 1)}
        nouns = [
            name for name, ideas in self.entries.items() if len(name) > 1 and ideas not in ((), (BEYOND,))
        ]
        self.letters = {unicodedata.normalize("NFD", name): name for name in nouns}

    def read(self, text: str, mend: bool) -> list[str]:
        foreign = " ".join(re.findall(r"[A-Za-z]{2,}", text))
        words = lexicon.words(re.sub(r"[A-Za-z\u1100-\u11ff]", " ", text))
        found, strange = self.cut(words)
        if mend and strange:
            found, _ = self.cut([self.mended(word) if word in strange else word for word in words])
        return found + self.latin.read(foreign, mend)

    def cut(self, words: list[str]) -> tuple[list[str], set[str]]:
        """The ideas, and the words that start with something unknown."""
        text = "".join(words)
        word_at: dict[int, str] = {}
        for word in words:
            word_at[sum(map(len, word_at.values()))] = word
        # From each place on: the least cost, where the first piece ends, and whether it is known.
        best = [(0.0, 0, True)] * (len(text) + 1)
        for at in reversed(range(len(text))):
            best[at] = (best[at + 1][0] + (2.5 if at in word_at else 1.3), at + 1, False)
            end, crosses = at + 1, False
            while end <= len(text) and (piece := text[at:end]) in self.starts:
                whole = not crosses or piece in self.spaced or (at in word_at and len(piece) > 2)
                if piece in self.entries and whole and not _splits_number(text, at, end, word_at):
                    cost = best[end][0] + (1.0 if at in word_at or not self.entries[piece] else 1.1)
                    if cost <= best[at][0]:
                        best[at] = (cost, end, True)
                crosses, end = crosses or end in word_at, end + 1
        found: list[str] = []
        strange: set[str] = set()
        at, word, start, lost = 0, "", 0, False
        while at < len(text):
            _, end, known = best[at]
            if at in word_at:
                word, start, lost = word_at[at], at, False
            if known and (end - at > 1 or not lost):
                found += self.entries[text[at:end]]
            elif text[at].isdigit():
                found.append("number")
            elif not known and not lost:
                lost = True
                if at == start or (at == start + 1 and not self.entries.get(word[0])):
                    found.append(UNKNOWN + word[:2])
                if at <= start + 2:
                    strange.add(word)
            at = end
        return found, strange

    def mended(self, word: str) -> str:
        """The word with its start put right, if that is one letter away from a known word of some length."""
        for size in range(min(len(word), 4), 1, -1):
            typed = unicodedata.normalize("NFD", word[:size])
            for letters, _, _ in process.extract(
                typed, list(self.letters), scorer=OSA.distance, score_cutoff=1
            ):
                name = self.letters[letters]
                if len(name) == size and len(letters) > 5 and letters[0] == typed[0]:
                    return name + word[size:]
        return word


def _splits_number(text: str, at: int, end: int, word_at: dict[int, str]) -> bool:
    return any(0 < n < len(text) and n not in word_at and text[n - 1 : n + 1].isdigit() for n in (at, end))


@cache
def _latin(game: str, lang: str) -> _Latin:
    return _Latin(game, lang)


@cache
def _korean(game: str) -> _Korean:
    return _Korean(game)
