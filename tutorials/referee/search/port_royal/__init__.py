"""Port Royal's words, and the figures printed on its persons."""

from collections.abc import Sequence
from pathlib import Path

from gamecore.port_royal.cards import DECK, PERSON
from gamecore.text import Catalogue

_tr = Catalogue(Path(__file__).parent, "printed", "port-royal")


def printed(ideas: Sequence[str], lang: str) -> list[str]:
    """A sentence for each kind of person among these ideas."""
    said = []
    for kind in ideas:
        ranks = sorted(
            {(card.cost, card.points) for card in DECK if card.type == PERSON and card.kind == kind}
        )
        if ranks:
            prices = [_tr(lang, "rank", cost=cost, points=points) for cost, points in ranks]
            said.append(_tr(lang, "person", thing=kind, prices=_tr(lang, "or").join(prices)))
    return said
