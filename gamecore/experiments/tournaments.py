"""Which bot is better, and which seat? Bots take every seat, and sit in every order, equally often."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import ceil, floor
from typing import TYPE_CHECKING, Any, NamedTuple

from gamecore.bots import Bot
from gamecore.experiments import tables
from gamecore.experiments.experiment import Experiment, how_many
from gamecore.experiments.playing import Entrant, Outcome, Steps, play, seed_for
from gamecore.experiments.stats import Estimate, Tally
from gamecore.experiments.tables import flat
from gamecore.experiments.wording import ExperimentError, percent, say
from gamecore.game import Game
from gamecore.opening import new
from gamecore.reading import Reader, shown
from gamecore.sheets import Row

if TYPE_CHECKING:
    import pandas

Measure = Callable[[Game, int], Mapping[str, Any]]


class Standing(NamedTuple):
    """The share of games won, and the mean score, of one bot or of one seat."""

    bot: str
    games: int
    wins: Estimate
    score: Estimate


def tournament(
    game: str,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    *,
    games: int = 400,
    options: Mapping[str, Any] | None = None,
    seed: int = 0,
    keep: bool | Callable[[list[Row]], object] = False,
    measure: Measure | None = None,
) -> "Tournament":
    """Play `games` games, with one player for each of `bots`. A mapping gives the players names.

    With `keep=True`, `each_game()` has a row for every player of every game; if `keep` is a function, it is
    handed each game's rows instead. `measure(finished_game, seat)` returns more columns for those rows.
    """
    if isinstance(bots, Mapping):
        entrants = [Entrant(bot, shown(name)) for name, bot in bots.items()]
    else:
        entrants = [Entrant(bot) for bot in Reader("").listing(bots, "bots")]
    names = [entrant.name for entrant in entrants]
    for number, entrant in enumerate(entrants):
        if names.count(entrant.name) > 1:
            entrant.name += f" {names[: number + 1].count(entrant.name)}"
    first = new(game, len(entrants), 0, options)
    if measure is not None and not (callable(measure) and keep):
        raise ExperimentError("bad-measure")
    orders = [(0, *rest) for rest in permutations(range(1, len(entrants)))]
    seatings = [order[turn:] + order[:turn] for order in orders for turn in range(len(order))]
    match = _Match(first.id, first.rules.options(), entrants, seatings, Reader("").seed(seed), measure)
    return Tournament(match, how_many(games, "games"), keep)


class _Played(NamedTuple):
    seating: tuple[int, ...]  # the entrant in each seat
    seed: int
    outcome: Outcome
    measures: list[Row]


@dataclass(frozen=True)
class _Match:
    game: str
    options: Mapping[str, Any]
    entrants: list[Entrant]
    seatings: list[tuple[int, ...]]
    seed: int
    measure: Measure | None

    def __call__(self, number: int) -> Steps[_Played]:
        seating = self.seatings[number % len(self.seatings)]
        deal = seed_for(self.seed, "tournament", number) // 2**4  # 15 digits, all that a spreadsheet keeps
        game = new(self.game, len(seating), deal, self.options)
        outcome = yield from play(game, [self.entrants[entrant] for entrant in seating], deal)
        return _Played(seating, deal, outcome, [self.measured(game, seat) for seat in range(len(seating))])

    def measured(self, game: Game, seat: int) -> Row:
        found = self.measure(game, seat) if self.measure else {}
        if not isinstance(found, Mapping):
            raise ExperimentError("bad-measured", value=shown(found))
        return dict(found)


class Tournament(Experiment):
    def __init__(self, match: _Match, games: int, keep: bool | Callable[[list[Row]], object]) -> None:
        self._names = [entrant.name for entrant in match.entrants]
        super().__init__(match, games, ", ".join(self._names))
        self._keep = keep
        self._kept: list[Row] = []
        self._bots = [(Tally(), Tally()) for _ in self._names]  # wins and scores
        self._seats = [(Tally(), Tally()) for _ in self._names]
        self._gaps = {pair: Tally() for pair in permutations(range(len(self._names)), 2)}
        self._rounds, self._winning = Tally(), Tally()

    @property
    def results(self) -> list[Standing]:
        """By bot, in the order given."""
        return self._standings(self._names, self._bots)

    @property
    def seats(self) -> list[Standing]:
        """By seat, whichever bot sat there. `bot` is the seat's number, from 1."""
        return self._standings([str(seat + 1) for seat in range(len(self._seats))], self._seats)

    @property
    def rounds(self) -> Estimate:
        return self._rounds.mean()

    @property
    def winning_score(self) -> Estimate:
        return self._winning.mean()

    def rows(self) -> list[Row]:
        whole = {"rounds": self.rounds, "winning_score": self.winning_score}
        return [flat(**standing._asdict(), **whole) for standing in self.results]

    def by_seat(self) -> "pandas.DataFrame":
        return tables.frame(
            [flat(seat=int(s.bot), games=s.games, wins=s.wins, score=s.score) for s in self.seats]
        )

    def each_game(self) -> "pandas.DataFrame":
        """A row for every player of every game. It needs `keep=True`."""
        if callable(self._keep) or not self._keep:
            raise ExperimentError("not-kept")
        return tables.frame(self._kept)

    def _standings(self, names: list[str], tallies: list[tuple[Tally, Tally]]) -> list[Standing]:
        return [
            Standing(name, self.played, wins.share(), scores.mean())
            for name, (wins, scores) in zip(names, tallies, strict=True)
        ]

    def _take(self, result: _Played) -> None:
        outcome = result.outcome
        self.played += 1
        self.unfinished += not outcome.finished
        self._rounds.add(outcome.rounds)
        self._winning.add(max(outcome.scores))
        shares = dict(zip(result.seating, outcome.wins, strict=True))
        for (one, other), gap in self._gaps.items():
            gap.add(shares[one] - shares[other])
        rows = []
        for seat, entrant in enumerate(result.seating):
            won, score = outcome.wins[seat], outcome.scores[seat]
            for wins, scores in (self._bots[entrant], self._seats[seat]):
                wins.add(won)
                scores.add(score)
            row = {"game": self.played, "seed": result.seed, "seat": seat + 1, "bot": self._names[entrant]}
            rows.append(row | {"win": won, "score": score, "rounds": outcome.rounds} | result.measures[seat])
        if self._keep:
            (self._keep if callable(self._keep) else self._kept.extend)(rows)

    def _verdict(self, lang: str) -> str:
        first = max(range(len(self._bots)), key=lambda entrant: self._bots[entrant][0].total)
        leads = [gap for (one, _), gap in self._gaps.items() if one == first]
        clear = all(lead.difference(len(self._gaps) // 2, self.done).sign for lead in leads)
        top = self.results[first]
        wins, low, high = percent(top.wins.value), floor(100 * top.wins.low), ceil(100 * top.wins.high)
        facts = {"bot": top.bot, "wins": wins, "low": low, "high": high, "count": self.played}
        opening = say(lang, "tournament-clear" if clear else "tournament-close")
        return f"{opening} {say(lang, 'tournament', **facts)}"
