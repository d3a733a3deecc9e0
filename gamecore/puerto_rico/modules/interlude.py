"""A decision that a module slips into a role's phase. Once it is made, the phase goes on where it stopped."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gamecore.core import PASS
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State

Then = Callable[[State], None]  # kept in the state and shared by its copies, so it may hold no piece of it
Visit = Callable[[State, Player, Then], None]
THEN: Final = "then"


class Interlude(Role):
    """One player makes moves until they pass or have none left. `settle_up` runs in either case."""

    once = False  # a single move ends it

    def open(self, s: State, player: Player, then: Then) -> None:
        s.notes[THEN] = then
        self.carry_on(s, player)

    def carry_on(self, s: State, player: Player) -> None:
        moves = self.moves(s, player)
        if moves and moves != [PASS]:
            s.ask(self, player, moves)
        else:
            self.close(s, player)

    def play(self, s: State, move: str) -> None:
        player = s.player
        if move != PASS:
            self.perform(s, player, move)
        if move == PASS or self.once:
            self.close(s, player)
        else:
            self.carry_on(s, player)

    def close(self, s: State, player: Player) -> None:
        then = s.notes.pop(THEN)
        self.settle_up(s, player)
        then(s)

    def settle_up(self, s: State, player: Player) -> None:
        """What follows from the player's moves, if they made any."""


def go_round(s: State, visit: Visit, then: Then, turn: int = 0) -> None:
    """Visit everyone from the chooser clockwise. A visit calls its last argument when it is over."""
    if turn == len(s.players):
        then(s)
    else:
        visit(s, s.in_order()[turn], partial(go_round, visit=visit, then=then, turn=turn + 1))
