"""What several modules ask of a bot: to pick a building in the draft, and to place one more worker."""

from typing import Final

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.core import PASS
from gamecore.puerto_rico.bot import PuertoRicoTactics
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.pieces import LARGE_COMMERCIAL, QUARRY
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

FOR_SHIPPERS: Final = (
    "storehouse",
    "small-warehouse",
    "small-wharf",
    "large-warehouse",
    "lighthouse",
    "harbor",
    "wharf",
    "assembly-hall",
    "customs-house",
)


class ModuleTactics(PuertoRicoTactics):
    def rate_draft(self, s: State) -> list[Rating]:
        """Corn is shipped from the start; fruit leads to selling and building."""
        ships = "corn" in s.player.land
        ratings: list[Rating] = []
        for move in s.legal:
            suits = (move.split()[1] in FOR_SHIPPERS) == ships
            why = "draft-any" if not suits else "draft-shipping" if ships else "draft-building"
            ratings.append((0.5 * self.whim * suits, move, why, NO_FACTS))
        return ratings

    def worker(self, left: float) -> float:
        """One more worker on a slot."""
        return 0.2 + 0.07 * left

    def slot_worth(self, s: State, player: Player, site: str) -> float:
        """What one more worker at a site would bring in each round."""
        left, craftsman = self.rounds_left(s), self.rules.craftsman
        building = self.figures.buildings.get(site)
        if site == QUARRY:
            return 0.4
        if building and building.kind == LARGE_COMMERCIAL:
            return self.rules.scoring.bonus(player, site)[1] / (1 + left)
        if building and not building.good:
            return self.round_worth(site, left, self.potential(player))
        good, twin = building.good if building else site, player.copy()
        people.add(twin, site, False)
        more = craftsman.output(twin, good) - craftsman.output(player, good)
        return 0.5 * more * self.barrel(good, not craftsman.output(player, good), left) if more else 0.15

    def rate_placing(self, s: State, why: str) -> list[Rating]:
        """Workers that are free, and are better on any slot than on none."""
        ratings: list[Rating] = []
        for move in s.legal:
            if move != PASS:
                site, citizen = people.read_move(move)
                ratings.append(
                    (4 * self.slot_worth(s, s.player, site) + 2 * citizen, move, why, {"site": site})
                )
        return ratings
