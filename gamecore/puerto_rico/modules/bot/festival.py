"""What the Festival's open goals add to an estate, a building or an extra good."""

from collections import Counter

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.puerto_rico.bot.growing import Worth
from gamecore.puerto_rico.modules.bot.common import ModuleTactics
from gamecore.puerto_rico.modules.festival.goals import THREE, goals
from gamecore.puerto_rico.modules.festival.rewards import ProductionGoal
from gamecore.puerto_rico.modules.harvest import harvest
from gamecore.puerto_rico.pieces import Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State


class FestivalTactics(ModuleTactics):
    def tile_worth(self, s: State, player: Player, tile: str, left: float) -> Worth:
        worth, why, facts = super().tile_worth(s, player, tile, left)
        drawn, owned = goals(s), player.slots.get(tile, 0)
        if drawn.is_open("goods") and drawn.goods.count(tile) > owned:
            worth += 0.2 * THREE * self.coin(left)
        if drawn.is_open("estate") and tile == drawn.estate:
            share = (0.15, 0.35, 1.0)[min(owned, 2)]
            return worth + share * THREE * self.worker(left), "goal-estate" if owned else why, facts
        return worth, why, facts

    def building_worth(
        self, s: State, player: Player, building: Building, left: float, potential: dict[str, int]
    ) -> Worth:
        worth, why, facts = super().building_worth(s, player, building, left, potential)
        if building.id == goals(s).building and goals(s).is_open("building"):
            return worth + THREE, "goal-building", facts
        return worth, why, facts

    def rate_craftsman(self, s: State) -> list[Rating]:
        ratings = super().rate_craftsman(s)
        missing = Counter(goals(s).goods) - harvest(s.player, True)
        counts = isinstance(self.rules.craftsman, ProductionGoal) and self.rules.craftsman.counts_extras
        if counts and goals(s).is_open("goods") and missing.total() == 1:
            ratings.append((2.0 * THREE, f"extra {next(iter(missing))}", "goal-goods", NO_FACTS))
        return ratings

    def rate_festival(self, s: State) -> list[Rating]:
        return self.rate_placing(s, "place-free")
