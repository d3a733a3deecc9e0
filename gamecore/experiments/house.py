"""Does a house rule matter? Each deal is played twice, with it and without."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from gamecore.bots import Bot
from gamecore.experiments.experiment import Experiment, how_many
from gamecore.experiments.playing import Entrant, Outcome, Steps, play, seed_for
from gamecore.experiments.stats import Estimate, Tally
from gamecore.experiments.tables import flat
from gamecore.experiments.wording import ExperimentError, percent, say
from gamecore.opening import new
from gamecore.reading import Reader
from gamecore.sheets import Row
from gamecore.text import join

Options = Mapping[str, Any]
WINS = "wins"
OF_THE_GAME = ("rounds", "winning-score", "mean-score")


class Change(NamedTuple):
    """`measure` is `wins` (of a `seat`, counted from 0), `rounds`, `winning-score` or `mean-score`.

    `change` is `house` less `base`. It is `clear` if chance is unlikely to have made it.
    """

    measure: str
    seat: int | None
    base: Estimate
    house: Estimate
    change: Estimate
    clear: bool


def house_rules(
    game: str,
    options: Options,
    *,
    players: int = 3,
    base: Options | None = None,
    bot: str | Bot = "greedy",
    games: int = 400,
    seed: int = 0,
) -> "HouseRules":
    """Play `games` deals under the `base` options, and again with `options` added to them."""
    usual = new(game, players, 0, base)
    before, added = usual.rules.game.read_options(base), usual.rules.game.read_options(options)
    after = dict(before)
    for key, value in added:
        after[key] = (*after.get(key, ()), *value) if isinstance(value, tuple) else value
    house = new(game, players, 0, usual.rules.game.write_options(tuple(after.items())))
    if house.rules.chosen == before:
        raise ExperimentError("same-rules")
    sides, entrant, size = [usual.rules.options(), house.rules.options()], Entrant(bot), len(usual.names)
    trial = partial(_trial, usual.id, size, sides, entrant, Reader("").seed(seed))
    return HouseRules(trial, how_many(games, "games"), entrant.name, size)


def _trial(
    game: str, players: int, sides: list[Options], bot: Entrant, seed: int, number: int
) -> Steps[list[Outcome]]:
    deal, outcomes = seed_for(seed, "house", number), []
    for options in sides:
        outcomes.append((yield from play(new(game, players, deal, options), [bot] * players, deal)))
    return outcomes


def _measures(outcome: Outcome) -> list[float]:
    return [*outcome.wins, outcome.rounds, max(outcome.scores), sum(outcome.scores) / len(outcome.scores)]


def _told(c: Change, lang: str) -> str:
    """With its size, since a clear change may still be a small one."""
    change = say(lang, f"{c.measure}-{'up' if c.change.value > 0 else 'down'}", seat=(c.seat or 0) + 1)
    before, after = c.base.value, c.house.value
    if c.measure == WINS:
        return say(lang, "size-share", change=change, before=percent(before), after=percent(after))
    return say(lang, "size-mean", change=change, before=before, after=after)


class HouseRules(Experiment):
    def __init__(self, trial: partial[Steps[list[Outcome]]], games: int, bot: str, players: int) -> None:
        super().__init__(trial, games, bot)
        keys: list[tuple[str, int | None]] = [(WINS, seat) for seat in range(players)]
        keys += [(measure, None) for measure in OF_THE_GAME]
        self._tallies = {key: (Tally(), Tally(), Tally()) for key in keys}  # base, house, change

    @property
    def results(self) -> list[Change]:
        found, claims = [], len(self._tallies)
        for (measure, seat), (base, house, gaps) in self._tallies.items():
            if measure == WINS:
                figures = base.share(), house.share(), gaps.difference(claims, self.done, limit=1)
            else:
                figures = base.mean(), house.mean(), gaps.difference(claims, self.done)
            found.append(Change(measure, seat, *figures, clear=figures[2].sign != 0))
        return found

    def rows(self) -> list[Row]:
        return [
            flat(measure=c.measure if c.seat is None else f"wins-seat-{c.seat + 1}")
            | flat(
                base=c.base, house=c.house, change=c.change, clear=c.clear, games=self.played, bot=self.bot
            )
            for c in self.results
        ]

    def _take(self, result: list[Outcome]) -> None:
        self.played += 1
        self.unfinished += sum(not outcome.finished for outcome in result)
        for (base, house, change), old, now in zip(
            self._tallies.values(), *map(_measures, result), strict=True
        ):
            base.add(old)
            house.add(now)
            change.add(now - old)

    def _verdict(self, lang: str) -> str:
        changes = [_told(change, lang) for change in self.results if change.clear]
        found = say(lang, "house-clear", changes=join(changes, lang)) if changes else say(lang, "house-close")
        return f"{found} {self._basis(lang)}"
