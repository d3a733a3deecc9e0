"""The 120 cards, and the figures of a game."""

from dataclasses import dataclass
from typing import Final

SHIP: Final = "ship"
PERSON: Final = "person"
EXPEDITION: Final = "expedition"
TAX: Final = "tax"
JACK: Final = "jack"
FIVE_PLAYER_EXPEDITION: Final = "captain+priest+settler"
SKULL: Final = 0  # in the table below: a ship that no swords can repel


@dataclass(frozen=True)
class Card:
    """`coins` is what a card pays. `swords` is what a person gives, or what it takes to repel a ship."""

    id: str
    type: str
    kind: str
    copies: int
    colour: str = ""
    cost: int = 0
    points: int = 0
    coins: int = 0
    swords: int = 0
    skull: bool = False
    needs: tuple[str, ...] = ()  # an expedition's persons


def ships(colour: str, kind: str, *fleet: tuple[int, int, int]) -> list[Card]:
    """Each of the fleet is (swords, coins, copies)."""
    cards = []
    for swords, coins, copies in fleet:
        id = f"{colour}-{f'{swords}s' if swords else 'skull'}-{coins}c"
        cards.append(Card(id, SHIP, kind, copies, colour, coins=coins, swords=swords, skull=not swords))
    return cards


def persons(kind: str, *ranks: tuple[int, int, int], colour: str = "", swords: int = 0) -> list[Card]:
    """Each rank is (cost, points, copies). A person's id has the cost if the kind has several."""
    cards = []
    for cost, points, copies in ranks:
        id = f"{kind}-{colour}-{cost}" if colour else f"{kind}-{cost}" if len(ranks) > 1 else kind
        cards.append(Card(id, PERSON, kind, copies, colour, cost, points, swords=swords))
    return cards


def expedition(id: str, points: int, coins: int) -> Card:
    return Card(id, EXPEDITION, EXPEDITION, 1, points=points, coins=coins, needs=tuple(id.split("+")))


DECK: Final = (
    *ships("yellow", "pinnace", (1, 1, 3), (1, 2, 1), (2, 2, 2), (2, 3, 1), (4, 3, 2), (4, 4, 1)),
    *ships("blue", "flute", (1, 1, 3), (1, 2, 1), (2, 2, 2), (2, 3, 1), (5, 3, 2), (5, 4, 1)),
    *ships("green", "skiff", (1, 1, 3), (1, 2, 1), (3, 2, 2), (3, 3, 1), (5, 3, 2), (5, 4, 1)),
    *ships("red", "frigate", (1, 1, 3), (3, 2, 3), (6, 3, 2), (SKULL, 3, 1), (SKULL, 4, 1)),
    *ships("black", "galleon", (2, 1, 3), (4, 2, 3), (7, 3, 2), (SKULL, 3, 1), (SKULL, 4, 1)),
    *persons("trader", (3, 1, 1), (5, 2, 1), colour="yellow"),
    *persons("trader", (3, 1, 1), (5, 2, 1), colour="blue"),
    *persons("trader", (3, 1, 2), colour="green"),
    *persons("trader", (3, 1, 2), colour="red"),
    *persons("trader", (3, 1, 2), colour="black"),
    *persons("settler", (4, 1, 5)),
    *persons("captain", (4, 1, 5)),
    *persons("priest", (4, 1, 5)),
    *persons(JACK, (6, 1, 3)),
    *persons("sailor", (3, 1, 7), (5, 2, 2), (7, 3, 1), swords=1),
    *persons("pirate", (5, 1, 1), (7, 2, 1), (9, 3, 1), swords=2),
    *persons("mademoiselle", (7, 2, 2), (9, 3, 2)),
    *persons("jester", (5, 1, 1), (7, 2, 3), (9, 3, 1)),
    *persons("admiral", (5, 1, 1), (7, 2, 3), (9, 3, 2)),
    *persons("governor", (8, 0, 4)),
    expedition("settler+settler", points=4, coins=2),
    expedition("captain+captain", points=4, coins=2),
    expedition("priest+priest", points=4, coins=2),
    expedition("captain+captain+settler", points=6, coins=3),
    expedition("priest+priest+settler", points=6, coins=3),
    expedition(FIVE_PLAYER_EXPEDITION, points=5, coins=3),
    Card("tax-swords", TAX, TAX, 2, coins=1),
    Card("tax-points", TAX, TAX, 2, coins=1),
)
CARDS: Final = {card.id: card for card in DECK}
COLOURS: Final = ("yellow", "blue", "green", "red", "black")


class Figures:
    """Every number that a variant may change."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.cards = {id: card for id, card in CARDS.items() if players == 5 or id != FIVE_PLAYER_EXPEDITION}
        self.first_expeditions = [FIVE_PLAYER_EXPEDITION] if players == 5 else []
        self.coins = 3
        self.target = 12  # points that end the game
        self.taxed_from = 12  # coins
        self.fee = 1
        self.picks = [1, 1, 1, 1, 2, 3]  # by the number of ship colours
        self.admiral_cards = 5
        self.admiral_coins = 2
