"""Common misplays: each plays the game as someone would who holds one wrong belief."""

from dataclasses import replace

from gamecore.core import PASS
from gamecore.ledger import Refusal, ScoreLine
from gamecore.puerto_rico.adventurer import Adventurer
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.captain import Captain
from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.pieces import QUARRY, Building, Figures
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.recruiter import Recruiter
from gamecore.puerto_rico.round import Round
from gamecore.puerto_rico.scoring import Scoring
from gamecore.puerto_rico.state import Ship, State
from gamecore.puerto_rico.storage import Storage
from gamecore.puerto_rico.trader import Trader
from gamecore.variants import Variant, misplay


class GovernorActsFirst(Round):
    def first_to_act(self, s: State) -> int:
        return s.governor


class AdventurerPaysAll(Adventurer):
    def pay(self, s: State) -> None:
        super().pay(s)
        for player in s.in_order():
            if player is not s.chooser:
                s.pay(player, 1, "PR-adventurer-1")


class AnyoneTakesQuarry(Planter):
    def may_take_quarry(self, s: State, player: Player) -> bool:
        return True


class OfferRefillsAtOnce(Planter):
    def plant(self, s: State, player: Player, tile: str) -> None:
        super().plant(s, player, tile)
        self.refill(s)

    def finish(self, s: State) -> None:
        self.refill(s)


class HospitalStaffsBothTiles(Planter):
    def draw(self, s: State, player: Player) -> None:
        super().draw(s, player)
        if player.staffs("hospital"):
            self.hospital(s, player, player.land[-1])


class WorkersMayIdle(Recruiter):
    def moves(self, s: State, player: Player) -> list[str]:
        return [*super().moves(s, player), PASS]

    def play(self, s: State, move: str) -> None:
        if move == PASS:
            s.tell("PR-round-4", s.player.name)
            self.next_turn(s)
        else:
            super().play(s, move)


class RefillCountsEstates(Recruiter):
    def vacancies(self, player: Player) -> int:
        return sum(player.slots.values()) - sum(player.staff.values())


class WorksWithoutWorker(Player):
    def staffs(self, site: str) -> int:
        return self.slots.get(site, 0)


class QuarriesUncapped(Builder):
    def quarry_discount(self, player: Player, building: Building) -> int:
        return player.staffs(QUARRY)


def allow_duplicates(figures: Figures) -> None:
    figures.copies_per_player = max(figures.copies.values())


class EstateAloneProduces(Craftsman):
    def output(self, player: Player, good: str) -> int:
        return player.staff.get(good, 0)


class ExtraGoodFirst(Craftsman):
    def begin(self, s: State) -> None:
        self.produce(s, s.chooser)
        self.chooser_only(s)

    def finish(self, s: State) -> None:
        for player in s.in_order():
            if player is not s.chooser:
                self.produce(s, player)
        super().finish(s)


class MarketsDoNotStack(Trader):
    def markets(self, player: Player) -> list[str]:
        return super().markets(player)[-1:]


class ShopAlwaysClears(Trader):
    def finish(self, s: State) -> None:
        self.clear(s, "PR-trader-6")


class ShippingIsOptional(Captain):
    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        return moves if PASS in moves else [*moves, PASS]


class AnyShipAnyAmount(Captain):
    """`ship corn 5 2` loads only two."""

    def best_empty_ship(self, s: State) -> int:
        return 0

    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        for move in self.cargo_moves(s, player):
            good, index = self.cargo[move]
            room = s.ships[index].size - s.ships[index].load
            moves += [f"{move} {count}" for count in range(1, min(room, player.goods[good]))]
        return moves

    def perform(self, s: State, player: Player, move: str) -> None:
        whole, _, count = move.rpartition(" ")
        if whole in self.cargo:
            good, index = self.cargo[whole]
            self.load(s, player, good, s.ships[index], int(count))
        else:
            super().perform(s, player, move)


class SameGoodOnTwoShips(Captain):
    def carrier(self, s: State, good: str) -> Ship | None:
        return next((ship for ship in s.ships if ship.good == good and ship.load < ship.size), None)


class CaptainsPointEveryLoad(Captain):
    def advantage(self, s: State, player: Player) -> int:
        return int(player is s.chooser)


class WharfIsCompulsory(Captain):
    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        return [move for move in moves if move != PASS] if any(m.endswith(" wharf") for m in moves) else moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if words == [PASS] and not self.cargo_moves(s, s.player):
            return s.refuse("PR-captain-12")
        return super().why_not(s, words)


class AllShipsSail(Storage):
    def sails(self, ship: Ship) -> bool:
        return ship.load > 0


class KeepOneKind(Storage):
    def whole_kinds(self, player: Player) -> int:
        return super().whole_kinds(player) + 1

    def single_goods(self, player: Player) -> int:
        return super().single_goods(player) - 1


def lose(s: State, good: str, count: int) -> None:
    s.supply[good] -= count
    s.log("PR-parts-6.lost", "", count, "goods", good, "supply", "box")


class UsedGoodsLeave(Storage):
    def spoil(self, s: State, player: Player, good: str, count: int) -> None:
        super().spoil(s, player, good, count)
        lose(s, good, count)

    def unload(self, s: State, ship: Ship, key: str) -> None:
        good, count = ship.good, ship.load
        super().unload(s, ship, key)
        lose(s, good, count)


def ends_now(s: State) -> bool:
    if s.last_round:
        s.tell("PR-end-1.now")
        s.end()
    return s.last_round


class RoundStopsAtOnce(Round):
    def next_role(self, s: State) -> None:
        if not ends_now(s):
            super().next_role(s)


class BuildingStopsAtOnce(Builder):
    def next_turn(self, s: State) -> None:
        if not ends_now(s):
            super().next_turn(s)


class LoadingStopsAtOnce(Captain):
    def next_turn(self, s: State) -> None:
        if not ends_now(s):
            super().next_turn(s)


def one_space_each(figures: Figures) -> None:
    figures.buildings = {name: replace(building, size=1) for name, building in figures.buildings.items()}


class NoChipsNoPoints(Scoring):
    def award(self, s: State, player: Player, points: int, key: str, via: str) -> None:
        super().award(s, player, min(points, s.supply["points"]), key, via)


class LeftoversScore(Scoring):
    def lines(self, player: Player) -> list[ScoreLine]:
        return [*super().lines(player), ScoreLine("PR-score-1", "goods", "", self.tie_break(player))]


MISPLAYS = (
    misplay("governor-acts-first", "PR-round-3", GovernorActsFirst),
    misplay("prospector-pays-all", "PR-adventurer-1", AdventurerPaysAll),
    misplay("anyone-takes-quarry", "PR-planter-2", AnyoneTakesQuarry),
    misplay("plantations-refill-at-once", "PR-planter-1", OfferRefillsAtOnce),
    misplay("hospital-staffs-hacienda-tile", "PR-planter-9", HospitalStaffsBothTiles),
    misplay("workers-may-idle", "PR-recruiter-4", WorkersMayIdle),
    misplay("refill-counts-plantations", "PR-recruiter-6", RefillCountsEstates),
    misplay("works-without-worker", "PR-tile-1", WorksWithoutWorker),
    misplay("quarries-uncapped", "PR-builder-3", QuarriesUncapped),
    Variant("duplicate-buildings", "misplay", "PR-builder-5", adjust=allow_duplicates),
    misplay("plantation-alone-produces", "PR-craftsman-3", EstateAloneProduces),
    misplay("craftsman-bonus-first", "PR-craftsman-5", ExtraGoodFirst),
    misplay("markets-do-not-stack", "PR-trader-7", MarketsDoNotStack),
    misplay("trading-house-always-clears", "PR-trader-6", ShopAlwaysClears),
    misplay("shipping-is-optional", "PR-captain-2", ShippingIsOptional),
    misplay("any-ship-any-amount", "PR-captain-7", AnyShipAnyAmount),
    misplay("same-good-on-two-ships", "PR-captain-4", SameGoodOnTwoShips),
    misplay("captain-bonus-every-load", "PR-captain-9", CaptainsPointEveryLoad),
    misplay("wharf-is-compulsory", "PR-captain-12", WharfIsCompulsory),
    misplay("ships-empty-at-wrong-time", "PR-captain-16", AllShipsSail),
    misplay("keep-one-kind", "PR-captain-14", KeepOneKind),
    misplay("used-goods-leave-game", "PR-captain-16", UsedGoodsLeave),
    misplay("game-ends-at-once", "PR-end-1", RoundStopsAtOnce, BuildingStopsAtOnce, LoadingStopsAtOnce),
    Variant("twelve-buildings", "misplay", "PR-builder-6", adjust=one_space_each),
    misplay("no-chips-no-points", "PR-captain-17", NoChipsNoPoints),
    misplay("leftovers-score", "PR-score-1", LeftoversScore),
)
