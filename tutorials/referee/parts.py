"""Each game's share of the referee: the package `tutorials/courses/<game>/referee`.

Its `settle` has `DISPUTES`, `setup` has `checklist`, `score` has `score`, and `browse` has `entries`.
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from widgets.table.parts import Words


def part(game: str, page: str) -> ModuleType:
    return import_module(f"tutorials.courses.{game.replace('-', '_')}.referee.{page}")


@cache
def game_words(game: str) -> Words:
    return Words(Path(__file__).parents[1] / "courses" / game.replace("-", "_"), "referee", game)
