"""The three goals: how they are drawn, which pieces mark them, and how positions state them."""

from collections import Counter
from typing import Final, NamedTuple

from gamecore.errors import PositionError
from gamecore.puerto_rico.modules.draft import DRAFTED, Draft
from gamecore.puerto_rico.pieces import BUILDINGS, GOODS, Building
from gamecore.puerto_rico.setup import Given, Setup, read
from gamecore.puerto_rico.state import State
from gamecore.reading import left_over

FESTIVAL: Final = "festival"  # a note, a key of positions, and the place of the markers in the ledger
GOALS: Final = ("estate", "goods", "building")
THREE: Final = 3  # estates to own, goods to produce, printed points of the building, and each reward


class Goals(NamedTuple):
    """A goal that is empty is still to be drawn."""

    estate: str = ""
    goods: tuple[str, ...] = ()
    building: str = ""
    met: tuple[tuple[str, int], ...] = ()  # each goal that has been met, and the seat that met it

    def is_open(self, goal: str) -> bool:
        return bool(getattr(self, goal)) and goal not in dict(self.met)


def goals(s: State) -> Goals:
    found: Goals = s.notes[FESTIVAL]
    return found


def marks_with_a_copy(s: State, building: str) -> bool:
    """A building's only copy stays for sale, and a spare marks the goal (PR-open-16)."""
    return s.rules.figures.copies[building] > 1


class FestivalSetup(Setup):
    def keys(self) -> list[str]:
        return [*super().keys(), FESTIVAL]

    def read_roles(self, s: State, given: Given) -> None:
        super().read_roles(s, given)
        stated = read.mapping(given.get(FESTIVAL), FESTIVAL, [*GOALS, "met"])
        worth_three = [tile.id for tile in self.figures.buildings.values() if tile.points == THREE]
        estate, building = (
            "" if stated.get(goal) is None else read.name(stated[goal], f"{FESTIVAL}.{goal}", among)
            for goal, among in (("estate", GOODS), ("building", worth_three))
        )
        goods = sorted(read.names(stated.get("goods"), f"{FESTIVAL}.goods", GOODS), key=GOODS.index)
        if len(goods) not in (0, THREE):
            raise PositionError("festival-goods", count=len(goods))
        winners, met = read.mapping(stated.get("met"), f"{FESTIVAL}.met", GOALS), []
        for goal in GOALS:
            if winners.get(goal) is not None:
                if not stated.get(goal):
                    raise PositionError("missing-key", value=f"{FESTIVAL}.{goal}")
                met.append((goal, read.seat(winners[goal], f"{FESTIVAL}.met.{goal}", s.names)))
        s.notes[FESTIVAL] = Goals(estate, tuple(goods), building, tuple(met))

    def estates_in_use(self, s: State) -> list[str]:
        return super().estates_in_use(s) + [goals(s).estate] * goals(s).is_open("estate")

    def read_supply(self, s: State, given: Given) -> None:
        """Where the drafted buildings are left to be filled in, the goal's is one of them."""
        if (
            DRAFTED in self.keys()
            and given.get(DRAFTED) is None
            and goals(s).building in s.rules.phase(Draft).pool
        ):
            given = {**given, DRAFTED: [goals(s).building]}
        super().read_supply(s, given)

    def spare(self, s: State) -> dict[str, int]:
        spare = super().spare(s)
        if goals(s).is_open("goods"):
            for good, count in Counter(goals(s).goods).items():
                total = self.figures.goods[good]
                spare[good] = left_over(total, total - spare[good] + count, f"{good} (goods, {FESTIVAL})")
        return spare

    def resume(self, s: State, given: Given) -> None:
        super().resume(s, given)
        stated = goals(s)
        if stated.building and stated.building not in s.market:
            raise PositionError("not-in-play", where=f"{FESTIVAL}.building", value=stated.building)
        if stated.is_open("building") and marks_with_a_copy(s, stated.building):
            copies = self.figures.copies[stated.building]
            s.market[stated.building] = left_over(
                copies, copies - s.market[stated.building] + 1, stated.building
            )
        for goal, enough in (("estate", bool(s.stack)), ("goods", len(self.goods_to_draw(s)) >= THREE)):
            if not enough and not getattr(stated, goal):
                raise PositionError("festival-marker", where=f"{FESTIVAL}.{goal}")
        if s.phase.name != Draft.name:
            self.draw(s)

    def goods_to_draw(self, s: State) -> list[str]:
        return [good for good in GOODS for _ in range(min(THREE, s.supply[good]))]

    def may_be_the_goal(self, s: State, building: Building) -> bool:
        """With more buildings than the base game's, a production building may be drawn too (PR-open-15)."""
        mixed = len(self.figures.buildings) > len(BUILDINGS)
        return building.commercial or (mixed and not (building.good and building.good == goals(s).estate))

    def buildings_to_draw(self, s: State) -> list[str]:
        unbuilt = [
            self.figures.buildings[b] for b, left in s.market.items() if left == self.figures.copies[b]
        ]
        return [tile.id for tile in unbuilt if tile.points == THREE and self.may_be_the_goal(s, tile)]

    def draw(self, s: State) -> None:
        """Draw the goals that are not yet known, and set their markers aside."""
        if not goals(s).estate:
            estate = s.shuffle(sorted(set(s.stack)))[0]
            del s.stack[len(s.stack) - 1 - s.stack[::-1].index(estate)]
            s.notes[FESTIVAL] = goals(s)._replace(estate=estate)
            self.log_goal(s, "estate")
        if not goals(s).goods:
            goods = sorted(s.shuffle(self.goods_to_draw(s))[:THREE], key=GOODS.index)
            for good in goods:
                s.supply[good] -= 1
            s.notes[FESTIVAL] = goals(s)._replace(goods=tuple(goods))
            self.log_goal(s, "goods")
        if not goals(s).building:
            if not (choices := self.buildings_to_draw(s)):
                raise PositionError("festival-marker", where=f"{FESTIVAL}.building")
            building = s.shuffle(choices)[0]
            s.market[building] -= marks_with_a_copy(s, building)
            s.notes[FESTIVAL] = goals(s)._replace(building=building)
            self.log_goal(s, "building")

    def log_goal(self, s: State, goal: str) -> None:
        drawn = goals(s)
        if goal == "estate":
            s.log("PR-festival-2.drawn", "", 1, "land", drawn.estate, "stack", FESTIVAL)
        elif goal == "goods":
            for good, count in Counter(drawn.goods).items():
                s.log("PR-festival-3.drawn", "", count, "goods", good, "supply", FESTIVAL)
        else:
            source = "market" if marks_with_a_copy(s, drawn.building) else "box"
            s.log("PR-festival-4.drawn", "", 1, "buildings", drawn.building, source, FESTIVAL)

    def write(self, s: State) -> Given:
        drawn = goals(s)
        met = {goal: s.names[seat] for goal, seat in drawn.met}
        festival = {
            "estate": drawn.estate or None,
            "goods": list(drawn.goods),
            "building": drawn.building or None,
        }
        return {**super().write(s), FESTIVAL: {**festival, "met": {g: met[g] for g in GOALS if g in met}}}

    def log(self, s: State) -> None:
        super().log(s)
        s.tell("PR-festival-1.later" if s.phase.name == Draft.name else "PR-festival-1")
        for goal in GOALS:
            if goals(s).is_open(goal):
                self.log_goal(s, goal)


class GoalsAfterTheDraft(Draft):
    def finish(self, s: State) -> None:
        super().finish(s)
        assert isinstance(s.rules.setup, FestivalSetup)
        s.tell("PR-festival-1")
        s.rules.setup.draw(s)


class NoProductionGoal(FestivalSetup):
    """The other reading of PR-open-15."""

    def may_be_the_goal(self, s: State, building: Building) -> bool:
        return building.commercial
