"""Discover: the active player turns up cards until they stop, or a second ship of a colour ends it."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Phase
from gamecore.ledger import Refusal
from gamecore.port_royal.cards import EXPEDITION, SHIP, TAX, Card, Figures
from gamecore.port_royal.state import Player, State

DRAW: Final = "draw"
STOP: Final = "stop"
REPEL: Final = "repel"
ADMIT: Final = "admit"


@mypyc_attr(allow_interpreted_subclasses=True)
class Discover(Phase[State]):
    name = "discover"

    def __init__(self, figures: Figures) -> None:
        self.cards = figures.cards

    def begin(self, s: State, player: Player) -> None:
        s.active = player
        s.drawn = False
        if s.ledger is not None:
            s.tell("ROY-discover-1.turn", player.name)
        self.ask(s)

    def ask(self, s: State) -> None:
        s.ask(self, s.active, self.moves(s))

    def moves(self, s: State) -> list[str]:
        if s.pending:
            return [REPEL, ADMIT]
        moves = [STOP] if not s.can_draw() else [DRAW, STOP] if s.drawn else [DRAW]
        return moves + s.rules.expeditions.moves(s, s.active)

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["draw"] | ["stop"] if s.pending:
                return s.refuse("ROY-discover-3.pending", card=s.pending)
            case ["claim", *_] if s.pending:
                return s.refuse("ROY-expedition-2.pending", card=s.pending)
            case ["claim", *_]:
                return s.rules.expeditions.why_not(s, words) or super().why_not(s, words)
            case ["draw"]:
                return s.refuse("ROY-setup-6")
            case ["stop"]:
                return s.refuse("ROY-discover-1")
            case ["repel"] if s.harbour and self.cards[s.harbour[-1]].type == SHIP:
                ship = self.cards[s.harbour[-1]]
                obstacle = self.repel_obstacle(s, s.active, ship) or "ROY-discover-3.late"
                return s.refuse(obstacle, card=ship.id, needs=ship.swords, swords=self.swords(s, s.active))
            case ["repel"] | ["admit"]:
                return s.refuse("ROY-discover-3.none")
            case [word] if word == PASS:
                return s.refuse("ROY-discover-1.pass")
        return super().why_not(s, words)

    def play(self, s: State, move: str) -> None:
        if move == DRAW:
            self.turn_up(s, s.active, self.cards[s.draw()])
        elif move == STOP:
            s.tell("ROY-discover-1.stop", s.active.name)
            s.rules.trade.begin(s)
        elif move in (REPEL, ADMIT):
            ship, s.pending = self.cards[s.pending], ""
            if move == REPEL:
                self.repel(s, s.active, ship)
            else:
                s.tell("ROY-discover-4", s.active.name, card=ship.id)
                self.admit(s, ship)
        else:
            s.rules.expeditions.claim(s, s.active, move)
            self.ask(s)

    def turn_up(self, s: State, player: Player, card: Card) -> None:
        s.drawn = True
        if s.ledger is not None:
            row = "expeditions" if card.type == EXPEDITION else "harbour"
            s.log(f"ROY-discover-2.{card.type}", player.name, 1, "cards", card.id, "deck", row)
        if card.type == SHIP:
            if obstacle := self.repel_obstacle(s, player, card):
                if s.ledger is not None and player.swords:
                    s.tell(
                        obstacle, player.name, card=card.id, needs=card.swords, swords=self.swords(s, player)
                    )
                self.admit(s, card)
                return
            s.pending = card.id
        elif card.type == TAX:
            s.rules.tax.levy(s, card)
        else:
            (s.expeditions if card.type == EXPEDITION else s.harbour).append(card.id)
        self.ask(s)

    def swords(self, s: State, player: Player) -> int:
        return player.swords

    def repel_obstacle(self, s: State, player: Player, ship: Card) -> str:
        if ship.skull:
            return "ROY-discover-3.skull"
        return "" if self.swords(s, player) >= ship.swords else "ROY-discover-3.swords"

    def repel(self, s: State, player: Player, ship: Card) -> None:
        s.throw_away(ship.id, "harbour", "ROY-discover-3", player.name)
        self.ask(s)

    def colours(self, s: State) -> list[str]:
        """The colours of the ships in the harbour."""
        return [card.colour for card in [self.cards[id] for id in s.harbour] if card.type == SHIP]

    def admit(self, s: State, ship: Card) -> None:
        second = ship.colour in self.colours(s)
        s.harbour.append(ship.id)
        if second:
            s.tell("ROY-discover-5", s.active.name, colour=ship.colour)
            self.bust(s)
            s.rules.ending.end_turn(s)
        else:
            self.ask(s)

    def bust(self, s: State) -> None:
        s.clear_harbour("ROY-discover-5.discard")
        for player in s.in_order():
            s.rules.persons.on_bust(s, player)
