"""What a widget shows and how it answers taps, as a plain object that needs no browser."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from gamecore.text import check_language

_effects: ContextVar[list[dict[str, str]] | None] = ContextVar("effects", default=None)


@contextmanager
def effects() -> Iterator[list[dict[str, str]]]:
    """Gather the downloads and announcements that screens ask for meanwhile."""
    gathered: list[dict[str, str]] = []
    token = _effects.set(gathered)
    try:
        yield gathered
    finally:
        _effects.reset(token)


def _ask(**effect: str) -> None:
    if (gathered := _effects.get()) is not None:
        gathered.append(effect)


@dataclass(frozen=True)
class Upload:
    """A file that the user chose: the value of the action named by `<input type="file" data-upload>`."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Visit:
    """What the browser knows when a screen opens: address, preferred languages and local storage."""

    query: Mapping[str, str] = field(default_factory=dict)
    fragment: str = ""
    languages: tuple[str, ...] = ()
    stored: Mapping[str, Any] = field(default_factory=dict)


class Screen:
    """Subclasses draw themselves in `render`, and answer the action `undo` in a method `on_undo(value)`.

    Actions and their values come from the browser, so every handler checks what it is given.
    A screen that is the last value of a notebook cell shows itself.
    """

    theme = "auto"  # or "light", "dark"
    classic = False  # show an older edition's names beside the present ones
    waits_for_visit = False  # draw nothing until `arrive` has been called
    _repaint: Callable[[], None] | None = None
    _stage: Any = None

    def __init__(self, lang: str = "en") -> None:
        self.lang = check_language(lang)

    def render(self) -> Markup:
        raise NotImplementedError

    def act(self, action: str, value: Any = None) -> None:
        """Run the handler of `action`. An unknown action is a tap on a page gone stale, and is ignored."""
        handler = getattr(self, "on_" + action.replace("-", "_"), None)
        if handler is not None:
            handler(value)

    def save(self) -> dict[str, Any]:
        """All that is needed to come back to this moment, as plain JSON data."""
        return {}

    def restore(self, saved: dict[str, Any]) -> None:
        """Go back to what `save` gave. Raises `ValueError`, and changes nothing, if that is damaged."""

    def dress(self, lang: str, classic: bool) -> None:
        """Change the language and the names, here and in every screen held in an attribute."""
        if (self.lang, self.classic) != (lang, classic):
            self.lang, self.classic = lang, classic
            for held in list(vars(self).values()):
                inner = (
                    held.values() if isinstance(held, dict) else held if isinstance(held, list) else [held]
                )
                for screen in inner:
                    if isinstance(screen, Screen):
                        screen.dress(lang, classic)

    # What a handler may ask of the browser, however deeply its screen is nested.

    def download(self, name: str, text: str, mime: str = "text/plain") -> None:
        _ask(kind="download", name=name, text=text, mime=mime)

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""
        _ask(kind="announce", text=text)

    # For a screen that fills the page.

    def arrive(self, visit: Visit) -> None:
        """The page has opened, or has found its server again."""

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        """The user followed a link that starts with `?`, or went back or forward."""

    def absorb(self, stored: Mapping[str, Any]) -> None:
        """Another tab, or another screen of this page, has changed these slots of local storage."""

    def address(self) -> dict[str, str] | None:
        """The query that leads back here, or `None` to leave the address alone."""
        return None

    def title(self) -> str:
        return ""

    def slots(self) -> Mapping[str, Any]:
        """What to keep in local storage, by slot. `Visit.stored` brings it back."""
        return {}

    # In a notebook.

    def refresh(self) -> None:
        """Repaint after a change made from Python."""
        if self._repaint is not None:
            self._repaint()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from widgets.stage import Stage

        if self._stage is None:
            self._stage = Stage(self)
        self.refresh()
        return self._stage._repr_mimebundle_(**options)
