"""What a browser keeps, packed into a link or a file to carry it to another."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from gamecore import FileError, links
from gamecore.parsing import decode
from tutorials.app import progress
from tutorials.app.context import MAX_ANSWERS, Context, answer_rows
from widgets.driver import MAX_SLOT, read_json

Slots = dict[str, dict[str, Any]]

KIND = "two-ports-progress"
MAX_CODE = 7000  # characters of a link's code: messaging apps cut longer ones
MAX_SLOTS = 100
_SLOT = re.compile(r"[a-z][a-z0-9/-]{0,79}")
_OF_THE_DEVICE = ("settings",)
_CAUSES = {"link-size": "too-large", "link-content": "too-large", "later-format": "later-release"}


class ResumeError(ValueError):
    """`cause` is a message of the progress page."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def portable(stored: Mapping[str, Any]) -> Slots:
    return {
        slot: value
        for slot, value in stored.items()
        if _SLOT.fullmatch(slot) and slot not in _OF_THE_DEVICE and isinstance(value, dict)
    }


def _data(slots: Slots) -> dict[str, Any]:
    return {"format": 1, "kind": KIND, "slots": slots}


def to_file(slots: Slots) -> str:
    return json.dumps(_data(slots), separators=(",", ":"))


def to_code(slots: Slots) -> tuple[str, bool]:
    """The end of a link, and whether everything fitted. Past answers go first, then the largest slots."""
    kept = sorted(slots, key=lambda slot: (slot != "progress", slot == "answers", len(str(slots[slot]))))
    for count in range(len(kept), 0, -1):
        with suppress(FileError, UnicodeError):
            if len(code := links.pack(_data({slot: slots[slot] for slot in kept[:count]}))) <= MAX_CODE:
                return code, count == len(slots)
    return links.pack(_data({})), not slots


def from_file(text: str) -> Slots:
    if len(text) > MAX_SLOT:
        raise ResumeError("too-large")
    try:
        data = read_json(text)
    except ValueError:
        raise ResumeError("bad-file") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise ResumeError("bad-file")
    if (version := data.get("format")) != 1:
        raise ResumeError("later-release" if isinstance(version, int) and version > 1 else "bad-file")
    slots = data.get("slots")
    if not isinstance(slots, dict) or portable(slots) != slots:
        raise ResumeError("bad-file")
    if len(slots) > MAX_SLOTS:
        raise ResumeError("too-large")
    return slots


def from_link(link: str) -> Slots:
    """A whole link or only its code, even if an e-mail has folded it or put it in brackets."""
    try:
        return from_file(decode(links.inflate(link)))
    except FileError as error:
        raise ResumeError(_CAUSES.get(error.cause, "bad-link")) from None


def bring_in(context: Context, slots: Slots) -> None:
    """Finished steps and past answers are added to this browser's. Any other slot replaces its namesake."""
    for slot, theirs in slots.items():
        ours = context.read(slot)
        if slot == "progress":
            theirs = progress.merged(ours, theirs)
        elif slot == "answers":
            known = answer_rows(ours)
            rows = known + [row for row in answer_rows(theirs)[-MAX_ANSWERS:] if row not in known]
            theirs = {"format": 1, "rows": sorted(rows, key=lambda row: row[0])[-MAX_ANSWERS:]}
        context.write(slot, theirs)
