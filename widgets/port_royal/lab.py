"""Port Royal in the lab."""

from collections import Counter

from gamecore.port_royal.cards import CARDS, PERSON, Figures
from gamecore.port_royal.state import Player
from widgets.lab.kit import Kit
from widgets.port_royal.editor import PortRoyalEditor
from widgets.port_royal.odds import Odds
from widgets.port_royal.pieces import face
from widgets.table.parts import Piece


def wares(figures: Figures, lang: str) -> dict[str, Piece]:
    return {id: face(card, lang) for id, card in figures.cards.items() if card.type == PERSON}


def holdings(player: Player) -> dict[str, int]:
    return {"coins": player.coins, "swords": player.swords, **Counter(player.cards)}


_ARTS = {id: card.kind for id, card in CARDS.items()}
KIT = Kit(PortRoyalEditor, wares, "take", "governor", holdings, arts=_ARTS, panels={"odds": Odds})
