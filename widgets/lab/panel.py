"""What the lab's views have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from markupsafe import Markup

import gamecore
from widgets.components import button, tabs
from widgets.html import Child, h
from widgets.lab.bench import Bench
from widgets.lab.kit import game_words, kit, tr
from widgets.screen import Screen
from widgets.table.parts import called

T = TypeVar("T")


class Panel(Screen):
    """One view of the lab. With an `art`, it has a tab of its own."""

    art = ""
    wide = False
    alone = False  # it needs the whole screen, without the tabs

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(lang)
        self.bench = bench
        self.game_id = bench.game_id
        self.kit = kit(bench.game_id)

    def enter(self, value: str) -> None:
        """The user has asked for this view, as `name` or `name:value`."""

    def say(self, message: str, **args: Any) -> str:
        """One of the game's own messages, or else one that all games share."""
        own = game_words(self.game_id)
        return (own if own.has(self.lang, message) else tr)(self.lang, message, game=self.game_id, **args)

    def knows(self, message: str) -> bool:
        return game_words(self.game_id).has(self.lang, message) or tr.has(self.lang, message)

    def called(self, thing: str) -> str:
        return called(self.game_id, thing, self.lang)

    def link(self, message: str, view: str, art: str = "", kind: str = "") -> Markup:
        """A button that opens another view."""
        return button(self.say(message), "lab-view", view, art=art, kind=kind)

    def players(self, chosen: int) -> Markup:
        """The choice of the number of players, which sends `players`."""
        label, counts = self.say("players"), gamecore.definition(self.game_id).players
        return h("div.field", h("span", label), tabs([(n, n) for n in counts], chosen, "players", label))

    def heading(self, title: str, *intro: Child) -> Markup:
        return h("div.stack.tight", h("h2", title), [h("p.muted", line) for line in intro if line])


def pick(value: object, among: Iterable[T], otherwise: T) -> T:
    """The choice that a tap or a saved page names."""
    return next((choice for choice in among if str(choice) == str(value)), otherwise)
