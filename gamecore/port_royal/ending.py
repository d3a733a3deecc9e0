"""The end of a turn and of the game: once someone has enough points, the round is finished."""

from mypy_extensions import mypyc_attr

from gamecore.core import best
from gamecore.ledger import ScoreLine
from gamecore.port_royal.cards import EXPEDITION, PERSON, TAX, Figures
from gamecore.port_royal.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Ending:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def may_win(self, player: Player) -> bool:
        return True

    def finishers(self, s: State) -> list[Player]:
        """Those whose points make this the last round."""
        return [
            player for player in s.players if player.points >= self.figures.target and self.may_win(player)
        ]

    def stops_now(self, s: State) -> bool:
        """With a finisher: has everyone had as many turns?"""
        return s.active is s.players[-1]

    def deadlocked(self, s: State) -> bool:
        """One card is left, and nobody can ever keep it or free another, so every turn would be the same."""
        if len(s.deck) + len(s.discard) != 1:
            return False
        card, trial, rules = self.figures.cards[(s.deck + s.discard)[0]], s.copy(), s.rules
        for player in trial.players:
            trial.active = player
            hires = card.type == PERSON and rules.trade.price(trial, player, card) <= player.coins
            if (
                hires
                or (card.type == TAX and rules.tax.due(player))
                or rules.expeditions.moves(trial, player)
            ):
                return False
            trial.active = trial.players[player.seat - 1]
            rules.persons.on_chance_to_take(trial, player)  # a Jester would take it as a coin
        return card.type != EXPEDITION and trial.can_draw()

    def end_turn(self, s: State) -> None:
        finishers, round_ends = self.finishers(s), s.active is s.players[-1]
        if finishers and self.stops_now(s):
            s.tell("ROY-end-1.over")
            s.end()
        elif round_ends and (not s.can_draw() or self.deadlocked(s)):
            s.tell("ROY-setup-6.deadlock" if s.can_draw() else "ROY-setup-6.over")
            s.end()
        else:
            if finishers:
                s.tell("ROY-end-1", finishers[0].name, points=finishers[0].points, last=s.names[-1])
            if round_ends:
                s.round += 1
            s.rules.discover.begin(s, s.players[(s.active.seat + 1) % len(s.players)])

    def lines(self, player: Player) -> list[ScoreLine]:
        cards = [self.figures.cards[id] for id in player.cards]
        return [
            ScoreLine("ROY-end-2", "expeditions" if c.needs else "persons", c.id, c.points) for c in cards
        ]

    def winners(self, s: State) -> list[int]:
        return best(
            {player.seat: (player.points, player.coins) for player in s.players if self.may_win(player)}
        )
