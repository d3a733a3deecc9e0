"""The new buildings of the Captain's phase: Assembly Hall, Lighthouse, Small Wharf and Storehouse."""

from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.captain import Captain
from gamecore.puerto_rico.modules.interlude import Interlude
from gamecore.puerto_rico.modules.needs import unstaffed
from gamecore.puerto_rico.pieces import GOODS
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.storage import Storage

SMALL_WHARF: Final = "small-wharf"
ABOARD: Final = "aboard"  # a note: the goods on the Small Wharf's boat, one by one
STOREHOUSE_GOODS: Final = 3


class AssemblyHall(Captain):
    def begin(self, s: State) -> None:
        for player in s.in_order():
            if player.staffs("assembly-hall") and (pairs := sum([n // 2 for n in player.goods.values()])):
                s.award(player, pairs, "PR-new-20", "assembly-hall")
        super().begin(s)


class Lighthouse(Captain):
    def begin(self, s: State) -> None:
        if s.chooser.staffs("lighthouse"):
            s.pay(s.chooser, 1, "PR-new-9", "lighthouse")
        super().begin(s)

    def reward_load(self, s: State, player: Player) -> None:
        super().reward_load(s, player)
        if player.staffs("lighthouse"):
            s.pay(player, 1, "PR-new-18", "lighthouse")


def boat_moves(player: Player) -> list[str]:
    return [f"ship {good} {SMALL_WHARF}" for good, held in player.goods.items() if held]


class SmallWharf(Interlude):
    """Goods go aboard one at a time. Passing sends the boat off, and all of them count as one load."""

    name = SMALL_WHARF

    def moves(self, s: State, player: Player) -> list[str]:
        return [*boat_moves(player), PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["ship", good, "small-wharf"] if good in GOODS:
                return s.refuse("PR-captain-1.none", good=good)
            case ["ship", *_]:
                return s.refuse("PR-new-17.loading")
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        good = move.split()[1]
        s.notes[ABOARD] = (*s.notes.get(ABOARD, ()), good)
        s.return_goods(player, good, 1, "PR-new-17.good", SMALL_WHARF)

    def settle_up(self, s: State, player: Player) -> None:
        goods = len(s.notes.pop(ABOARD))
        if goods > 1:
            s.award(player, goods // 2, "PR-new-17", SMALL_WHARF)
        else:
            s.tell("PR-new-17.nothing", player.name)
        s.rules.captain.reward_load(s, player)


class UsesSmallWharf(Captain):
    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        if player.staffs(SMALL_WHARF) and f"{SMALL_WHARF} {player.seat}" not in s.used:
            moves = boat_moves(player) + moves if moves == [PASS] else moves + boat_moves(player)
        return moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["ship", good, "small-wharf"] if good in GOODS:
                key = "PR-new-17.once" if s.player.goods[good] else "PR-captain-1.none"
                return unstaffed(s, s.player, SMALL_WHARF) or s.refuse(key, good=good)
        return super().why_not(s, words)

    def play(self, s: State, move: str) -> None:
        if move.endswith(SMALL_WHARF):
            boat = s.rules.phase(SmallWharf)
            s.used.append(f"{SMALL_WHARF} {s.player.seat}")
            boat.perform(s, s.player, move)
            boat.open(s, s.player, self.next_turn)
        else:
            super().play(s, move)


class Storehouse(Storage):
    def single_goods(self, player: Player) -> int:
        return super().single_goods(player) + (STOREHOUSE_GOODS if player.staffs("storehouse") else 0)

    def rule(self, player: Player) -> str:
        return "PR-new-13" if player.staffs("storehouse") else super().rule(player)
