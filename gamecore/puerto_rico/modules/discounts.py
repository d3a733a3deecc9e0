"""Discounts that come on top of the quarries' and the Builder's, whatever the building's quarry limit."""

from gamecore.ledger import Refusal
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.pieces import Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State


class Discounts(Builder):
    def rebates(self, player: Player, building: Building) -> dict[str, int]:
        """The coins taken off, by the rule that takes them off. Each module adds its own."""
        return {}

    def discount(self, s: State, player: Player, building: Building) -> int:
        return super().discount(s, player, building) + sum(self.rebates(player, building).values())

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        refusal = super().why_not(s, words)
        if refusal and refusal.key == "PR-builder-1.price":
            facts = refusal.facts
            rebates = self.rebates(s.player, self.figures.buildings[facts["building"]])
            if rules := [rule for rule, coins in rebates.items() if coins]:
                return s.refuse(f"{rules[0]}.price", off=facts["cost"] - facts["price"], **facts)
        return refusal

    def charge(self, s: State, player: Player, building: Building) -> None:
        for rule, coins in self.rebates(player, building).items():
            if coins:
                s.tell(f"{rule}.discount", player.name, off=coins)
        super().charge(s, player, building)
