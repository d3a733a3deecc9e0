"""The table, and the ways in which cards move on it. A coin is a card face down."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from gamecore.chance import Dice, shuffled
from gamecore.core import BaseState, Phase
from gamecore.ledger import ScoreLine
from gamecore.port_royal.cards import Card

if TYPE_CHECKING:
    from gamecore.port_royal.rules import Rules

ID: Final = "port-royal"


class Player:
    def __init__(self, name: str, seat: int, place: str) -> None:
        self.name = name
        self.seat = seat
        self.place = place  # in the ledger
        self.purse: list[str] = []  # the cards that are coins, which nobody may look at
        self.cards: list[str] = []  # persons and expeditions
        self.crew: dict[str, int] = {}  # those cards by kind; Traders by colour
        self.swords = 0
        self.points = 0

    @property
    def coins(self) -> int:
        return len(self.purse)

    def copy(self) -> Player:
        twin = Player(self.name, self.seat, self.place)
        twin.purse = self.purse.copy()
        twin.cards = self.cards.copy()
        twin.crew = self.crew.copy()
        twin.swords = self.swords
        twin.points = self.points
        return twin

    def add(self, card: Card) -> None:
        self.cards.append(card.id)
        self._count(card, 1)

    def remove(self, card: Card) -> None:
        self.cards.remove(card.id)
        self._count(card, -1)

    def _count(self, card: Card, change: int) -> None:
        kind = card.colour or card.kind
        self.crew[kind] = self.crew.get(kind, 0) + change
        self.swords += change * card.swords
        self.points += change * card.points


class State(BaseState):
    def __init__(self, rules: Rules, names: list[str], players: list[Player], seed: int) -> None:
        super().__init__(ID, names, seed)
        self.rules = rules
        self.players = players
        self.active = players[0]
        self.player = players[0]  # to move
        self.harbour: list[str] = []
        self.expeditions: list[str] = []
        self.deck: list[str] = []  # top first
        self.discard: list[str] = []
        self.drawn = False  # the active player has turned up a card this turn
        self.pending = ""  # a ship that awaits `repel` or `admit`
        self.picks = 0  # cards that the player to move may still take

    def copy(self) -> State:
        twin = State(self.rules, self.names, [player.copy() for player in self.players], self.seed)
        self.copy_base_to(twin)
        twin.active = twin.players[self.active.seat]
        twin.player = twin.players[self.player.seat]
        twin.harbour = self.harbour.copy()
        twin.expeditions = self.expeditions.copy()
        twin.deck = self.deck.copy()
        twin.discard = self.discard.copy()
        twin.drawn = self.drawn
        twin.pending = self.pending
        twin.picks = self.picks
        return twin

    def ask(self, phase: Phase[State], player: Player, moves: list[str]) -> None:
        """Wait for this player to choose one of these moves."""
        self.phase = phase
        self.player = player
        self.seat = player.seat
        self.legal = moves

    def in_order(self) -> list[Player]:
        """Everyone, clockwise from the active player."""
        return self.players[self.active.seat :] + self.players[: self.active.seat]

    def can_draw(self) -> bool:
        return len(self.deck) > 0 or len(self.discard) > 0

    def draw(self) -> str:
        """The top of the deck, made anew from the discards if it is empty."""
        if not self.deck:
            self.deck, self.discard = self.shuffle(self.discard), []
            self.log("ROY-setup-5", "", len(self.deck), "cards", "", "discard", "deck")
        return self.deck.pop(0)

    def pay(self, player: Player, coins: int, key: str, via: str = "") -> None:
        """Coins come off the deck. Those that it cannot give are lost."""
        paid = min(coins, len(self.deck) + len(self.discard))
        for _ in range(paid):
            player.purse.append(self.draw())
        if paid and self.ledger is not None:
            self.log(key, player.name, paid, "coins", "", "deck", player.place, via)
        if paid < coins:
            self.tell("ROY-setup-6.lost", player.name, lost=coins - paid)

    def charge(self, player: Player, coins: int, key: str, via: str = "") -> None:
        for _ in range(coins):
            self.discard.append(player.purse.pop())
        if self.ledger is not None:
            self.log(key, player.name, coins, "coins", "", player.place, "discard", via)

    def throw_away(self, card: str, source: str, key: str, player: str = "") -> None:
        self.discard.append(card)
        if self.ledger is not None:
            self.log(key, player, 1, "cards", card, source, "discard")

    def clear_harbour(self, key: str) -> None:
        for card in self.harbour:
            self.throw_away(card, "harbour", key)
        self.harbour = []

    def unseen(self) -> list[str]:
        """The cards that nobody can see, in no order that tells anything: the deck, and all coins."""
        return sorted(self.deck + [card for player in self.players for card in player.purse])

    def position(self) -> dict[str, Any]:
        return self.rules.setup.write(self)

    def redeal(self, roll: Dice) -> None:
        self.deck = shuffled(self.unseen(), roll)
        for player in self.players:
            player.purse = [self.deck.pop() for _ in player.purse]

    def log_setup(self) -> None:
        self.rules.setup.log(self)

    def score_sheet(self) -> list[list[ScoreLine]]:
        return [self.rules.ending.lines(player) for player in self.players]

    def tie_breaks(self) -> list[int]:
        return [player.coins for player in self.players]

    def winners(self) -> list[int]:
        return self.rules.ending.winners(self)
