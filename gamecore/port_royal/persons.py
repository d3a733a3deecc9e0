"""What hired persons do. They work in anyone's turn, and copies add up."""

from mypy_extensions import mypyc_attr

from gamecore.port_royal.cards import Card, Figures
from gamecore.port_royal.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Persons:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def count(self, s: State, player: Player, kind: str) -> int:
        """How many of this kind work for the player now. A Trader's kind is its colour."""
        return player.crew.get(kind, 0)

    def trader_coins(self, s: State, player: Player, ship: Card) -> int:
        return self.count(s, player, ship.colour)

    def discount(self, s: State, player: Player) -> int:
        return self.count(s, player, "mademoiselle")

    def extra_picks(self, s: State, player: Player) -> int:
        return self.count(s, player, "governor")

    def on_bust(self, s: State, player: Player) -> None:
        if jesters := self.count(s, player, "jester"):
            s.pay(player, jesters, "ROY-discover-6", "jester")

    def on_chance_to_take(self, s: State, player: Player) -> None:
        admirals = self.count(s, player, "admiral")
        if admirals and self.harbour_is_busy(s):
            s.pay(player, admirals * self.figures.admiral_coins, "ROY-person-3", "admiral")
        if not s.harbour and player is not s.active:
            self.on_empty_harbour(s, player)

    def harbour_is_busy(self, s: State) -> bool:
        return len(s.harbour) >= self.figures.admiral_cards

    def on_empty_harbour(self, s: State, player: Player) -> None:
        if jesters := self.count(s, player, "jester"):
            s.pay(player, jesters, "ROY-person-4", "jester")
