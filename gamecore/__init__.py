"""The rules of every game: `new`, `from_position` and `from_record` give a `Game` to play."""

from gamecore import bots
from gamecore.errors import FileError, IllegalMove, InputError, PositionError, RecordError
from gamecore.game import Game
from gamecore.ledger import Event, Refusal, ScoreLine
from gamecore.library import definition, games
from gamecore.opening import from_position, from_record, new

__all__ = [
    "Event",
    "FileError",
    "Game",
    "IllegalMove",
    "InputError",
    "PositionError",
    "RecordError",
    "Refusal",
    "ScoreLine",
    "bots",
    "definition",
    "from_position",
    "from_record",
    "games",
    "new",
]
