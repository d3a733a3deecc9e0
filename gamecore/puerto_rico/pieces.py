"""The pieces in the box, and the figures of a game for each number of players."""

from dataclasses import dataclass
from typing import Final

GOODS: Final = ("corn", "fruit", "sugar", "tobacco", "coffee")
QUARRY: Final = "quarry"
ROLES: Final = ("planter", "recruiter", "builder", "craftsman", "trader", "captain")
ADVENTURERS: Final = ("adventurer", "adventurer2")

SMALL_PRODUCTION: Final = "small-production"
LARGE_PRODUCTION: Final = "large-production"
SMALL_COMMERCIAL: Final = "small-commercial"
LARGE_COMMERCIAL: Final = "large-commercial"


@dataclass(frozen=True)
class Building:
    id: str
    kind: str
    cost: int
    points: int
    slots: int
    size: int  # city spaces
    quarry_limit: int
    good: str = ""  # what a production building processes

    @property
    def commercial(self) -> bool:
        return self.kind in (SMALL_COMMERCIAL, LARGE_COMMERCIAL)


def production(id: str, good: str, cost: int, points: int, slots: int) -> Building:
    kind = SMALL_PRODUCTION if slots == 1 else LARGE_PRODUCTION
    return Building(id, kind, cost, points, slots, 1, points, good)


def commercial(id: str, cost: int, points: int, slots: int = 1) -> Building:
    return Building(id, SMALL_COMMERCIAL, cost, points, slots, 1, points)


def large(id: str, points: int = 4, slots: int = 1) -> Building:
    return Building(id, LARGE_COMMERCIAL, 10, points, slots, 2, 4)


BUILDINGS: Final = (
    production("small-fruit-depot", "fruit", cost=1, points=1, slots=1),
    production("small-sugar-mill", "sugar", cost=2, points=1, slots=1),
    production("large-fruit-depot", "fruit", cost=3, points=2, slots=3),
    production("large-sugar-mill", "sugar", cost=4, points=2, slots=3),
    production("tobacco-storage", "tobacco", cost=5, points=3, slots=3),
    production("coffee-roaster", "coffee", cost=6, points=3, slots=2),
    commercial("small-market", cost=1, points=1),
    commercial("hacienda", cost=2, points=1),
    commercial("builders-yard", cost=2, points=1),
    commercial("small-warehouse", cost=3, points=1),
    commercial("hospital", cost=4, points=2),
    commercial("office", cost=5, points=2),
    commercial("large-market", cost=5, points=2),
    commercial("large-warehouse", cost=6, points=2),
    commercial("factory", cost=7, points=3),
    commercial("school", cost=8, points=3),
    commercial("harbor", cost=8, points=3),
    commercial("wharf", cost=9, points=3),
    large("fire-station"),
    large("residence"),
    large("fortress"),
    large("customs-house"),
    large("city-hall"),
)


class Figures:
    """Every number that a variant may change (PR-setup-1, PR-parts-1 to 5, PR-two-1 to 3)."""

    def __init__(self, players: int) -> None:
        column = players - 2
        two = players == 2
        corn = players // 2

        self.players = players
        self.coins = [(3, 2, 3, 4)[column]] * players
        self.first_estates = ["fruit"] * (players - corn) + ["corn"] * corn
        self.roles = [*ROLES, *ADVENTURERS[: (1, 0, 1, 2)[column]]]
        self.roles_per_round = 6 if two else players
        self.offer = players + 1
        self.ships = [[4, 6], [4, 5, 6], [5, 6, 7], [6, 7, 8]][column]
        self.register = players
        self.workers = (40, 55, 75, 95)[column]  # in the supply, besides those on the Register
        self.chips = (65, 75, 100, 126)[column]
        self.quarries = 5 if two else 8
        self.estates = {good: n - 3 * two for good, n in zip(GOODS, (10, 12, 11, 9, 8), strict=True)}
        self.goods = {good: n - 2 * two for good, n in zip(GOODS, (10, 11, 11, 9, 9), strict=True)}
        self.prices = dict(zip(GOODS, (0, 1, 2, 3, 4), strict=True))
        self.land_slots = dict.fromkeys((*GOODS, QUARRY), 1)
        self.land_spaces = 12
        self.city_spaces = 12
        self.shop_spaces = 4
        self.copies_per_player = 1
        self.buildings: dict[str, Building] = {}
        self.copies: dict[str, int] = {}
        for building in BUILDINGS:
            self.add(building)

    def add(self, building: Building) -> None:
        """Put a building in play, with the copies that its kind has."""
        usual = {SMALL_PRODUCTION: 4, LARGE_PRODUCTION: 3, SMALL_COMMERCIAL: 2, LARGE_COMMERCIAL: 1}
        for_two = 1 if building.commercial else 2
        self.buildings[building.id] = building
        self.copies[building.id] = for_two if self.players == 2 else usual[building.kind]
