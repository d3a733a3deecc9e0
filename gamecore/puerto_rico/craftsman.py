"""Craftsman: everyone produces. Then the chooser may take one more of a good they just produced."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Verb
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import GOODS, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State

FACTORY_COINS: Final = (0, 0, 1, 2, 3, 5)  # by the number of kinds received


@mypyc_attr(allow_interpreted_subclasses=True)
class Craftsman(Role):
    name = "craftsman"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.verb = Verb("extra", GOODS)
        self.mills = {good: [b.id for b in figures.buildings.values() if b.good == good] for good in GOODS}

    def begin(self, s: State) -> None:
        for player in s.in_order():
            self.produce(s, player)
        self.chooser_only(s)

    def chooser_only(self, s: State) -> None:
        s.turns = (s.chooser.seat - s.first) % len(s.players)
        s.last_turn = s.turns + 1
        self.next_turn(s)

    def processing(self, player: Player, good: str) -> int:
        """The workers in the production buildings of this good."""
        workers = 0
        for mill in self.mills[good]:
            workers += player.staffs(mill)
        return workers

    def output(self, player: Player, good: str) -> int:
        """What the player can produce of a good, supply allowing."""
        estates = player.staff.get(good, 0)
        return estates if good == "corn" else min(estates, self.processing(player, good))

    def produce(self, s: State, player: Player) -> dict[str, int]:
        received: dict[str, int] = {}
        for good in GOODS:
            if good in player.staff and (output := self.output(player, good)):
                if count := min(output, s.supply[good]):
                    s.give_goods(
                        player, good, count, "PR-craftsman-2" if good == "corn" else "PR-craftsman-3"
                    )
                    received[good] = count
                if count < output:
                    s.tell("PR-craftsman-4", player.name, good=good, wanted=output, found=count)
        if not received and s.ledger is not None:
            s.tell("PR-craftsman-1", player.name)
        if player.staffs("factory") and FACTORY_COINS[len(received)]:
            s.pay(player, FACTORY_COINS[len(received)], "PR-craftsman-6", "factory")
            s.add_facts(kinds=len(received))
        if player is s.chooser:
            s.produced = list(received)
        return received

    def obstacle(self, s: State, good: str) -> str:
        if good not in s.produced:
            return "PR-craftsman-5.kind"
        return "" if s.supply[good] else "PR-craftsman-5.supply"

    def moves(self, s: State, player: Player) -> list[str]:
        return [*[self.verb.move[good] for good in s.produced if not self.obstacle(s, good)], PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["extra", good] if good in GOODS:
                return self.verdict(s, self.obstacle(s, good), good=good)
        return super().why_not(s, words)

    def why_skipped(self, s: State, player: Player) -> str:
        return "PR-craftsman-5.supply" if s.produced else "PR-craftsman-5.skip"

    def perform(self, s: State, player: Player, move: str) -> None:
        s.give_goods(player, self.verb.thing[move], 1, "PR-craftsman-5")
