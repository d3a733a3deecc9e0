"""After loading: each player keeps one single good, plus whole kinds in warehouses. Full ships sail."""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import GOODS
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import Ship, State

WAREHOUSE_KINDS: Final = {"small-warehouse": 1, "large-warehouse": 2}


@mypyc_attr(allow_interpreted_subclasses=True)
class Storage(Role):
    name = "storage"

    def whole_kinds(self, player: Player) -> int:
        return sum([kinds for warehouse, kinds in WAREHOUSE_KINDS.items() if player.staffs(warehouse)])

    def single_goods(self, player: Player) -> int:
        return 1

    def fits(self, player: Player, counts: list[int]) -> bool:
        """Whether these piles can be kept: the largest in the warehouses, the rest as single goods."""
        return sum(sorted(counts, reverse=True)[self.whole_kinds(player) :]) <= self.single_goods(player)

    def offer_turn(self, s: State, player: Player) -> bool:
        held = sum(player.goods.values())
        if held > self.single_goods(player) and not self.fits(player, list(player.goods.values())):
            s.ask(self, player, self.moves(s, player))
            return True
        if held and s.ledger is not None:
            s.tell(f"{self.rule(player)}.all", player.name, held=held)
        return False

    def rule(self, player: Player) -> str:
        return "PR-captain-15" if self.whole_kinds(player) else "PR-captain-14"

    def moves(self, s: State, player: Player) -> list[str]:
        return choices(
            tuple(player.goods.values()), self.whole_kinds(player), self.single_goods(player)
        ).copy()

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        player, move = s.player, " ".join(words)
        facts = {"kinds": self.whole_kinds(player), "singles": self.single_goods(player)}
        if move == PASS:
            return s.refuse("PR-captain-14.pass")
        kept = read_keep(move)
        if kept is None:
            return super().why_not(s, words)
        for good, count in kept.items():
            if count > player.goods[good]:
                return s.refuse("PR-captain-14.held", good=good, held=player.goods[good])
        return self.verdict(s, "" if self.fits(player, list(kept.values())) else self.rule(player), **facts)

    def perform(self, s: State, player: Player, move: str) -> None:
        kept = read_keep(move) or {}
        if s.ledger is not None:
            s.tell(f"{self.rule(player)}.keep", player.name, held=sum(kept.values()))
        for good in GOODS:
            if spoilt := player.goods[good] - kept.get(good, 0):
                self.spoil(s, player, good, spoilt)

    def spoil(self, s: State, player: Player, good: str, count: int) -> None:
        s.return_goods(player, good, count, "PR-captain-14")

    def finish(self, s: State) -> None:
        for ship in s.ships:
            if self.sails(ship):
                self.unload(s, ship, "PR-captain-16")
            elif ship.load and s.ledger is not None:
                s.tell("PR-captain-16.stays", size=ship.size, good=ship.good, load=ship.load)

    def sails(self, ship: Ship) -> bool:
        return ship.load == ship.size

    def unload(self, s: State, ship: Ship, key: str) -> None:
        s.supply[ship.good] += ship.load
        if s.ledger is not None:
            s.log(key, "", ship.load, "goods", ship.good, ship.place, "supply")
            s.add_facts(size=ship.size)
        ship.good, ship.load = "", 0


def write_keep(kept: dict[str, int]) -> str:
    return " ".join(["keep", *[f"{kept[good]} {good}" for good in GOODS if kept.get(good)]])


@lru_cache(maxsize=4096)
def read_keep(move: str) -> dict[str, int] | None:
    """The goods that a `keep` move names, or `None` if it is not one. Do not change the result."""
    words = move.split(" ")
    pairs = zip(words[1::2], words[2::2], strict=False)
    kept = {good: int(count) for count, good in pairs if count.isascii() and count.isdigit()}
    return kept if write_keep(kept) == move else None


@lru_cache(maxsize=4096)
def choices(held: tuple[int, ...], kinds: int, singles: int) -> list[str]:
    """Every way to use all the warehouse places and all the single places."""
    goods = {good: count for good, count in zip(GOODS, held, strict=True) if count}
    moves = []
    for whole in combinations(goods, kinds):
        for loose in combinations_with_replacement([good for good in goods if good not in whole], singles):
            kept = {good: count if good in whole else loose.count(good) for good, count in goods.items()}
            if all(kept[good] <= goods[good] for good in loose):
                moves.append(write_keep(kept))
    return list(dict.fromkeys(moves))
