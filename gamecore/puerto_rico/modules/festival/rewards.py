"""Meeting the goals. Only the first player to reach one is rewarded, and its markers then go back."""

from collections import Counter
from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.festival.goals import FESTIVAL, THREE, goals, marks_with_a_copy
from gamecore.puerto_rico.modules.harvest import Tally, harvest
from gamecore.puerto_rico.modules.interlude import Interlude
from gamecore.puerto_rico.modules.land import DRAWN
from gamecore.puerto_rico.modules.mixin import RoleMixin
from gamecore.puerto_rico.pieces import Building
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.trader import Trader

SETTLED: Final = "settled"  # a note: the seat of a player who has just gained an estate of the goal's kind
TO_PLACE: Final = "to-place"  # a note: the workers of the reward that may still go on a slot


def meet(s: State, goal: str, player: Player) -> None:
    s.notes[FESTIVAL] = goals(s)._replace(met=(*goals(s).met, (goal, player.seat)))


class PlaceWorkers(Interlude):
    """The estate goal's workers. Passing leaves the rest on the portrait."""

    name = FESTIVAL

    def moves(self, s: State, player: Player) -> list[str]:
        return [*[f"staff {site}" for site in people.vacant(player)], PASS] if s.notes[TO_PLACE] else []

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if placing := people.read_placing(s, words, "staff"):
            return people.no_slot(s, placing[0]) or s.refuse("PR-festival-2.citizen")
        if words[0] in ("plant", "sell"):
            return s.refuse("PR-festival-2.decide", left=s.notes[TO_PLACE])
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        site = move.split()[1]
        s.notes[TO_PLACE] -= 1
        people.shift(player, people.PORTRAIT, site, False)
        people.log(s, "PR-festival-2.place", player, site, player.place, False)

    def settle_up(self, s: State, player: Player) -> None:
        if left := s.notes.pop(TO_PLACE):
            s.tell("PR-festival-2.portrait", player.name, left=left)


class EstateGoal(RoleMixin):
    """Judged once the tile has come to rest: it may yet become a forest."""

    def next_turn(self, s: State) -> None:
        if SETTLED in s.notes and DRAWN not in s.notes:
            player, estate = s.players[s.notes.pop(SETTLED)], goals(s).estate
            if player.land.count(estate) >= THREE:
                meet(s, "estate", player)
                s.notes[TO_PLACE] = count = min(THREE, s.supply["workers"])
                s.supply["workers"] -= count
                player.idle += count
                s.log("PR-festival-2", player.name, count, "workers", "", "supply", player.place, FESTIVAL)
                s.add_facts(tile=estate)
                s.discard.append(estate)
                s.log("PR-festival-5.estate", "", 1, "land", estate, FESTIVAL, "discard")
                s.rules.phase(PlaceWorkers).open(s, player, self.next_turn)
                return
        super().next_turn(s)


class FestivalPlanter(EstateGoal, Planter):
    def settle(self, s: State, player: Player, tile: str, source: str, key: str, via: str) -> None:
        super().settle(s, player, tile, source, key, via)
        if tile == goals(s).estate and goals(s).is_open("estate"):
            s.notes[SETTLED] = player.seat


class FestivalTrader(EstateGoal, Trader):
    """For the Zoning Office's estate."""


class ProductionGoal(Tally):
    counts_extras = True  # PR-open-10

    def produce(self, s: State, player: Player) -> dict[str, int]:
        received = super().produce(s, player)
        self.judge(s, player)
        return received

    def perform(self, s: State, player: Player, move: str) -> None:
        super().perform(s, player, move)
        self.judge(s, player)

    def judge(self, s: State, player: Player) -> None:
        if goals(s).is_open("goods") and (wanted := Counter(goals(s).goods)) <= harvest(
            player, self.counts_extras
        ):
            meet(s, "goods", player)
            s.pay(player, THREE, "PR-festival-3", FESTIVAL)
            for good, count in wanted.items():
                s.supply[good] += count
                s.log("PR-festival-5.goods", "", count, "goods", good, FESTIVAL, "supply")


class GoalWithoutExtra(ProductionGoal):
    counts_extras = False


class BuildingGoal(Builder):
    def build(self, s: State, player: Player, building: Building) -> None:
        super().build(s, player, building)
        if building.id == goals(s).building and goals(s).is_open("building"):
            meet(s, "building", player)
            s.award(player, THREE, "PR-festival-4", FESTIVAL)
            if marks_with_a_copy(s, building.id):
                s.market[building.id] += 1
                s.log("PR-festival-5.building", "", 1, "buildings", building.id, FESTIVAL, "market")
            else:
                s.log("PR-open-16", "", 1, "buildings", building.id, FESTIVAL, "box")
