"""Is a move worth making when one can? Games between bots are forked at a moment when it is on offer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Final, NamedTuple

from gamecore.bots import Bot
from gamecore.bots.tactics import tactics
from gamecore.experiments.experiment import Experiment, how_many
from gamecore.experiments.playing import Entrant, Steps, play, play_each, seed_for
from gamecore.experiments.stats import Estimate, Fork
from gamecore.experiments.tables import flat
from gamecore.experiments.wording import ExperimentError, say
from gamecore.game import Game, replay
from gamecore.library import definition
from gamecore.names import matches, nearest
from gamecore.notation import MAX_MOVE
from gamecore.opening import new
from gamecore.reading import Reader, shown
from gamecore.sheets import Row
from gamecore.text import catalogue

ALL: Final = "all"
STAGES: Final = ("early", "middle", "late")
PROBES: Final = 5  # random games in which a typed move is tried


class Value(NamedTuple):
    """`gap` is `wins` less `other_wins`, and `points` the same for the final lead over the best rival.

    `standing` says that the move wins more (`better`), less (`worse`), or that it is too `close` to call.
    """

    stage: str
    games: int
    wins: Estimate
    other_wins: Estimate
    gap: Estimate
    points: Estimate
    standing: str


def worth(
    game: str,
    move: str,
    other: str | None = None,
    *,
    players: int = 3,
    options: Mapping[str, Any] | None = None,
    bot: str | Bot = "greedy",
    games: int = 400,
    seed: int = 0,
    stage: Callable[[Game], object] | None = None,
) -> "Worth":
    """In each game, pick a moment when `move` is legal, and finish once with it and once with `other`.

    By default `other` is what the bot likes best among the rest. Results are given for all moments, and by
    stage: `early`, `middle` and `late`, or whatever label `stage(game)` gives the moment.
    """
    first = new(game, players, 0, options)
    moves = [_known(first, typed) for typed in ([move] if other is None else [move, other])]
    if len(set(moves)) < len(moves):
        raise ExperimentError("same-moves")
    if not (stage is None or callable(stage)):
        raise ExperimentError("bad-stage")
    table = first.id, len(first.names), first.rules.options()
    return Worth(
        _Forker(*table, moves, Entrant(bot), Reader("").seed(seed), stage), how_many(games, "games"), first
    )


def _known(game: Game, typed: object) -> str:
    move = " ".join(typed.lower().split()) if isinstance(typed, str) and len(typed) <= MAX_MOVE else ""
    verb, _, thing = move.partition(" ")
    verbs = definition(game.id).verbs
    if verb in verbs and thing and not _sayable(game, move):
        things = catalogue(game.id, "names*").ids("en")
        if nearest(game.id, thing, things) or matches(game.id, thing, things):
            move = f"{verb} {Reader(game.id).name(thing, verb, things)}"
    if not _sayable(game, move):
        raise ExperimentError("not-a-move", move=shown(typed), verbs=", ".join(verbs))
    if examples := _meant_instead(game, move):
        raise ExperimentError("no-such-move", move=shown(typed), examples=", ".join(examples))
    return move


def _meant_instead(game: Game, move: str) -> list[str]:
    """The moves most like one that its own phase cannot read, found in a few random games."""
    verb, seen = move.partition(" ")[0], set[str]()
    phases = definition(game.id).verbs.get(verb, ())
    for seed in range(PROBES):
        for past in replay(game.playout(seed)):
            if past.phase in phases:
                refusal = past.why_not(move)
                if refusal is None or refusal.rule != "GEN-notation":
                    return []
                seen.update(legal for legal in past.legal_moves() if legal.split()[0] == verb)
    return get_close_matches(move, sorted(seen), cutoff=0)


def _sayable(game: Game, move: str) -> bool:
    try:
        return bool(game.describe(move))
    except (KeyError, ValueError):
        return False


class _Forked(NamedTuple):
    stage: str
    wins: list[float]
    leads: list[int]
    unfinished: int


@dataclass(frozen=True)
class _Forker:
    game: str
    players: int
    options: Mapping[str, Any]
    moves: list[str]
    bot: Entrant
    seed: int
    stage: Callable[[Game], object] | None

    def __call__(self, number: int) -> Steps[_Forked | None]:
        deal = seed_for(self.seed, "worth", number)
        game, chances = new(self.game, self.players, deal, self.options), []
        legal = game.legal_moves()
        for played, _ in enumerate(play(game, [self.bot] * self.players, deal)):
            if len(legal) > 1 and all(move in legal for move in self.moves):
                chances.append(played)
            legal = game.legal_moves()
            yield
        if not chances:
            return None
        past = game.at(chances[seed_for(deal, "moment", 0) % len(chances)])
        moves = self.moves if len(self.moves) > 1 else [*self.moves, self.second_choice(past, deal)]
        outcomes, seat = (yield from play_each(past, moves, self.bot, deal + 1)), past.state.seat
        return _Forked(
            str(self.stage(past)) if self.stage else STAGES[_third(past)],
            [outcome.wins[seat] for outcome in outcomes],
            [outcome.lead(seat) for outcome in outcomes],
            sum(not outcome.finished for outcome in outcomes),
        )

    def second_choice(self, game: Game, seed: int) -> str:
        without = game.copy()
        without.state.legal.remove(self.moves[0])
        return self.bot.sit(seed)(without)


def _third(game: Game) -> int:
    left = tactics(game).remaining(game.state)
    return (left < 0.55) + (left < 0.3)


class Worth(Experiment):
    """`played` counts only the games in which the choice came up."""

    def __init__(self, forker: _Forker, games: int, first: Game) -> None:
        super().__init__(forker, games, forker.bot.name)
        self._first, self._moves = first, forker.moves
        self._all = Fork()
        self._stages: dict[str, Fork] = {}

    @property
    def results(self) -> list[Value]:
        """All moments together, and then each stage that has come up."""
        order = sorted(
            self._stages,
            key=lambda stage: (STAGES.index(stage) if stage in STAGES else -1, len(stage), stage),
        )
        found = []
        for stage, fork in [(ALL, self._all), *[(stage, self._stages[stage]) for stage in order]]:
            wins, other_wins, gap, standing = fork.judged(1 + len(order), self.done)
            found.append(Value(stage, fork.gaps.count, wins, other_wins, gap, fork.leads.mean(), standing))
        return found

    def rows(self) -> list[Row]:
        return [flat(**value._asdict(), bot=self.bot) for value in self.results]

    def _take(self, result: _Forked | None) -> None:
        if result:
            self.played += 1
            self.unfinished += result.unfinished
            for fork in (self._all, self._stages.setdefault(result.stage, Fork())):
                fork.add(*result.wins)
                fork.leads.add(result.leads[0] - result.leads[1])

    def _verdict(self, lang: str) -> str:
        move, *others = [self._first.describe(move, lang) for move in self._moves]
        if not self.played:
            return say(lang, "worth-never", move=move)
        facts = {"move": move, "other": others[0] if others else "", "named": len(others)}
        other = say(lang, "worth-other", **facts)
        return f"{say(lang, f'worth-{self.results[0].standing}', move=move, other=other)} {self._basis(lang)}"
