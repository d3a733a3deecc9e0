"""Reading the fields of a YAML mapping, noting each fault and carrying on, so that all get reported."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any

from gamecore.parsing import Map, Seq
from gamecore.text import LANGUAGES
from tutorials.lessons.model import Expression, Text
from tutorials.lessons.source import Fault

ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A message for a name that does not exist, with the nearest that does."""
    spelt = {name.lower(): name for name in known}
    near = difflib.get_close_matches(word[:80].lower(), spelt, 1)
    advice = f": did you mean `{spelt[near[0]]}`?" if near else f": use one of {', '.join(spelt.values())}"
    return f"unknown {what} `{word[:80]}`" + (advice if near or 0 < len(spelt) <= 30 else "")


class Fields:
    def __init__(self, data: Any, line: int, what: str, known: Iterable[str], faults: list[Fault]) -> None:
        self.faults, self.what = faults, what
        self.data = Map(line)
        if not isinstance(data, Map):
            self.fault("", f"{what} must be a mapping of keys to values")
            return
        known = list(known)
        for written, value in data.items():
            key = written.strip().lower()
            if key not in known:
                faults.append(Fault(data.at(written), unknown(f"key in {what}:", written, known)))
            elif key in self.data:
                faults.append(Fault(data.at(written), f"`{key}` is given twice"))
            elif value is not None:
                self.data[key], self.data.lines[key] = value, data.at(written)

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def fault(self, key: str, message: str) -> None:
        self.faults.append(Fault(self.data.at(key), message))

    def need(self, *keys: str) -> None:
        for key in keys:
            if key not in self.data:
                self.fault("", f"{self.what} needs `{key}`")

    def word(self, key: str) -> str:
        value = self.data.get(key, "")
        if isinstance(value, dict | list):
            self.fault(key, f"`{key}` must be one line of text; quote it if it starts with '{{' or '['")
            return ""
        return unicodedata.normalize("NFC", str(value)).strip()

    def number(self, key: str, most: int) -> int:
        value = self.data.get(key, 0)
        if key in self.data and not (type(value) is int and 1 <= value <= most):
            self.fault(key, f"`{key}` must be a whole number from 1 to {most}")
            return 0
        return int(value)

    def items(self, key: str) -> Iterator[tuple[Any, int]]:
        """Each item of a list with its line. A single value stands for a list of one."""
        value = self.data.get(key)
        if isinstance(value, Seq):
            yield from zip(value, value.lines, strict=True)
        elif value is not None:
            yield value, self.data.at(key)

    def words(self, key: str) -> tuple[str, ...]:
        found = []
        for item, line in self.items(key):
            if isinstance(item, dict | list) or item is None:
                self.faults.append(Fault(line, f"`{key}` must be a list of plain words"))
            else:
                found.append(" ".join(str(item).split()))
        return tuple(found)

    def mapping(self, key: str) -> Map:
        value = self.data.get(key, Map(self.data.line))
        if not isinstance(value, Map):
            self.fault(key, f"`{key}` must be a mapping of keys to values")
            return Map(self.data.line)
        return value

    def expression(self, key: str) -> Expression | None:
        return Expression(self.word(key), self.data.at(key)) if key in self.data else None

    def expressions(self, key: str) -> dict[str, Expression]:
        named = self.mapping(key)
        for name in [name for name, source in named.items() if isinstance(source, dict | list)]:
            self.faults.append(Fault(named.at(name), f"the expression of `{name}` needs quotes"))
        plain = {name: source for name, source in named.items() if not isinstance(source, dict | list)}
        return {name: Expression(str(source), named.at(name)) for name, source in plain.items()}

    def text(self, key: str) -> Text | None:
        return self.text_of(self.data[key], self.data.at(key), f"`{key}`") if key in self.data else None

    def required_text(self, key: str) -> Text:
        self.need(key)
        return self.text(key) or Text({}, {})

    def text_of(self, value: Any, line: int, what: str) -> Text:
        if not isinstance(value, Map):
            self.faults.append(Fault(line, f"{what} needs a line for each of {', '.join(LANGUAGES)}"))
            return Text({}, {})
        inner = Fields(value, line, what, LANGUAGES, self.faults)
        inner.need(*LANGUAGES)
        return Text({lang: inner.word(lang) for lang in LANGUAGES}, {x: inner.data.at(x) for x in LANGUAGES})
