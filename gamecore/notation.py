"""Moves as text: reading them as people type them, and saying them in words."""

import re
from typing import Any

from gamecore.core import BaseState
from gamecore.ledger import Refusal
from gamecore.library import definition
from gamecore.names import fold, spellings
from gamecore.reading import shown
from gamecore.text import catalogue

MAX_MOVE = 200  # characters


def refusal(s: BaseState, move: object) -> Refusal | None:
    """Why `move` cannot be played, or `None` if it can."""
    if not s.legal:
        return s.refuse("GEN-over")
    if not isinstance(move, str) or len(move) > MAX_MOVE:
        return s.refuse("GEN-notation", move=shown(move), example=s.legal[0])
    if move in s.legal:
        return None
    words = move.split(" ")
    found = s.phase.why_not(s, words)
    if found is None or found.key != "GEN-notation":
        return found
    phases = definition(s.game).verbs.get(words[0], ())
    if phases and s.phase.name not in phases:
        return s.refuse("GEN-phase", phase=s.phase.name, belongs=phases[0])
    if (meant := read(s, move)) != move and meant in s.legal:
        return s.refuse("GEN-notation.meant", move=shown(move), meant=meant)
    return s.refuse("GEN-notation", move=shown(move), example=s.legal[0])


def read(s: BaseState, typed: str) -> str:
    """The move that `typed` stands for here, whatever its case, spacing, order or language of names."""
    if typed in s.legal or len(typed) > MAX_MOVE:
        return typed
    tidy = " ".join(typed.lower().split())
    folded = fold(typed)
    for legal in s.legal:
        pattern = "".join(f"(?:{'|'.join(spellings(s.game, word))})" for word in legal.split())
        if found := re.fullmatch(f"{pattern}(bare)?", folded):
            return f"{legal} bare" if found[1] else legal
    return next((legal for legal in s.legal if _terms(legal) == _terms(tidy)), tidy)


def _terms(move: str) -> list[str]:
    """A move's words in no order, each count tied to the word after it."""
    return sorted(re.findall(r"(?:\d+ )?\S+", move))


def describe(game: str, move: str, lang: str) -> str:
    """A move in words, from the game's `moves*.ftl`.

    The message is the verb's, or one named by the verb and the last word (`ship.wharf`, `plant-forest`). It
    gets the words after the verb as `$a`, `$b`, `$rest` and `$last`, and their number as `$size`. For a move
    made of counts and things, `$items` lists them.
    """
    messages = catalogue(game, "moves*")
    verb, *words = move.split()
    if words and words[-1] == "bare":
        return messages(lang, "bare", move=describe(game, move.removesuffix(" bare"), lang))
    facts: dict[str, Any] = {
        **dict(zip("ab", words, strict=False)),
        "rest": words[1:],
        "last": words[-1:],
        "size": len(words),
    }
    if words and words[0].isdigit() and len(words) % 2 == 0:
        pairs = zip(words[::2], words[1::2], strict=True)
        facts["items"] = [messages(lang, "item", count=int(n), thing=thing) for n, thing in pairs]
    special = [f"{verb}{joint}{last}" for last in words[-1:] for joint in ".-"]
    return messages(lang, next((key for key in special if messages.has(lang, key)), verb), **facts)
