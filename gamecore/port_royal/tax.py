"""Tax: the rich lose half their coins. Then the most swords, or the fewest points, gain one."""

from mypy_extensions import mypyc_attr

from gamecore.port_royal.cards import Card, Figures
from gamecore.port_royal.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Tax:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def due(self, player: Player) -> int:
        return player.coins // 2 if player.coins >= self.figures.taxed_from else 0

    def favoured(self, s: State, card: Card) -> list[Player]:
        """Everyone who ties for the card's bonus, even at zero."""
        if card.id == "tax-swords":
            most = max([player.swords for player in s.players])
            return [player for player in s.in_order() if player.swords == most]
        fewest = min([player.points for player in s.players])
        return [player for player in s.in_order() if player.points == fewest]

    def levy(self, s: State, card: Card) -> None:
        for player in s.in_order():
            if due := self.due(player):
                s.charge(player, due, "ROY-discover-7.loss", card.id)
                s.add_facts(had=player.coins + due)
        for player in self.favoured(s, card):
            s.pay(player, card.coins, f"ROY-discover-7.{card.id}", card.id)
        s.throw_away(card.id, "harbour", "ROY-discover-7.discard")
