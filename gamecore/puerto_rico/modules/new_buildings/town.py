"""The Trading Post, the Church, and the two large buildings."""

from collections import Counter
from typing import Final

from gamecore.ledger import Refusal
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.modules.needs import unstaffed
from gamecore.puerto_rico.pieces import GOODS, LARGE_COMMERCIAL, Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.scoring import Scoring
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.trader import Trader

TRADING_POST: Final = "trading-post"
CATHEDRAL_POINTS: Final = (0, 1, 3, 6, 10)  # by sets of three like land tiles


class TradingPost(Trader):
    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        if player.staffs(TRADING_POST):
            moves[-1:-1] = [f"sell {good} {TRADING_POST}" for good, held in player.goods.items() if held]
        return moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["sell", good, "trading-post"] if good in GOODS:
                return unstaffed(s, s.player, TRADING_POST) or s.refuse("PR-trader-1", good=good)
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        if move.endswith(TRADING_POST):
            good = move.split()[1]
            s.return_goods(player, good, 1, "PR-new-15", TRADING_POST)
            self.pay(s, player, good)
        else:
            super().perform(s, player, move)


def church_points(building: Building) -> int:
    return 2 if building.kind == LARGE_COMMERCIAL else 1 if building.points > 1 else 0


class Church(Builder):
    def build(self, s: State, player: Player, building: Building) -> None:
        points = church_points(building) if player.staffs("church") else 0
        super().build(s, player, building)
        if points:
            s.award(player, points, "PR-new-16", "church")


class Statue(Builder):
    def free_worker(self, s: State, player: Player, site: str, key: str, fallback: str, via: str) -> None:
        super().free_worker(s, player, site, key if site in player.slots else "PR-new-8", fallback, via)


class Cathedral(Scoring):
    def bonus(self, player: Player, building: str) -> tuple[str, int]:
        if building == "cathedral":
            return "PR-new-21", CATHEDRAL_POINTS[sum([n // 3 for n in Counter(player.land).values()])]
        return super().bonus(player, building)
