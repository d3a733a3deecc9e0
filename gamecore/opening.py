"""The three ways to get a game: set one up, read a position, or replay a record."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from gamecore.chance import SEEDS
from gamecore.errors import IllegalMove, PositionError, RecordError
from gamecore.game import RECORD_FORMAT, Game
from gamecore.library import definition
from gamecore.reading import Reader, peek, shown

MAX_MOVES = 20_000
RECORD_KEYS = ("format", "position", "moves", "redeals", "revision")


def new(
    game: str,
    players: int | Sequence[str] = 3,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """A game at its set-up. `players` is a count or names. Without a seed, one is drawn and recorded."""
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    return from_position({"game": game, "players": players, "seed": seed, "options": options})


def from_position(position: Mapping[str, Any]) -> Game:
    """The game that goes on from a position. What it leaves out takes its set-up value."""
    if not isinstance(position, Mapping):
        raise PositionError("not-a-mapping", where="position", value=shown(position))
    return Game(definition(peek(position, "game")).load(position))


def from_record(record: Mapping[str, Any], partial: bool = False) -> Game:
    """Replay a record. An illegal move in it raises `RecordError`.

    With `partial`, and for a record made before a rule was corrected, the game stops before that move
    instead: it keeps the rest in `unplayed`, and says why in `stopped`.
    """
    read = Reader("")
    try:
        check_format(record)
        given = read.mapping(record, "record", RECORD_KEYS)
        moves = _moves(given)
        revision = read.count(given.get("revision"), "revision", 1)
        redeals = [_redeal(entry, len(moves)) for entry in read.listing(given.get("redeals"), "redeals")]
        game = from_position(given["position"])
    except PositionError as error:
        raise RecordError(error.cause, **error.facts) from None
    partial = partial or revision < definition(game.id).revision
    for played in range(len(moves) + 1):
        for moment, seed in redeals:
            if moment == played:
                game = game.redeal(seed)
        try:
            if played < len(moves):
                game.push(game.read_move(moves[played]))
        except IllegalMove as error:
            if not partial:
                facts = {"number": played + 1, "move": shown(moves[played]), "why": error.refusal}
                raise RecordError("illegal-move", **facts) from None
            game.unplayed, game.stopped = tuple(moves[played:]), error.refusal
            break
    return game


def check_format(data: object) -> None:
    """Call it before the keys are checked, since a later format may have others."""
    stated = peek(data, "format") if isinstance(data, Mapping) else None
    if (version := Reader("").count(stated, "format", RECORD_FORMAT, low=1)) > RECORD_FORMAT:
        raise RecordError("later-format", value=version, limit=RECORD_FORMAT)


def _moves(record: dict[str, Any]) -> list[str]:
    for key in ("position", "moves"):
        if key not in record:
            raise RecordError("missing-key", value=key)
    moves = [] if record["moves"] is None else record["moves"]
    if not isinstance(moves, list | tuple):
        raise RecordError("not-a-list", where="moves", value=shown(moves))
    if len(moves) > MAX_MOVES:
        raise RecordError("long-list", where="moves", limit=MAX_MOVES)
    return [move if isinstance(move, str) else shown(move) for move in moves]


def _redeal(entry: object, moves: int) -> tuple[int, int]:
    read = Reader("")
    moment, seed, *more = [*read.listing(entry, "redeals"), None, None]
    if len(more) != 2:
        raise RecordError("not-a-redeal", value=shown(entry))
    return read.count(moment, "redeals", 0, high=moves), read.seed(seed, "redeals")
