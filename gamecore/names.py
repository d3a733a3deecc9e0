"""From a typed name to an id, however it is capitalised, spaced or accented, and in any edition."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache
from itertools import permutations, product

from gamecore.text import LANGUAGES, catalogue

_FORMS = ("", ".classic", ".plural", ".estate")


def fold(text: str) -> str:
    """Letters and digits alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    return "".join(filter(str.isalnum, plain)).replace("harbour", "harbor")


def matches(game: str, typed: str, among: Collection[str]) -> list[str]:
    """The ids that `typed` may mean: none, one, or several if it is ambiguous."""
    folded = fold(typed)
    found = [thing for thing in among if fold(thing) == folded]
    if not found and game:
        found = [thing for thing in among if folded in spellings(game, thing)]
    twins = all(re.fullmatch(rf"{re.escape(found[0])}\d", other) for other in found[1:])
    return found[:1] if twins else found  # of two like tiles, the plain name means the first


def nearest(game: str, typed: str, among: Collection[str]) -> str:
    """The id whose name is most like `typed`, or nothing if none is close.

    With no game, `among` may be what people typed, such as the players' names.
    """
    from rapidfuzz import fuzz, process

    owners = {
        spelling: thing
        for thing in among
        for spelling in (sorted(spellings(game, thing)) if game else [fold(thing)])
    }
    found = process.extractOne(fold(typed), list(owners), scorer=fuzz.ratio, score_cutoff=60)
    return owners[found[0]] if found else ""


@cache
def spellings(game: str, thing: str) -> frozenset[str]:
    """Every folded way to write an id: by its own names, or by those of its parts (`matelot 3`).

    Only for a game's own ids: it keeps its answers, and tries the parts in every order.
    """
    found = _own_spellings(game, thing)
    parts = re.split(r"[-+]", thing)
    if len(parts) > 1:
        for order in permutations(parts) if "+" in thing else [tuple(parts)]:
            found.update(map("".join, product(*(_own_spellings(game, part) for part in order))))
    return frozenset(found)


def _own_spellings(game: str, thing: str) -> set[str]:
    names, key = catalogue(game, "names*"), thing.replace("+", "_")
    written = [names(lang, key + f) for lang in LANGUAGES for f in _FORMS if names.has(lang, key + f)]
    return {fold(text) for text in (thing, *written, *_aliases(game).get(thing, ()))}


@cache
def _aliases(game: str) -> dict[str, list[str]]:
    import yaml

    aliases: dict[str, list[str]] = {}
    for file in sorted(catalogue(game, "names*").package.rglob("aliases*.yaml")):
        for thing, others in yaml.safe_load(file.read_text(encoding="utf-8")).items():
            aliases.setdefault(thing, []).extend(map(str, others))
    return aliases
