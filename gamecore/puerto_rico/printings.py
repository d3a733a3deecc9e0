"""Where printings differ (PR-diff-1 to 10), and the figures that a house rule may change."""

from dataclasses import replace

from gamecore.errors import PositionError
from gamecore.puerto_rico.captain import WHARF, Captain
from gamecore.puerto_rico.modules.pieces import ALL_BUILDINGS
from gamecore.puerto_rico.pieces import GOODS, Figures
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.round import Round
from gamecore.puerto_rico.scoring import Scoring
from gamecore.puerto_rico.setup import Setup
from gamecore.puerto_rico.state import Ship, State
from gamecore.puerto_rico.storage import Storage
from gamecore.variants import Setting, Variant


class HospitalOnEitherTile(Planter):
    """`draw` staffs the Hacienda's tile; `draw bare` saves the one worker for the tile that is picked."""

    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        return ["draw bare", *moves] if "draw" in moves and player.staffs("hospital") else moves

    def perform(self, s: State, player: Player, move: str) -> None:
        super().perform(s, player, "draw" if move == "draw bare" else move)
        if move == "draw" and player.staffs("hospital"):
            self.free_worker(s, player, player.land[-1], "PR-diff-1", "PR-planter-10", "hospital")
            s.used.append(f"hospital {player.seat}")

    def hospital(self, s: State, player: Player, tile: str) -> None:
        if f"hospital {player.seat}" not in s.used:
            super().hospital(s, player, tile)


class LargestEmptyShip(Captain):
    def obstacle(self, s: State, player: Player, good: str, ship: Ship) -> str:
        smaller = not ship.load and ship.size < self.best_empty_ship(s)
        return super().obstacle(s, player, good, ship) or ("PR-diff-2" if smaller else "")


class EndWithThePhase(Round):
    def next_role(self, s: State) -> None:
        if s.last_round:
            s.tell("PR-diff-3")
            s.end()
        else:
            super().next_role(s)


class WharfHoldsGoods(Captain):
    def send_away(self, s: State, player: Player, good: str, count: int) -> None:
        player.goods[good] -= count
        s.notes[WHARF] = (*s.notes.get(WHARF, ()), (good, count))
        s.log("PR-captain-11", player.name, count, "goods", good, player.place, WHARF, WHARF)


class WharfUnloadsLast(Storage):
    def finish(self, s: State) -> None:
        for good, count in s.notes.pop(WHARF, ()):
            s.supply[good] += count
            s.log("PR-diff-7", "", count, "goods", good, WHARF, "supply")
        super().finish(s)


class ChipsEndNothingAtOnce(Scoring):
    def chips_run_out(self, s: State) -> None:
        if s.phase is s.rules.captain:
            super().chips_run_out(s)


class CaptainChecksChips(Storage):
    def finish(self, s: State) -> None:
        super().finish(s)
        if not s.supply["points"]:
            Scoring.chips_run_out(s.rules.scoring, s)


class OfferFirst(Setup):
    """The offer comes from all estates, and the first estates from those that are then left."""

    def deal_offer(self, s: State, rest: list[str]) -> None:
        owed = self.figures.first_estates
        for tile in s.shuffle(rest + owed):
            if tile in rest and len(s.offer) < self.figures.offer:
                rest.remove(tile)
                s.offer.append(tile)
        rest[:] = s.shuffle(rest)


def set_costs(figures: Figures, costs: dict[str, int]) -> None:
    for building, cost in costs.items():
        if building not in figures.buildings:
            raise PositionError("not-in-play", where="options.costs", value=building)
        figures.buildings[building] = replace(figures.buildings[building], cost=cost)


def swap_costs(figures: Figures) -> None:
    set_costs(
        figures, {"factory": figures.buildings["school"].cost, "school": figures.buildings["factory"].cost}
    )


def set_coins(figures: Figures, coins: int) -> None:
    """The first player's purse; whoever was to start with less still does."""
    figures.coins = [max(0, coins + usual - figures.coins[0]) for usual in figures.coins]


def corn_pays(figures: Figures) -> None:
    figures.coins = [
        n - (tile == "corn") for n, tile in zip(figures.coins, figures.first_estates, strict=True)
    ]


def chips_of_2002(figures: Figures) -> None:
    figures.chips = min(figures.chips, 122)


def misprint(figures: Figures) -> None:
    figures.estates["fruit"] += 4
    figures.estates["coffee"] -= 4


PRINTINGS = (
    Variant("hospital-on-either-tile", "printing", "PR-diff-1", (HospitalOnEitherTile,)),
    Variant("largest-empty-ship", "printing", "PR-diff-2", (LargestEmptyShip,)),
    Variant("end-with-the-phase", "printing", "PR-diff-3", (EndWithThePhase,)),
    Variant("swap-factory-school", "printing", "PR-diff-4", adjust=swap_costs),
    Variant("corn-starts-poorer", "printing", "PR-diff-5", adjust=corn_pays),
    Variant("chips-of-2002", "printing", "PR-diff-6", adjust=chips_of_2002),
    Variant("wharf-unloads-last", "printing", "PR-diff-7", (WharfHoldsGoods, WharfUnloadsLast)),
    Variant("chips-end-in-captain", "printing", "PR-diff-8", (ChipsEndNothingAtOnce, CaptainChecksChips)),
    Variant("offer-first", "printing", "PR-diff-9", (OfferFirst,)),
    Variant("misprinted-estates", "printing", "PR-diff-10", adjust=misprint),
)

SETTINGS = (
    Setting("costs", "PR-builder-4", 0, 30, set_costs, keys=tuple(building.id for building in ALL_BUILDINGS)),
    Setting(
        "prices", "PR-trader-2", 0, 30, lambda figures, prices: figures.prices.update(prices), keys=GOODS
    ),
    Setting("starting-coins", "PR-setup-1", 0, 30, set_coins),
    Setting("point-chips", "PR-setup-1", 1, 300, lambda figures, chips: setattr(figures, "chips", chips)),
    Setting("workers", "PR-setup-1", 1, 200, lambda figures, workers: setattr(figures, "workers", workers)),
)
