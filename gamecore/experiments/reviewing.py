"""Which of a player's moves mattered most?

The search of `strong` sifts every decision quickly. The few that it picks are then played out on new deals,
so their figures owe nothing to the luck that got them picked.
"""

from functools import partial
from typing import Final, NamedTuple

from gamecore.bots import Bot, search
from gamecore.bots.tactics import tactics
from gamecore.experiments.experiment import Experiment, how_many
from gamecore.experiments.playing import Entrant, Outcome, Steps, checked, play_each, seed_for
from gamecore.experiments.stats import Estimate, Fork
from gamecore.experiments.tables import flat
from gamecore.experiments.wording import say
from gamecore.game import Game, replay
from gamecore.reading import Reader
from gamecore.sheets import Row

MAX_MOMENTS: Final = 20
SHORTLIST: Final = 2  # moves played out for each one that is shown
PRAISE: Final = 0.4  # a good move counts for less than a mistake of the same size, which teaches more
PRAISE_FOR_THE_OBVIOUS: Final = 0.05
SIFTING: Final = 0.2  # its share of the progress bar


class Moment(NamedTuple):
    """At `game.at(index)`, `move` was played, and `other` was the most promising alternative.

    `gap` is `wins` less `other_wins`. `standing` says that the move was `better`, `worse`, or `close`.
    """

    index: int  # type: ignore[assignment]
    round: int
    move: str
    other: str
    wins: Estimate
    other_wins: Estimate
    gap: Estimate
    standing: str


class _Suspect(NamedTuple):
    weight: float
    at: int
    turn: tuple[int, str]
    other: str


def review(
    game: Game,
    seat: int | str,
    *,
    bot: str | Bot = "greedy",
    playouts: int = 200,
    moments: int = 3,
    seed: int = 0,
) -> "Review":
    """Find the `moments` that mattered most to a player, given by name or by seat, counted from 0."""
    read, names = Reader(""), checked(game).names
    place = (
        read.seat(seat, "seat", names)
        if isinstance(seat, str)
        else read.count(seat, "seat", 0, 0, len(names) - 1)
    )
    counts = how_many(playouts, "playouts"), how_many(moments, "moments", MAX_MOMENTS)
    return Review(game.copy(), place, Entrant(bot), *counts, read.seed(seed))


def _sift(game: Game, decisions: list[int], seed: int, number: int) -> Steps[_Suspect | None]:
    at = decisions[number]
    past, played = game.at(at), game.moves[at]
    thumb, s = tactics(past), past.state
    others = [move for move in search.candidates(thumb, s, seed) if move != played]
    praise = PRAISE if others else PRAISE_FOR_THE_OBVIOUS
    others = others or [rating[1] for rating in search.ranked(thumb, s) if rating[1] != played][:1]
    if not others:
        return None
    deals, totals = thumb.deals[1], [0.0] * (1 + len(others))
    for deal in range(deals):
        found = search.try_moves(thumb, s, [played, *others], seed, deal)
        totals = [total + result for total, result in zip(totals, found, strict=True)]
        yield
    most, other = max(zip(totals[1:], others, strict=True))
    loss = (most - totals[0]) / deals
    return _Suspect(max(loss, -praise * loss), at, (thumb.turn(s), past.phase), other)


def _play_out(
    forks: list[tuple[Game, list[str]]], bot: Entrant, seed: int, number: int
) -> Steps[list[Outcome]]:
    outcomes = []
    for game, moves in forks:
        outcomes += yield from play_each(game, moves, bot, seed_for(seed, "review", number))
    return outcomes


class Review(Experiment):
    def __init__(self, game: Game, seat: int, bot: Entrant, playouts: int, moments: int, seed: int) -> None:
        decisions = [
            at
            for at, (move, past) in enumerate(zip(game.moves, replay(game), strict=False))
            if past.seat == seat and len(past.state.legal) > 1 and move in past.state.legal
        ]
        super().__init__(partial(_sift, game, decisions, seed), len(decisions), bot.name)
        self._game, self._seat, self._entrant = game, seat, bot
        self._playouts, self._moments, self._seed = playouts, moments, seed
        self._suspects: list[_Suspect] = []
        self._forks: list[tuple[Game, list[str]]] = []
        self._tallies: list[Fork] = []

    @property
    def progress(self) -> float:
        share = super().progress
        return SIFTING + (1 - SIFTING) * share if self._forks or self.done else SIFTING * share

    @property
    def results(self) -> list[Moment]:
        """The largest gap first. It is empty until the first games have been played out."""
        found = [
            Moment(len(past.moves), past.round, move, other, *fork.judged(len(self._forks), self.done))
            for (past, (move, other)), fork in zip(self._forks, self._tallies, strict=True)
            if self.played
        ]
        return sorted(found, key=lambda moment: -abs(moment.gap.value))[: self._moments]

    def rows(self) -> list[Row]:
        return [flat(**moment._asdict(), playouts=self.played, bot=self.bot) for moment in self.results]

    def _take(self, result: list[Outcome] | _Suspect | None) -> None:
        if isinstance(result, list):
            self._count(result)
            return
        if result:
            self._suspects.append(result)
        if self.done and self._suspects:
            self._shortlist()

    def _shortlist(self) -> None:
        """The weightiest decisions, one at most from each phase of a turn."""
        by_turn: dict[tuple[int, str], _Suspect] = {}
        for suspect in sorted(self._suspects, reverse=True):
            by_turn.setdefault(suspect.turn, suspect)
        chosen, moves = list(by_turn.values())[: SHORTLIST * self._moments], self._game.moves
        self._forks = [(self._game.at(suspect.at), [moves[suspect.at], suspect.other]) for suspect in chosen]
        self._tallies = [Fork() for _ in chosen]
        self._begin(partial(_play_out, self._forks, self._entrant, self._seed), self._playouts)

    def _count(self, outcomes: list[Outcome]) -> None:
        self.played += 1
        self.unfinished += sum(not outcome.finished for outcome in outcomes)
        wins = [outcome.wins[self._seat] for outcome in outcomes]
        for fork, won, other_won in zip(self._tallies, wins[::2], wins[1::2], strict=True):
            fork.add(won, other_won)

    def _verdict(self, lang: str) -> str:
        if not self._forks:
            return say(lang, "review-none")
        top = next((moment for moment in self.results if moment.standing != "close"), self.results[0])
        words = {"move": self._game.describe(top.move, lang), "other": self._game.describe(top.other, lang)}
        found = say(lang, f"review-{top.standing}", round=top.round, game=self._game.id, **words)
        return f"{found} {self._basis(lang)}"
