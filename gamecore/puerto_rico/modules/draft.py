"""The draft: before the first round, the players pick which commercial buildings the game will have."""

from collections import Counter
from typing import Final

from gamecore.core import PASS, Verb
from gamecore.errors import PositionError
from gamecore.ledger import Refusal
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.modules.pieces import COSTS, NEW_BUILDINGS
from gamecore.puerto_rico.pieces import BUILDINGS, Building, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.setup import Given, Setup, read
from gamecore.puerto_rico.state import State

DRAFTED: Final = "drafted"  # a note, and a key of positions
PLACES: Final = Counter(building.cost for building in BUILDINGS if building.commercial)  # by printed cost


def drafted(s: State) -> tuple[str, ...]:
    """The buildings picked so far, in order."""
    picks: tuple[str, ...] = s.notes.get(DRAFTED, ())
    return picks


def free_places(s: State, cost: int) -> int:
    return PLACES[cost] - len([pick for pick in drafted(s) if COSTS[pick] == cost])


class Draft(Role):
    name = "draft"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.pool = sorted(self.candidates(), key=COSTS.__getitem__)
        self.verb = Verb("draft", self.pool)

    def candidates(self) -> list[str]:
        tiles = (*NEW_BUILDINGS, *BUILDINGS)
        return [tile.id for tile in tiles if tile.commercial and tile.id in self.figures.buildings]

    def obstacle(self, s: State, building: str) -> str:
        if building not in self.verb.move:
            return "PR-new-2.laid-out"
        if building in drafted(s):
            return "PR-new-2.picked"
        return "" if free_places(s, COSTS[building]) else "PR-new-3.full"

    def moves(self, s: State, player: Player) -> list[str]:
        return [move for building, move in self.verb.move.items() if not self.obstacle(s, building)]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["draft", building] if building in self.figures.buildings:
                cost = COSTS[building]
                facts = {"building": building, "cost": cost, "places": PLACES[cost]}
                return self.verdict(s, self.obstacle(s, building), **facts)
            case [word] if word == PASS:
                return s.refuse("PR-new-2.pass")
        return super().why_not(s, words)

    def begin(self, s: State) -> None:
        player = s.players[(s.governor + len(drafted(s))) % len(s.players)]
        s.ask(self, player, self.moves(s, player))

    def play(self, s: State, move: str) -> None:
        building = self.verb.thing[move]
        s.notes[DRAFTED] = (*drafted(s), building)
        s.market[building] = copies = self.figures.copies[building]
        s.log("PR-new-2", s.player.name, copies, "buildings", building, "box", "market")
        if len(drafted(s)) < PLACES.total():
            self.begin(s)
        else:
            self.finish(s)
            s.rules.round.ask_chooser(s)

    def finish(self, s: State) -> None:
        s.tell("PR-new-3", places=PLACES.total(), rest=len(self.pool) - PLACES.total())


class DraftedMarket(Setup):
    """A position that shows no sign of play begins with the draft. Any other has its empty places filled."""

    def keys(self) -> list[str]:
        return [*super().keys(), DRAFTED]

    def drafting(self, s: State, given: Given) -> bool:
        begun = s.round > 1 or bool(s.taken) or any(player.buildings for player in s.players)
        if given.get("phase") is None:
            return not begun and len(drafted(s)) < PLACES.total()
        if self.read_phase(s, given) != Draft.name:
            return False
        if begun or len(drafted(s)) == PLACES.total():
            raise PositionError("draft-over", places=PLACES.total())
        return True

    def read_supply(self, s: State, given: Given) -> None:
        super().read_supply(s, given)
        draft = s.rules.phase(Draft)
        picks = read.names(given.get(DRAFTED), DRAFTED, draft.pool)
        owned = [tile for player in s.players for tile in player.buildings if tile in draft.pool]
        for building, count in Counter(picks).items():
            if count > 1:
                raise PositionError("given-twice", where=DRAFTED, value=building)
        s.notes[DRAFTED] = tuple(dict.fromkeys(picks + owned))
        for cost, places in PLACES.items():
            if free_places(s, cost) < 0:
                rivals = ", ".join(pick for pick in drafted(s) if COSTS[pick] == cost)
                raise PositionError("draft-places", cost=cost, limit=places, choices=rivals)
        if not self.drafting(s, given):
            for building in draft.pool:
                if not draft.obstacle(s, building):
                    s.notes[DRAFTED] += (building,)
        s.market = {tile: n for tile, n in s.market.items() if tile in drafted(s) or tile not in draft.pool}

    def resume(self, s: State, given: Given) -> None:
        if len(drafted(s)) < PLACES.total():
            s.rules.phase(Draft).begin(s)
        else:
            super().resume(s, given)

    def write(self, s: State) -> Given:
        return {**super().write(s), DRAFTED: list(drafted(s))}

    def log(self, s: State) -> None:
        super().log(s)
        s.tell("PR-new-2.setup", s.names[s.governor], places=PLACES.total())


class DraftedOnly(Builder):
    def obstacle(self, s: State, player: Player, building: Building) -> str:
        return super().obstacle(s, player, building) if building.id in s.market else "PR-new-3.out"


class HaciendaOrLumberyard(Draft):
    """The other reading of PR-open-7."""

    def obstacle(self, s: State, building: str) -> str:
        pair = {"hacienda", "lumberyard"}
        clash = building in pair and not pair.isdisjoint(drafted(s))
        return super().obstacle(s, building) or ("PR-open-7" if clash else "")
