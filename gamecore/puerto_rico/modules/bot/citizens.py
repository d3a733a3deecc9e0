"""What citizens and their buildings are worth, and where a citizen should stand."""

from typing import Final

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.core import PASS
from gamecore.puerto_rico.bot.economy import USUAL_ROUNDS
from gamecore.puerto_rico.bot.growing import RUNS, Job, Worth
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.bot.common import ModuleTactics
from gamecore.puerto_rico.modules.citizens.estates import BUY, PARK_AUTHORITY, ZONING_OFFICE
from gamecore.puerto_rico.modules.people import PORTRAIT
from gamecore.puerto_rico.modules.pieces import CITIZEN_BUILDINGS
from gamecore.puerto_rico.pieces import Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

IDS: Final = frozenset(building.id for building in CITIZEN_BUILDINGS)
TAILOR_SHOP: Final = "tailor-shop"


class CitizensTactics(ModuleTactics):
    def workers_last(self, s: State) -> float:
        return USUAL_ROUNDS

    def round_worth(self, building: str, left: float, potential: dict[str, int]) -> float:
        coin, citizens = self.coin(left), 1 + (USUAL_ROUNDS - left) / 5  # about as many as one has by then
        worths = {
            ZONING_OFFICE: 0.012 * left,
            "chapel": RUNS * 0.75,
            PARK_AUTHORITY: 0.1,
            "notary": RUNS * 0.6 * coin,
            "pension-office": RUNS * 0.45 * min(citizens, len(potential)),
            "villa": RUNS * (0.9 + 0.03 * left),
            TAILOR_SHOP: RUNS * 0.6 * coin * citizens,
        }
        return worths[building] if building in worths else super().round_worth(building, left, potential)

    def use(self, building: str) -> str:
        return f"build-{building}" if building in IDS else super().use(building)

    def building_worth(
        self, s: State, player: Player, building: Building, left: float, potential: dict[str, int]
    ) -> Worth:
        worth, why, facts = super().building_worth(s, player, building, left, potential)
        if left > 2 and building.id == PARK_AUTHORITY:
            lead = min([len(other.land) for other in s.players if other is not player]) - len(player.land)
            if lead > 0 and people.citizens(player):
                return RUNS * min(2, 0.8 * lead) * (left - 2), self.use(building.id), facts
        if left > 2 and building.id == TAILOR_SHOP:
            citizens = len(people.citizens(player)) + 0.1 * left
            return RUNS * 0.6 * self.coin(left) * citizens * (left - 1), self.use(building.id), facts
        return worth, why, facts

    # Recruiter

    def weigh_recruiter(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        worth, why, facts = super().weigh_recruiter(s, player, rivals, left)
        if not people.on_register(s, True):
            return worth, why, facts
        return (
            worth + 0.7 + 0.5 * player.staffs("villa"),
            "role-citizen" if why == "role-idle" else why,
            facts,
        )

    def rate_deal(self, s: State) -> list[Rating]:
        return [(1.0, "recruit citizen", "take-citizen", NO_FACTS)]

    def jobs(self, slots: dict[str, int], left: float) -> list[Job]:
        jobs = super().jobs(slots, left)
        worths = {TAILOR_SHOP: self.round_worth(TAILOR_SHOP, left, {}), PARK_AUTHORITY: 0.5}
        return jobs + [(worth, (site,), "staff-building") for site, worth in worths.items() if site in slots]

    def wants_citizen(self, s: State) -> dict[str, bool]:
        """For each building that tells them apart: whether a citizen would now serve it better."""
        left = self.rounds_left(s)
        return {
            "chapel": self.coin(left) < 1.2,
            "notary": left < 6,
            PARK_AUTHORITY: True,
            ZONING_OFFICE: left < 9,
        }

    def rate_recruiter(self, s: State) -> list[Rating]:
        """The base game's roster, with the citizens that no building wants placed before any worker."""
        player, wants, ratings = s.player, self.wants_citizen(s), []
        workers, citizens = people.count(player, PORTRAIT, False), people.count(player, PORTRAIT, True)
        awaited = len([site for site in people.vacant(player) if wants.get(site)])
        for worth, move, why, facts in super().rate_recruiter(s):
            site = move.split()[1]
            citizen = bool(citizens) and (not workers or wants.get(site, citizens > awaited))
            why = "staff-citizen" if citizen and wants.get(site) else why
            ratings.append((worth, people.write_move("staff", site, citizen), why, facts))
        return ratings

    # The buildings' decisions

    def spare_estates(self, s: State, worth: float) -> list[Rating]:
        """Estates that no building could serve, even one bought later."""
        player, hope = s.player, 2 if self.rounds_left(s) > 7 else 0
        tiles = [move.split()[1] for move in s.legal if move.startswith("discard")]
        spare = [t for t in tiles if t in self.prices and player.slots[t] > self.capacity(player, t) + hope]
        return [(worth, f"discard {tile}", "discard-spare", {"tile": tile}) for tile in spare]

    def rate_trader(self, s: State) -> list[Rating]:
        ratings = super().rate_trader(s) + self.spare_estates(s, 1.5)
        if BUY in s.legal and self.rounds_left(s) > 8 and len(s.player.land) < 7:
            ratings.append((1.2, BUY, "buy-estate", NO_FACTS))
        return ratings

    def rate_park_authority(self, s: State) -> list[Rating]:
        return [(0.0, PASS, "discard-pass", NO_FACTS), *self.spare_estates(s, 1.0)]

    def rate_pension_office(self, s: State) -> list[Rating]:
        """A sure point, unless it costs a whole load with the Harbor's point on top."""
        player = s.player
        ratings: list[Rating] = [(0.0, PASS, "pension-pass", NO_FACTS)]
        for good in [move.split()[1] for move in s.legal if move != PASS]:
            if player.goods[good] > 1 or not player.staffs("harbor"):
                ratings.append(
                    (2 - 0.25 * self.prices[good], f"return {good}", "pension-good", {"good": good})
                )
        return ratings
