"""What all roles share: everyone has a turn, clockwise from the chooser (PR-round-3)."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Phase
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

BARE: Final = "bare"


@mypyc_attr(allow_interpreted_subclasses=True)
class Role(Phase[State]):
    """A role lists a player's `moves`, `perform`s one, and may `begin` and `finish` in its own way.

    Its `obstacle` is the one test of a move: the key of the rule that forbids it, or nothing. `moves` keeps
    what has no obstacle, and `why_not` adds the numbers, so the two cannot disagree.
    """

    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def begin(self, s: State) -> None:
        s.turns = 0
        s.last_turn = len(s.players)
        self.next_turn(s)

    def next_turn(self, s: State) -> None:
        players = s.players
        while s.turns < s.last_turn:
            player = players[(s.first + s.turns) % len(players)]
            s.turns += 1
            if self.offer_turn(s, player):
                return
        self.finish(s)
        self.hand_on(s)

    def offer_turn(self, s: State, player: Player) -> bool:
        """Ask the player for a move, unless all they could do is pass."""
        moves = self.moves(s, player)
        if len(moves) > 1 or moves[0] != PASS:
            s.ask(self, player, moves)
            return True
        if s.ledger is not None:
            s.tell(self.why_skipped(s, player), player.name)
        return False

    def play(self, s: State, move: str) -> None:
        if move != PASS:
            self.perform(s, s.player, move)
        elif s.ledger is not None:
            s.tell("PR-round-4", s.player.name)
        self.next_turn(s)

    def play_unlisted(self, s: State, move: str) -> None:
        s.bare = move.endswith(BARE)
        self.play(s, move.removesuffix(f" {BARE}"))
        s.bare = False

    def moves(self, s: State, player: Player) -> list[str]:
        raise NotImplementedError

    def perform(self, s: State, player: Player, move: str) -> None:
        raise NotImplementedError

    def why_skipped(self, s: State, player: Player) -> str:
        raise NotImplementedError

    def finish(self, s: State) -> None:
        """The upkeep at the end of the phase."""

    def hand_on(self, s: State) -> None:
        s.rules.round.next_role(s)

    def verdict(self, s: State, obstacle: str, **facts: object) -> Refusal | None:
        return s.refuse(obstacle, **facts) if obstacle else None

    def free_worker(self, s: State, player: Player, site: str, key: str, fallback: str, via: str) -> None:
        """The Hospital's or the School's worker: from the supply, or failing that from the Register."""
        if s.bare:
            s.tell("PR-round-4.bare", player.name)
        elif s.supply["workers"]:
            s.supply["workers"] -= 1
            self.seat_worker(player, site)
            s.log(key, player.name, 1, "workers", site, "supply", player.place, via)
        elif s.register:
            s.register -= 1
            self.seat_worker(player, site)
            s.log(fallback, player.name, 1, "workers", site, "register", player.place, via)
        else:
            s.tell(f"{fallback}.none", player.name)

    def seat_worker(self, player: Player, site: str) -> None:
        if site in player.slots:
            player.staff[site] = player.staff.get(site, 0) + 1
        else:
            player.idle += 1
