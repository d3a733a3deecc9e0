"""The kinds of question about Port Royal. Each picks a scene; the engine gives every answer."""

from typing import Any

from gamecore import Event
from gamecore.port_royal.cards import CARDS
from tutorials.courses.port_royal.drills import points, turns
from tutorials.drills.kinds import Syllabus
from widgets.port_royal.pieces import face


def resume(s: Any) -> tuple[Any, list[str]]:
    if s.phase.name == "discover":
        return s.rules.discover, s.rules.discover.moves(s)
    return s.rules.trade, s.rules.trade.moves(s, s.player)


SYLLABUS = Syllabus(
    "port-royal",
    {
        "discover": "cards",
        "tax": "tax",
        "trade": "coin",
        "persons": "jester",
        "expeditions": "expedition",
        "end": "flag",
    },
    opens=lambda game: game.phase == "discover" and not game.state.drawn,
    retold=frozenset({"ROY-discover-3", "ROY-trade-2.income", "ROY-trade-2.hire"}),
    draw=lambda game, card, lang: face(CARDS[card], lang),
    resume=resume,
    setting=lambda game: [] if game.over else [Event(game.id, "ROY-discover-1.turn", game.state.active.name)],
    kinds=[*turns.KINDS, *points.KINDS],
)
