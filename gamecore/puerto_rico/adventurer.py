"""Adventurer: the chooser gains a coin, and nobody else does anything."""

from mypy_extensions import mypyc_attr

from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Adventurer(Role):
    name = "adventurer"

    def begin(self, s: State) -> None:
        self.pay(s)
        self.hand_on(s)

    def pay(self, s: State) -> None:
        s.pay(s.chooser, 1, "PR-adventurer-1")
