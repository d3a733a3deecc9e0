"""Laying out a Port Royal table, at a moment of Discover."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from gamecore.port_royal.cards import EXPEDITION, PERSON, SHIP, TAX
from widgets.components import switch, tabs
from widgets.html import Child, h
from widgets.lab.draft import Keys, Path
from widgets.lab.editor import Editor
from widgets.lab.panel import pick
from widgets.port_royal.pieces import face


class PortRoyalEditor(Editor):
    keys = Keys(derived=("deck", "purse", "pending", "picks"), seated=(("active",),))
    _type = ""  # of the cards that the box shows

    def shared(self) -> list[str]:
        return ["middle", "discard"]

    def on_type(self, type: object) -> None:
        self._type = pick(type, (SHIP, PERSON, EXPEDITION, TAX), self._type)

    def draw_seat(self, seat: int) -> Child:
        own = ("players", seat)
        coins = self.counter((*own, "coins"), self.called("coins"), "coin")
        rows = h("div.stack.tight", coins, self.holds(seat, ("active",), self.called("active")))
        return rows, self._cards((*own, "cards"))

    def seat_box(self, seat: int) -> Child:
        return self._deck(dict.fromkeys((PERSON, EXPEDITION), ("players", seat, "cards")))

    def draw(self, place: str) -> Child:
        if place == "discard":
            return h("p.small.muted", self.say("discard-note")), self._cards(("discard",))
        begun = self.edit(("drawn",), "flip", lambda drawn: None if drawn else True)
        return (
            h("div.sea.lab-sea", self.shelf(self.called("harbour"), self._cards(("harbour",)))),
            self.shelf(self.called("expeditions"), self._cards(("expeditions",))),
            None if self.get("harbour") else switch(self.say("has-drawn"), "edit", begun, self.get("drawn")),
        )

    def box(self, place: str) -> Child:
        if place == "discard":
            return self._deck(dict.fromkeys((SHIP, PERSON, EXPEDITION, TAX), ("discard",)))
        return self._deck({SHIP: ("harbour",), PERSON: ("harbour",), EXPEDITION: ("expeditions",)})

    def _cards(self, path: Path) -> Markup:
        cards = self.game.rules.figures.cards
        laid = [self.removes(face(cards[id], self.lang), path, n) for n, id in enumerate(self.get(*path))]
        return h("div.roy-crew", laid or h("p.small.muted", self.say("tap-cards")))

    def _deck(self, homes: dict[str, Path]) -> Child:
        """`homes` says where each type of card goes. Ships lie in a row for each colour."""
        chosen = pick(self._type, homes, next(iter(homes)))
        types = tabs([(type, self.say(f"type-{type}")) for type in homes], chosen, "type", self.say("box"))
        cards = [card for card in self.game.rules.figures.cards.values() if card.type == chosen]
        rows = [
            h(
                "div.lab-cards",
                [self.adds(face(card, self.lang), homes[chosen], card.id) for card in row],
                class_=chosen,
            )
            for _, row in groupby(cards, lambda card: card.colour if chosen == SHIP else "")
        ]
        return types, rows
