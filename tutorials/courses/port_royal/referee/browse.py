"""Every card, each with a small table on which it does its work."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from gamecore.port_royal.cards import (
    CARDS,
    DECK,
    EXPEDITION,
    FIVE_PLAYER_EXPEDITION,
    JACK,
    PERSON,
    SHIP,
    TAX,
    Card,
)
from gamecore.port_royal.state import ID
from gamecore.rulebook import Example
from tutorials.referee.browsing import Entry
from widgets.port_royal.pieces import card as drawn

LOOK = "cards"
FIGURES = {
    SHIP: ("coins", "swords"),
    PERSON: ("cost", "points", "swords"),
    EXPEDITION: ("points", "coins"),
    TAX: (),
}
RULES = {
    SHIP: "ROY-trade-2 ROY-discover-3 ROY-discover-5",
    EXPEDITION: "ROY-expedition-1 ROY-expedition-2",
    TAX: "ROY-discover-7",
    "trader": "ROY-person-1",
    "sailor": "ROY-discover-3 ROY-discover-4",
    "pirate": "ROY-discover-3 ROY-discover-4",
    "mademoiselle": "ROY-person-2 ROY-trade-4",
    "jester": "ROY-person-4 ROY-discover-6",
    "admiral": "ROY-person-3",
    "governor": "ROY-trade-1 ROY-trade-3 ROY-trade-4",
    PERSON: "ROY-person-5 ROY-expedition-1",
}
YELLOW, BLUE = "yellow-1s-1c", "blue-2s-2c"


def picture(id: str, lang: str, _classic: bool) -> Markup:
    return drawn(id, lang)


def entries() -> Iterator[Entry]:
    for card in sorted(DECK, key=lambda card: card.type == SHIP):
        rules = (RULES.get(card.kind) or RULES[card.type]).split()
        rules += ["ROY-setup-2"] * (card.id == FIVE_PLAYER_EXPEDITION)
        figures = {key: getattr(card, key) for key in FIGURES[card.type] if key != "swords" or card.swords}
        if card.type == SHIP and card.swords:
            figures["repel"] = figures.pop("swords")
        figures["copies"] = card.copies
        yield Entry(card.id, card.type, figures, tuple(rules), _example(card), "unofficial", card.kind)


def _example(card: Card) -> Example:
    crew = [card.id]
    if card.type == SHIP:
        return _table([], "draw", "stop", f"take {card.id}", deck=crew)
    if card.type == TAX:
        players = [{"coins": 13, "cards": ["priest"]}, {"coins": 11, "cards": ["sailor-3"]}, {"coins": 2}]
        return _table([], "draw", deck=crew, players=players)
    if card.type == EXPEDITION:
        return _claim(card.id, list(card.needs))
    if card.swords:
        return _table(crew, "draw", "repel", deck=[BLUE if card.swords >= CARDS[BLUE].swords else YELLOW])
    match card.kind:
        case "trader":
            ship = next(ship.id for ship in DECK if ship.type == SHIP and ship.colour == card.colour)
            return _table(crew, "stop", f"take {ship}", harbour=[ship])
        case "mademoiselle":
            return _table(crew, "stop", "take priest", harbour=["priest"])
        case "jester":
            return _table(crew, "stop", f"take {YELLOW}", harbour=[YELLOW], active="C")
        case "admiral":
            return _table(crew, "draw", "stop", harbour=[YELLOW, BLUE, "priest", "captain"], deck=["settler"])
        case "governor":
            return _table(crew, "stop", f"take {YELLOW}", f"take {BLUE}", harbour=[YELLOW, BLUE])
    partner = "priest" if card.kind == JACK else card.id
    return _claim(f"{partner}+{partner}", [card.id, partner])


def _claim(expedition: str, crew: list[str]) -> Example:
    players = [{"cards": crew}, *[{}] * (4 if expedition == FIVE_PLAYER_EXPEDITION else 2)]
    example = _table(crew, expeditions=[expedition], players=players)
    return Example(
        example.position, (), tuple(m for m in example.game().legal_moves() if m.startswith("claim"))[:1]
    )


def _table(crew: list[str], *tries: str, **more: Any) -> Example:
    players = [{"cards": crew} if crew else {}, {}, {}]
    return Example({"game": ID, "seed": 0, "players": players, **more}, (), tries)
