"""What the questions share: ways to choose a scene and its moves."""

from typing import Any

from gamecore import Event
from gamecore.port_royal.cards import CARDS, SHIP, Card
from tutorials.drills.kinds import Outcome, Scene

FIGHTERS = ("take sailor", "take pirate")
CREW = ("take settler", "take priest", "take captain", "take jack")


def coming(scene: Scene, type: str) -> Card | None:
    """The card that the player may turn up next, if it is of this type."""
    deck = scene.game.state.deck
    return CARDS[deck[0]] if scene.legal("draw") and len(deck) > 12 and CARDS[deck[0]].type == type else None


def clashes(scene: Scene) -> Card | None:
    ship = coming(scene, SHIP)
    return ship if ship and ship.colour in scene.game.rules.discover.colours(scene.game.state) else None


def concerning(outcome: Outcome, player: Any) -> list[Event]:
    """What a player's own move does to their purse."""
    own = (event for event in outcome.events if event.player == player.name)
    return [event for event in own if event.kind == "coins" or event.rule == "ROY-person-2"]


def takes(scene: Scene, type: str) -> list[str]:
    enough = len(scene.game.state.deck) > 12
    return [move for move in scene.legal("take") if enough and CARDS[move.split()[1]].type == type]
