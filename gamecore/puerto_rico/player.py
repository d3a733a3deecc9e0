"""One player's board."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from gamecore.puerto_rico.pieces import GOODS, Building

NO_GOODS: Final = dict.fromkeys(GOODS, 0)


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """Tiles of one kind are alike, so workers are counted by *site*: a kind of land, or a building."""

    def __init__(self, name: str, seat: int, place: str) -> None:
        self.name = name
        self.seat = seat
        self.place = place  # in the ledger
        self.coins = 0
        self.points = 0  # chips, and points noted down once they have run out
        self.goods: dict[str, int] = NO_GOODS.copy()
        self.land: list[str] = []
        self.buildings: list[str] = []
        self.city = 0  # spaces filled
        self.slots: dict[str, int] = {}  # by site
        self.staff: dict[str, int] = {}  # by site; a site with no worker is absent
        self.idle = 0  # workers on the portrait
        self.notes: dict[str, Any] = {}  # what variants remember; the values must be immutable

    def copy(self) -> Player:
        twin = type(self)(self.name, self.seat, self.place)
        twin.coins = self.coins
        twin.points = self.points
        twin.goods = self.goods.copy()
        twin.land = self.land.copy()
        twin.buildings = self.buildings.copy()
        twin.city = self.city
        twin.slots = self.slots.copy()
        twin.staff = self.staff.copy()
        twin.idle = self.idle
        twin.notes = self.notes.copy()
        return twin

    def staffs(self, site: str) -> int:
        """The workers that make a building or the quarries work (PR-tile-1)."""
        return self.staff.get(site, 0)

    def workers(self) -> int:
        return self.idle + sum(self.staff.values())

    def add_land(self, tile: str, slots: int) -> None:
        self.land.append(tile)
        if slots:
            self.slots[tile] = self.slots.get(tile, 0) + slots

    def add_building(self, building: Building) -> None:
        self.buildings.append(building.id)
        self.city += building.size
        if building.slots:
            self.slots[building.id] = self.slots.get(building.id, 0) + building.slots
