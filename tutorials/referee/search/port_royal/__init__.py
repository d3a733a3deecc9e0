"""Port Royal's words, and the figures printed on its persons and ships."""

from collections.abc import Collection
from pathlib import Path

from gamecore.port_royal.cards import DECK, PERSON, SHIP
from gamecore.port_royal.state import ID
from gamecore.text import Catalogue
from tutorials.referee.search.lexicon import LABEL

PIECES = {LABEL * (card.type == SHIP) + card.kind for card in DECK if card.type in (PERSON, SHIP)}
_tr = Catalogue(Path(__file__).parent, "printed", ID)


def printed(piece: str, lang: str, counted: bool) -> str:
    """The figures on the cards of one kind, or with `counted` how many there are."""
    cards = [card for card in DECK if card.kind == piece]
    if counted:
        return _tr(lang, "copies", thing=piece, n=sum(card.copies for card in cards))
    if cards[0].type == SHIP:
        swords = sorted({card.swords for card in cards if card.swords})
        coins = [card.coins for card in cards]
        skulls = sum(card.copies for card in cards if not card.swords)
        facts = {
            "swords": _either([str(n) for n in swords], lang),
            "low": min(coins),
            "high": max(coins),
            "skulls": skulls,
        }
        return _tr(lang, "ship", thing=piece, **facts)
    ranks = sorted({(card.cost, card.points) for card in cards})
    prices = [_tr(lang, "rank", cost=cost, points=points) for cost, points in ranks]
    return _tr(lang, "person", thing=piece, prices=_either(prices, lang))


def _either(choices: list[str], lang: str) -> str:
    return _tr(lang, "or").join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def for_the_table(_rule: str, _ideas: Collection[str], _lang: str) -> list[str]:
    """No rule needs its figures worked out for a number of players."""
    return []
