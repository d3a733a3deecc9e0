"""Planting, building and staffing: what each tile should bring in over the rounds that are left."""

from functools import lru_cache
from typing import Any, Final

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.core import PASS
from gamecore.puerto_rico.bot.economy import Economy
from gamecore.puerto_rico.craftsman import FACTORY_COINS
from gamecore.puerto_rico.pieces import BUILDINGS, GOODS, LARGE_COMMERCIAL, QUARRY, Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.rules import Rules
from gamecore.puerto_rico.state import State

Worth = tuple[float, str, dict[str, Any]]  # a rating without its move
Job = tuple[float, tuple[str, ...], str]  # worth for each worker, the sites that they fill, the reason

RUNS: Final = 0.5  # how often in a round a given role is chosen
STEADY: Final = {"small-market": 0.15, "office": 0.096, "large-market": 0.2, "school": 0.21}  # points a round
EARLY: Final = {"hacienda": 0.21, "builders-yard": 0.15, "hospital": 0.27}  # while there is land to fill
PER_BARREL: Final = {"small-warehouse": 0.11, "large-warehouse": 0.088, "wharf": 0.24}


class Growing(Economy):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.added = set(self.figures.buildings) - {building.id for building in BUILDINGS}
        self.roster = lru_cache(maxsize=256)(self.draw_up_roster)

    # Planter

    def rate_planter(self, s: State) -> list[Rating]:
        left, tiles = self.rounds_left(s), self.rules.planter.verb.thing
        ratings: list[Rating] = [(-0.87, PASS, "plant-pass", NO_FACTS)]
        for move in s.legal:
            if move in tiles:
                worth, why, facts = self.tile_worth(s, s.player, tiles[move], left)
                ratings.append((worth, move, why, facts))
        if "draw" in s.legal:
            roomy = len(s.player.land) < self.figures.land_spaces - 1
            ratings.append((20.0 if roomy else -0.5, "draw", "plant-draw", NO_FACTS))
        return ratings

    def tile_worth(self, s: State, player: Player, tile: str, left: float) -> Worth:
        owned, runs, facts = player.slots.get(tile, 0), RUNS * left, {"tile": tile}
        if tile == QUARRY:
            return runs * 0.95 * 0.65**owned, "plant-quarry", facts
        if tile not in self.prices:
            return 0.0, "plant-spare", facts
        barrel = runs * self.barrel(tile, not owned, left)
        if not self.mills[tile]:
            return barrel * 1.15 * 0.92**owned, "plant-corn", facts
        if self.capacity(player, tile) > owned:
            return barrel * 0.81, "plant-match", facts
        if not owned:
            return barrel * 0.23, "plant-new", facts
        return barrel * 0.27 / owned, "plant-spare", facts

    # Builder

    def rate_builder(self, s: State) -> list[Rating]:
        player, left, builder = s.player, self.rounds_left(s), self.rules.builder
        coin, potential, names = self.coin(left), self.potential(player), builder.verb.thing
        ratings: list[Rating] = [(0.42 * coin, PASS, "build-pass", NO_FACTS)]
        for move in s.legal:
            if move in names:
                building, price = self.figures.buildings[names[move]], builder.price(s, player, names[move])
                worth, why, facts = self.building_worth(s, player, building, left, potential)
                facts = {"building": building.id, "price": price, "points": building.points, **facts}
                ratings.append((building.points + worth - price * coin, move, why, facts))
        return ratings

    def building_worth(
        self, s: State, player: Player, building: Building, left: float, potential: dict[str, int]
    ) -> Worth:
        """What a building adds to its printed points."""
        if building.id in player.slots:
            return 0.0, "build-points", NO_FACTS
        if building.kind == LARGE_COMMERCIAL:
            rule, bonus = self.rules.scoring.bonus(player, building.id)
            if not rule or (s.last_round and "recruiter" in s.taken):
                return 0.0, "build-points", NO_FACTS
            return bonus * min(1.0, 0.5 + 0.2 * left) + 0.3 * left, "build-bonus", {"bonus": bonus}
        if left < 2:
            return 0.0, "build-points", NO_FACTS
        if building.good:
            return self.mill_worth(player, building, left)
        worth = self.round_worth(building.id, left, potential) * (left - 1)
        if worth < 0.5:
            return worth, "build-points", NO_FACTS
        return worth, self.use(building.id), {"kinds": len(potential), "barrels": sum(potential.values())}

    def use(self, building: str) -> str:
        """The reason that says what a commercial building is for."""
        known = building in (*STEADY, *EARLY, *PER_BARREL, "factory", "harbor")
        return f"build-{building}" if known else "build-points"

    def mill_worth(self, player: Player, mill: Building, left: float) -> Worth:
        served = self.capacity(player, mill.good)
        waiting = min(player.slots.get(mill.good, 0) - served, mill.slots)
        if waiting > 0:
            barrels = self.barrel(mill.good, not served, left) + 0.38 * (waiting - 1)
            room = 0.071 * (mill.slots - waiting)
            return RUNS * (left - 1) * (barrels + room), "build-mill", {"good": mill.good, "estates": waiting}
        return (0.0 if served else 0.12 * left) + ("fire-station" in player.slots), "build-points", NO_FACTS

    def round_worth(self, building: str, left: float, potential: dict[str, int]) -> float:
        """What a staffed commercial building brings in each round."""
        if building in STEADY:
            return STEADY[building] * self.coin(left)
        if building in EARLY:
            return EARLY[building] * max(0.0, left - 6) / 10
        if building in PER_BARREL:
            return PER_BARREL[building] * max(0, sum(potential.values()) - 1.2)
        if building == "factory":
            return RUNS * self.coin(left) * (FACTORY_COINS[len(potential)] + 0.04 * left) * 0.48
        return RUNS * 1.4 * min(len(potential), 3) if building == "harbor" else 0.0

    def measure(self, s: State, player: Player) -> dict[str, float]:
        """A building that a variant adds has no fitted weight, so what it should bring counts as score."""
        found = super().measure(s, player)
        for building in player.buildings:
            if building in self.added:
                left = self.rounds_left(s)
                found["score"] += self.round_worth(building, left, self.potential(player)) * max(0, left - 1)
        return found

    # Recruiter

    def rate_recruiter(self, s: State) -> list[Rating]:
        player = s.player
        staff = player.staff
        for site, count, rating in self.roster(
            tuple(player.slots.items()), player.workers(), self.rounds_left(s) // 1
        ):
            if staff.get(site, 0) < count:
                return [rating]
        return []

    def draw_up_roster(
        self, sites: tuple[tuple[str, int], ...], workers: int, left: float
    ) -> list[tuple[str, int, Rating]]:
        """Where these workers go, in order: a site, how many it then holds, and the move that says why."""
        slots, placed = dict(sites), dict.fromkeys(dict(sites), 0)
        jobs = sorted(self.jobs(slots, left), key=lambda job: -job[0])
        spare: list[Job] = [(0.0, (site,), "staff-spare") for site, count in sites for _ in range(count)]
        roster: list[tuple[str, int, Rating]] = []
        for worth, crew, why in jobs + spare:
            if len(roster) + len(crew) <= workers and placed[crew[-1]] < slots[crew[-1]]:
                for site in crew:
                    placed[site] += 1
                    rating = (worth, f"staff {site}", why, {"site": site, "good": crew[0]})
                    roster.append((site, placed[site], rating))
                if len(roster) == workers:
                    break
        return roster

    def jobs(self, slots: dict[str, int], left: float) -> list[Job]:
        jobs: list[Job] = []
        potential: dict[str, int] = {}
        for good in GOODS:
            estates = slots.get(good, 0)
            if not estates:
                continue
            if self.mills[good]:
                places = [mill for mill in self.mills[good] for _ in range(slots.get(mill, 0))]
                crews: list[tuple[str, ...]] = [(good, mill) for mill in places[:estates]]
            else:
                crews = [(good,)] * estates
            for crew in crews:
                worth = RUNS * self.barrel(good, good not in potential, left) / len(crew) ** 0.7
                jobs.append((worth, crew, "staff-pair" if len(crew) > 1 else "staff-corn"))
                potential[good] = potential.get(good, 0) + 1
        for n in range(slots.get(QUARRY, 0)):
            jobs.append((0.5 * 0.75**n, (QUARRY,), "staff-quarry"))
        for site in slots:
            building = self.figures.buildings.get(site)
            if building and building.kind == LARGE_COMMERCIAL:
                jobs.append((9.0 if left < 6 else 0.1, (site,), "staff-bonus"))
            elif building and building.commercial:
                jobs.append((self.round_worth(site, left, potential) + 0.034, (site,), "staff-building"))
        return jobs
