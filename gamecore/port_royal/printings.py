"""The published variant, the disputed rule, and the figures that a house rule may change."""

from dataclasses import replace

from gamecore.port_royal.cards import CARDS, EXPEDITION, PERSON, Figures
from gamecore.port_royal.ending import Ending
from gamecore.port_royal.state import Player, State
from gamecore.port_royal.trade import Trade
from gamecore.variants import Setting, Variant


class ExpeditionToWin(Ending):
    def may_win(self, player: Player) -> bool:
        return player.crew.get(EXPEDITION, 0) > 0


class NewGovernorWaits(Trade):
    def new_governor(self, s: State, player: Player) -> None:
        s.tell("ROY-trade-4.waits", player.name)


def set_costs(figures: Figures, costs: dict[str, int]) -> None:
    figures.cards |= {id: replace(figures.cards[id], cost=cost) for id, cost in costs.items()}


PRINTINGS = (
    Variant("expedition-to-win", "printing", "ROY-end-3", (ExpeditionToWin,)),
    Variant("new-governor-waits", "disputed", "ROY-trade-4", (NewGovernorWaits,)),
)

SETTINGS = (
    Setting(
        "costs", "ROY-trade-2", 0, 12, set_costs, keys=tuple(c.id for c in CARDS.values() if c.type == PERSON)
    ),
    Setting("starting-coins", "ROY-setup-3", 0, 15, lambda figures, coins: setattr(figures, "coins", coins)),
    Setting("points-target", "ROY-end-1", 1, 18, lambda figures, points: setattr(figures, "target", points)),
    Setting(
        "taxed-from", "ROY-discover-7", 10, 30, lambda figures, coins: setattr(figures, "taxed_from", coins)
    ),
)
