"""The words that a game's questions use, and the ideas that they stand for.

`concepts.yaml`, here and in each game's folder (`concepts*.yaml`), lists the words for each idea:

    craftsman produce: {en: "craftsman, producer", fr: "producteur", ko: "생산자"}

A key may name several ideas, and its words then stand for all of them. Words are written without case or
accents, and a final `*` stands for any ending. A phrase also matches with articles inside it. In Korean a
word matches the start of a typed word, and spaces may be left out. The names of a game's pieces, in every
language and edition, need no listing: each stands for the piece's id.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import yaml

import gamecore
from gamecore import names
from gamecore.parsing import LOADER
from gamecore.text import catalogue

Ideas = tuple[str, ...]
HERE = Path(__file__).parent
FILLER = "filler"  # words that say nothing
ARTICLE = "article"  # filler that may also stand inside a phrase
BEYOND = "beyond"  # words of a question that no rule answers
LABEL = "="  # starts an idea that only tells like pieces apart, and has no part in the search
FIGURES = frozenset({"cost", "worth"})  # ideas that ask for what is printed on a piece
COUNTING = frozenset({"copies", "box", "deck", "game"})  # ideas that ask how many there are of it
NUMBERS = COUNTING | {"how-many", "points", "coins", "slot", "space", "workers", "swords", "place"}


@cache
def games() -> tuple[str, ...]:
    """The games that can be asked about."""
    return tuple(game for game in gamecore.games() if (HERE / game.replace("-", "_")).is_dir())


def words(text: str) -> list[str]:
    """The words and numbers of a text, without case or accents."""
    plain = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    plain = unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f]", "", plain))
    return re.findall(r"[^\W_]+", plain)


def load(game: str, pattern: str) -> Iterator[dict[str, Any]]:
    """A game's data files of one kind; with no game, the common ones."""
    for file in sorted((HERE / game.replace("-", "_")).glob(pattern)):
        yield _yaml(file)


@cache
def _yaml(file: Path) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load(file.read_bytes(), LOADER)
    return data


@cache
def listed(game: str, lang: str) -> dict[str, Ideas]:
    """Each listed word or phrase of one language. The game's own files take over from the common one."""
    found: dict[str, Ideas] = {}
    for data in (*load("", "concepts.yaml"), *load(game, "concepts*.yaml")):
        for key, entry in data.items():
            ideas = () if key == FILLER else tuple(key.split())
            found |= {phrase.strip(): ideas for phrase in entry.get(lang, "").split(",") if phrase.strip()}
    return found


@cache
def pieces(game: str) -> dict[str, Ideas]:
    """Each name of a piece, without spaces. Cards that differ only by their figures are left out."""
    keys = [key.split() for data in load(game, "concepts*.yaml") for key in data]
    wider = {key[0]: tuple(key) for key in reversed(keys)}
    things = [thing for thing in catalogue(game, "names*").ids("en") if not re.search(r"[\d_]", thing)]
    return {
        unicodedata.normalize("NFC", spelling): wider.get(thing, (thing,))
        for thing in reversed(things)
        for spelling in sorted(names.spellings(game, thing))
    }


@cache
def piece_ideas(game: str) -> frozenset[str]:
    """The ideas that naming a building or a card brings."""
    things = own(game).PIECES
    keys = [key.split() for data in load(game, "concepts*.yaml") for key in data]
    return frozenset(things).union(*(key for key in keys if key[0] in things or key[-1] in things))


@cache
def tags(game: str) -> frozenset[str]:
    """The ideas that come with a piece's name, and say only what sort of piece it is."""
    return piece_ideas(game).difference(own(game).PIECES)


def own(game: str) -> ModuleType:
    """The game's package: `PIECES` (the ideas of its buildings or cards), `printed` and `for_the_table`."""
    return import_module(f"{__package__}.{game.replace('-', '_')}")


@cache
def module_ideas(game: str) -> frozenset[str]:
    """The ideas that only a module has: the names in its `names-*.ftl`, and those of `concepts-*.yaml`."""
    listed = {key.split()[0] for data in load(game, "concepts-*.yaml") for key in data}
    return frozenset(listed | set(catalogue(game, "names-*").ids("en")))


@cache
def vague() -> frozenset[str]:
    """The ideas that give a question its shape, but no subject."""
    asking = "can must not need how-many when who where why effect"
    things = "cards tile game play player kind mine number two"
    rest = "gain take draw place count more new other every all only after before"
    return frozenset(f"{asking} {things} {rest}".split())
