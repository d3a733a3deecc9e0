"""YAML and JSON as people type and save them, read within limits."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from gamecore.errors import FileError
from gamecore.reading import shown

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_ALIASES = 50
MAX_VALUES = 200_000  # with every alias written out

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
# What word processors and input methods put in place of plain spaces and punctuation.
_SPACES = str.maketrans(dict.fromkeys("\u00a0\u202f\u3000", " ") | dict.fromkeys("\u200b\ufeff\x1a", ""))
FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)  # left over from copying out of a message
_CURLY = re.compile(r'(?<![^\s\[{,:])[“„«] ?([^“”„«»"\n]*?) ?[”“»](?![^\s\]},:])')


class Map(dict[str, Any]):
    """A YAML mapping that remembers its line, and those of its keys."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def at(self, key: str) -> int:
        return self.lines.get(key, self.line)


class Seq(list[Any]):
    """A YAML list that remembers the lines of its items."""

    def __init__(self) -> None:
        self.lines: list[int] = []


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
    text = FENCE.sub("", text)
    with suppress(ValueError, RecursionError):  # whatever is wrong, reading it as YAML will find the line
        data = json.loads(text, object_pairs_hook=_unique)
        if shallow(data, MAX_DEPTH):
            return data
    tidy = re.sub(r"\r\n?", "\n", text).translate(_SPACES)
    tidy = _CURLY.sub(r'"\1"', tidy)
    if "\t" in tidy:
        with suppress(FileError):  # a tab stands for one level, or else for four spaces
            return plain(read_yaml(tidy.expandtabs(2)))
    return plain(read_yaml(tidy.expandtabs(4)))


def read_yaml(text: str, aliases: int = MAX_ALIASES, values: int = MAX_VALUES) -> Any:
    """The one document in a text, made of `Map` and `Seq`. Raises `FileError`, with the line if it can."""
    try:
        return _Builder(yaml.parse(text, LOADER), aliases, values).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in (error.problem or ""):  # the scanner's own limit, met while it looks ahead
            raise FileError("file-depth", line=line, limit=MAX_DEPTH) from None
        raise FileError("file-syntax", line=line, why=error.problem or "") from None
    except (yaml.YAMLError, UnicodeError):
        raise FileError("file-encoding") from None


def plain(data: Any) -> Any:
    """The same data in ordinary dicts and lists."""
    if isinstance(data, dict):
        return {key: plain(item) for key, item in data.items()}
    return [plain(item) for item in data] if isinstance(data, list) else data


def shallow(data: Any, depth: int) -> bool:
    """Whether lists and mappings lie at most this many deep in it."""
    level = [data]
    for _ in range(depth + 1):
        if not (level := [item for item in level if isinstance(item, dict | list)]):
            return True
        level = [item for held in level for item in (held.values() if isinstance(held, dict) else held)]
    return False


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        raise ValueError("a key is given twice")
    return data


class _Builder:
    """Builds data from YAML's events, so that limits are checked before the work is done.

    Only whole numbers, decimals, true, false and null are told from text: a player may be called No or 007.
    """

    def __init__(self, events: Iterator[Any], most_aliases: int, most_values: int) -> None:
        self.events, self.most_aliases, self.most_values = events, most_aliases, most_values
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
            data = event.value if event.style or event.tag else _scalar(event.value)
        elif depth >= MAX_DEPTH:
            raise FileError("file-depth", line=_line(event), limit=MAX_DEPTH)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = self.sequence(depth + 1)
        else:
            data = self.mapping(_line(event), depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.values - before)
        return data

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def sequence(self, depth: int) -> Seq:
        data = Seq()
        for event in self.until(yaml.SequenceEndEvent):
            data.lines.append(_line(event))
            data.append(self.value(event, depth))
        return data

    def mapping(self, line: int, depth: int) -> Map:
        data = Map(line)
        for event in self.until(yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise FileError("file-syntax", line=_line(event), why="a key must be a word or a number")
            if event.value in data.lines:
                raise FileError("file-twice", line=_line(event), value=shown(event.value))
            data.lines[event.value] = _line(event)
            item = self.value(next(self.events), depth)
            if event.value == "<<" and isinstance(item, Map):
                data.update({key: merged for key, merged in item.items() if key not in data})
            else:
                data[event.value] = item
        return data

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise FileError("file-syntax", line=_line(event), why=f"*{shown(event.anchor)} is no known alias")
        data, size = self.anchors[event.anchor]
        self.aliases += 1
        self.values += size
        if self.aliases > self.most_aliases or self.values > self.most_values:
            raise FileError("file-aliases", line=_line(event), limit=self.most_aliases)
        if not shallow(data, MAX_DEPTH - depth):
            raise FileError("file-depth", line=_line(event), limit=MAX_DEPTH)
        return data


def _scalar(text: str) -> Any:
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,29})(\.[0-9]{1,30})?", text):
        return float(text) if "." in text else int(text)
    return _WORDS.get(text.lower(), text)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
