"""YAML read within limits, into dicts and lists that remember their lines."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import yaml

from gamecore import files

MAX_BYTES = 300_000
MAX_DEPTH = 20
MAX_VALUES = 30_000  # counted with every alias spelt out
_ODD_SPACE = "[\u00a0\u202f\u3000]"  # the text may hold these, but YAML's own spaces must be plain
_BEFORE_A_VALUE = re.compile(r"(?m)^(?:[^\S\n]|-)*(?:[\w-]+:[^\S\n]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass(frozen=True, order=True)
class Fault:
    line: int
    message: str


class LessonError(ValueError):
    """A lesson that cannot be used. `faults` has each cause, with its line."""

    def __init__(self, *faults: Fault, file: str = "lesson") -> None:
        super().__init__("\n".join(f"{file}:{fault.line}: {fault.message}" for fault in faults))
        self.faults = faults


class Map(dict[str, Any]):
    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def at(self, key: str) -> int:
        return self.lines.get(key, self.line)


class Seq(list[Any]):
    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: list[int] = []


def read(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise LessonError(Fault(1, f"the file is larger than {MAX_BYTES // 1000} kB"))
    try:
        text = files.decode(data)
    except ValueError:
        raise LessonError(Fault(1, "the file is not text: save it as UTF-8")) from None
    text = re.sub(r"(?m)^```\w*[ \r]*$", "", text)  # as copied from a page, with its fence
    text = _BEFORE_A_VALUE.sub(lambda start: re.sub(_ODD_SPACE, " ", start[0]), text)
    text = re.sub(r"(?m)^[ \t]*\t", lambda indent: indent[0].expandtabs(2), text)
    try:
        return _Reader(text).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        advice = "text that holds ': ' or starts with '{' or '*' needs quotes, or `>-`"
        raise LessonError(
            Fault(mark.line + 1 if mark else 1, f"not valid YAML: {problem} ({advice})")
        ) from None


class _Reader:
    def __init__(self, text: str) -> None:
        self.events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def document(self) -> Any:
        documents = [self.value(e, 0) for e in self.events if isinstance(e, yaml.NodeEvent)]
        documents = [document for document in documents if document is not None]
        if len(documents) != 1:
            raise LessonError(Fault(1, "the file must hold one lesson" if documents else "the file is empty"))
        return documents[0]

    def value(self, event: Any, depth: int) -> Any:
        line, before = _line(event), self.count
        self.count += 1
        if depth > MAX_DEPTH:
            raise LessonError(Fault(line, f"nested more than {MAX_DEPTH} deep"))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise LessonError(
                    Fault(line, f"*{event.anchor} is not defined above; quote text that starts with *")
                )
            value, size = self.anchors[event.anchor]
            self.count += size
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Seq(line)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.lines.append(_line(item))
                value.append(self.value(item, depth + 1))
        else:
            value = self.mapping(line, depth)
        if self.count > MAX_VALUES:
            raise LessonError(Fault(line, f"more than {MAX_VALUES} values, with the aliases spelt out"))
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = value, self.count - before
        return value

    def mapping(self, line: int, depth: int) -> Map:
        found = Map(line)
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = _line(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise LessonError(Fault(line, "a key must be a word; quote text that starts with '{'"))
            key, value = event.value, self.value(next(self.events), depth + 1)
            if key == "<<" and isinstance(value, Map):
                found.update({k: v for k, v in value.items() if k not in found})
            elif key in found.lines:
                raise LessonError(Fault(line, f"`{key}` is given twice (first on line {found.lines[key]})"))
            else:
                found[key], found.lines[key] = value, line
        return found


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(text: str) -> Any:
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else _WORDS.get(text.lower(), text)


def plain(value: Any, depth: int = 0) -> Any:
    """The same data in ordinary dicts and lists."""
    if depth > MAX_DEPTH:
        return None  # only a chain of aliases gets here, and no position is that deep
    if isinstance(value, dict):
        return {key: plain(item, depth + 1) for key, item in value.items()}
    return [plain(item, depth + 1) for item in value] if isinstance(value, list) else value
