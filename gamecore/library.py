"""The games that this package holds: each subpackage with a `definition` module is one."""

from functools import cache
from importlib import import_module
from pathlib import Path

from gamecore.errors import PositionError
from gamecore.names import fold, spellings
from gamecore.reading import MAX_NAME, Reader
from gamecore.variants import Definition


@cache
def games() -> tuple[str, ...]:
    """The ids of all games, in the order in which they are offered: from Z to A."""
    folders = sorted(file.parent.name for file in Path(__file__).parent.glob("*/definition.py"))
    return tuple(folder.replace("_", "-") for folder in reversed(folders))


def definition(game: object) -> Definition:
    """A game's player counts, variants and settings. `game` is its id or its title."""
    if game is None:
        raise PositionError("missing-key", value="game")
    if isinstance(game, str) and game not in games() and len(game) <= MAX_NAME:
        game = next((known for known in games() if fold(game) in spellings(known, "title")), game)
    return _load(Reader("").name(game, "game", games()))


@cache
def _load(game: str) -> Definition:
    found: Definition = import_module(f"gamecore.{game.replace('-', '_')}.definition").GAME
    return found
