"""The kinds of question about Puerto Rico 1897. Each picks a scene; the engine gives every answer."""

from typing import Any

from gamecore import Event, Game
from tutorials.courses.puerto_rico.drills import ending, goods, growth, modules, rounds
from tutorials.drills.kinds import Syllabus
from widgets.puerto_rico.pieces import building_tile
from widgets.table.parts import Piece

# No one move plainly shows these, save the last, which some printings allow.
UNSEEN = """governor-acts-first plantations-refill-at-once refill-counts-plantations craftsman-bonus-first
    wharf-is-compulsory used-goods-leave-game game-ends-at-once twelve-buildings leftovers-score
    hospital-staffs-hacienda-tile"""


def draw(game: Game, building: str, lang: str) -> Piece:
    tile = game.rules.figures.buildings[building]
    return building_tile(tile, lang, price=tile.cost)


def setting(game: Game) -> list[Event]:
    s = game.state
    playing = s.taken and not game.over and game.phase != "role"
    return [Event(game.id, "PR-round-1", s.chooser.name, facts={"role": s.taken[-1]})] if playing else []


def evidence(game: Game, events: list[Event]) -> tuple[list[str], str]:
    rules = {event.rule for event in events}
    short = "PR-craftsman-4" in rules or (game.phase == "captain" and game.state.supply["points"] < 8)
    zones = ["ships"] * (game.phase == "storage") + ["supply"] * short
    zones += ["register"] * ("PR-recruiter-2" in rules)
    return zones, next((event.thing for event in events if event.kind == "buildings"), "")


def resume(s: Any) -> tuple[Any, list[str]]:
    phase = getattr(s.rules, "round" if s.phase.name == "role" else s.phase.name)
    return phase, phase.moves(s, s.player)


SYLLABUS = Syllabus(
    "puerto-rico",
    {"round": "crown"}
    | {role: role for role in ("planter", "recruiter", "builder", "craftsman", "trader", "captain")}
    | {"storage": "small-warehouse", "end": "flag"},
    opens=lambda game: game.phase == "role",
    retold={"planter": ["PR-planter-7"], "captain": ["PR-captain-6", "PR-captain-11"]},
    draw=draw,
    resume=resume,
    setting=setting,
    kinds=[*rounds.KINDS, *growth.KINDS, *goods.KINDS, *ending.KINDS, *modules.KINDS],
    evidence=evidence,
    remarks=["PR-builder-4"],
    unseen=UNSEEN.split(),
)
