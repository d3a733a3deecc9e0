"""The errors that the engine raises. Each can say its cause in any of the three languages."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gamecore.text import catalogue

if TYPE_CHECKING:
    from gamecore.ledger import Refusal


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule

    def text(self, lang: str = "en") -> str:
        return self.refusal.text(lang)

    def __str__(self) -> str:
        return f"{self.text()} [{self.rule}]"


class InputError(ValueError):
    """Something given to the engine cannot be used. `cause` is a message of its `words`."""

    words = catalogue("", "errors*")

    def __init__(self, cause: str, /, **facts: Any) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts = facts

    def text(self, lang: str = "en") -> str:
        facts = {key: fact.text(lang) if hasattr(fact, "text") else fact for key, fact in self.facts.items()}
        return self.words(lang, self.cause, **facts)

    def __str__(self) -> str:
        return self.text()


class PositionError(InputError):
    """A position cannot be laid out: too many of something, or a word that means nothing in this game."""


class RecordError(PositionError):
    """A game record is damaged, or comes from a later release."""


class FileError(PositionError):
    """A file is not YAML or JSON, or is past a limit."""
