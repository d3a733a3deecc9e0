"""Recruiter: the Register's workers are dealt out, and everyone arranges all of theirs afresh."""

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Verb
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Recruiter(Role):
    name = "recruiter"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.verb = Verb("staff", [*figures.land_slots, *figures.buildings])

    def begin(self, s: State) -> None:
        self.advantage(s, s.chooser)
        self.deal(s)
        super().begin(s)

    def advantage(self, s: State, chooser: Player) -> None:
        if s.bare:
            s.tell("PR-round-4.bare", chooser.name)
        elif s.supply["workers"]:
            s.supply["workers"] -= 1
            chooser.idle += 1
            s.log("PR-recruiter-1", chooser.name, 1, "workers", "", "supply", chooser.place)
        else:
            s.tell("PR-recruiter-1.none", chooser.name)

    def deal(self, s: State) -> None:
        """One at a time, clockwise, so the first few players may get one more than the rest."""
        each, more = s.register // len(s.players), s.register % len(s.players)
        s.register = 0
        for turn, player in enumerate(s.in_order()):
            share = each + 1 if turn < more else each
            player.idle += share
            if share and s.ledger is not None:
                s.log("PR-recruiter-2", player.name, share, "workers", "", "register", player.place)

    def offer_turn(self, s: State, player: Player) -> bool:
        workers, slots = player.workers(), sum(player.slots.values())
        if not workers:
            s.tell("PR-recruiter-3.skip", player.name)
            return False
        if workers >= slots:
            player.staff = player.slots.copy()
            player.idle = workers - slots
            if s.ledger is not None:
                s.tell("PR-recruiter-4", player.name, placed=slots, idle=player.idle)
            return False
        self.lift(s, player, workers)
        return True

    def lift(self, s: State, player: Player, workers: int) -> None:
        player.staff = {}
        player.idle = workers
        if s.ledger is not None:
            s.tell("PR-recruiter-3.lift", player.name, workers=workers)
        s.ask(self, player, self.moves(s, player))

    def moves(self, s: State, player: Player) -> list[str]:
        """With the workers lifted, every site is free. `play` strikes each off as it fills."""
        move = self.verb.move
        return [move[site] for site in sorted(player.slots)]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["staff", site] if site in s.player.slots:
                return s.refuse("PR-tile-2.full", site=site, slots=s.player.slots[site])
            case ["staff", site] if site in self.verb.move:
                return s.refuse("PR-recruiter-3", site=site)
            case [word] if word == PASS:
                return s.refuse("PR-recruiter-4", idle=s.player.idle)
        return super().why_not(s, words)

    def play(self, s: State, move: str) -> None:
        player, site = s.player, self.verb.thing[move]
        player.staff[site] = staffed = player.staff.get(site, 0) + 1
        player.idle -= 1
        if s.ledger is not None:
            s.log("PR-recruiter-3", player.name, 1, "workers", site, player.place, player.place)
        if not player.idle:
            self.next_turn(s)
        elif staffed == player.slots[site]:
            s.legal.remove(move)

    def vacancies(self, player: Player) -> int:
        """The empty slots that call for new workers: those of buildings only."""
        empty = 0
        for site, slots in player.slots.items():
            if site not in self.figures.land_slots:
                empty += slots - player.staff.get(site, 0)
        return empty

    def refill_size(self, s: State) -> int:
        return max(sum([self.vacancies(player) for player in s.players]), self.figures.register)

    def finish(self, s: State) -> None:
        self.refill(s, self.refill_size(s))

    def refill(self, s: State, wanted: int) -> None:
        count = min(wanted, s.supply["workers"])
        s.supply["workers"] -= count
        s.register += count
        if s.ledger is not None:
            s.log("PR-recruiter-6", "", count, "workers", "", "supply", "register")
            s.add_facts(empty=sum([self.vacancies(p) for p in s.players]), least=self.figures.register)
        if count < wanted:
            self.run_short(s, wanted, count)

    def run_short(self, s: State, wanted: int, found: int) -> None:
        s.last_round = True
        s.tell("PR-recruiter-7", wanted=wanted, found=found)
