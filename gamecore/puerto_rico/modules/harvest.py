"""What each player has produced in this Craftsman's phase, for the rules that look back at it."""

from collections import Counter
from typing import Final

from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

HARVEST: Final = "harvest"  # a note of each player: their goods, one by one
EXTRAS: Final = "extras"  # the same, for the chooser's advantage


def harvest(player: Player, extras: bool) -> Counter[str]:
    return Counter(player.notes.get(HARVEST, ()) + (player.notes.get(EXTRAS, ()) if extras else ()))


class Tally(Craftsman):
    def produce(self, s: State, player: Player) -> dict[str, int]:
        received = super().produce(s, player)
        player.notes[HARVEST] = tuple(Counter(received).elements())
        return received

    def perform(self, s: State, player: Player, move: str) -> None:
        super().perform(s, player, move)
        player.notes[EXTRAS] = (*player.notes.get(EXTRAS, ()), self.verb.thing[move])

    def hand_on(self, s: State) -> None:
        for player in s.players:
            player.notes.pop(HARVEST, None)
            player.notes.pop(EXTRAS, None)
        super().hand_on(s)
