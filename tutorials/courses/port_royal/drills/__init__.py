"""The kinds of question about Port Royal. Each picks a scene; the engine gives every answer."""

from typing import Any

from gamecore import Event, Game
from gamecore.port_royal.cards import CARDS, SHIP, TAX
from tutorials.courses.port_royal.drills import points, turns
from tutorials.drills.kinds import Syllabus
from widgets.port_royal.pieces import face

# These change who moves next, or how the game ends: no one move plainly shows them.
UNSEEN = """swords-are-spent repel-any-ship bust-clears-everything buy-all-you-can picks-count-cards
    expedition-uses-a-pick first-to-twelve-wins everyone-gets-last-turn expedition-needed-to-win"""


def resume(s: Any) -> tuple[Any, list[str]]:
    if s.phase.name == "discover":
        return s.rules.discover, s.rules.discover.moves(s)
    return s.rules.trade, s.rules.trade.moves(s, s.player)


def evidence(game: Game, events: list[Event]) -> tuple[list[str], str]:
    """A tax or a ship that is turned up may be gone before the next look at the table."""
    drawn = (event.thing for event in events if event.source == "deck" and event.kind == "cards")
    return [], next((card for card in drawn if CARDS[card].type in (SHIP, TAX)), "")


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
    retold={"discover": ["ROY-discover-3"], "trade": ["ROY-trade-2.income", "ROY-trade-2.hire"]},
    draw=lambda game, card, lang: face(CARDS[card], lang),
    resume=resume,
    setting=lambda game: [] if game.over else [Event(game.id, "ROY-discover-1.turn", game.state.active.name)],
    kinds=[*turns.KINDS, *points.KINDS],
    evidence=evidence,
    remarks=["ROY-discover-5"],
    unseen=UNSEEN.split(),
)
