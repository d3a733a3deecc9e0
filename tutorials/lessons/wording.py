"""A lesson's text in one language, with its numbers from the engine."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from gamecore.text import catalogue, name, phrase
from tutorials.lessons.expressions import evaluate
from tutorials.lessons.fields import unknown
from tutorials.lessons.model import Expression, Text
from tutorials.lessons.scope import Scope
from tutorials.lessons.source import Fault, LessonError

NO_BREAK = "\u00a0"


def say(
    text: Text, lang: str, game: str, values: Mapping[str, Expression] = {}, scope: Scope | None = None
) -> str:
    """Raises `LessonError`, with the text's line, if it cannot be written out."""
    pattern, line = " ".join(filter(None, re.split(r"[ \n\r\t]+", text.patterns[lang]))), text.lines[lang]
    if "{" in pattern or "}" in pattern:
        arguments: dict[str, Any] = {}
        for variable in re.findall(r"\$([A-Za-z][\w-]*)", pattern, re.ASCII):
            if variable not in values or scope is None:
                raise LessonError(Fault(line, unknown("value", variable, values if scope else ())))
            value = evaluate(values[variable], scope)
            arguments[variable] = ("yes" if value else "no") if isinstance(value, bool) else value
        try:
            pattern = phrase(lang, _with_line_breaks(pattern), game, arguments)
        except (KeyError, ValueError, TypeError, RecursionError) as error:
            raise LessonError(Fault(line, f"this text cannot be written out: {error}")) from None
    return typeset(pattern, lang)


def typeset(words: str, lang: str) -> str:
    """With the no-break spaces that French wants around its punctuation."""
    return re.sub(r"(?<=«) | (?=[:;?!»%])", NO_BREAK, words) if lang == "fr" else words


def _with_line_breaks(pattern: str) -> str:
    """Fluent wants each variant of a choice on a line of its own; authors may write them on one."""
    written, choosing = [], [False]
    for piece in re.split(r"(\{|\}|->|\*?\[[\w-]+\])", pattern):
        if piece == "{":
            choosing.append(False)
        elif piece == "->":
            choosing[-1] = len(choosing) > 1
        elif (piece == "}" and len(choosing) > 1 and choosing.pop()) or (
            piece.endswith("]") and choosing[-1]
        ):
            written.append("\n ")
        written.append(piece)
    return "".join(written)


def plain(words: str) -> str:
    return words.replace("**", "")


def rich(words: str, lang: str = "", classic_of: str = "") -> Markup:
    """The words as HTML: `**bold**`, and with a game in `classic_of`, older names after the present ones."""
    html = str(escape(words))
    if classic_of and (names := _classic_names(classic_of, lang)):
        seen = set()

        def gloss(found: re.Match[str]) -> str:
            old = names[found[1].lower()]
            first = old not in seen
            seen.add(old)
            return f'{found[0]} <span class="ls-classic">({old})</span>' if first else found[0]

        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        html = re.sub(rf"(?<!\w)({longest_first})(?:s\b|(?![a-zà-ÿ]))", gloss, html, flags=re.IGNORECASE)
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", html))


@cache
def _classic_names(game: str, lang: str) -> dict[str, str]:
    """Escaped HTML, from each present name in lower case to the older one."""
    names = catalogue(game, "names*")
    things = [thing for thing in names.ids(lang) if names.has(lang, f"{thing}.classic")]
    pairs = [(name(game, thing, lang), name(game, thing, lang, "classic")) for thing in things]
    return {str(escape(new)).lower(): str(escape(old)) for new, old in pairs if new != old}
