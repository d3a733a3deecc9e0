"""Publishing House: its owner's advantage is doubled, whichever role they choose."""

from typing import Final

from gamecore.ledger import Refusal
from gamecore.puerto_rico.adventurer import Adventurer
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.captain import Captain
from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.modules.harvest import EXTRAS, Tally
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.recruiter import Recruiter
from gamecore.puerto_rico.round import Round
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.trader import Trader

PUBLISHING_HOUSE: Final = "publishing-house"
SECOND: Final = "\nsecond"  # in `used`, where it can be no player's name


def times(player: Player) -> int:
    return 2 if player.staffs(PUBLISHING_HOUSE) else 1


class Announces(Round):
    def start(self, s: State, chooser: Player, role: str) -> None:
        if times(chooser) > 1 and role != "smuggler":
            s.tell("PR-new-5", chooser.name)
        super().start(s, chooser, role)


class SecondTile(Planter):
    """One more turn, after everyone's. The chooser's quarry and the Hospital go with the first tile only."""

    def begin(self, s: State) -> None:
        s.turns = 0
        s.last_turn = len(s.players) + 1
        self.next_turn(s)

    def offer_turn(self, s: State, player: Player) -> bool:
        if s.turns <= len(s.players):
            return super().offer_turn(s, player)
        if times(s.chooser) == 1:
            return False
        s.used.append(SECOND)
        s.tell("PR-new-5.planter", s.chooser.name)
        return super().offer_turn(s, s.chooser)

    def may_take_quarry(self, s: State, player: Player) -> bool:
        return player.staffs("builders-yard") > 0 if SECOND in s.used else super().may_take_quarry(s, player)

    def obstacle(self, s: State, player: Player, tile: str) -> str:
        found = super().obstacle(s, player, tile)
        return "PR-new-6.quarry" if SECOND in s.used and found in ("PR-planter-2", "PR-planter-6") else found

    def draw_obstacle(self, s: State, player: Player) -> str:
        return super().draw_obstacle(s, player) or ("PR-new-6.draw" if SECOND in s.used else "")

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        return super().why_not(s, words) or self.verdict(s, "PR-round-4.bare" if SECOND in s.used else "")

    def hospital(self, s: State, player: Player, tile: str) -> None:
        if SECOND in s.used:
            s.tell("PR-new-6", player.name)
        else:
            super().hospital(s, player, tile)


class SecondWorker(Recruiter):
    def advantage(self, s: State, chooser: Player) -> None:
        super().advantage(s, chooser)
        if times(chooser) > 1 and s.supply["workers"] and not s.bare:
            s.supply["workers"] -= 1
            chooser.idle += 1
            s.log(
                "PR-new-5.recruiter",
                chooser.name,
                1,
                "workers",
                "",
                "supply",
                chooser.place,
                PUBLISHING_HOUSE,
            )


class SecondGood(Craftsman):
    def perform(self, s: State, player: Player, move: str) -> None:
        super().perform(s, player, move)
        if times(player) > 1 and SECOND not in s.used:
            s.used.append(SECOND)
            s.turns -= 1


class TwoDifferentGoods(Tally):
    """The other reading of PR-open-9."""

    def obstacle(self, s: State, good: str) -> str:
        return super().obstacle(s, good) or ("PR-open-9" if good in s.chooser.notes.get(EXTRAS, ()) else "")

    def why_skipped(self, s: State, player: Player) -> str:
        return "PR-open-9" if EXTRAS in player.notes else super().why_skipped(s, player)


class DoubleDiscount(Builder):
    def advantage(self, s: State, player: Player) -> int:
        return super().advantage(s, player) * times(player)


class DoubleCoin(Trader):
    def advantage(self, s: State, player: Player) -> int:
        return super().advantage(s, player) * times(player)


class DoublePoint(Captain):
    def advantage(self, s: State, player: Player) -> int:
        return super().advantage(s, player) * times(player)


class DoubleFind(Adventurer):
    def pay(self, s: State) -> None:
        super().pay(s)
        if times(s.chooser) > 1:
            s.pay(s.chooser, 1, "PR-new-5.adventurer", PUBLISHING_HOUSE)


PARTS: Final = (
    Announces,
    SecondTile,
    SecondWorker,
    SecondGood,
    DoubleDiscount,
    DoubleCoin,
    DoublePoint,
    DoubleFind,
)
