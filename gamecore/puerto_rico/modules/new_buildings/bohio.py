"""Bohio: its workers fill their owner's empty slots without waiting for the Recruiter.

A guest gains nothing by moving before the last moment. So its owner is asked just before they act, and only
if one of their empty slots could then make a difference. Any empty slot may be chosen.
"""

from collections.abc import Collection
from functools import partial
from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.adventurer import Adventurer
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.captain import Captain
from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.interlude import Interlude, Then, go_round
from gamecore.puerto_rico.modules.mixin import RoleMixin
from gamecore.puerto_rico.modules.pieces import ALL_BUILDINGS
from gamecore.puerto_rico.modules.smuggler import captured
from gamecore.puerto_rico.pieces import GOODS, LARGE_COMMERCIAL
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.round import Round
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.storage import Storage
from gamecore.puerto_rico.trader import Trader

BOHIO: Final = "bohio"
WANTED: Final = "wanted"  # a note: the empty sites for the sake of which the owner is being asked
ADVANTAGE: Final = "publishing-house"  # acts in every phase, for the chooser alone
MILLS: Final = tuple(tile.id for tile in ALL_BUILDINGS if tile.good)
AT_THE_START: Final = {
    "craftsman": (*GOODS, *MILLS, "factory", "canal", "distillery", "chapel", "tailor-shop"),
    "captain": ("lighthouse", "assembly-hall", "pension-office"),
    "adventurer": (),
}
ON_A_TURN: Final = {
    "planter": ("hacienda", "builders-yard", "hospital", "lumberyard", "park-authority"),
    "builder": ("quarry", "school", "church", "black-market", "notary", "lumberyard"),
    "trader": ("small-market", "large-market", "office", "trading-post", "zoning-office", "lumberyard"),
    "captain": ("harbor", "wharf", "small-wharf", "lighthouse"),
    "storage": ("small-warehouse", "large-warehouse", "storehouse"),
}
AT_THE_END: Final = tuple(tile.id for tile in ALL_BUILDINGS if tile.kind == LARGE_COMMERCIAL)


class Bohio(Interlude):
    name = BOHIO

    def moves(self, s: State, player: Player) -> list[str]:
        sites = [site for site in people.vacant(player) if site != BOHIO]
        guests = people.kinds(player, BOHIO) if set(sites) & set(s.notes[WANTED]) else []
        return [*[people.write_move("move", site, citizen) for citizen in guests for site in sites], PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if placing := people.read_placing(s, words, "move"):
            site, citizen = placing
            if site == BOHIO:
                return s.refuse("PR-new-14.itself")
            return people.no_slot(s, site) or s.refuse("PR-new-14.nobody", citizen=int(citizen))
        return s.refuse("PR-new-14.decide") if words[0] in s.rules.game.verbs else super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        site, citizen = people.read_move(move)
        people.shift(player, BOHIO, site, citizen)
        people.log(s, "PR-new-14", player, site, player.place, citizen, BOHIO)

    def settle_up(self, s: State, player: Player) -> None:
        del s.notes[WANTED]


def invite(s: State, player: Player, then: Then, sites: Collection[str]) -> None:
    if BOHIO in player.staff:
        s.notes[WANTED] = tuple(site for site in people.vacant(player) if site in sites)
        s.rules.phase(Bohio).open(s, player, then)
    else:
        then(s)


class GuestsAtTheStart(RoleMixin):
    def begin(self, s: State) -> None:
        go_round(s, self.invite_first, super().begin)

    def invite_first(self, s: State, player: Player, then: Then) -> None:
        doubles = player is s.chooser and self.name not in ON_A_TURN
        invite(s, player, then, (*AT_THE_START[self.name], ADVANTAGE * doubles))


class GuestsOnATurn(RoleMixin):
    def offer_turn(self, s: State, player: Player) -> bool:
        if BOHIO not in player.staff:
            return super().offer_turn(s, player)
        invite(s, player, partial(self.take_turn, seat=player.seat), self.useful(s, player))
        return True

    def useful(self, s: State, player: Player) -> Collection[str]:
        return (*ON_A_TURN[self.name], ADVANTAGE * (player is s.chooser))

    def take_turn(self, s: State, seat: int) -> None:
        if not super().offer_turn(s, s.players[seat]):
            self.next_turn(s)


class GuestsAfterAPhase(Round):
    """The last chance before a Recruiter's phase, in which no guest moves, or before the final score."""

    def next_role(self, s: State) -> None:
        if s.taken[-1] == "recruiter":
            super().next_role(s)
        else:
            go_round(s, self.invite_last, super().next_role)

    def invite_last(self, s: State, player: Player, then: Then) -> None:
        closing = len(s.taken) >= self.figures.roles_per_round
        sites = list(AT_THE_END) if s.last_round else []
        if "recruiter" not in s.taken or (closing and not s.last_round):
            chooser = self.chooser(s, 1 if closing else len(s.taken))  # the next Governor chose second
            if closing and captured(s):
                chooser = self.chooser(s, len(s.taken))  # the Smuggler still has a role to play
            sites += ["villa", ADVANTAGE * (player is chooser)]
        invite(s, player, then, sites)


class GuestPlanter(GuestsOnATurn, Planter):
    def useful(self, s: State, player: Player) -> Collection[str]:
        second_tile = s.turns > len(s.players)
        return (ADVANTAGE,) if second_tile and not player.staffs(ADVANTAGE) else super().useful(s, player)


class GuestBuilder(GuestsOnATurn, Builder): ...


class GuestCraftsman(GuestsAtTheStart, Craftsman): ...


class GuestTrader(GuestsOnATurn, Trader): ...


class GuestCaptain(GuestsAtTheStart, GuestsOnATurn, Captain):
    def useful(self, s: State, player: Player) -> Collection[str]:
        return super().useful(s, player) if any(player.goods.values()) else ()


class GuestStorage(GuestsOnATurn, Storage):
    def useful(self, s: State, player: Player) -> Collection[str]:
        return () if self.fits(player, list(player.goods.values())) else ON_A_TURN[self.name]


class GuestAdventurer(GuestsAtTheStart, Adventurer): ...


PARTS: Final = (
    GuestsAfterAPhase,
    GuestPlanter,
    GuestBuilder,
    GuestCraftsman,
    GuestTrader,
    GuestCaptain,
    GuestStorage,
    GuestAdventurer,
)
