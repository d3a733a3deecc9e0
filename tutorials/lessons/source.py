"""The YAML of a lesson, read so that its text keeps its spaces and quotes, and each fault has a line."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from gamecore import FileError, parsing

MAX_BYTES = 300_000
MAX_ALIASES = 500
MAX_VALUES = 30_000  # counted with every alias spelt out
_ODD_SPACE = "[\u00a0\u202f\u3000]"  # the text may hold these, but YAML's own spaces must be plain
_QUOTE_IT = " Text that holds ': ', or starts with '{' or '*', needs quotes or `>-`."
_BEFORE_A_VALUE = re.compile(r"(?m)^(?:[^\S\n]|-)*(?:[\w-]+:[^\S\n]+)?")


@dataclass(frozen=True, order=True)
class Fault:
    line: int
    message: str


class LessonError(ValueError):
    """A lesson that cannot be used. `faults` has each cause, with its line."""

    def __init__(self, *faults: Fault, file: str = "lesson") -> None:
        super().__init__("\n".join(f"{file}:{fault.line}: {fault.message}" for fault in faults))
        self.faults = faults


def read(data: bytes) -> Any:
    try:
        if len(data) > MAX_BYTES:
            raise FileError("file-size", limit=MAX_BYTES // 1000)
        text = parsing.FENCE.sub("", parsing.decode(data))
        text = _BEFORE_A_VALUE.sub(lambda start: re.sub(_ODD_SPACE, " ", start[0]), text)
        text = re.sub(r"(?m)^[ \t]*\t", lambda indent: indent[0].expandtabs(2), text)
        return parsing.read_yaml(text, MAX_ALIASES, MAX_VALUES)
    except FileError as error:
        line = error.facts.get("line", 1)
        advice = _QUOTE_IT if error.cause == "file-syntax" else ""
        raise LessonError(Fault(line, re.sub(r"^Line [\d,]+: ", "", error.text()) + advice)) from None
