"""Trade: the active player takes from the harbour, then each other player may, for a fee."""

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Phase, Verb
from gamecore.ledger import Refusal
from gamecore.port_royal.cards import CARDS, EXPEDITION, SHIP, Card, Figures
from gamecore.port_royal.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Trade(Phase[State]):
    name = "trade"

    def __init__(self, figures: Figures) -> None:
        self.figures = figures
        self.verb = Verb("take", figures.cards)

    def begin(self, s: State) -> None:
        self.open_chance(s, s.active)
        self.go_on(s, s.active)

    def base_picks(self, s: State, player: Player) -> int:
        return self.figures.picks[len(s.rules.discover.colours(s))] if player is s.active else 1

    def picks(self, s: State, player: Player) -> int:
        """How many cards a player may take, counted as their chance begins."""
        return self.base_picks(s, player) + s.rules.persons.extra_picks(s, player)

    def open_chance(self, s: State, player: Player) -> None:
        s.picks = self.picks(s, player)
        if s.harbour and s.ledger is not None:
            key = "ROY-trade-1" if player is s.active else "ROY-trade-3.chance"
            colours, governors = len(s.rules.discover.colours(s)), s.rules.persons.extra_picks(s, player)
            facts = {
                "colours": colours,
                "governors": governors,
                "fee": self.figures.fee,
                "other": s.active.name,
            }
            s.tell(key, player.name, picks=s.picks, **facts)
        s.rules.persons.on_chance_to_take(s, player)

    def go_on(self, s: State, player: Player) -> None:
        """Ask this player again, unless all they could do is pass."""
        moves = self.moves(s, player)
        if len(moves) > 1:
            s.ask(self, player, moves)
            return
        if s.ledger is not None:
            why = (
                "ROY-trade-1.done"
                if not s.picks
                else "ROY-trade-2.poor"
                if s.harbour
                else "ROY-trade-2.empty"
            )
            s.tell(why, player.name)
        self.next_player(s, player)

    def next_player(self, s: State, player: Player) -> None:
        player = s.players[(player.seat + 1) % len(s.players)]
        if player is s.active:
            s.clear_harbour("ROY-trade-3.discard")
            s.rules.ending.end_turn(s)
        else:
            self.open_chance(s, player)
            self.go_on(s, player)

    def fee(self, s: State, player: Player) -> int:
        return 0 if player is s.active else self.figures.fee

    def price(self, s: State, player: Player, person: Card) -> int:
        """What hiring costs, without the fee."""
        return max(0, person.cost - s.rules.persons.discount(s, player))

    def income(self, s: State, player: Player, ship: Card) -> int:
        """What a ship pays, before the fee."""
        return ship.coins + s.rules.persons.trader_coins(s, player, ship)

    def obstacle(self, s: State, player: Player, card: Card) -> str:
        if card.id not in s.harbour:
            return "ROY-expedition-2.take" if card.type == EXPEDITION else "ROY-trade-2.absent"
        if not s.picks:
            return "ROY-trade-1"
        fee = self.fee(s, player)
        if card.type == SHIP:
            return "" if player.coins + self.income(s, player, card) >= fee else "ROY-trade-3.ship"
        if player.coins >= self.price(s, player, card) + fee:
            return ""
        return "ROY-trade-3.price" if fee else "ROY-trade-2.price"

    def moves(self, s: State, player: Player) -> list[str]:
        moves: list[str] = []
        for id in s.harbour:
            move = self.verb.move[id]
            if move not in moves and not self.obstacle(s, player, self.figures.cards[id]):
                moves.append(move)
        return [*moves, *s.rules.expeditions.moves(s, player), PASS]

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["take", id] if id in CARDS:
                player, card = s.player, self.figures.cards.get(id, CARDS[id])
                price, fee = self.price(s, player, card), self.fee(s, player)
                facts = {"price": price, "fee": fee, "total": price + fee, "coins": player.coins}
                return s.refuse(self.obstacle(s, player, card), card=id, other=s.active.name, **facts)
            case ["claim", *_]:
                return s.rules.expeditions.why_not(s, words) or super().why_not(s, words)
        return super().why_not(s, words)

    def play(self, s: State, move: str) -> None:
        player = s.player
        if move == PASS:
            s.tell("ROY-trade-2.pass", player.name)
            self.next_player(s, player)
            return
        if move in self.verb.thing:
            self.take(s, player, self.figures.cards[self.verb.thing[move]])
        else:
            s.rules.expeditions.claim(s, player, move)
        self.go_on(s, player)

    def take(self, s: State, player: Player, card: Card) -> None:
        s.harbour.remove(card.id)
        s.picks -= 1
        if card.type == SHIP:
            self.unload(s, player, card)
        else:
            self.hire(s, player, card)
        if fee := min(self.fee(s, player), player.coins):
            self.pay_fee(s, player, fee)

    def unload(self, s: State, player: Player, ship: Card) -> None:
        s.pay(player, ship.coins, "ROY-trade-2.income", ship.id)
        if coins := s.rules.persons.trader_coins(s, player, ship):
            s.pay(player, coins, "ROY-person-1", "trader")
        s.throw_away(ship.id, "harbour", "ROY-trade-2.sails")

    def hire(self, s: State, player: Player, person: Card) -> None:
        price, governors = self.price(s, player, person), s.rules.persons.extra_picks(s, player)
        s.log("ROY-trade-2.hire", player.name, 1, "cards", person.id, "harbour", player.place)
        if price < person.cost:
            s.tell("ROY-person-2", player.name, cost=person.cost, price=price)
        s.charge(player, price, "ROY-trade-2.price", person.id)
        player.add(person)
        if s.rules.persons.extra_picks(s, player) > governors:
            self.new_governor(s, player)

    def new_governor(self, s: State, player: Player) -> None:
        s.picks += 1
        s.tell("ROY-trade-4", player.name)

    def pay_fee(self, s: State, player: Player, fee: int) -> None:
        for _ in range(fee):
            s.active.purse.append(player.purse.pop())
        if s.ledger is not None:
            s.log("ROY-trade-3.fee", player.name, fee, "coins", "", player.place, s.active.place)
            s.add_facts(other=s.active.name)
