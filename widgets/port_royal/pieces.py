"""Port Royal's cards. `card` draws one alone, for any page."""

from functools import lru_cache

from markupsafe import Markup

from gamecore.port_royal.cards import CARDS, EXPEDITION, JACK, PERSON, SHIP, Card
from gamecore.port_royal.state import ID
from widgets.html import Child, h, join
from widgets.icons import has_icon, icon
from widgets.table.parts import Piece, called, coin, game_words, point, tr

words = game_words(ID)
_SIGNS = ("settler", "captain", "priest")


def card(which: str | Card, lang: str = "en") -> Markup:
    """The face of a card, given its id."""
    return face(CARDS[which] if isinstance(which, str) else which, lang).picture()


def sign(person: str) -> Markup:
    """The sign by which an expedition asks for a person; a Jack shows his face."""
    return icon(f"sign-{person}" if has_icon(f"sign-{person}", ID) else person, ID)


@lru_cache(maxsize=512)
def face(card: Card, lang: str) -> Piece:
    """What it costs or pays is top left; its points, or the swords that repel it, top right."""
    left: Child = coin(card.cost) if card.type == PERSON else coin(f"+{card.coins}")
    right: Child = point(card.points)
    said = [called(ID, card.id, lang)]
    key = next((key for key in (f"does-{card.id}", f"does-{card.kind}") if words.has(lang, key)), "")
    foot: Child = words(lang, key, colour=card.colour) if key else None
    if card.type == SHIP:
        right = icon("skull") if card.skull else h("span.amount", icon("swords"), card.swords)
        foot = called(ID, card.colour, lang)
    elif card.type in (PERSON, EXPEDITION):
        said.append(tr(lang, "figure", thing=called(ID, "points", lang), n=card.points))
        said.append(
            words(lang, "cost", n=card.cost) if card.type == PERSON else words(lang, "pays", n=card.coins)
        )
        signs = _SIGNS if card.kind == JACK else card.needs or [kind for kind in _SIGNS if kind == card.kind]
        said.append(
            tr(lang, "figure", thing=called(ID, "swords", lang), n=card.swords) if card.swords else ""
        )
        foot = foot or [*map(sign, signs), *[icon("sword", ID)] * card.swords]
    else:
        left = right = None
    said.append(words(lang, key, colour=card.colour) if key else "")
    drawn = join(
        h("span.roy-corners", left, right),
        icon(card.kind, ID),
        h("b", called(ID, card.kind, lang)),
        h("small", foot),
    )
    look = f"roy-{card.colour}" if card.colour else ""
    return Piece(f"roy-card roy-{card.type} {look}".strip(), drawn, ", ".join(filter(None, said)))
