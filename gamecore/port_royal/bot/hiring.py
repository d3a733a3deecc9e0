"""What each card is worth to a player, and the measures by which the search judges a position."""

from typing import Any, Final

from gamecore.bots.tactics import NO_FACTS, Rating, Tactics
from gamecore.core import PASS
from gamecore.port_royal.cards import COLOURS, EXPEDITION, JACK, SHIP, Card
from gamecore.port_royal.rules import Rules
from gamecore.port_royal.state import Player, State

POINT: Final = 3.6
POWERS: Final = {"trader": 1.4, "mademoiselle": 3.9, "jester": 3.1, "admiral": 9.7, "governor": 12.0}
SWORD: Final = 1.7  # like the powers, over a whole game
CREW: Final = ("settler", "captain", "priest", JACK)


class Hiring(Tactics[State]):
    whim = 0.2
    doubt = 4.0
    horizon = 1
    deals = (16, 96)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rules = rules
        self.figures = rules.figures
        self.cards = rules.figures.cards

    def remaining(self, s: State) -> float:
        """Never quite nothing, since a variant may ask for more than points."""
        return min(1.0, max(0.05, (self.figures.target - max([p.points for p in s.players])) / 12))

    def card_worth(self, s: State, player: Player, card: Card, left: float) -> tuple[float, str, int]:
        """What taking a card gains, the reason, and the coins that it brings or costs."""
        trade = self.rules.trade
        fee = trade.fee(s, player)
        lost = fee * (1 + 0.63 / (len(s.players) - 1))  # the fee also helps a rival
        if card.type == SHIP:
            income = trade.income(s, player, card)
            if player.coins + income >= self.figures.taxed_from:
                return 0.51 * income - lost, "take-ship-taxed", income - fee
            return income * (0.71 + 0.39 * left) - lost, "take-ship", income - fee
        price = trade.price(s, player, card)
        power, why = self.power(s, player, card, left)
        if player.points < self.figures.target <= player.points + card.points:
            power, why = power + 4, "hire-finish"
        thrift = 0.26 if player.coins >= self.figures.taxed_from - 2 else 0.61 + 0.49 * left
        return POINT * card.points + power - price * thrift - lost, why, price + fee

    def power(self, s: State, player: Player, person: Card, left: float) -> tuple[float, str]:
        if person.kind in CREW:
            short = self.shortfall(s, player, person.kind)
            if short == 0:
                return 2 * POINT + 1, "hire-claim"
            return (3.2 + left, "hire-crew") if short == 1 else (0.61 + 1.0 * left, "hire-hope")
        if person.swords:
            worth = SWORD * person.swords * left * (0.72 if player.swords < 6 else 0.33)
            return worth, "hire-swords" if worth > 0.5 else "hire-points"
        worth = POWERS.get(person.kind, 0.0) * left
        return worth, f"hire-{person.kind}" if worth > 0.5 else "hire-points"

    def shortfall(self, s: State, player: Player, hired: str = "") -> int:
        """How many persons the nearest expedition would lack, counting only those that `hired` helps."""
        least = 9
        for id in s.expeditions:
            needs = self.cards[id].needs
            lacking = {kind: needs.count(kind) - player.crew.get(kind, 0) for kind in needs}
            short = sum([n for n in lacking.values() if n > 0]) - player.crew.get(JACK, 0)
            if not hired:
                least = min(least, max(0, short))
            elif short > 0 and (hired == JACK or lacking.get(hired, 0) > 0):
                least = min(least, short - 1)
        return least

    def claims(self, s: State) -> list[Rating]:
        """An expedition is worth more than its crew, so claim at once, and spare the Jacks."""
        ratings: list[Rating] = []
        for move in s.legal:
            if move.startswith("claim "):
                _, id, *crew = move.split()
                facts = {"points": self.cards[id].points, "coins": self.cards[id].coins}
                ratings.append((50.0 + self.cards[id].points - crew.count(JACK), move, "claim", facts))
        return ratings

    def rate_trade(self, s: State) -> list[Rating]:
        left, ids = self.remaining(s), self.rules.trade.verb.thing
        ratings: list[Rating] = [(0.0, PASS, "take-pass", NO_FACTS), *self.claims(s)]
        for move in s.legal:
            if move in ids:
                card = self.cards[ids[move]]
                worth, why, coins = self.card_worth(s, s.player, card, left)
                facts: dict[str, Any] = {"card": card.id, "coins": coins, "points": card.points}
                ratings.append((worth, move, why, facts))
        return ratings

    def turn(self, s: State) -> int:
        return s.round * len(s.players) + s.active.seat

    def features(self, s: State) -> list[dict[str, float]]:
        return [self.measure(s, player) for player in s.players]

    def measure(self, s: State, player: Player) -> dict[str, float]:
        crew, coins, short = player.crew, player.coins, self.shortfall(s, player)
        found: dict[str, float] = {
            "coins": min(coins, 16),
            "coins to three": min(coins, 3),
            "coins beyond eight": max(0, min(coins, 16) - 8),
            "taxable": coins >= self.figures.taxed_from,
            "score": player.points,
            "swords": min(player.swords, 7),
            "swords to two": min(player.swords, 2),
            "traders": sum([crew.get(colour, 0) for colour in COLOURS]),
            "pairs": sum([crew.get(kind, 0) // 2 for kind in CREW[:3]]),
            "can claim": short == 0,
            "one short": short == 1,
            "active": player is s.active,
            "plays this round": player.seat >= s.active.seat,
        }
        for kind in (*CREW, *POWERS, EXPEDITION):
            if crew.get(kind):
                found[kind] = crew[kind]
        return found
