"""What a widget shows and how it answers taps, as a plain object that needs no browser."""

from typing import Any

from markupsafe import Markup


class Screen:
    """Subclasses draw themselves in `render`, and answer the action `undo` in a method `on_undo(value)`.

    Actions and their values come from the browser, so every handler checks what it is given.
    """

    def __init__(self, lang: str = "en") -> None:
        self.lang = lang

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
