"""A screen that keeps its own work in the browser when it stands alone. In the app, the frame does that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from widgets.screen import Screen, Visit


class Kept(Screen):
    """Only a screen with a `slot` is kept: one that was given a game must show that game, not older work."""

    slot = ""
    _stored: dict[str, Any] | None = None  # once the browser has said what it holds

    def arrive(self, visit: Visit) -> None:
        if not self.slot or self._stored is not None:
            return
        self._stored = {}
        if isinstance(saved := visit.stored.get(self.slot), dict):
            try:
                self.restore(saved)
            except ValueError:
                self._stored = {f"_unread/{self.slot}": saved}  # a later release may have written it

    def slots(self) -> Mapping[str, Any]:
        return {} if self._stored is None else self._stored | {self.slot: self.save() or None}
