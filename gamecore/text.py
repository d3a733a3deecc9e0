"""Messages in English, French and Korean, through Fluent.

A package keeps its messages in `locales/<lang>/<topic>.ftl`. Besides Fluent's own syntax they may call:

- `NAME($thing)`: the name of a good, building, role or card. `form: "the"` picks an attribute of the name
  (the plain name if it has none), `cap: 1` gives it a capital, and `josa: "을"` adds a Korean particle.
- `GENDER($thing)`: the name's `.gender` attribute, to select on.
- `JOSA($word, "이")`: any word or number, followed by the form of that Korean particle which fits it.
- `COUNT($n, "coins")`: "2 coins", "2 Pesos", "주화 2개"; it takes `josa` too.
- `LIST($things)`: several names, or with `raw: 1` several plain words, joined as the language does.

`NAME` looks in the game given by the message's `game` argument, or else by the catalogue.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gamecore.korean import with_particle

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

__all__ = ["LANGUAGES", "name"]

LANGUAGES = ("en", "fr", "ko")
_SEPARATOR = "\x1f"  # Fluent arguments cannot be lists, so a list travels as one string
_game: ContextVar[str] = ContextVar("game", default="")


class Catalogue:
    """The messages of one topic. Call it: `tr("fr", "coins", n=2)`. Files are read on first use.

    `topic` may be a pattern such as `names*`; an id such as `corn.the` names an attribute.
    """

    def __init__(self, package: Path, topic: str, game: str = "") -> None:
        self.package = package
        self.topic = topic
        self.game = game

    def has(self, lang: str, message: str, /) -> bool:
        return self._pattern(lang, message) is not None

    def ids(self, lang: str, /) -> list[str]:
        files = sorted((self.package / "locales" / lang).glob(f"{self.topic}.ftl"))
        return [id for file in files for id in re.findall(r"(?m)^(\w[\w-]*) *=", file.read_text("utf-8"))]

    def __call__(self, lang: str, message: str, /, **args: Any) -> str:
        pattern = self._pattern(lang, message)
        if pattern is None:
            raise KeyError(f"no message {message!r} in {self.package.name}/locales/{lang}/{self.topic}.ftl")
        flat = {
            k: _SEPARATOR.join(map(str, v)) if isinstance(v, list | tuple) else v for k, v in args.items()
        }
        token = _game.set(args.get("game") or self.game)
        try:
            text, errors = _bundle(self.package, self.topic, lang).format_pattern(pattern, flat)
        finally:
            _game.reset(token)
        if errors:
            raise KeyError(f"message {message!r} ({lang}): {errors[0]}")
        return str(text)

    def _pattern(self, lang: str, message: str) -> Any:
        bundle = _bundle(self.package, self.topic, lang)
        key, _, attribute = message.partition(".")
        if not bundle.has_message(key):
            return None
        found = bundle.get_message(key)
        return found.attributes.get(attribute) if attribute else found.value


@cache
def catalogue(game: str, topic: str) -> Catalogue:
    """One of a game's own catalogues, or with `game=""` one that all games share."""
    return Catalogue(Path(__file__).parent / game.replace("-", "_"), topic, game)


def check_language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}: use one of {', '.join(LANGUAGES)}")
    return lang


def pick_language(wishes: Iterable[object]) -> str:
    """The first language we speak among tags such as `fr-CA` or `ko;q=0.8`, or else English."""
    tags = (re.split(r"[-_;]", str(wish).lower())[0].strip() for wish in wishes)
    return next((tag for tag in tags if tag in LANGUAGES), LANGUAGES[0])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def has_name(game: str, thing: str, lang: str) -> bool:
    return catalogue(game, "names*").has(lang, thing.replace("+", "_"))


def name(game: str, thing: str, lang: str, form: str = "") -> str:
    """What a piece, role, phase or card is called. A `+` in its id is a `_` in the catalogue."""
    names = catalogue(game, "names*")
    key = thing.replace("+", "_")
    return names(lang, f"{key}.{form}" if form and names.has(lang, f"{key}.{form}") else key)


def phrase(lang: str, pattern: str, game: str, args: Mapping[str, Any]) -> str:
    """Write out a Fluent pattern that is kept elsewhere than in a catalogue, such as in a lesson."""
    loose = catalogue("", "phrases")
    key = "p" + hashlib.sha256(pattern.encode()).hexdigest()[:24]
    if not loose.has(lang, key):
        from fluent.runtime import FluentResource

        resource = FluentResource(f"{key} = {pattern}")
        for entry in resource.body:
            for problem in getattr(entry, "annotations", ()):
                raise ValueError(problem.message)
        _bundle(loose.package, loose.topic, lang).add_resource(resource)
    return loose(lang, key, **{**args, "game": game})


def join(words: list[str], lang: str) -> str:
    """`a, b and c`, in the given language."""
    if lang == "ko" or len(words) < 2:
        return ", ".join(words)
    return f"{', '.join(words[:-1])} {'et' if lang == 'fr' else 'and'} {words[-1]}"


@cache
def _bundle(package: Path, topic: str, lang: str) -> FluentBundle:
    from fluent.runtime import FluentBundle, FluentResource

    check_language(lang)

    def finish(text: str, cap: int, josa: str) -> str:
        text = capital(text) if cap else text
        return with_particle(text, josa) if josa else text

    def named(thing: str, form: str = "", cap: int = 0, josa: str = "") -> str:
        return finish(name(_game.get(), thing, lang, form), cap, josa)

    def listed(things: str, form: str = "", cap: int = 0, josa: str = "", raw: int = 0) -> str:
        words = [word if raw else named(word, form) for word in things.split(_SEPARATOR) if word]
        return finish(join(words, lang), cap, josa)

    def counted(n: int, thing: str, josa: str = "") -> str:
        if lang == "ko":
            counter = named(thing, "counter")
            return finish(f"{named(thing)} {n}{'개' if counter == named(thing) else counter}", 0, josa)
        singular = n == 1 or (n == 0 and lang == "fr")
        return f"{n}\u00a0{named(thing, 'one' if singular else 'plural')}"

    functions: dict[str, Any] = {
        "NAME": named,
        "LIST": listed,
        "COUNT": counted,
        "GENDER": lambda thing: named(thing, "gender"),
        "JOSA": lambda word, josa: with_particle(str(word), josa),
    }
    bundle = FluentBundle([lang], functions=functions, use_isolating=False)
    for file in sorted((package / "locales" / lang).glob(f"{topic}.ftl")):
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
