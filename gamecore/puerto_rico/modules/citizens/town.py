"""Chapel, Tailor Shop, Notary, Pension Office, Villa and Town Square, and the citizens' own points."""

from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal, ScoreLine
from gamecore.puerto_rico.captain import Captain
from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.discounts import Discounts
from gamecore.puerto_rico.modules.interlude import Interlude, Then, go_round
from gamecore.puerto_rico.modules.people import CITIZENS, citizens
from gamecore.puerto_rico.pieces import GOODS, LARGE_COMMERCIAL, Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.recruiter import Recruiter
from gamecore.puerto_rico.scoring import Scoring
from gamecore.puerto_rico.state import State

PENSION_OFFICE: Final = "pension-office"
RETURNED: Final = "returned"  # a note: the kinds that the player has given to their Pension Office


class ChapelAndTailorShop(Craftsman):
    """Both act whether or not their owner produces anything."""

    def produce(self, s: State, player: Player) -> dict[str, int]:
        received = super().produce(s, player)
        if "chapel" in citizens(player):
            s.award(player, 1, "PR-citizens-9.point", "chapel")
        elif player.staffs("chapel"):
            s.pay(player, 1, "PR-citizens-9", "chapel")
        if player.staffs("tailor-shop") and citizens(player):
            s.pay(player, len(citizens(player)), "PR-citizens-14", "tailor-shop")
        return received


class Notary(Discounts):
    def rebates(self, player: Player, building: Building) -> dict[str, int]:
        if "notary" in citizens(player):
            coins = 2 if building.kind == LARGE_COMMERCIAL else 0
        else:
            coins = 1 if player.staffs("notary") and building.kind != LARGE_COMMERCIAL else 0
        return {**super().rebates(player, building), "PR-citizens-11": coins}

    def reach(self, s: State, player: Player) -> int:
        return super().reach(s, player) + 2 * player.staffs("notary")


class PensionOffice(Interlude):
    name = PENSION_OFFICE

    def obstacle(self, s: State, player: Player, good: str) -> str:
        if good in s.notes.get(RETURNED, ()):
            return "PR-citizens-12.kind"
        return "" if player.goods[good] else "PR-citizens-12.none"

    def moves(self, s: State, player: Player) -> list[str]:
        if not player.staffs(PENSION_OFFICE) or len(s.notes.get(RETURNED, ())) == len(citizens(player)):
            return []
        return [*[f"return {good}" for good in GOODS if not self.obstacle(s, player, good)], PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["return", good] if good in GOODS:
                return self.verdict(s, self.obstacle(s, s.player, good), good=good)
            case ["ship", *_]:
                return s.refuse("PR-citizens-12.decide")
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        good = move.split()[1]
        s.notes[RETURNED] = (*s.notes.get(RETURNED, ()), good)
        s.return_goods(player, good, 1, "PR-citizens-12.good", PENSION_OFFICE)
        s.award(player, 1, "PR-citizens-12", PENSION_OFFICE)

    def settle_up(self, s: State, player: Player) -> None:
        s.notes.pop(RETURNED, None)


class PensionsFirst(Captain):
    """Just before the first load, and so after an Assembly Hall has counted the same goods."""

    def next_turn(self, s: State) -> None:
        if s.turns:
            super().next_turn(s)
        else:
            go_round(s, self.visit_office, super().next_turn)

    def visit_office(self, s: State, player: Player, then: Then) -> None:
        s.rules.phase(PensionOffice).open(s, player, then)


class Villa(Recruiter):
    def begin(self, s: State) -> None:
        for player in s.in_order():
            if player.staffs("villa"):
                citizen = s.supply[CITIZENS] > 0
                pile = CITIZENS if citizen else "workers"
                if s.supply[pile]:
                    s.supply[pile] -= 1
                    people.add(player, people.PORTRAIT, citizen)
                    people.log(s, "PR-citizens-13", player, "", "supply", citizen, "villa")
                else:
                    s.tell("PR-citizens-13.none", player.name)
        super().begin(s)


class CitizensScore(Scoring):
    def bonus(self, player: Player, building: str) -> tuple[str, int]:
        if building == "town-square":
            return "PR-citizens-15", len(citizens(player))
        return super().bonus(player, building)

    def lines(self, player: Player) -> list[ScoreLine]:
        return [*super().lines(player), ScoreLine("PR-citizens-4", CITIZENS, "", len(citizens(player)))]


class CityHallCountsTailorShop(Scoring):
    """The other reading of PR-open-4."""

    def bonus(self, player: Player, building: str) -> tuple[str, int]:
        rule, points = super().bonus(player, building)
        return rule, points + (building == "city-hall" and "tailor-shop" in player.buildings)
