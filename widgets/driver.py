"""The conversation between one screen and the browser: messages in, frames out. It needs no ipywidgets.

A message is `{"type", "from", "id", ...}`; the types are `open`, `act`, `upload`, `go`, `back` and `stored`.
A frame holds the whole page as HTML, and what the browser should do besides showing it.
"""

from __future__ import annotations

import base64
import binascii
import json
import logging
import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from gamecore.parsing import shallow
from gamecore.text import Catalogue
from widgets.html import h
from widgets.screen import Screen, Upload, Visit, effects

MAX_UPLOAD = 1_000_000  # bytes in a file
MAX_VALUE = 200_000  # characters in an action's value, or in an address
MAX_SLOT = 1_000_000  # characters in one slot of local storage
MAX_FIELDS = 500  # fields in a form, parameters in an address, slots in local storage
MAX_DEPTH = 200  # nesting in a stored slot
_ACTION = re.compile(r"[a-z][a-z0-9_-]{0,63}")
_WORDS = ("copied", "copy-failed", "too-big", "chart-failed", "not-stored")

tr = Catalogue(Path(__file__).parent, "stage")
log = logging.getLogger("twoports")


class _Refused(Exception):
    """A message that our own page would never send, or one past a limit."""


class Driver:
    """Keeps `frame` up to date with a screen, and checks all that the browser says before passing it on."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.frame: dict[str, Any] = {"html": "", "n": 0}
        self._sent: dict[str, str] = {}  # each slot as the browser has it
        self._waiting = screen.waits_for_visit
        self.repaint()

    def repaint(self) -> dict[str, Any]:
        """A new frame, after a change that did not come from the browser."""
        if not self._waiting:
            self.frame = self._draw()
        return self.frame

    def receive(self, message: object) -> dict[str, Any]:
        """Answer any message with a frame. A fault shows a notice over the last good page."""
        told = message if isinstance(message, dict) else {}
        before = self.frame.get("address")
        try:
            with effects() as asked:
                self._dispatch(told)
                frame: dict[str, Any] = self._draw() | {"effects": asked}
                # Two screens that answered each other's news with their own would never stop.
                frame["store"] = {} if told["type"] == "stored" else self._changed_slots()
            frame["push"] = told.get("type") in ("act", "go", "upload") and _moved(before, frame["address"])
        except _Refused as refusal:
            frame = self._notice(str(refusal))
        except Exception:
            log.exception("%s failed on a %r message", type(self.screen).__name__, told.get("type"))
            frame = self._notice("fault")
        sender, number = told.get("from"), told.get("id")
        frame["to"] = sender[:40] if isinstance(sender, str) else None
        frame["ack"] = number if isinstance(number, int) else None
        self.frame = frame
        return frame

    def _dispatch(self, told: dict[str, Any]) -> None:
        match told.get("type"):
            case "open":
                languages = told.get("languages")
                spoken = tuple(_text(tag) for tag in languages[:20]) if isinstance(languages, list) else ()
                self._sent.clear()
                self.screen.arrive(Visit(*_address(told), spoken, self._read_slots(told.get("stored"))))
                self._waiting = False
            case "act":
                self.screen.act(_action(told), _value(told.get("value")))
            case "upload":
                self.screen.act(_action(told), _upload(told))
            case "go" | "back":
                self.screen.navigate(*_address(told))
            case "stored":
                self.screen.absorb(self._read_slots(told.get("stored")))
            case _:
                raise _Refused("unreadable")

    def _draw(self) -> dict[str, Any]:
        screen = self.screen
        html = str(screen.render())
        address = screen.address()
        return {
            "n": self.frame["n"] + 1,
            "html": html,
            "lang": screen.lang,
            "theme": screen.theme,
            "classic": screen.classic,
            "title": screen.title(),
            "address": None if address is None else urlencode(address),
            "words": {word: tr(screen.lang, word, mb=MAX_UPLOAD // 10**6) for word in _WORDS},
            "limit": MAX_UPLOAD,
        }

    def _notice(self, word: str) -> dict[str, Any]:
        notice = tr(self.screen.lang, word, mb=MAX_UPLOAD // 10**6)
        alone = h("div.page.stack", h("p", notice), h("a.btn", tr(self.screen.lang, "start-over"), href="?"))
        return self.frame | {
            "html": self.frame["html"] or str(alone),
            "n": self.frame["n"] + 1,
            "effects": [],
            "store": {},
            "push": False,
            "notice": notice,
        }

    def _read_slots(self, stored: object) -> dict[str, Any]:
        """The slots that can be read. A damaged one is left out, and spoils no other."""
        slots = {}
        for slot, text in list(stored.items())[:MAX_FIELDS] if isinstance(stored, dict) else ():
            if isinstance(text, str):
                try:
                    slots[slot] = read_json(text)
                except ValueError:
                    continue
                self._sent[slot] = text
        return slots

    def _changed_slots(self) -> dict[str, str]:
        texts = {
            slot: json.dumps(value, separators=(",", ":")) for slot, value in self.screen.slots().items()
        }
        changed = {slot: text for slot, text in texts.items() if self._sent.get(slot) != text}
        self._sent |= changed
        return changed


def read_json(text: str) -> Any:
    """JSON from outside, within the limits on size and nesting. Raises `ValueError`."""
    if len(text) > MAX_SLOT:
        raise ValueError(f"more than {MAX_SLOT} characters")
    try:
        data = json.loads(text, parse_constant=int)  # int("NaN") refuses it
    except RecursionError:
        raise ValueError(f"nested more than {MAX_DEPTH} deep") from None
    if not shallow(data, MAX_DEPTH):
        raise ValueError(f"nested more than {MAX_DEPTH} deep")
    return data


def _moved(before: str | None, after: str | None) -> bool:
    """Whether the back button should return to `before`. A change of language is not a move."""
    places = [[pair for pair in parse_qsl(query or "") if pair[0] != "lang"] for query in (before, after)]
    return places[0] != places[1]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _Refused("unreadable")
    if len(value) > MAX_VALUE:
        raise _Refused("too-long")
    return value.encode(errors="replace").decode()  # half a surrogate pair could not be sent back


def _action(told: dict[str, Any]) -> str:
    action = _text(told.get("act"))
    if not _ACTION.fullmatch(action):
        raise _Refused("unreadable")
    return action


def _value(value: object) -> Any:
    """Nothing, a string, or a form: a dict of strings, with a list of them for a repeated name."""
    if value is None:
        return None
    if not isinstance(value, dict):
        return _text(value)
    if len(value) > MAX_FIELDS:
        raise _Refused("too-long")
    form = {_text(k): [_text(x) for x in v] if isinstance(v, list) else _text(v) for k, v in value.items()}
    if len(json.dumps(form, ensure_ascii=False)) > MAX_VALUE:
        raise _Refused("too-long")
    return form


def _upload(told: dict[str, Any]) -> Upload:
    data = told.get("data")
    if not isinstance(data, str):
        raise _Refused("unreadable")
    if len(data) > (MAX_UPLOAD + 2) // 3 * 4:
        raise _Refused("too-big")
    try:
        return Upload(_text(told.get("name"))[:200], base64.b64decode(data, validate=True))
    except (binascii.Error, ValueError):
        raise _Refused("unreadable") from None


def _address(told: dict[str, Any]) -> tuple[dict[str, str], str]:
    query = parse_qsl(_text(told.get("query", "")).removeprefix("?"))
    return dict(query[:MAX_FIELDS]), _text(told.get("fragment", "")).removeprefix("#")
