"""A game with all the lines that have been tried in it, and a place in one of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from gamecore import files
from gamecore.errors import RecordError
from gamecore.game import Game
from gamecore.ledger import Refusal
from gamecore.opening import MAX_MOVES, RECORD_KEYS, check_format, from_record
from gamecore.reading import Reader, peek, shown

__all__ = ["Tree"]

MAX_LINES = 30  # which hold `MAX_MOVES` between them, each counted from the first move
_read = Reader("")


class Tree:
    """Line 0 is the game that it was made from. Playing another move at an earlier moment starts a new line.

    `line` and `at` say where we are: after `at` moves of that line. Lines share their shuffles.
    """

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"a Tree is made from a game, not from a {type(game).__name__}")
        self._ends = [game.copy()]
        self._here = game.copy()
        self.line = 0

    @property
    def at(self) -> int:
        return len(self._here.moves)

    @property
    def game(self) -> Game:
        """A copy of the game where we are."""
        return self._here.copy()

    @property
    def lines(self) -> list[list[str]]:
        """The moves of each line, from the first."""
        return [end.moves for end in self._ends]

    @property
    def stopped(self) -> Refusal | None:
        """Why a line that was saved before a rule was corrected now stops short."""
        return self._ends[self.line].stopped

    def end(self, line: int) -> Game:
        """A copy of the game at the end of a line."""
        return self._ends[self._known(line)].copy()

    def go(self, line: int, at: int | None = None) -> None:
        """Move to the moment after `at` moves of a line, or to its end."""
        end = self._ends[self._known(line)]
        self._here, self.line = end.copy() if at is None else end.at(at), line

    def play(self, move: str) -> None:
        """Follow the line that has this move here, or else add it. A refused move changes nothing."""
        after = self._here.copy()
        after.push(move)
        path, lines = after.moves, self.lines
        known = [n for n, moves in enumerate(lines) if moves[: len(path)] == path]
        if known:
            self.go(self.line if self.line in known else known[0], len(path))
            return
        line = self.line if len(lines[self.line]) == self.at else len(lines)
        _check_size([*map(len, lines[:line] + lines[line + 1 :]), len(path)])
        self._ends[line : line + 1] = [after.copy()]
        self._here, self.line = after, line

    def remove(self, line: int) -> None:
        """Forget a line other than the first. Lines that branched off it are kept whole."""
        if self._known(line) == 0:
            raise ValueError("the first line cannot be removed")
        if line == self.line:
            parent, shared = self.fork(line)
            self.go(parent, min(shared, self.at))
        del self._ends[line]
        self.line -= self.line > line

    def shared(self, line: int, other: int) -> int:
        """How many moves two lines have in common before they part."""
        return _shared(self._ends[self._known(line)].moves, self._ends[self._known(other)].moves)

    def fork(self, line: int) -> tuple[int, int]:
        """The earlier line that this one follows longest, and for how many moves."""
        parent = max(range(self._known(line)), key=lambda other: self.shared(line, other), default=0)
        return parent, self.shared(line, parent) if line else 0

    # Storing

    def data(self) -> dict[str, Any]:
        """The first line's record, with the `branches` and the place. `from_data` reads it back."""
        record = self._ends[0].record()
        branches = []
        for line, end in enumerate(self._ends[1:], 1):
            parent, after = self.fork(line)
            branches.append({"line": parent, "after": after, "moves": [*end.moves[after:], *end.unplayed]})
        if any(end.unplayed for end in self._ends):
            record["revision"] = 0
        return record | {"branches": branches, "line": self.line, "at": self.at}

    @classmethod
    def from_data(cls, data: Any) -> Tree:
        """The tree in a position, a record or what `data` gave. Raises `PositionError` if it is damaged."""
        if not isinstance(data, Mapping) or all(
            peek(data, key) is None for key in ("branches", "at", "line")
        ):
            return cls(files.to_game(data))
        check_format(data)
        given = _read.mapping(data, "tree", [*RECORD_KEYS, "branches", "line", "at"])
        record = {key: given[key] for key in RECORD_KEYS if key in given}
        branches = _read.listing(given.get("branches"), "branches")
        _check_size([0] * (len(branches) + 1))
        tree = cls(from_record(record))
        redeals = tree._ends[0].record().get("redeals", [])
        lines = [[*tree.lines[0], *tree._ends[0].unplayed]]
        for branch in branches:
            lines.append(_read_branch(branch, lines))
            _check_size([*map(len, lines)])
        for moves in lines[1:]:
            common = _shared(moves, lines[0])
            inherited = [redeal for redeal in redeals if redeal[0] <= common]
            tree._ends.append(from_record(record | {"moves": moves, "redeals": inherited}))
        line = _read.count(given.get("line"), "line", 0, high=len(lines) - 1)
        at = _read.count(given.get("at"), "at", len(lines[line]), high=len(lines[line]))
        playable = len(tree.lines[line])
        tree.go(line, at if at < playable else None)
        return tree

    def save(self, path: files.StrPath) -> None:
        """Write it as YAML, or as JSON if the name ends in `.json`. A failure leaves the old file whole."""
        files.save(path, self.data())

    @classmethod
    def load(cls, path: files.StrPath) -> Tree:
        """The tree in a file, which may also hold a position or a record."""
        return cls.from_data(files.load(path))

    def _known(self, line: int) -> int:
        if not 0 <= line < len(self._ends):
            raise IndexError(f"there is no line {line}: they go from 0 to {len(self._ends) - 1}")
        return line

    def __repr__(self) -> str:
        return f"<tree of {len(self._ends)} line(s), at move {self.at} of line {self.line}: {self._here!r}>"


def _shared(moves: Sequence[str], others: Sequence[str]) -> int:
    differing = (n for n, (one, other) in enumerate(zip(moves, others, strict=False)) if one != other)
    return next(differing, min(len(moves), len(others)))


def _check_size(lengths: list[int]) -> None:
    if len(lengths) > MAX_LINES:
        raise RecordError("tree-lines", limit=MAX_LINES)
    if sum(lengths) > MAX_MOVES:
        raise RecordError("tree-moves", limit=MAX_MOVES)


def _read_branch(branch: object, lines: list[list[str]]) -> list[str]:
    where = f"branches.{len(lines)}"
    given = _read.mapping(branch, where, ("line", "after", "moves"))
    for key in ("after", "moves"):
        if given.get(key) is None:
            raise RecordError("missing-key", value=f"{where}.{key}")
    parent = lines[_read.count(given.get("line"), f"{where}.line", 0, high=len(lines) - 1)]
    after = _read.count(given["after"], f"{where}.after", 0, high=len(parent))
    if not isinstance(given["moves"], list | tuple):
        raise RecordError("not-a-list", where=f"{where}.moves", value=shown(given["moves"]))
    return [*parent[:after], *given["moves"]]
