"""Black Market: a builder who is short may give back a worker, a good and a point, for a coin each."""

from typing import Final, NamedTuple

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.interlude import Interlude
from gamecore.puerto_rico.pieces import GOODS, Building
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

BLACK_MARKET: Final = "black-market"
DEBT: Final = "debt"  # a note


class Debt(NamedTuple):
    building: Building
    price: int  # fixed before anything is given back
    bare: bool
    given: tuple[str, ...] = ()  # the sorts of thing


def offers(player: Player) -> dict[str, list[str]]:
    """For each sort of thing that the player could give back, the moves that do it."""
    if not player.staffs(BLACK_MARKET):
        return {}
    sites = [people.PORTRAIT, *sorted(player.staff.keys() - {BLACK_MARKET})]
    found = {
        "workers": [
            people.write_move("dismiss", site, c) for site in sites for c in people.kinds(player, site)
        ],
        "goods": [f"return {good}" for good, held in player.goods.items() if held],
        "points": ["return point"] if player.points else [],
    }
    return {sort: moves for sort, moves in found.items() if moves}


class BlackMarket(Interlude):
    name = BLACK_MARKET

    def moves(self, s: State, player: Player) -> list[str]:
        debt: Debt = s.notes[DEBT]
        if player.coins >= debt.price:
            return []
        return [move for sort, moves in offers(player).items() if sort not in debt.given for move in moves]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        debt: Debt = s.notes[DEBT]
        match words:
            case ["return", "point"]:
                sort = thing = "points"
            case ["return", thing] if thing in GOODS:
                sort = "goods"
            case ["dismiss", "black-market"] | ["dismiss", "black-market", "citizen"]:
                return s.refuse("PR-new-12.itself")
            case ["dismiss", thing, *who] if who in ([], [people.CITIZEN]) and (
                thing == people.PORTRAIT or people.read_placing(s, words, "dismiss")
            ):
                if "workers" not in debt.given:
                    return s.refuse("PR-new-12.nobody", site=thing, citizen=len(who))
                sort = "workers"
            case [word, *_] if word in (PASS, "build"):
                return s.refuse(
                    "PR-new-12.owed", building=debt.building.id, short=debt.price - s.player.coins
                )
            case _:
                return super().why_not(s, words)
        return s.refuse("PR-new-12.once" if sort in debt.given else "PR-new-12.none", sort=sort, thing=thing)

    def perform(self, s: State, player: Player, move: str) -> None:
        thing, citizen = people.read_move(move)
        if move.startswith("dismiss"):
            sort = "workers"
            people.remove(player, thing, citizen)
            s.supply[people.CITIZENS if citizen else sort] += 1
            s.log("PR-new-12.worker", player.name, 1, sort, thing, player.place, "supply", BLACK_MARKET)
            s.add_facts(citizen=int(citizen))
        elif thing in GOODS:
            sort = "goods"
            s.return_goods(player, thing, 1, "PR-new-12.good", BLACK_MARKET)
        else:
            sort = "points"
            player.points -= 1
            if sum([other.points for other in s.players]) < self.figures.chips:  # else it was only noted down
                s.supply[sort] += 1
            s.log("PR-new-12.point", player.name, 1, sort, "", player.place, "supply", BLACK_MARKET)
        s.pay(player, 1, "PR-new-12", BLACK_MARKET)
        s.notes[DEBT] = s.notes[DEBT]._replace(given=(*s.notes[DEBT].given, sort))

    def settle_up(self, s: State, player: Player) -> None:
        s.bare = s.notes[DEBT].bare
        s.rules.builder.build(s, player, s.notes[DEBT].building)
        s.bare = False
        del s.notes[DEBT]


class BuysOnCredit(Builder):
    def reach(self, s: State, player: Player) -> int:
        return super().reach(s, player) + len(offers(player))

    def can_pay(self, s: State, player: Player, building: Building) -> bool:
        return super().can_pay(s, player, building) or (
            player.staffs(BLACK_MARKET) > 0
            and self.price(s, player, building.id) <= player.coins + len(offers(player))
        )

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        refusal = super().why_not(s, words)
        if refusal and refusal.key.endswith(".price") and s.player.staffs(BLACK_MARKET):
            return s.refuse("PR-new-12.short", most=len(offers(s.player)), **refusal.facts)
        return refusal

    def play(self, s: State, move: str) -> None:
        player, name = s.player, self.verb.thing.get(move)
        if name and (price := self.price(s, player, name)) > player.coins:
            s.notes[DEBT] = Debt(self.figures.buildings[name], price, s.bare)
            s.tell("PR-new-12.short", player.name, building=name, price=price, short=price - player.coins)
            s.rules.phase(BlackMarket).open(s, player, self.next_turn)
        else:
            super().play(s, move)

    def charge(self, s: State, player: Player, building: Building) -> None:
        if DEBT in s.notes:
            s.charge(player, s.notes[DEBT].price, "PR-builder-4", building.id)
        else:
            super().charge(s, player, building)
