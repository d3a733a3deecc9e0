"""The kinds of question about Puerto Rico 1897. Each picks a scene; the engine gives every answer."""

from typing import Any

from gamecore import Event, Game
from tutorials.courses.puerto_rico.drills import ending, goods, growth, rounds
from tutorials.drills.kinds import Syllabus
from widgets.puerto_rico.pieces import building_tile
from widgets.table.parts import Piece


def draw(game: Game, building: str, lang: str) -> Piece:
    tile = game.rules.figures.buildings[building]
    return building_tile(tile, lang, price=tile.cost)


def setting(game: Game) -> list[Event]:
    s = game.state
    playing = s.taken and not game.over and game.phase != "role"
    return [Event(game.id, "PR-round-1", s.chooser.name, facts={"role": s.taken[-1]})] if playing else []


def resume(s: Any) -> tuple[Any, list[str]]:
    phase = getattr(s.rules, "round" if s.phase.name == "role" else s.phase.name)
    return phase, phase.moves(s, s.player)


SYLLABUS = Syllabus(
    "puerto-rico",
    {"round": "crown"}
    | {role: role for role in ("planter", "recruiter", "builder", "craftsman", "trader", "captain")}
    | {"storage": "small-warehouse", "end": "flag"},
    opens=lambda game: game.phase == "role",
    retold=frozenset({"PR-planter-7", "PR-captain-6", "PR-captain-11"}),
    draw=draw,
    resume=resume,
    setting=setting,
    kinds=[*rounds.KINDS, *growth.KINDS, *goods.KINDS, *ending.KINDS],
)
