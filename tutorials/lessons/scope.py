"""The names and functions that an expression sees: a game now, and where its step started."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from gamecore.text import catalogue
from tutorials.lessons.fields import unknown

if TYPE_CHECKING:
    from gamecore import Game


class _Player(str):
    """A player's name, which also has that player's part of the position."""

    seat: int


def _amounts(group: Any) -> Any:
    return group.values() if isinstance(group, dict) else group


def _count(group: list[str] | dict[str, int], pattern: str = "*") -> int:
    amounts = group.items() if isinstance(group, dict) else ((item, 1) for item in group)
    return sum(n for item, n in amounts if fnmatchcase(item.rstrip("*"), pattern))


_PLAIN: dict[str, Callable[..., Any]] = {
    "len": len,
    "min": min,
    "max": max,
    "abs": abs,
    "round": lambda number, digits=None: round(number, digits and max(0, min(digits, 6))),
    "sum": lambda group: sum(_amounts(group)),
    "count": _count,
    "stars": lambda tiles, pattern="*": sum(
        t.count("*") for t in tiles if fnmatchcase(t.rstrip("*"), pattern)
    ),
}
_OF_THE_GAME = ("legal", "refusal", "played", "moved", "happened")


@cache
def _course_functions(game: str) -> dict[str, Callable[..., Any]]:
    """What a course's `values.py` lists in `__all__`. Each takes the game first."""
    name = f"tutorials.courses.{game.replace('-', '_')}.values"
    if importlib.util.find_spec(name) is None:
        return {}
    module = importlib.import_module(name)
    return {function: getattr(module, function) for function in module.__all__}


class Scope:
    def __init__(self, game: Game, start: Game | None = None, end: Callable[[], Game] | None = None) -> None:
        self.game, self._start, self._end = game, start or game, end

    def at_start(self) -> Scope:
        return Scope(self._start, self._start, self._end)

    def at_end(self) -> Scope:
        if self._end is None:
            raise ValueError("`end` cannot be used to judge a move")
        return Scope(self._end(), self._start, self._end)

    def after(self, moves: list[str]) -> Scope:
        game = self.game.copy()
        for move in moves:
            game.play(move)
        return Scope(game, self._start, self._end)

    @cached_property
    def _position(self) -> dict[str, Any]:
        return self.game.position()

    @cached_property
    def _engine(self) -> Game:
        return self.game.copy()  # whatever an expression calls, the learner's game stays as it is

    def _player(self, name: str) -> _Player:
        player = _Player(name)
        player.seat = list(self.game.names).index(name)
        return player

    def name(self, name: str) -> Any:
        game = self.game
        if name in game.names:
            return self._player(name)
        extra: dict[str, Callable[[], Any]] = {
            "players": lambda: [self._player(each) for each in game.names],
            "winners": game.winners,
            "over": lambda: game.over,
            "round": lambda: game.round,
            "rules": lambda: self._engine.rules,
            "state": lambda: self._engine.state,
            "true": lambda: True,
            "false": lambda: False,
        }
        if name in extra:
            return extra[name]()
        if name not in self._position:
            raise ValueError(unknown("name", name, [*game.names, *self._position, *extra]))
        value = self._position[name]
        return self._player(value) if isinstance(value, str) and value in game.names else value

    def part(self, owner: Any, key: Any) -> Any:
        """`owner.key` or `owner[key]`. A count that a position leaves out is 0."""
        if isinstance(owner, _Player):
            if key == "score":
                return self.game.scores()[owner.seat]
            owner = self._position["players"][owner.seat]
        if isinstance(owner, list | tuple) and isinstance(key, int):
            return owner[key]
        if isinstance(owner, dict):
            for spelling in (key, str(key), str(key).replace("_", "-")):
                if spelling in owner:
                    return owner[spelling]
            counts = all(isinstance(value, int) for value in owner.values())
            if isinstance(key, int):
                return {}
            if counts and catalogue(self.game.id, "names*").has("en", str(key).replace("_", "-")):
                return 0
            raise ValueError(unknown("key", str(key), map(str, owner)))
        if _is_engine(owner) and not str(key).startswith("_"):
            return getattr(owner, key)
        raise ValueError(f"a {type(owner).__name__.strip('_').lower()} has no `{key}`")

    def ask_engine(self, owner: Any, name: str, arguments: list[Any], named: dict[str, Any]) -> Any:
        if not _is_engine(owner):
            raise ValueError(f"`.{name}()` can only be asked of `rules` or `state`")
        players = self._engine.state.players
        return self.part(owner, name)(
            *(players[a.seat] if isinstance(a, _Player) else a for a in arguments), **named
        )

    def function(self, name: str) -> Callable[..., Any]:
        own = _course_functions(self.game.id)
        if name in own:
            return partial(own[name], self._engine)
        if name in _OF_THE_GAME:
            method: Callable[..., Any] = getattr(self, name)
            return method
        if name not in _PLAIN:
            known = [*_PLAIN, *_OF_THE_GAME, *own, "start", "end", "gain", "after"]
            raise ValueError(unknown("function", name, known))
        return _PLAIN[name]

    def legal(self, pattern: str = "*") -> int:
        return sum(fnmatchcase(move, pattern) for move in self.game.legal_moves())

    def refusal(self, move: str) -> str:
        refusal = self.game.why_not(move)
        return refusal.rule if refusal else ""

    def played(self, pattern: str = "*") -> int:
        return sum(fnmatchcase(move, pattern) for move in self.game.moves[len(self._start.moves) :])

    def moved(self, thing: str = "*", **fields: str) -> int:
        return sum(event.count for event in self._events(thing=thing, **fields))

    def happened(self, rule: str, **fields: str) -> int:
        return len(self._events(rule=rule, **fields))

    def _events(self, **patterns: str) -> list[Any]:
        known = ("thing", "kind", "rule", "player", "source", "target", "via")
        for field in patterns.keys() - known:
            raise ValueError(unknown("field of an event", field, known))
        events = self.game.events[len(self._start.events) :]
        return [e for e in events if all(fnmatchcase(str(getattr(e, f)), p) for f, p in patterns.items())]


def _is_engine(value: object) -> bool:
    return type(value).__module__.startswith("gamecore.")
