"""The round: from the Governor clockwise, each player takes a role that is still free."""

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Verb
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import ADVENTURERS, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import BARE, Role
from gamecore.puerto_rico.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Round(Role):
    name = "role"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.verb = Verb("role", figures.roles)

    def moves(self, s: State, player: Player) -> list[str]:
        taken = s.taken
        return [move for role, move in self.verb.move.items() if role not in taken]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["role", role] | ["role", role, "bare"] if role in s.taken:
                return s.refuse("PR-round-1.taken", role=role)
            case ["role", role] if role in ADVENTURERS:
                count = len([tile for tile in s.roles if tile in ADVENTURERS])
                return s.refuse("PR-setup-1", players=len(s.players), count=count)
            case ["role", role, last] if last == BARE and role in s.roles:
                return self.verdict(s, "" if role == "recruiter" else "PR-round-4.bare")
            case [word] if word == PASS:
                return s.refuse("PR-round-1.pass")
        return super().why_not(s, words)

    def play(self, s: State, move: str) -> None:
        role = self.verb.thing[move]
        s.taken.append(role)
        if s.ledger is not None:
            s.tell("PR-round-1", s.player.name, role=role)
        self.collect(s, s.player, role)
        self.start(s, s.player, role)

    def collect(self, s: State, chooser: Player, role: str) -> None:
        if coins := s.roles[role]:
            s.roles[role] = 0
            chooser.coins += coins
            if s.ledger is not None:
                s.log("PR-round-2", chooser.name, coins, "coins", "", f"role:{role}", chooser.place, role)

    def start(self, s: State, chooser: Player, role: str) -> None:
        s.chooser = chooser
        s.first = self.first_to_act(s)
        s.used = []
        s.rules.roles[role].begin(s)

    def first_to_act(self, s: State) -> int:
        return s.chooser.seat

    def next_role(self, s: State) -> None:
        if len(s.taken) < self.figures.roles_per_round:
            self.ask_chooser(s)
        else:
            self.close(s)

    def close(self, s: State) -> None:
        """Everyone has chosen."""
        if s.last_round:
            s.tell("PR-end-1")
            s.end()
        else:
            self.finish(s)
            self.ask_chooser(s)

    def chooser(self, s: State, turn: int) -> Player:
        """Who makes this round's choice number `turn`, counted from 0."""
        return s.players[(s.governor + turn) % len(s.players)]

    def ask_chooser(self, s: State) -> None:
        player = self.chooser(s, len(s.taken))
        s.ask(self, player, self.moves(s, player))

    def finish(self, s: State) -> None:
        for role in self.left_over(s):
            s.roles[role] += 1
            if s.ledger is not None:
                s.log("PR-round-5", "", 1, "coins", "", "bank", f"role:{role}", role)
        s.taken = []
        s.round += 1
        s.governor = (s.governor + 1) % len(s.players)
        if s.ledger is not None:
            s.tell("PR-round-5.governor", s.names[s.governor], round=s.round)

    def left_over(self, s: State) -> list[str]:
        """The roles that gain a coin."""
        taken = s.taken
        return [role for role in s.roles if role not in taken]
