"""Which move is best here? Every move is played out on the same redeals."""

from collections.abc import Sequence
from functools import partial
from itertools import permutations
from typing import Final, NamedTuple

from gamecore.bots import Bot
from gamecore.experiments.experiment import Experiment, how_many
from gamecore.experiments.immediate import Effects, effects
from gamecore.experiments.playing import Entrant, Outcome, Steps, legal, mover, play_each, seed_for
from gamecore.experiments.stats import Estimate, Tally
from gamecore.experiments.tables import flat
from gamecore.experiments.wording import ExperimentError, percent, say
from gamecore.game import Game
from gamecore.reading import Reader
from gamecore.sheets import Row

FIRST_LAP: Final = 50  # playouts before any move is dropped
LAP: Final = 25


class MoveResult(NamedTuple):
    """`gap` is its chance to win less the leader's, and `lead` the final points over the best rival.

    `standing` is `best` if it clearly beats all others, `worse` if the leader clearly beats it, or `close`.
    """

    move: str
    effects: Effects
    wins: Estimate
    gap: Estimate
    lead: Estimate
    standing: str


def compare(
    game: Game,
    moves: Sequence[str] | None = None,
    *,
    bot: str | Bot = "greedy",
    playouts: int = 400,
    seed: int = 0,
    race: bool = False,
) -> "Comparison":
    """Compare the legal moves, or the given ones, by `playouts` games each, with `bot` in every seat.

    In a `race`, a move that is clearly beaten is played no further, which saves time.
    """
    mover(game)
    typed = game.legal_moves() if moves is None else Reader("").listing(moves, "moves")
    chosen = list(dict.fromkeys(legal(game, move) for move in typed))
    if not chosen:
        raise ExperimentError("no-moves")
    read, count = Reader(""), how_many(playouts, "playouts")
    return Comparison(
        game.copy(), chosen, Entrant(bot), count, read.seed(seed), read.flag(race, "race", False)
    )


def _trial(
    game: Game, bot: Entrant, seed: int, moves: list[str], first: int, number: int
) -> Steps[list[Outcome]]:
    return play_each(game, moves, bot, seed_for(seed, "compare", first + number))


class Comparison(Experiment):
    def __init__(
        self, game: Game, moves: list[str], bot: Entrant, playouts: int, seed: int, race: bool
    ) -> None:
        self._lap, self._playouts = partial(_trial, game, bot, seed), playouts
        super().__init__(
            partial(self._lap, moves, 0), min(playouts, FIRST_LAP) if race else playouts, bot.name
        )
        self._running = moves
        self._game, self._seat = game, mover(game)
        self._effects = {move: effects(game, move) for move in moves}
        self._wins = {move: Tally() for move in moves}
        self._leads = {move: Tally() for move in moves}
        self._gaps = {pair: Tally() for pair in permutations(moves, 2)}

    @property
    def progress(self) -> float:
        return self.played / self._playouts

    @property
    def results(self) -> list[MoveResult]:
        """The leader first."""
        order = sorted(self._wins, key=self._rank)
        leader = order[0]
        gaps = {move: self._gap(move, leader, self.done and move in self._running) for move in order[1:]}
        standings = {
            m: "close" if m in self._running and not gap.sign else "worse" for m, gap in gaps.items()
        }
        standings[leader] = "close" if "close" in standings.values() else "best"
        gaps[leader] = Estimate(0.0, 0.0, 0.0)
        return [
            MoveResult(
                m, self._effects[m], self._wins[m].share(), gaps[m], self._leads[m].mean(), standings[m]
            )
            for m in order
        ]

    @property
    def best(self) -> str | None:
        """The move that clearly beats all others, or `None` if it is too close to call."""
        leader = self.results[0]
        return leader.move if leader.standing == "best" else None

    def rows(self) -> list[Row]:
        names = self._game.names
        return [
            flat(move=r.move, wins=r.wins, standing=r.standing, gap=r.gap, lead=r.lead)
            | {f"now_{name}": _told(changes) for name, changes in zip(names, r.effects.changes, strict=True)}
            | {"hidden": r.effects.hidden, "playouts": self._wins[r.move].count, "bot": self.bot}
            for r in self.results
        ]

    def _rank(self, move: str) -> tuple[bool, float, float]:
        return move not in self._running, -self._wins[move].average, -self._leads[move].average

    def _gap(self, move: str, leader: str, final: bool) -> Estimate:
        return self._gaps[move, leader].difference(len(self._gaps) // 2, final, limit=1)

    def _take(self, result: list[Outcome]) -> None:
        self.played += 1
        wins = {}
        for move, outcome in zip(self._running, result, strict=True):
            wins[move] = outcome.wins[self._seat]
            self._wins[move].add(wins[move])
            self._leads[move].add(outcome.lead(self._seat))
            self.unfinished += not outcome.finished
        for move, other in permutations(wins, 2):
            self._gaps[move, other].add(wins[move] - wins[other])
        if self.done and self.played < self._playouts:
            self._next_lap()

    def _next_lap(self) -> None:
        """Drop by the intervals that hold however often one looks, so that dropping adds no risk."""
        leader = min(self._running, key=self._rank)
        self._running = [m for m in self._running if m == leader or not self._gap(m, leader, False).sign]
        self._begin(partial(self._lap, self._running, self.played), min(LAP, self._playouts - self.played))

    def _verdict(self, lang: str) -> str:
        leader, *others = self.results
        close = [result for result in others if result.standing == "close"]
        key = "compare-close" if close else "compare-best" if others else "compare-only"
        rival = self._game.describe(close[0].move, lang) if close else ""
        facts = {"move": self._game.describe(leader.move, lang), "wins": percent(leader.wins.value)}
        found = f"{say(lang, key, **facts, other=rival, more=len(close) - 1)} {self._basis(lang)}"
        return found if len(self._running) == len(self._wins) else f"{found} {say(lang, 'compare-dropped')}"


def _told(changes: dict[str, int]) -> str:
    return ", ".join(f"{thing} {change:+}" for thing, change in changes.items())
