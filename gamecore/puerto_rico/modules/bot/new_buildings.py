"""What the New Buildings are worth, and how to use them."""

from typing import Final

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.core import PASS
from gamecore.puerto_rico.bot.growing import RUNS, Worth
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.bot.common import ModuleTactics
from gamecore.puerto_rico.modules.land import FOREST, forests
from gamecore.puerto_rico.modules.new_buildings.bohio import WANTED
from gamecore.puerto_rico.modules.new_buildings.lumberyard import TURN_OVER
from gamecore.puerto_rico.modules.new_buildings.producing import WATERED
from gamecore.puerto_rico.modules.new_buildings.shipping import ABOARD, SMALL_WHARF
from gamecore.puerto_rico.modules.new_buildings.town import TRADING_POST, church_points
from gamecore.puerto_rico.modules.pieces import NEW_BUILDINGS
from gamecore.puerto_rico.pieces import Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

IDS: Final = frozenset(building.id for building in NEW_BUILDINGS)
COINS: Final = {"black-market": 0.07, "trading-post": 0.3, "publishing-house": 0.6}  # a round
POINTS: Final = {"church": 0.42, "bohio": 0.17}  # a round
PER_BARREL: Final = {"storehouse": 0.08, "small-wharf": 0.14, "assembly-hall": 0.22}


class NewBuildingsTactics(ModuleTactics):
    def round_worth(self, building: str, left: float, potential: dict[str, int]) -> float:
        if building in COINS:
            return COINS[building] * self.coin(left)
        if building in POINTS:
            return POINTS[building]
        if building in PER_BARREL:
            return PER_BARREL[building] * max(0, sum(potential.values()) - 1.2)
        if building == "lumberyard":
            return 0.025 * max(0, left - 5)
        if building == "canal":
            return 0.25 * len([good for good in WATERED if potential.get(good, 0) > 1])
        if building == "lighthouse":
            return RUNS * 0.7 * self.coin(left) * (0.4 + min(len(potential), 3))
        if building == "distillery":
            most = max([n for good, n in potential.items() if good != "corn"], default=1)
            return RUNS * self.coin(left) * (most - 0.8)
        return super().round_worth(building, left, potential)

    def use(self, building: str) -> str:
        return f"build-{building}" if building in IDS else super().use(building)

    def building_worth(
        self, s: State, player: Player, building: Building, left: float, potential: dict[str, int]
    ) -> Worth:
        worth, why, facts = super().building_worth(s, player, building, left, potential)
        if building.id == "canal" and any(mill in player.slots for mill in WATERED.values()) and left > 2:
            worth, why = max(worth, 0.25 * (left - 1)), "build-canal"
        return worth + (church_points(building) if player.staffs("church") else 0), why, facts

    # Forests

    def forest_worth(self, s: State) -> float:
        return RUNS * self.rounds_left(s) * (0.6 if len(forests(s.player)) % 2 else 0.45)

    def rate_planter(self, s: State) -> list[Rating]:
        worth = self.forest_worth(s)
        felling: list[Rating] = [(worth, m, "plant-forest", NO_FACTS) for m in s.legal if m.endswith(FOREST)]
        return super().rate_planter(s) + felling

    def rate_lumberyard(self, s: State) -> list[Rating]:
        before, tile = s.player.copy(), s.player.land[-1]
        before.slots[tile] -= 1
        worth, why, facts = self.tile_worth(s, before, tile, self.rounds_left(s))
        return [(worth, PASS, why, facts), (self.forest_worth(s), TURN_OVER, "plant-forest", NO_FACTS)]

    # Black Market

    def rate_builder(self, s: State) -> list[Rating]:
        """A coin that is missing costs a good, a point or a worker instead."""
        dearer = 1.1 - min(1.0, self.coin(self.rounds_left(s)))
        return [
            (worth - dearer * max(0, facts.get("price", 0) - s.player.coins), move, why, facts)
            for worth, move, why, facts in super().rate_builder(s)
        ]

    def rate_black_market(self, s: State) -> list[Rating]:
        left, ratings = self.rounds_left(s), []
        for move in s.legal:
            thing, citizen = people.read_move(move)
            if move.startswith("return"):
                loss = 0.7 + 0.15 * self.prices[thing] if thing in self.prices else 1.0
            elif thing == people.PORTRAIT:
                loss = 0.5 * self.worker(left) + citizen
            else:
                without = s.player.copy()
                people.remove(without, thing, citizen)
                loss = (1 + min(left, 4)) * self.slot_worth(s, without, thing) + citizen
            ratings.append((-3 * loss, move, "give-back", NO_FACTS))
        return ratings

    def rate_bohio(self, s: State) -> list[Rating]:
        wanted = [
            rating for rating in self.rate_placing(s, "move-guest") if rating[3]["site"] in s.notes[WANTED]
        ]
        return [(0.9, PASS, "guest-stays", NO_FACTS), *wanted]

    # Goods

    def best_sale(self, s: State, player: Player) -> tuple[int, str]:
        here = [
            (self.prices[g], g) for g, held in player.goods.items() if held and player.staffs(TRADING_POST)
        ]
        return max([super().best_sale(s, player), *here])

    def rate_trader(self, s: State) -> list[Rating]:
        ratings, coin = super().rate_trader(s), self.coin(self.rounds_left(s))
        for move in s.legal:
            if move.endswith(TRADING_POST):
                good = move.split()[1]
                coins = self.prices[good] + self.rules.trader.advantage(s, s.player)
                ratings.append((2 * coins * coin - 0.2, move, "sell-good", {"good": good, "coins": coins}))
        return ratings

    def boat_moves(self, s: State, worth: float) -> list[Rating]:
        """The cheapest good goes first, so that the dearest is the one left to store."""
        moves = [move for move in s.legal if move.endswith(SMALL_WHARF)]
        return [(worth, move, "ship-small-wharf", NO_FACTS) for move in moves[:1]]

    def rate_captain(self, s: State) -> list[Rating]:
        """The boat is for what no cargo ship will take."""
        player = s.player
        bonus = (
            player.staffs("harbor") + player.staffs("lighthouse") + self.rules.captain.advantage(s, player)
        )
        points = sum(player.goods.values()) // 2 + bonus
        return super().rate_captain(s) + (
            self.boat_moves(s, 0.5 * points) if points and PASS in s.legal else []
        )

    def rate_small_wharf(self, s: State) -> list[Rating]:
        pairs_up = len(s.notes[ABOARD]) % 2 + sum(s.player.goods.values()) > 1
        return self.boat_moves(s, 1.0) if pairs_up else [(0.0, PASS, "boat-sails", NO_FACTS)]

    def weigh_captain(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        worth, why, facts = super().weigh_captain(s, player, rivals, left)
        pairs = sum([held // 2 for held in player.goods.values()]) if player.staffs("assembly-hall") else 0
        return worth + 0.5 * pairs + player.staffs("lighthouse") * self.coin(left), why, facts
