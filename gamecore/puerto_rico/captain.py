"""Captain: round and round, each player must load one kind of good onto one ship, until nobody can."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import GOODS, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import Ship, State

WHARF: Final = "wharf"
ADVANTAGE: Final = "advantage"


@mypyc_attr(allow_interpreted_subclasses=True)
class Captain(Role):
    name = "captain"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.loads = {good: [f"ship {good} {size}" for size in figures.ships] for good in GOODS}
        self.cargo = {move: (good, i) for good in GOODS for i, move in enumerate(self.loads[good])}

    def carrier(self, s: State, good: str) -> Ship | None:
        """The ship that this kind is bound to."""
        for ship in s.ships:
            if ship.good == good:
                return ship
        return None

    def best_empty_ship(self, s: State) -> int:
        """The size of the largest ship that is still empty."""
        size = 0
        for ship in s.ships:
            if not ship.load:
                size = max(size, ship.size)
        return size

    def obstacle(self, s: State, player: Player, good: str, ship: Ship) -> str:
        held = player.goods[good]
        if not held:
            return "PR-captain-1.none"
        if ship.load == ship.size:
            return "PR-captain-4.full"
        if ship.load:
            return "" if ship.good == good else "PR-captain-3"
        if self.carrier(s, good) is not None:
            return "PR-captain-4.twice"
        return "PR-captain-7" if held > ship.size and self.best_empty_ship(s) > ship.size else ""

    def wharf_obstacle(self, s: State, player: Player) -> str:
        if not player.staffs(WHARF):
            return "PR-captain-11.unstaffed" if WHARF in player.slots else "PR-captain-11.none"
        return "PR-captain-11.once" if player.place in s.used else ""

    def cargo_moves(self, s: State, player: Player) -> list[str]:
        moves = []
        for good, held in player.goods.items():
            if held:
                for i, ship in enumerate(s.ships):
                    if not self.obstacle(s, player, good, ship):
                        moves.append(self.loads[good][i])
        return moves

    def moves(self, s: State, player: Player) -> list[str]:
        moves = self.cargo_moves(s, player)
        must_load = len(moves) > 0
        if not self.wharf_obstacle(s, player):
            moves += [f"ship {good} {WHARF}" for good, held in player.goods.items() if held]
        if not must_load:
            moves.append(PASS)
        return moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        player, ships = s.player, {str(ship.size): ship for ship in s.ships}
        match words:
            case ["ship", good, "wharf"] if good in GOODS:
                return s.refuse(self.wharf_obstacle(s, player) or "PR-captain-1.none", good=good)
            case ["ship", good, size] if good in GOODS and size in ships:
                ship, carrier = ships[size], self.carrier(s, good)
                facts = {"good": good, "held": player.goods[good], "size": ship.size, "cargo": ship.good}
                other = carrier.size if carrier else self.best_empty_ship(s)
                return self.verdict(s, self.obstacle(s, player, good, ship), other=other, **facts)
            case ["ship", good, size] if good in GOODS and size.isdigit():
                return s.refuse("PR-setup-1.ships", sizes=list(ships))
            case ["ship", good, size, count] if good in GOODS and size in ships and count.isdigit():
                return s.refuse("PR-captain-6", good=good)
            case [word] if word == PASS:
                good, index = self.cargo[self.cargo_moves(s, player)[0]]
                return s.refuse("PR-captain-2", good=good, size=s.ships[index].size)
        return super().why_not(s, words)

    def why_skipped(self, s: State, player: Player) -> str:
        return "PR-captain-1.no-room" if any(player.goods.values()) else "PR-captain-1.skip"

    def perform(self, s: State, player: Player, move: str) -> None:
        if move in self.cargo:
            good, index = self.cargo[move]
            ship = s.ships[index]
            self.load(s, player, good, ship, min(player.goods[good], ship.size - ship.load))
        else:
            self.use_wharf(s, player, move.split()[1])

    def load(self, s: State, player: Player, good: str, ship: Ship, count: int) -> None:
        player.goods[good] -= count
        ship.good = good
        ship.load += count
        if s.ledger is not None:
            s.log("PR-captain-6", player.name, count, "goods", good, player.place, ship.place)
            s.add_facts(size=ship.size)
        self.score(s, player, count, good)

    def use_wharf(self, s: State, player: Player, good: str) -> None:
        count = player.goods[good]
        s.used.append(player.place)
        self.send_away(s, player, good, count)
        self.score(s, player, count, good)

    def send_away(self, s: State, player: Player, good: str, count: int) -> None:
        s.return_goods(player, good, count, "PR-captain-11", WHARF)

    def score(self, s: State, player: Player, points: int, good: str) -> None:
        s.award(player, points, "PR-captain-8", good)
        self.reward_load(s, player)

    def reward_load(self, s: State, player: Player) -> None:
        """What any load brings besides its goods' points. It also gives everyone another turn."""
        if points := self.advantage(s, player):
            s.used.append(ADVANTAGE)
            s.award(player, points, "PR-captain-9")
        if player.staffs("harbor"):
            s.award(player, 1, "PR-captain-10", "harbor")
        s.last_turn = s.turns + len(s.players)

    def advantage(self, s: State, player: Player) -> int:
        return 1 if player is s.chooser and ADVANTAGE not in s.used else 0

    def hand_on(self, s: State) -> None:
        s.tell("PR-captain-13")
        s.rules.storage.begin(s)
