"""The two buildings that deal in land: Zoning Office and Park Authority."""

from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.modules import land, people
from gamecore.puerto_rico.modules.interlude import Interlude, Then, go_round
from gamecore.puerto_rico.modules.needs import unstaffed
from gamecore.puerto_rico.pieces import GOODS, QUARRY
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.trader import Trader

ZONING_OFFICE: Final = "zoning-office"
PARK_AUTHORITY: Final = "park-authority"
BUY: Final = "buy estate"
TILES: Final = (*GOODS, land.FOREST, QUARRY)
PARK_POINTS: Final = 2


class ZoningOffice(Trader):
    """Once on its owner's turn, before or after their sale."""

    def zoning_obstacle(self, s: State, player: Player, tile: str) -> str:
        """Why a tile cannot be discarded, or with no `tile` why none can be bought."""
        if f"zoned {player.seat}" in s.used:
            return "PR-citizens-8.once"
        if bool(tile) != (ZONING_OFFICE in people.citizens(player)):
            return "PR-citizens-8.worker" if tile else "PR-citizens-8.citizen"
        if tile:
            return (
                "PR-open-12.none" if tile not in player.land else "" if tile in GOODS else "PR-open-12.kind"
            )
        if len(player.land) >= self.figures.land_spaces:
            return "PR-planter-3.full"
        if not s.stack and not s.discard:
            return "PR-planter-8"
        return "" if player.coins else "PR-citizens-8.coin"

    def zoning_moves(self, s: State, player: Player) -> list[str]:
        if not player.staffs(ZONING_OFFICE):
            return []
        tiles = [tile for tile in ("", *GOODS) if not self.zoning_obstacle(s, player, tile)]
        return [f"discard {tile}" if tile else BUY for tile in tiles]

    def moves(self, s: State, player: Player) -> list[str]:
        sales = [PASS] if f"sold {player.seat}" in s.used else super().moves(s, player)
        return sales[:-1] + self.zoning_moves(s, player) + sales[-1:]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["buy", "estate"]:
                tile = ""
            case ["discard", tile] if tile in TILES:
                pass
            case ["sell", *_] if f"sold {s.player.seat}" in s.used:
                return s.refuse("PR-citizens-8.sold")
            case _:
                return super().why_not(s, words)
        facts = {"tile": tile, "building": ZONING_OFFICE, "spaces": self.figures.land_spaces}
        obstacle = self.zoning_obstacle(s, s.player, tile)
        return unstaffed(s, s.player, ZONING_OFFICE) or self.verdict(s, obstacle, **facts)

    def perform(self, s: State, player: Player, move: str) -> None:
        if move == BUY:
            s.charge(player, 1, "PR-citizens-8.pay", ZONING_OFFICE)
            estate = s.draw_estate("PR-planter-5")
            s.rules.planter.settle(s, player, estate, "stack", "PR-citizens-8.draw", ZONING_OFFICE)
        elif move.startswith("discard"):
            land.discard(s, player, move.split()[1], "PR-citizens-8.discard", ZONING_OFFICE)
            s.pay(player, 1, "PR-citizens-8", ZONING_OFFICE)
        else:
            super().perform(s, player, move)
        s.used.append(f"{'sold' if move.startswith('sell') else 'zoned'} {player.seat}")
        may_yet_sell = move == BUY and f"sold {player.seat}" not in s.used  # the estate may win workers first
        if may_yet_sell or self.moves(s, player) != [PASS]:
            s.turns -= 1


class ParkAuthority(Interlude):
    name = PARK_AUTHORITY
    once = True

    def moves(self, s: State, player: Player) -> list[str]:
        return [*[f"discard {tile}" for tile in TILES if tile in player.land and tile != QUARRY], PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["discard", tile] if tile in TILES:
                key = "PR-open-12.kind" if tile in s.player.land else "PR-open-12.none"
                return s.refuse(key, tile=tile, building=PARK_AUTHORITY)
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        land.discard(s, player, move.split()[1], "PR-citizens-10.discard", PARK_AUTHORITY)


def emptiest(s: State, player: Player) -> bool:
    return all(len(player.land) < len(other.land) for other in s.players if other is not player)


class VisitsParks(Planter):
    def hand_on(self, s: State) -> None:
        go_round(s, self.visit_park, super().hand_on)

    def visit_park(self, s: State, player: Player, then: Then) -> None:
        if PARK_AUTHORITY in people.citizens(player):
            if emptiest(s, player):
                s.award(player, PARK_POINTS, "PR-citizens-10", PARK_AUTHORITY)
            else:
                s.tell("PR-citizens-10.nothing", player.name)
        elif player.staffs(PARK_AUTHORITY):
            s.rules.phase(ParkAuthority).open(s, player, then)
            return
        then(s)
