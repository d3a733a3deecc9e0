"""The end of a turn and of the game: once someone has enough points, the round is finished."""

from mypy_extensions import mypyc_attr

from gamecore.core import best
from gamecore.ledger import ScoreLine
from gamecore.port_royal.cards import Figures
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

    def end_turn(self, s: State) -> None:
        finishers, round_ends = self.finishers(s), s.active is s.players[-1]
        if finishers and self.stops_now(s):
            s.tell("ROY-end-1.over")
            s.end()
        elif round_ends and not s.can_draw():
            s.tell("ROY-setup-6.over")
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
