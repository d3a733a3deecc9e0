"""Trader: one optional sale apiece. The Trading House is `shop` in the state."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Verb
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import GOODS, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State

MARKET_COINS: Final = {"small-market": 1, "large-market": 2}


@mypyc_attr(allow_interpreted_subclasses=True)
class Trader(Role):
    name = "trader"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.verb = Verb("sell", GOODS)

    def full(self, s: State) -> bool:
        return len(s.shop) >= self.figures.shop_spaces

    def obstacle(self, s: State, player: Player, good: str) -> str:
        if not player.goods[good]:
            return "PR-trader-1"
        if self.full(s):
            return "PR-trader-5"
        if good in s.shop and not player.staffs("office"):
            return "PR-trader-4.office" if "office" in player.slots else "PR-trader-4"
        return ""

    def moves(self, s: State, player: Player) -> list[str]:
        moves = []
        for good, held in player.goods.items():
            if held and not self.obstacle(s, player, good):
                moves.append(self.verb.move[good])
        moves.append(PASS)
        return moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["sell", good] if good in GOODS:
                obstacle = self.obstacle(s, s.player, good)
                return self.verdict(s, obstacle, good=good, spaces=self.figures.shop_spaces)
        return super().why_not(s, words)

    def why_skipped(self, s: State, player: Player) -> str:
        if not any(player.goods.values()):
            return "PR-trader-1.skip"
        return "PR-trader-5.skip" if self.full(s) else "PR-trader-4.skip"

    def perform(self, s: State, player: Player, move: str) -> None:
        good = self.verb.thing[move]
        key = "PR-trader-8" if good in s.shop else "PR-trader-1"
        player.goods[good] -= 1
        s.shop.append(good)
        s.log(key, player.name, 1, "goods", good, player.place, "shop")
        self.pay(s, player, good)
        for market in self.markets(player):
            s.pay(player, MARKET_COINS[market], "PR-trader-7", market)

    def pay(self, s: State, player: Player, good: str) -> None:
        s.pay(player, self.figures.prices[good], "PR-trader-2", good)
        if coins := self.advantage(s, player):
            s.pay(player, coins, "PR-trader-3")

    def advantage(self, s: State, player: Player) -> int:
        return 1 if player is s.chooser else 0

    def markets(self, player: Player) -> list[str]:
        return [market for market in MARKET_COINS if player.staffs(market)]

    def finish(self, s: State) -> None:
        if self.full(s):
            self.clear(s, "PR-trader-6")
        elif s.shop and s.ledger is not None:
            s.tell("PR-trader-6.stays", size=len(s.shop), spaces=self.figures.shop_spaces)

    def clear(self, s: State, key: str) -> None:
        for good in s.shop:
            s.supply[good] += 1
            s.log(key, "", 1, "goods", good, "shop", "supply")
        s.shop = []
