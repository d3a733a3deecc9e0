"""Games played out for the drills, and the same moments as a believer in a misplay would have them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

import gamecore
from gamecore import Game, IllegalMove
from gamecore.errors import PositionError
from gamecore.game import replay
from tutorials.drills.kinds import Kind, Scene, Syllabus

WHIM = 0.2  # how often a player of a source game moves at random, and not as `greedy` would
TABLES = (2, 3, 3, 4)  # more players than this would not fit a phone
_greedy = gamecore.bots.get("greedy")


def next_move(game: Game, dice: Random, likes: Sequence[str] = (), shuns: Sequence[str] = ()) -> str:
    legal = game.legal_moves()
    if liked := [move for move in legal if move.startswith(tuple(likes))]:
        return dice.choice(liked)
    bearable = [move for move in legal if not move.startswith(tuple(shuns))] or legal
    if len(bearable) > 1 and dice.random() > WHIM and (move := _greedy(game)) in bearable:
        return move
    return dice.choice(bearable)


def scenes(game_id: str, kind: Kind, dice: Random) -> Iterator[Scene]:
    """The moments of one new game that are in the kind's phases, in no order."""
    options = {"modules": [kind.module]} if kind.module else None
    game = gamecore.new(game_id, dice.choice(TABLES), dice.randrange(10**9), options)
    likes = [like for like in kind.likes if dice.random() < 0.85]
    found = []
    while not game.over:
        before = game.copy() if game.phase in kind.phases else None
        move = next_move(game, dice, likes, kind.shuns)
        game.push(move)
        if before:
            found.append(Scene(before, move, game.copy(), dice))
    if "over" in kind.phases:
        found += [Scene(game, "", game, dice)] * 4
    dice.shuffle(found)
    return iter(found)


def from_opening(syllabus: Syllabus, game: Game) -> Game:
    """The same moment, in a game whose record starts with the role or the turn in hand."""
    if game.over or syllabus.opens(game):
        return gamecore.from_position(game.position())
    start = max((n for n, past in enumerate(replay(game)) if syllabus.opens(past)), default=0)
    return gamecore.from_record({"position": game.at(start).position(), "moves": game.moves[start:]})


def believing(game: Game, misplay: str) -> Game:
    """A game's first position, under a misplay or another reading of a rule."""
    position = game.record()["position"]
    wrong = any(variant.id == misplay for variant in gamecore.definition(game.id).of_kind("misplay"))
    option = {"misplays": [misplay]} if wrong else {misplay: True}
    return gamecore.from_position(position | {"options": position["options"] | option})


def as_believed(game: Game, misplay: str, static: bool = False) -> Game | None:
    """This moment under a misplay, or `None` if its believer would have come to another table."""
    try:
        believer = believing(game, misplay)
        if static:
            rules, believer = believer.rules, game.copy()
            believer.state.rules = rules
            return believer
        for move in game.moves:
            believer.push(move)
    except (IllegalMove, PositionError):
        return None
    return believer if same_table(game, believer) else None


def same_table(game: Game, other: Game) -> bool:
    theirs = other.position()
    return all(theirs[key] == value for key, value in game.position().items() if key != "options")
