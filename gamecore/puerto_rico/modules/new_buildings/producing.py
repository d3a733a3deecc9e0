"""The new buildings of the Craftsman's phase: Canal and Distillery."""

from typing import Final

from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.modules.harvest import Tally, harvest
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

WATERED: Final = {"fruit": "large-fruit-depot", "sugar": "large-sugar-mill"}


class Canal(Craftsman):
    def waters(self, player: Player, good: str) -> bool:
        return good in WATERED and player.staffs("canal") > 0 and player.staffs(WATERED[good]) > 0

    def output(self, player: Player, good: str) -> int:
        output = super().output(player, good)
        return output + 1 if output and self.waters(player, good) else output

    def produce(self, s: State, player: Player) -> dict[str, int]:
        received = super().produce(s, player)
        for good, count in received.items():
            if self.waters(player, good) and count == self.output(player, good):
                s.tell("PR-new-10", player.name, good=good)
        return received


class Distillery(Tally):
    """It pays at the end of the phase, so that the chooser's extra good counts (PR-open-10)."""

    distils_extras = True

    def hand_on(self, s: State) -> None:
        for player in s.in_order():
            made = harvest(player, self.distils_extras)
            del made["corn"]
            if player.staffs("distillery") and made:
                good, count = made.most_common(1)[0]
                if count > 1:
                    s.pay(player, count - 1, "PR-new-19", "distillery")
                    s.add_facts(good=good, made=count)
        super().hand_on(s)


class DistilleryWithoutExtra(Distillery):
    distils_extras = False
