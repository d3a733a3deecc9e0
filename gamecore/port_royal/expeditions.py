"""Expeditions: the active player may discard the persons that one shows, to keep it and take its coins."""

from itertools import product

from mypy_extensions import mypyc_attr

from gamecore.ledger import Refusal
from gamecore.port_royal.cards import CARDS, JACK, Card, Figures
from gamecore.port_royal.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Expeditions:
    def __init__(self, figures: Figures) -> None:
        self.cards = figures.cards
        self.crews = {id: crews(card) for id, card in CARDS.items() if card.needs}

    def obstacle(self, s: State, player: Player) -> str:
        return "" if player is s.active else "ROY-expedition-2.active"

    def missing(self, player: Player, crew: dict[str, int]) -> str:
        """A person of whom the player has too few."""
        for person, count in crew.items():
            if player.crew.get(person, 0) < count:
                return person
        return ""

    def moves(self, s: State, player: Player) -> list[str]:
        if len(player.cards) < 2 or self.obstacle(s, player):
            return []
        return [
            m for id in s.expeditions for m, crew in self.crews[id].items() if not self.missing(player, crew)
        ]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        """The reason against a claim, or `None` if it is only badly written."""
        if len(words) < 2 or words[1] not in self.crews:
            return None
        player, id = s.player, words[1]
        if obstacle := self.obstacle(s, player):
            return s.refuse(obstacle, other=s.active.name)
        if id not in s.expeditions:
            return s.refuse("ROY-expedition-1.absent", card=id)
        crew = self.crews[id].get(" ".join(["claim", id, *sorted(words[2:])]))
        if crew is None:
            return s.refuse("ROY-expedition-1.crew", needs=CARDS[id].needs)
        if person := self.missing(player, crew):
            return s.refuse(
                "ROY-expedition-1.missing",
                person=person,
                wanted=crew[person],
                found=player.crew.get(person, 0),
            )
        return None

    def claim(self, s: State, player: Player, move: str) -> None:
        _, id, *persons = move.split()
        s.expeditions.remove(id)
        s.log("ROY-expedition-1", player.name, 1, "cards", id, "expeditions", player.place)
        for person in persons:
            self.send(s, player, self.cards[person])
        player.add(self.cards[id])
        s.pay(player, self.cards[id].coins, "ROY-expedition-1.coins", id)

    def send(self, s: State, player: Player, person: Card) -> None:
        player.remove(person)
        key = "ROY-person-5" if person.id == JACK else "ROY-expedition-1.send"
        s.throw_away(person.id, player.place, key, player.name)


def crews(expedition: Card) -> dict[str, dict[str, int]]:
    """Each move that claims it, with the persons that it takes. A Jack may stand in for anyone."""
    found = {}
    for chosen in product(*[(person, JACK) for person in expedition.needs]):
        crew = sorted(chosen)
        found[" ".join(["claim", expedition.id, *crew])] = {person: crew.count(person) for person in crew}
    return found
