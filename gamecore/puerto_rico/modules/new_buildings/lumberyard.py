"""Lumberyard: its owner turns estates into forests, and every two forests make building cheaper."""

from collections import Counter
from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.discounts import Discounts
from gamecore.puerto_rico.modules.interlude import Interlude
from gamecore.puerto_rico.modules.land import DRAWN, FOREST, FORESTS, forests, lift_tile
from gamecore.puerto_rico.modules.mixin import RoleMixin
from gamecore.puerto_rico.modules.needs import unstaffed
from gamecore.puerto_rico.pieces import GOODS, QUARRY, Building
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.setup import Given, Setup, read
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.trader import Trader
from gamecore.reading import within

LUMBERYARD: Final = "lumberyard"
TURN_OVER: Final = f"plant {FOREST}"
BEFORE: Final = "before"  # a note: the workers and citizens on estates of the drawn kind, before the draw


def heads(player: Player, estate: str) -> tuple[int, int]:
    return people.count(player, estate, False), people.count(player, estate, True)


def turn_over(s: State, player: Player, key: str) -> None:
    """The player's newest estate becomes a forest."""
    estate = lift_tile(s, player, player.land[-1])
    player.add_land(FOREST, 0)
    player.notes[FORESTS] = (*forests(player), estate)
    s.tell(key, player.name, tile=estate)


class Lumberyard(Interlude):
    """A hidden estate has been drawn and looked at."""

    name = LUMBERYARD
    once = True

    def moves(self, s: State, player: Player) -> list[str]:
        return [TURN_OVER, PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if words[0] in ("plant", "draw", "sell"):
            return s.refuse("PR-new-7.decide", tile=s.player.land[-1])
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        estate = player.land[-1]
        for citizen in (False, True):
            if heads(player, estate)[citizen] > s.notes[BEFORE][citizen]:  # the Hospital's, by PR-diff-1
                people.shift(player, estate, people.PORTRAIT, citizen)
                people.log(s, "PR-open-12", player, "", player.place, citizen)
        turn_over(s, player, "PR-new-7")

    def settle_up(self, s: State, player: Player) -> None:
        del s.notes[BEFORE]


class LooksAtTheDraw(RoleMixin):
    def next_turn(self, s: State) -> None:
        if DRAWN in s.notes:
            s.rules.phase(Lumberyard).open(s, s.players[s.notes.pop(DRAWN)], self.next_turn)
        else:
            super().next_turn(s)


class ForestTrader(LooksAtTheDraw, Trader):
    """For the Zoning Office's estate."""


class ForestPlanter(LooksAtTheDraw, Planter):
    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        if player.staffs(LUMBERYARD):
            estates = [self.verb.move[good] for good in GOODS]
            moves[-1:-1] = [f"{move} {FOREST}" for move in estates if move in moves]
        return moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["plant", "forest"]:
                return unstaffed(s, s.player, LUMBERYARD) or s.refuse("PR-new-11.which")
            case ["plant", tile, "forest"] | ["plant", tile, "forest", "bare"] if tile in self.verb.move:
                quarry = s.refuse("PR-new-11.quarry") if tile == QUARRY else None
                return (
                    unstaffed(s, s.player, LUMBERYARD) or quarry or self.why_not(s, ["plant", tile, "bare"])
                )
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        if not move.endswith(FOREST):
            super().perform(s, player, move)
            return
        estate = move.split()[1]
        s.offer.remove(estate)
        self.settle(s, player, estate, "offer", "PR-planter-1", "")
        turn_over(s, player, "PR-new-11")
        if player.staffs("hospital"):
            self.hospital(s, player, FOREST)

    def settle(self, s: State, player: Player, tile: str, source: str, key: str, via: str) -> None:
        super().settle(s, player, tile, source, key, via)
        if source == "stack" and player.staffs(LUMBERYARD):
            s.notes[DRAWN] = player.seat
            s.notes[BEFORE] = heads(player, tile)

    def free_worker(self, s: State, player: Player, site: str, key: str, fallback: str, via: str) -> None:
        super().free_worker(s, player, site, "PR-new-7.portrait" if site == FOREST else key, fallback, via)


class ForestDiscount(Discounts):
    def forest_discount(self, player: Player) -> int:
        return len(forests(player)) // 2

    def rebates(self, player: Player, building: Building) -> dict[str, int]:
        return {**super().rebates(player, building), "PR-new-11": self.forest_discount(player)}

    def reach(self, s: State, player: Player) -> int:
        return super().reach(s, player) + self.forest_discount(player)


class ForestsNeedLumberyard(ForestDiscount):
    """The other reading of PR-open-6."""

    def forest_discount(self, player: Player) -> int:
        return super().forest_discount(player) if player.staffs(LUMBERYARD) else 0


class ForestSetup(Setup):
    def player_keys(self) -> list[str]:
        return [*super().player_keys(), FORESTS]

    def read_player(self, player: Player, given: Given) -> None:
        super().read_player(player, given)
        where = f"{player.name}.{FORESTS}"
        player.notes[FORESTS] = tuple(read.names(given.get(FORESTS), where, GOODS))
        within(len(forests(player)), player.land.count(FOREST), where)

    def estates_in_use(self, s: State) -> list[str]:
        """A forest whose underside is not stated is made of the kind of which most are left."""
        used = super().estates_in_use(s) + [estate for player in s.players for estate in forests(player)]
        left = Counter(self.figures.estates)
        left.subtract([*used, *s.offer, *s.stack, *s.discard])
        for player in s.players:
            while len(forests(player)) < player.land.count(FOREST):
                used.append(max(GOODS, key=left.__getitem__))
                left[used[-1]] -= 1
                player.notes[FORESTS] += (used[-1],)
        return used

    def write_player(self, player: Player) -> Given:
        return {**super().write_player(player), FORESTS: list(forests(player))}
