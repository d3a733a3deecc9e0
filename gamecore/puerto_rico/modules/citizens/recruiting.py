"""The Recruiter's phase with citizens: one is on each Register, and each stands where its owner puts it."""

from typing import Final

from gamecore.core import PASS
from gamecore.ledger import Refusal
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.interlude import Interlude
from gamecore.puerto_rico.modules.mixin import RoleMixin
from gamecore.puerto_rico.modules.people import CITIZENS, ON_REGISTER, PORTRAIT
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.recruiter import Recruiter
from gamecore.puerto_rico.state import State

DEALT: Final = "dealt"  # a note: the heads that have left the Register in this phase
# With one of these buildings it matters who stands where.
TELLING: Final = ("zoning-office", "chapel", "park-authority", "notary", "bohio", "black-market")


class Deal(Interlude):
    """While the Register has both, the player who is dealt the next head says which they take."""

    name = "deal"
    once = True

    def moves(self, s: State, player: Player) -> list[str]:
        return ["recruit citizen", "recruit worker"]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        return s.refuse("PR-citizens-6") if words[0] in (PASS, "staff") else super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        take(s, player, move.endswith(people.CITIZEN))


def take(s: State, player: Player, citizen: bool) -> None:
    people.leave_register(s, citizen)
    people.add(player, PORTRAIT, citizen)
    people.log(s, "PR-citizens-6", player, "", "register", citizen)
    s.notes[DEALT] += 1


class CitizenRecruiter(Recruiter):
    def deal(self, s: State) -> None:
        s.notes[DEALT] = 0  # `next_turn` deals, since it may have to stop and ask

    def next_turn(self, s: State) -> None:
        if DEALT in s.notes and people.on_register(s, True):
            player = s.in_order()[s.notes[DEALT] % len(s.players)]
            if people.on_register(s, False):
                s.rules.phase(Deal).open(s, player, self.next_turn)
                return
            take(s, player, True)
        if DEALT in s.notes:
            first = s.first
            s.first = (first + s.notes.pop(DEALT)) % len(s.players)
            super().deal(s)
            s.first = first
        super().next_turn(s)

    def offer_turn(self, s: State, player: Player) -> bool:
        count = len(people.citizens(player))
        player.notes[CITIZENS] = (PORTRAIT,) * count
        if 0 < count < player.workers() and any(site in player.slots for site in TELLING):
            self.lift(s, player, player.workers())
            return True
        if super().offer_turn(s, player):
            return True
        slots = [site for site in sorted(player.staff) for _ in range(player.staff[site])]
        player.notes[CITIZENS] = tuple([*slots, *[PORTRAIT] * count][:count])
        return False

    def moves(self, s: State, player: Player) -> list[str]:
        sites = people.vacant(player)
        return [people.write_move("staff", site, c) for c in people.kinds(player, PORTRAIT) for site in sites]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if placing := people.read_placing(s, words, "staff"):
            return people.no_slot(s, placing[0]) or s.refuse("PR-citizens-3", citizen=int(placing[1]))
        return super().why_not(s, words)

    def play(self, s: State, move: str) -> None:
        player, (site, citizen) = s.player, people.read_move(move)
        people.shift(player, PORTRAIT, site, citizen)
        people.log(s, "PR-citizens-3" if citizen else "PR-recruiter-3", player, site, player.place, citizen)
        if player.idle and people.vacant(player):
            s.ask(self, player, self.moves(s, player))
        else:
            self.next_turn(s)

    def refill(self, s: State, wanted: int) -> None:
        if s.supply[CITIZENS]:
            s.supply[CITIZENS] -= 1
            s.register += 1
            s.notes[ON_REGISTER] += 1
            s.log("PR-citizens-2", "", 1, "workers", "", "supply", "register")
            s.add_facts(citizen=1, wanted=wanted)
            wanted -= 1
        super().refill(s, wanted)

    def run_short(self, s: State, wanted: int, found: int) -> None:
        s.tell("PR-citizens-5", missing=wanted - found)


class LastOnTheRegister(RoleMixin):
    """When the Hospital or the School must take from the Register, its citizen is the last to go."""

    def free_worker(self, s: State, player: Player, site: str, key: str, fallback: str, via: str) -> None:
        if s.bare or s.supply["workers"] or people.on_register(s, False) or not s.register:
            super().free_worker(s, player, site, key, fallback, via)
        else:
            people.leave_register(s, True)
            people.add(player, site if site in player.slots else PORTRAIT, True)
            people.log(s, "PR-citizens-3.register", player, site, "register", True, via)


class CitizenPlanter(LastOnTheRegister, Planter): ...


class CitizenBuilder(LastOnTheRegister, Builder): ...
