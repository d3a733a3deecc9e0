"""Positions, records and other data in files, as people type and save them: YAML or JSON, within limits."""

import codecs
import json
import os
import re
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
from gamecore.reading import peek, shown

__all__ = [
    "MAX_ALIASES",
    "MAX_BYTES",
    "MAX_DEPTH",
    "decode",
    "dumps",
    "load",
    "open_game",
    "parse",
    "save",
    "to_game",
]

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_ALIASES = 50
MAX_VALUES = 200_000  # with every alias written out
StrPath = str | os.PathLike[str]

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
# What word processors and input methods put in place of plain spaces and punctuation.
_SPACES = str.maketrans(dict.fromkeys("\u00a0\u202f\u3000", " ") | dict.fromkeys("\u200b\ufeff\x1a", ""))
_FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)  # left over from copying out of a message
_CURLY = re.compile(r'(?<![^\s\[{,:])[“„«] ?([^“”„«»"\n]*?) ?[”“»](?![^\s\]},:])')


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


def decode(raw: bytes) -> str:
    """Text in UTF-8, -16 or -32, or as Korean or Western Windows saves it."""
    marked = next((encoding for mark, encoding in _MARKS if raw.startswith(mark)), None)
    if not marked and b"\0" in raw[:4]:
        marked = "utf-16-be" if raw.startswith(b"\0") else "utf-16-le"
    for encoding in [marked] if marked else ["utf-8-sig", "euc-kr", "cp1252"]:
        with suppress(UnicodeDecodeError):
            text = raw.decode(encoding)
            korean = all(c.isascii() or "가" <= c <= "힣" for c in text) if encoding == "euc-kr" else True
            if korean and "\0" not in text:
                return text
    raise FileError("file-encoding")


def parse(content: str | bytes) -> Any:
    """Plain data from YAML or JSON. Raises `FileError`, with the line, for anything else."""
    if len(content) > MAX_BYTES:
        raise FileError("file-size", limit=MAX_BYTES // 1000)
    text = (decode(content) if isinstance(content, bytes) else content).lstrip("\ufeff")
    text = _FENCE.sub("", text)
    with suppress(ValueError, RecursionError):  # whatever is wrong, reading it as YAML will find the line
        data = json.loads(text, object_pairs_hook=_unique)
        if _shallow(data, MAX_DEPTH):
            return data
    tidy = re.sub(r"\r\n?", "\n", text).translate(_SPACES)
    tidy = _CURLY.sub(r'"\1"', tidy)
    if "\t" in tidy:
        with suppress(FileError):  # a tab stands for one level, or else for four spaces
            return _read_yaml(tidy.expandtabs(2))
    return _read_yaml(tidy.expandtabs(4))


def _read_yaml(text: str) -> Any:
    try:
        return _Builder(yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in (error.problem or ""):  # the scanner's own limit, met while it looks ahead
            raise FileError("file-depth", line=line, limit=MAX_DEPTH) from None
        raise FileError("file-syntax", line=line, why=error.problem or "") from None
    except (yaml.YAMLError, UnicodeError):
        raise FileError("file-encoding") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        raise ValueError("a key is given twice")
    return data


def _shallow(data: Any, depth: int) -> bool:
    if not isinstance(data, dict | list):
        return True
    items = data.values() if isinstance(data, dict) else data
    return depth > 0 and all(_shallow(item, depth - 1) for item in items)


class _Builder:
    """Builds data from YAML's events, so that limits are checked before the work is done.

    Only whole numbers, decimals, true, false and null are told from text: a player may be called No or 007.
    """

    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}  # each with its number of values
        self.aliases = 0
        self.values = 0

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                data = self.value(next(self.events), 0)
                if found is not None and data is not None:
                    raise FileError("file-syntax", line=_line(event), why="a second document starts here")
                found = found if data is None else data
        if found is None:
            raise FileError("file-empty")
        return found

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        before = self.values
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            data = event.value if event.style or event.tag else _plain(event.value)
        elif depth >= MAX_DEPTH:
            raise FileError("file-depth", line=_line(event), limit=MAX_DEPTH)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = [self.value(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
        else:
            data = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.values - before)
        return data

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def mapping(self, depth: int) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise FileError("file-syntax", line=_line(event), why="a key must be a word or a number")
            if event.value in data:
                raise FileError("file-twice", line=_line(event), value=shown(event.value))
            data[event.value] = self.value(next(self.events), depth)
        if isinstance(data.get("<<"), dict):
            data = data.pop("<<") | data
        return data

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise FileError("file-syntax", line=_line(event), why=f"*{shown(event.anchor)} is no known alias")
        data, size = self.anchors[event.anchor]
        self.aliases += 1
        self.values += size
        if self.aliases > MAX_ALIASES or self.values > MAX_VALUES:
            raise FileError("file-aliases", line=_line(event), limit=MAX_ALIASES)
        if not _shallow(data, MAX_DEPTH - depth):
            raise FileError("file-depth", line=_line(event), limit=MAX_DEPTH)
        return data


def _plain(text: str) -> Any:
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,29})(\.[0-9]{1,30})?", text):
        return float(text) if "." in text else int(text)
    return _WORDS.get(text.lower(), text)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
