"""Courses, the referee, drills, the lab and the app that serves them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutorials.referee.answers import Answer

__all__ = ["ask"]


def ask(question: str, game: str | None = None, lang: str = "en") -> list[Answer]:
    """The rule book's answers to a question, best first, or `[]` if it has none.

    With no `game`, every game is searched. Raises `ValueError` for an unknown game or language, or a question
    of more than 300 characters.
    """
    from tutorials.referee.answers import answers

    return answers(question, game, lang)
