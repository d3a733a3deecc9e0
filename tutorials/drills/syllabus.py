"""A game's kinds of question, its topics, and their wording."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

import gamecore
from gamecore.text import Catalogue, catalogue
from tutorials.drills.kinds import Syllabus


@cache
def syllabus(game: str) -> Syllabus:
    base: Syllabus = import_module(f"tutorials.courses.{_folder(game)}.drills").SYLLABUS
    return replace(
        base, topics=base.topics | {kind.module: kind.module for kind in base.kinds if kind.module}
    )


def modules(game: str) -> list[str]:
    return [variant.id for variant in gamecore.definition(game).of_kind("module")]


@cache
def words(game: str) -> Catalogue:
    """The wording of a game's questions and topics."""
    return Catalogue(Path(__file__).parent.parent / "courses" / _folder(game), "drills", game)


def topic_title(game: str, topic: str, lang: str) -> str:
    return (
        catalogue(game, "options*")(lang, topic)
        if topic in modules(game)
        else words(game)(lang, f"topic-{topic}")
    )


def _folder(game: str) -> str:
    return gamecore.definition(game).id.replace("-", "_")
