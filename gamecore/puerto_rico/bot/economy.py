"""What time, coins and production are worth, and the measures by which the search judges a position."""

from typing import Final

from gamecore.bots.tactics import Tactics
from gamecore.puerto_rico.pieces import GOODS, QUARRY
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.rules import Rules
from gamecore.puerto_rico.state import State

USUAL_ROUNDS: Final = 16.0


class Economy(Tactics[State]):
    whim = 0.5
    doubt = 2.5
    horizon = 4
    deals = (4, 16)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rules = rules
        self.figures = rules.figures
        self.prices = rules.figures.prices
        self.mills = rules.craftsman.mills

    def rounds_left(self, s: State) -> float:
        """A guess from the nearest of the three endings, counted in rounds of three players."""
        if s.last_round:
            return 0.0
        return min(self.workers_last(s), self.chips_last(s), self.cities_last(s), USUAL_ROUNDS)

    def workers_last(self, s: State) -> float:
        return 1 + s.supply["workers"] / (1.15 * len(s.players))

    def chips_last(self, s: State) -> float:
        chips = s.supply["points"] / len(s.players)
        return 0.5 + chips * (0.33 + 0.012 * chips)

    def cities_last(self, s: State) -> float:
        return 1.4 * (self.figures.city_spaces - max([player.city for player in s.players]))

    def coin(self, left: float) -> float:
        """A coin matters most early, and hardly at all once there is no time to build."""
        return min(0.69 + 0.052 * left, 0.13 + 0.12 * left)

    def barrel(self, good: str, first: bool, left: float) -> float:
        """One more barrel at each production. Only the first of a kind is likely to be sold."""
        return 0.91 + 0.011 * (left + 4) * self.prices[good] if first else 0.53

    def capacity(self, player: Player, good: str) -> int:
        """How many estates of a good the player's buildings could serve, given the workers."""
        if not self.mills[good]:
            return self.figures.land_spaces
        slots = 0
        for mill in self.mills[good]:
            slots += player.slots.get(mill, 0)
        return slots

    def potential(self, player: Player) -> dict[str, int]:
        """What the player would produce with every slot staffed."""
        slots = player.slots
        return {g: n for g in GOODS if g in slots and (n := min(slots[g], self.capacity(player, g)))}

    def vacancies(self, player: Player) -> int:
        return sum(player.slots.values()) - player.workers()

    def turn(self, s: State) -> int:
        return s.round * self.figures.roles_per_round + len(s.taken) - (s.phase is not self.rules.round)

    def remaining(self, s: State) -> float:
        return self.rounds_left(s) / USUAL_ROUNDS

    def features(self, s: State) -> list[dict[str, float]]:
        return [self.measure(s, player) for player in s.players]

    def measure(self, s: State, player: Player) -> dict[str, float]:
        output = [self.rules.craftsman.output(player, good) for good in GOODS]
        potential, quarries = self.potential(player), player.slots.get(QUARRY, 0)
        kinds, barrels = len(potential), sum(potential.values())
        found: dict[str, float] = {
            "score": self.rules.scoring.rank(player)[0],
            "coins": min(player.coins, 12),
            "means": max(0, min(player.coins + quarries, 10) - 5),
            "workers": player.workers() - player.idle,
            "vacancies": max(0, self.vacancies(player)),
            "land": len(player.land),
            "quarries": quarries,
            "quarries working": player.staffs(QUARRY),
            "quarries beyond two": max(0, quarries - 2),
            "free city": min(4, self.figures.city_spaces - player.city),
            "goods": sum(player.goods.values()),
            "output": sum(output),
            "barrels": barrels,
            "barrels beyond six": max(0, barrels - 6),
            "corn barrels": potential.get("corn", 0),
            "best price": max([self.prices[good] for good in potential], default=0),
            "chooses next": player is s.player,
            "governs next": (s.governor + 1) % len(s.players) == player.seat,
        }
        for good, made in zip(GOODS, output, strict=True):
            found[f"holds {good}"] = player.goods[good] > 0
            found[f"makes {good}"] = made > 0
            found[f"could make {good}"] = good in potential
            found[f"grows {good}"] = good in player.slots
        for building in player.buildings:
            found[building] = 1
            if not player.staffs(building):
                rule, bonus = self.rules.scoring.bonus(player, building)
                key = "bonus unstaffed" if rule else "unstaffed"
                found[key] = found.get(key, 0) + (bonus if rule else 1)
        for building in ("factory", "harbor"):
            found[f"{building} kinds"] = kinds * (building in player.slots)
        for building in ("wharf", "small-warehouse"):
            found[f"{building} barrels"] = barrels * (building in player.slots)
        return found
