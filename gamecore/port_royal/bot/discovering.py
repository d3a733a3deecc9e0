"""Draw or stop, repel or admit: what the harbour already offers, against the risk of losing it."""

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.port_royal.bot.hiring import Hiring
from gamecore.port_royal.cards import SHIP, Card
from gamecore.port_royal.discover import ADMIT, DRAW, REPEL, STOP
from gamecore.port_royal.rules import Rules
from gamecore.port_royal.state import State


class PortRoyalTactics(Hiring):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.ships = [card for card in self.cards.values() if card.type == SHIP]
        self._dangers: dict[tuple[int, frozenset[str]], frozenset[str]] = {}

    def bust_chance(self, s: State, colours: list[str]) -> float:
        """On the next card. It is the lab's figure, kept quick by remembering which ships are a danger."""
        if not colours:
            return 0.0
        discover, player = self.rules.discover, s.active
        key = (discover.swords(s, player), frozenset(colours))
        if key not in self._dangers:
            self._dangers[key] = frozenset(
                ship.id
                for ship in self.ships
                if ship.colour in colours and discover.repel_obstacle(s, player, ship)
            )
        pool = s.deck + [card for other in s.players for card in other.purse] if s.deck else s.discard
        return sum(map(self._dangers[key].__contains__, pool)) / max(1, len(pool))

    def offers(self, s: State, left: float) -> list[tuple[float, str]]:
        """The cards that the active player could afford and would want, best first."""
        player, found = s.active, []
        for id in s.harbour:
            card = self.cards[id]
            worth, _, coins = self.card_worth(s, player, card, left)
            if worth > 0 and (card.type == SHIP or coins <= player.coins):
                found.append((worth, id))
        return sorted(found, reverse=True)

    def rate_discover(self, s: State) -> list[Rating]:
        left, colours = self.remaining(s), self.rules.discover.colours(s)
        if s.pending:
            return self.weigh_ship(s, self.cards[s.pending], colours, left)
        ratings = self.claims(s) if len(s.legal) > 2 or not s.drawn else []
        risk = self.bust_chance(s, colours)
        if not risk:
            if len(s.harbour) < 12 and len(s.deck) + len(s.discard) > 0:
                return [*ratings, (5.0, DRAW, "draw-safe", NO_FACTS), (0.0, STOP, "stop-thin", NO_FACTS)]
            return [*ratings, (0.0, DRAW, "draw-safe", NO_FACTS), (1.0, STOP, "stop-thin", NO_FACTS)]
        offers = self.offers(s, left)[: self.rules.trade.picks(s, s.active)]
        held = sum([worth for worth, _ in offers])
        hope = max(0.072, 1.1 - 0.37 * offers[-1][0]) if offers else 1.1
        hope += 0.27 * (len(colours) >= 3)
        if s.active.crew.get("admiral") and len(s.harbour) < self.figures.admiral_cards:
            hope += s.active.crew["admiral"] * 1.2 / (self.figures.admiral_cards - len(s.harbour))
        facts = {"risk": max(1, round(100 * risk)), "card": offers[0][1] if offers else ""}
        return [
            *ratings,
            (4 * (1 - risk) * (held + hope), DRAW, "draw-more" if offers else "draw-nothing", facts),
            (4 * held, STOP, "stop-keep" if offers else "stop-thin", facts),
        ]

    def weigh_ship(self, s: State, ship: Card, colours: list[str], left: float) -> list[Rating]:
        facts = {"card": ship.id, "colour": ship.colour}
        if ship.colour in colours:
            return [(9.0, REPEL, "repel-bust", facts), (0.0, ADMIT, "admit-bust", facts)]
        repel: Rating = (1.0, REPEL, "repel-safe", facts)
        if self.figures.picks[len(colours) + 1] > self.figures.picks[len(colours)]:
            return [repel, (3.4, ADMIT, "admit-colour", {"picks": self.figures.picks[len(colours) + 1]})]
        worth, _, coins = self.card_worth(s, s.active, ship, left)
        best = max([worth for worth, _ in self.offers(s, left)], default=0.0)
        return [repel, (0.46 + worth - max(best, 1.2), ADMIT, "admit-coins", {**facts, "coins": coins})]
