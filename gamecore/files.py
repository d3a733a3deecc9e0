"""Positions, records and other data in files: opening them, and saving them in one step."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import yaml

from gamecore.errors import FileError
from gamecore.game import Game
from gamecore.opening import from_position, from_record
from gamecore.parsing import MAX_BYTES, parse
from gamecore.reading import peek

__all__ = [
    "dumps",
    "load",
    "open_game",
    "parse",
    "save",
    "to_game",
]

StrPath = str | os.PathLike[str]


def open_game(path: StrPath) -> Game:
    """The game in a file that holds a position or a record."""
    return to_game(load(path))


def to_game(data: Any) -> Game:
    """The game in what `parse` gave. Text is never taken for a path, so an upload can open no file."""
    is_record = isinstance(data, Mapping) and any(
        peek(data, key) is not None for key in ("position", "moves")
    )
    return from_record(data) if is_record else from_position(data)


def load(path: StrPath) -> Any:
    try:
        with Path(path).open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise FileError("file-missing", value=str(path), why=error.strerror or "") from None


def save(path: StrPath, data: Game | Mapping[str, Any]) -> None:
    """Write data, or a game's record: JSON if the name ends in `.json`, else YAML.

    The file is replaced in one step, so a failure leaves the old one whole.
    """
    target = Path(path).resolve()
    text = dumps(data.record() if isinstance(data, Game) else data, as_json=target.suffix.lower() == ".json")
    if len(text.encode()) > MAX_BYTES:
        raise FileError("file-size", limit=MAX_BYTES // 1000)
    with replacing(path) as file:
        file.write(text)


@contextmanager
def replacing(path: StrPath, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """A file to write, which takes the place of `path` only once it is whole."""
    target = Path(path).resolve()
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("x", encoding=encoding, newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise FileError("file-unsaved", value=str(path), why=error.strerror or "") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def dumps(data: Mapping[str, Any], as_json: bool = False) -> str:
    """Text that `parse` reads back as the same data."""
    text = json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    if as_json:
        return text
    plain = json.loads(text)
    written = yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, default_flow_style=None)
    with suppress(FileError):
        if parse(written) == plain:
            return written
    return text  # JSON is YAML too, and keeps the odd spaces and quotes that reading YAML tidies away
