"""The table, and the ways in which pieces move on it. Each move of a piece names its rule."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from gamecore.chance import Dice, shuffled
from gamecore.core import BaseState, Phase, best
from gamecore.ledger import ScoreLine
from gamecore.puerto_rico.player import Player

if TYPE_CHECKING:
    from gamecore.puerto_rico.rules import Rules

ID: Final = "puerto-rico"


class Ship:
    def __init__(self, size: int, place: str, good: str = "", load: int = 0) -> None:
        self.size = size
        self.place = place  # in the ledger
        self.good = good
        self.load = load


class State(BaseState):
    def __init__(self, rules: Rules, names: list[str], players: list[Player], seed: int) -> None:
        super().__init__(ID, names, seed)
        self.rules = rules
        self.players = players
        self.governor = 0  # a seat
        self.roles: dict[str, int] = {}  # the coins on each role tile
        self.taken: list[str] = []
        self.ships: list[Ship] = []
        self.shop: list[str] = []
        self.offer: list[str] = []
        self.stack: list[str] = []  # top first
        self.discard: list[str] = []
        self.register = 0
        self.supply: dict[str, int] = {}  # workers, points, quarries and each good
        self.market: dict[str, int] = {}  # the copies left of each building
        self.last_round = False

        # Within a role's phase
        self.player = players[0]  # to move
        self.chooser = players[0]
        self.first = 0  # the seat that acts first
        self.turns = 0  # turns begun
        self.last_turn = 0  # the phase ends when `turns` gets here
        self.used: list[str] = []  # once-only effects that are spent
        self.produced: list[str] = []  # the kinds that the Craftsman received
        self.bare = False  # the move being played declines its free worker

    def copy(self) -> State:
        twin = State(self.rules, self.names, [player.copy() for player in self.players], self.seed)
        self.copy_base_to(twin)
        twin.governor = self.governor
        twin.roles = self.roles.copy()
        twin.taken = self.taken.copy()
        twin.ships = [Ship(ship.size, ship.place, ship.good, ship.load) for ship in self.ships]
        twin.shop = self.shop.copy()
        twin.offer = self.offer.copy()
        twin.stack = self.stack.copy()
        twin.discard = self.discard.copy()
        twin.register = self.register
        twin.supply = self.supply.copy()
        twin.market = self.market.copy()
        twin.last_round = self.last_round
        twin.player = twin.players[self.player.seat]
        twin.chooser = twin.players[self.chooser.seat]
        twin.first = self.first
        twin.turns = self.turns
        twin.last_turn = self.last_turn
        twin.used = self.used.copy()
        twin.produced = self.produced.copy()
        return twin

    def ask(self, phase: Phase[State], player: Player, moves: list[str]) -> None:
        """Wait for this player to choose one of these moves."""
        self.phase = phase
        self.player = player
        self.seat = player.seat
        self.legal = moves

    def in_order(self) -> list[Player]:
        """Everyone, clockwise from the one who acts first in this phase."""
        return self.players[self.first :] + self.players[: self.first]

    def pay(self, player: Player, coins: int, key: str, via: str = "") -> None:
        """Coins from the Bank, which never runs out (PR-parts-6)."""
        player.coins += coins
        if self.ledger is not None:
            self.log(key, player.name, coins, "coins", "", "bank", player.place, via)

    def charge(self, player: Player, coins: int, key: str, via: str = "") -> None:
        player.coins -= coins
        if self.ledger is not None:
            self.log(key, player.name, coins, "coins", "", player.place, "bank", via)

    def award(self, player: Player, points: int, key: str, via: str = "") -> None:
        self.rules.scoring.award(self, player, points, key, via)

    def give_goods(self, player: Player, good: str, count: int, key: str, via: str = "") -> None:
        self.supply[good] -= count
        player.goods[good] += count
        if self.ledger is not None:
            self.log(key, player.name, count, "goods", good, "supply", player.place, via)

    def return_goods(self, player: Player, good: str, count: int, key: str, via: str = "") -> None:
        player.goods[good] -= count
        self.supply[good] += count
        if self.ledger is not None:
            self.log(key, player.name, count, "goods", good, player.place, "supply", via)

    def draw_estate(self, key: str) -> str:
        """The top of the stack, made anew from the discards if it is empty. One of them must have a tile."""
        if not self.stack:
            self.stack, self.discard = self.shuffle(self.discard), []
            self.log(key, "", len(self.stack), "land", "", "discard", "stack")
        return self.stack.pop(0)

    def position(self) -> dict[str, Any]:
        return self.rules.setup.write(self)

    def redeal(self, roll: Dice) -> None:
        self.stack = shuffled(sorted(self.stack), roll)

    def as_seen(self, start: BaseState) -> BaseState:
        """Chips won since then were seen. Those gone from the supply before are taken to be evenly shared."""
        assert isinstance(start, State)
        rivals = [player for player in start.players if player.seat != self.seat]
        gone = self.rules.figures.chips - start.supply["points"] - start.players[self.seat].points
        share = max(0, gone) // len(rivals)
        if all(rival.points == share for rival in rivals):
            return self
        seen = self.copy()
        for rival in rivals:
            seen.players[rival.seat].points += share - rival.points
        return seen

    def log_setup(self) -> None:
        self.rules.setup.log(self)

    def score_sheet(self) -> list[list[ScoreLine]]:
        return [self.rules.scoring.lines(player) for player in self.players]

    def tie_breaks(self) -> list[int]:
        return [self.rules.scoring.tie_break(player) for player in self.players]

    def winners(self) -> list[int]:
        return best({player.seat: self.rules.scoring.rank(player) for player in self.players})
