"""Checks for the values in a position. Each gives the clean value, or a `PositionError` that says where."""

import re
import reprlib
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from gamecore.errors import PositionError
from gamecore.names import fold, matches, nearest

MAX_COUNT = 99_999
MAX_LIST = 200
MAX_NAME = 80  # characters in the name of a player or a piece
MAX_SEED = 2**64
_FLAGS = {"true": True, "yes": True, "oui": True, "vrai": True, "false": False, "no": False, "non": False}
_FLAGS |= {"faux": False, "on": True, "off": False, "1": True, "0": False}


def shown(value: object) -> str:
    """A value as an error message quotes it: short, whatever its size."""
    if isinstance(value, int) and abs(value) > MAX_SEED:
        return "…"
    text = value if isinstance(value, str) else reprlib.repr(value)
    text = "".join(c if c.isprintable() else " " for c in text[:60])
    return text if len(text) < 60 else text + "…"


def peek(given: Mapping[Any, Any], key: str) -> Any:
    """The value of one key, however it was typed, before the other keys can be checked."""
    if key in given:
        return given[key]
    return next((value for typed, value in given.items() if fold(shown(typed)) == key), None)


class Reader:
    """Reads the values of one game's positions. A value that is `None` counts as left out."""

    def __init__(self, game: str) -> None:
        self.game = game

    def mapping(self, value: object, where: str, keys: Collection[str]) -> dict[str, Any]:
        if value is None:
            return {}
        if not isinstance(value, Mapping):
            raise PositionError("not-a-mapping", where=where, value=shown(value))
        clean: dict[str, Any] = {}
        for typed, item in value.items():
            key = self.name(typed, where, keys)
            if key in clean:
                raise PositionError("given-twice", where=where, value=key)
            clean[key] = item
        return clean

    def listing(self, value: object, where: str) -> list[Any]:
        if value is None:
            return []
        if not isinstance(value, list | tuple):
            raise PositionError("not-a-list", where=where, value=shown(value))
        if len(value) > MAX_LIST:
            raise PositionError("long-list", where=where, limit=MAX_LIST)
        return list(value)

    def name(self, value: object, where: str, among: Collection[str]) -> str:
        if isinstance(value, str) and value in among:
            return value
        typed = value if isinstance(value, str) and len(value) <= MAX_NAME else shown(value)
        found = matches("", typed, among) or matches(self.game, typed, among)
        if len(found) == 1 and (isinstance(value, str) or type(value) is int):
            return found[0]
        if len(found) > 1:
            raise PositionError("ambiguous-name", where=where, value=shown(typed), choices=", ".join(found))
        if guess := nearest(self.game, typed, among):
            raise PositionError("misspelt-name", where=where, value=shown(typed), guess=guess)
        choices = ", ".join(list(among)[:16]) + ("…" if len(among) > 16 else "")
        raise PositionError("unknown-name", where=where, value=shown(typed), choices=choices or "-")

    def names(self, value: object, where: str, among: Collection[str]) -> list[str]:
        return [self.name(item, where, among) for item in self.listing(value, where)]

    def count(self, value: object, where: str, default: int, low: int = 0, high: int = MAX_COUNT) -> int:
        if value is None:
            return default
        number = value
        if (isinstance(value, str) and re.fullmatch(r"\s*[-+]?\d{1,20}\s*", value)) or (
            isinstance(value, float) and value.is_integer()
        ):
            number = int(value)
        elif hasattr(value, "__index__") and not isinstance(value, bool):
            number = value.__index__()
        if type(number) is not int or not low <= number <= high:
            raise PositionError("not-a-count", where=where, value=shown(value), low=str(low), high=str(high))
        return number

    def counts(
        self, value: object, where: str, keys: Collection[str], low: int = 0, high: int = MAX_COUNT
    ) -> dict[str, int]:
        table = self.mapping(value, where, keys).items()
        return {key: self.count(n, f"{where}.{key}", 0, low, high) for key, n in table if n is not None}

    def seed(self, value: object, where: str = "seed") -> int:
        return self.count(value, where, 0, -MAX_SEED, MAX_SEED)

    def flag(self, value: object, where: str, default: bool) -> bool:
        if value is None:
            return default
        if isinstance(value, bool | int | str) and (word := shown(value).strip().lower()) in _FLAGS:
            return _FLAGS[word]
        raise PositionError("not-a-flag", where=where, value=shown(value))

    def players(self, value: object, allowed: range) -> dict[str, Any]:
        """Each player's name, with their entry as it was given. A count, names or mappings will do."""
        if value is None:
            raise PositionError("missing-key", value="players")
        listed = isinstance(value, list | tuple)
        entries = self.listing(value, "players") if listed else []
        size = len(entries) if listed else self.count(value, "players", 0)
        if size not in allowed:
            raise PositionError("player-count", count=size, low=allowed[0], high=allowed[-1])
        entries = [{"name": e} if isinstance(e, str) else e for e in entries] or [{}] * size
        stated = [self._player_name(entry, seat) for seat, entry in enumerate(entries)]
        players: dict[str, Any] = {}
        for seat, name in enumerate(stated):
            letters = "ABCDEFGHIJ"[seat:]
            name = name or next(letter for letter in letters if letter not in (*stated, *players))
            if name in players:
                raise PositionError("given-twice", where="players", value=name)
            players[name] = entries[seat]
        return players

    def seat(self, value: object, where: str, names: list[str]) -> int:
        """The seat of the player who is named, or the first seat."""
        if value is None:
            return 0
        typed = unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else value
        return names.index(Reader("").name(typed, where, names))

    def _player_name(self, entry: object, seat: int) -> str:
        name = peek(entry, "name") if isinstance(entry, Mapping) else None
        if name is None:
            return ""
        text = shown(name) if type(name) is int else name
        if isinstance(text, str) and 0 < len(text.strip()) <= MAX_NAME:
            text = unicodedata.normalize("NFC", text).strip()
            if not any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
                return text
        raise PositionError("player-name", seat=seat + 1, value=shown(name), limit=MAX_NAME)


def left_over(total: int, used: int, thing: str) -> int:
    """How many pieces of a kind are not on the table."""
    if used > total:
        raise PositionError("too-many", thing=thing, count=used, limit=total)
    return total - used


def within(count: int, limit: int, where: str) -> None:
    if count > limit:
        raise PositionError("over-capacity", where=where, count=count, limit=limit)


def check_mover(stated: object, actual: str | None, names: list[str]) -> None:
    """`to_move` follows from the rest of a position, so it may only agree with it."""
    if stated is not None and (name := names[Reader("").seat(stated, "to_move", names)]) != actual:
        raise PositionError("wrong-mover", value=name, actual=actual or "-")
