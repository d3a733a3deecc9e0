"""Module III, the Smuggler: a role for its chooser alone, who raids, plunders, poaches or captures."""

from typing import Final

from gamecore.core import PASS
from gamecore.errors import PositionError
from gamecore.ledger import Refusal
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.interlude import Interlude
from gamecore.puerto_rico.pieces import ADVENTURERS, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.round import Round
from gamecore.puerto_rico.setup import Given, Setup, read
from gamecore.puerto_rico.state import Ship, State
from gamecore.variants import Variant

ID = SMUGGLER = "smuggler"
MARKER: Final = "marker"  # a note: the seat of whoever last chose the Smuggler
CAPTURED: Final = "captured"  # a note: the role that they hold
POACHED: Final = "poached"  # a note: the workers that they have kept so far
MOST_KEPT: Final = 3  # goods, or workers
RANSOM: Final = 3


def holder(s: State) -> Player | None:
    return s.players[s.notes[MARKER]] if MARKER in s.notes else None


def captured(s: State) -> str:
    role: str = s.notes.get(CAPTURED, "")
    return role


def surplus(s: State) -> int:
    """The workers on the Register beyond one for each player."""
    return max(0, s.register - len(s.players))


class Smuggler(Role):
    name = SMUGGLER

    def begin(self, s: State) -> None:
        s.notes[MARKER] = s.chooser.seat
        s.tell("PR-smuggler-7", s.chooser.name)
        s.turns = (s.chooser.seat - s.first) % len(s.players)
        s.last_turn = s.turns + 1
        self.next_turn(s)

    def moves(self, s: State, player: Player) -> list[str]:
        return [
            *[f"raid {ship.size}" for ship in s.ships if ship.load],
            *(["plunder"] if s.shop else []),
            *(["poach"] if surplus(s) else []),
            *[f"capture {role}" for role in s.roles if role not in s.taken],
            PASS,
        ]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        ships = {str(ship.size): ship for ship in s.ships}
        match words:
            case ["raid", size, *_] if size in ships and not ships[size].load:
                return s.refuse("PR-smuggler-2.empty", size=int(size))
            case ["raid", size, kept] if size in ships and kept.isascii() and kept.isdigit():
                most = min(MOST_KEPT, ships[size].load)
                return self.verdict(s, "PR-smuggler-2.most" if int(kept) > most else "", most=most)
            case ["raid", size] if size.isdigit():
                return s.refuse("PR-setup-1.ships", sizes=list(ships))
            case ["plunder"]:
                return s.refuse("PR-smuggler-3")
            case ["poach"]:
                return s.refuse("PR-smuggler-4.few", size=s.register, least=len(s.players))
            case ["capture", role] if role in s.taken:
                return s.refuse("PR-smuggler-5", role=role)
            case ["capture", role] if role in ADVENTURERS:
                return s.rules.round.why_not(s, ["role", role])
        return super().why_not(s, words)

    def why_skipped(self, s: State, player: Player) -> str:
        return "PR-smuggler-1"

    def play(self, s: State, move: str) -> None:
        if move == "poach":
            s.notes[POACHED] = 0
            s.tell("PR-smuggler-4.begin", s.player.name, surplus=surplus(s), least=len(s.players))
            s.rules.phase(Poach).open(s, s.player, self.next_turn)
        else:
            super().play(s, move)

    def perform(self, s: State, player: Player, move: str) -> None:
        match move.split():
            case ["raid", size, *kept]:
                ship = next(ship for ship in s.ships if ship.size == int(size))
                self.raid(s, player, ship, int(kept[0]) if kept else min(MOST_KEPT, ship.load))
            case ["capture", role]:
                self.capture(s, player, role)
            case _:
                goods = len(s.shop)
                s.rules.trader.clear(s, "PR-smuggler-3.good")
                s.award(player, goods, "PR-smuggler-3", SMUGGLER)

    def raid(self, s: State, player: Player, ship: Ship, kept: int) -> None:
        if kept:
            ship.load -= kept
            player.goods[ship.good] += kept
            s.log("PR-smuggler-2", player.name, kept, "goods", ship.good, ship.place, player.place, SMUGGLER)
            s.add_facts(size=ship.size)
        if ship.load:
            s.rules.storage.unload(s, ship, "PR-smuggler-2.rest")
        ship.good = ""

    def capture(self, s: State, player: Player, role: str) -> None:
        s.notes[CAPTURED] = role
        s.tell("PR-smuggler-5", player.name, role=role)
        self.take_coins(s, player, role)

    def take_coins(self, s: State, player: Player, role: str) -> None:
        """The coins on a captured role go with it (PR-open-13)."""
        s.rules.round.collect(s, player, role)


class Poach(Interlude):
    """Those who are kept go straight from the Register to a slot. The rest of the surplus then leaves."""

    name = "poach"

    def moves(self, s: State, player: Player) -> list[str]:
        if s.notes[POACHED] == MOST_KEPT or not surplus(s):
            return []
        kinds = [citizen for citizen in (False, True) if people.on_register(s, citizen)]
        return [*[people.write_move("staff", site, c) for c in kinds for site in people.vacant(player)], PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if words == ["staff", people.PORTRAIT]:
            return s.refuse("PR-smuggler-4.portrait")
        if placing := people.read_placing(s, words, "staff"):
            return people.no_slot(s, placing[0]) or s.refuse("PR-smuggler-4.citizen")
        return super().why_not(s, words)

    def perform(self, s: State, player: Player, move: str) -> None:
        site, citizen = people.read_move(move)
        people.leave_register(s, citizen)
        people.add(player, site, citizen)
        people.log(s, "PR-smuggler-4", player, site, "register", citizen, SMUGGLER)
        s.notes[POACHED] += 1

    def settle_up(self, s: State, player: Player) -> None:
        del s.notes[POACHED]
        if rest := surplus(s):
            s.register -= rest
            s.supply["workers"] += rest
            s.log("PR-smuggler-4.rest", "", rest, "workers", "", "register", "supply", SMUGGLER)


class SmugglerRound(Round):
    def moves(self, s: State, player: Player) -> list[str]:
        moves = super().moves(s, player)
        return [move for move in moves if move != f"role {SMUGGLER}"] if player is holder(s) else moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        if words == ["role", SMUGGLER] and SMUGGLER not in s.taken:
            return s.refuse("PR-smuggler-7")
        return super().why_not(s, words)

    def owes_ransom(self, chooser: Player, smuggler: Player) -> bool:
        """With two players the Smuggler may choose the role themselves, for nothing (PR-open-14)."""
        return chooser is not smuggler

    def start(self, s: State, chooser: Player, role: str) -> None:
        if role == captured(s):
            del s.notes[CAPTURED]
            smuggler = s.players[s.notes[MARKER]]
            if self.owes_ransom(chooser, smuggler):
                s.pay(smuggler, RANSOM, "PR-smuggler-5.ransom", SMUGGLER)
                s.add_facts(role=role)
            else:
                s.tell("PR-open-14", chooser.name)
        super().start(s, chooser, role)

    def close(self, s: State) -> None:
        if role := s.notes.pop(CAPTURED, ""):
            smuggler = s.players[s.notes[MARKER]]
            s.taken.append(role)
            s.bare = False  # the move that ended the last phase declined its own worker only
            s.tell("PR-smuggler-5.plays", smuggler.name, role=role)
            self.collect(s, smuggler, role)
            self.start(s, smuggler, role)
        else:
            super().close(s)

    def chooser(self, s: State, turn: int) -> Player:
        extra = turn == self.figures.roles_per_round
        return s.players[s.notes[MARKER]] if extra else super().chooser(s, turn)

    def left_over(self, s: State) -> list[str]:
        return [role for role in super().left_over(s) if role != SMUGGLER]


class SmugglerSetup(Setup):
    def keys(self) -> list[str]:
        return [*super().keys(), SMUGGLER]

    def read_roles(self, s: State, given: Given) -> None:
        super().read_roles(s, given)
        if s.roles[SMUGGLER]:
            raise PositionError("smuggler-coins")
        stated = read.mapping(given.get(SMUGGLER), SMUGGLER, [MARKER, CAPTURED])
        if stated.get(MARKER) is not None:
            s.notes[MARKER] = read.seat(stated[MARKER], f"{SMUGGLER}.{MARKER}", s.names)
        if SMUGGLER in s.taken:
            chooser = (s.governor + s.taken.index(SMUGGLER)) % len(s.players)
            if s.notes.setdefault(MARKER, chooser) != chooser:
                raise PositionError("smuggler-marker", value=s.names[chooser])
        if stated.get(CAPTURED) is not None:
            s.notes[CAPTURED] = role = read.name(stated[CAPTURED], f"{SMUGGLER}.{CAPTURED}", s.roles)
            if SMUGGLER not in s.taken or role in s.taken:
                raise PositionError("smuggler-captured", value=role)

    def resume(self, s: State, given: Given) -> None:
        """A game may have ended with a captured role, which is one more than a round has."""
        taken = s.taken
        if len(taken) == self.figures.roles_per_round + 1 and SMUGGLER in taken[:-1]:
            s.taken = taken[:-1]
        super().resume(s, given)
        s.taken = taken

    def write(self, s: State) -> Given:
        player = holder(s)
        smuggler = {MARKER: player.name if player else None, CAPTURED: captured(s) or None}
        return {**super().write(s), SMUGGLER: smuggler}

    def log(self, s: State) -> None:
        super().log(s)
        s.tell("PR-smuggler-1.setup")


class CoinsStayOnTheRole(Smuggler):
    def take_coins(self, s: State, player: Player, role: str) -> None:
        """They wait for whoever plays it."""


class RansomFromOwnPick(SmugglerRound):
    def owes_ransom(self, chooser: Player, smuggler: Player) -> bool:
        return True


def add_role(figures: Figures) -> None:
    figures.roles.append(SMUGGLER)


MODULE = Variant(ID, "module", "PR-smuggler-1", (Smuggler, SmugglerRound, SmugglerSetup), add_role)
READINGS = (
    Variant("captured-coins-stay", "disputed", "PR-open-13", (CoinsStayOnTheRole,), module=ID),
    Variant("ransom-from-own-pick", "disputed", "PR-open-14", (RansomFromOwnPick,), module=ID),
)
VERBS = {**dict.fromkeys(("raid", "plunder", "poach", "capture"), (SMUGGLER,)), "staff": ("poach",)}
