"""A position being laid out. It holds only what the user has said, and the engine fills in the rest.

A change that the engine refuses raises `PositionError` and changes nothing, so a draft is always legal.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import reduce
from typing import Any, NamedTuple

import gamecore
from gamecore import Game, PositionError

Position = dict[str, Any]
Path = tuple[Any, ...]  # keys, and indexes of lists
Change = Callable[[Any], Any]
MAX_UNDO = 200
_ALWAYS = ("game", "seed", "options")


class Keys(NamedTuple):
    """The keys of a game's positions that a draft treats apart."""

    derived: tuple[str, ...] = ()  # hidden, or following from the rest: never kept
    sized: tuple[str, ...] = ()  # depend on the number of players
    dealt: tuple[str, ...] = ()  # left to chance until somebody says otherwise
    seated: tuple[Path, ...] = ()  # hold a player's name


class Draft:
    """It starts from the game's latest moment that can be a position. `dealt` names the deals to keep."""

    def __init__(self, game: Game, keys: Keys, dealt: Iterable[str]) -> None:
        self.keys = keys
        self.earlier: list[Position] = []
        at, position = _latest(game)
        self.rewound = at < len(game.moves)
        kept = {key: position[key] for key in _ALWAYS}
        plain = gamecore.from_position(kept | {"players": game.names}).position()
        dropped = ("phase", "to_move", "shuffles", *keys.derived, *keys.dealt)

        def own(given: Position, usual: Position) -> Position:
            return {k: value for k, value in given.items() if k not in dropped and value != usual.get(k)}

        seats = zip(position["players"], plain["players"], strict=True)
        players = [{"name": player["name"], **own(player, usual)} for player, usual in seats]
        kept |= {key: position[key] for key in dealt if key in position}
        self._show(kept | own(position, plain) | {"players": players})

    def get(self, *path: Any) -> Any:
        """What lies at a place of the position, whether the user said so or the engine filled it in."""
        found: Any = self._shown
        for key in path:
            found = found[key] if isinstance(found, list) else (found or {}).get(key)
        return found

    def change(self, path: Path, change: Change) -> None:
        said = deepcopy(self.said)
        depth = 2 if path[0] == "players" else 0
        holder = said["players"][path[1]] if depth else said
        holder[path[depth]] = deepcopy(self.get(*path[: depth + 1]))
        for key in path[depth:-1]:
            holder[key] = holder.get(key) or {}
            holder = holder[key]
        holder[path[-1]] = change(self.get(*path))
        self._adopt(said if path[0] == "discard" else _borrowing(said))

    def undo(self) -> None:
        if self.earlier:
            self._show(self.earlier.pop())

    def clear(self) -> None:
        players = [{"name": name} for name in self.game.names]
        self._adopt({key: self.said[key] for key in _ALWAYS} | {"players": players})

    def resize(self, size: int) -> None:
        said = {key: value for key, value in self.said.items() if key not in self.keys.sized}
        self._reseat(said, [*self.said["players"], *({} for _ in range(size))][:size])

    def rename(self, names: list[str]) -> None:
        """A name left empty becomes a letter."""
        seats = zip(self.said["players"], names, strict=True)
        self._reseat(self.said, [player | {"name": name or None} for player, name in seats])

    def set_options(self, options: Position) -> None:
        """What was said of a module goes when the module does."""
        known = gamecore.new(self.game.id, len(self.game.names), 0, options).position()
        players = [{k: v for k, v in p.items() if k in known["players"][0]} for p in self.said["players"]]
        said = {key: value for key, value in self.said.items() if key in known}
        said |= {"options": options, "players": players}
        read = zip(players, gamecore.from_position(said).position()["players"], strict=True)
        self._adopt(said | {"players": [{key: now[key] for key in player} for player, now in read]})

    def _reseat(self, said: Position, players: list[Position]) -> None:
        """Whatever named a player follows their seat."""
        bare = {"game": self.game.id, "players": [{"name": player.get("name")} for player in players]}
        renamed = dict(zip(self.game.names, gamecore.from_position(bare).names, strict=False))
        said = deepcopy(said)
        for *way, key in self.keys.seated:
            holder: Any = reduce(lambda at, step: at.get(step) or {}, way, said)
            if key in holder:
                holder[key] = renamed.get(holder[key])
        self._adopt(_borrowing(said | {"players": players}))

    def _adopt(self, said: Position) -> None:
        before = self.said
        self._show(said)
        if self.said != before:
            self.earlier = [*self.earlier[1 - MAX_UNDO :], before]

    def _show(self, said: Position) -> None:
        self.game: Game = gamecore.from_position(said)
        self.said: Position = {key: value for key, value in said.items() if value is not None}
        filled: Position = self.game.position() | dict.fromkeys(self.keys.dealt)
        players = [given | own for given, own in zip(filled["players"], said["players"], strict=True)]
        self._shown = filled | self.said | {"players": players}


def culprit(error: gamecore.InputError) -> str:
    """The id of the piece that an error is about."""
    found = re.match(r"[\w+-]+", str(error.facts.get("thing") or error.facts.get("value")))
    return found[0] if found else "-"


def _borrowing(said: Position) -> Position:
    """A piece that has run out is taken from the discards."""
    while discard := list(said.get("discard") or ()):
        try:
            gamecore.from_position(said)
            break
        except PositionError as error:
            short = {"too-many": culprit(error), "too-few-cards": discard[-1]}.get(error.cause)
            if short not in discard:
                raise
            discard.remove(short)
            said = said | {"discard": discard}
    return said


def _latest(game: Game) -> tuple[int, Position]:
    for at in range(len(game.moves), 0, -1):
        past = game.at(at)
        try:
            if not gamecore.from_position(past.position()).over:
                return at, past.position()
        except PositionError:
            continue
    return 0, game.at(0).position()
