"""Figures that Port Royal's lessons quote, from the engine."""

from gamecore import Game, definition
from gamecore.port_royal import odds
from gamecore.port_royal.cards import DECK, SHIP, Card

__all__ = ["box", "card", "colour_chance", "copies", "most_players", "risk", "threats", "unseen"]


def most_players(game: Game) -> int:
    return max(definition(game.id).players)


def box(game: Game) -> int:
    """The cards in the box."""
    return sum(card.copies for card in DECK)


def card(game: Game, id: str) -> Card:
    found: Card = game.rules.figures.cards[id]
    return found


def copies(game: Game, colour: str, above: int = -1) -> int:
    """The ships of a colour in the box: all of them, or those that show more swords than `above`."""
    ships = [card for card in DECK if card.type == SHIP and card.colour == colour]
    return sum(card.copies for card in ships if card.skull or card.swords > above)


def threats(game: Game) -> int:
    """The unseen cards that would bust."""
    return sum(odds.threats(game).ships.values())


def unseen(game: Game) -> int:
    return odds.threats(game).among


def risk(game: Game, within: int = 1) -> int:
    """The chance of a bust within so many cards, as a percentage."""
    return round(100 * odds.bust(game, within))


def colour_chance(game: Game, count: int) -> int:
    """The chance that the next card brings the harbour to so many colours, as a percentage."""
    return round(100 * odds.colours(game, count))
