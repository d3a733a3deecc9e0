"""Bots at a table: who plays, and games played a move at a time so that the work can pause anywhere."""

import pickle
import random
from collections.abc import Generator, Sequence
from typing import Any, Final, NamedTuple, TypeVar

from gamecore import bots
from gamecore.bots import Bot
from gamecore.chance import dice
from gamecore.experiments.wording import ExperimentError
from gamecore.game import Game
from gamecore.reading import shown

T = TypeVar("T")
Steps = Generator[None, None, T]  # work that pauses often, and returns its result
MAX_MOVES: Final = 5000  # some house rules allow a game that never ends: it is then scored as it stands


def seed_for(seed: int, purpose: str, number: int) -> int:
    """A seed that depends on nothing but these three, so that any worker makes the same one."""
    return int(dice(seed, f"{purpose} {number}")() * 2**53)


class Entrant:
    """One of our bots by name, or a user's function."""

    def __init__(self, bot: str | Bot, name: str = "") -> None:
        self.code = b""
        if callable(bot):
            import cloudpickle

            self.kind = shown(getattr(bot, "__name__", type(bot).__name__))
            try:
                self.code = cloudpickle.dumps(bot)
            except (TypeError, pickle.PicklingError) as error:
                raise ExperimentError("bot-uncopyable", bot=self.kind) from error
        else:
            self.kind = bots.get(bot).__name__
        self.name = name or self.kind

    def sit(self, seed: int) -> Bot:
        """The bot for one game. A user's starts afresh, and sees only redealt copies of the table."""
        if not self.code:
            return bots.get(self.kind, seed)
        bot, roll = pickle.loads(self.code), dice(seed, "guest")

        def guest(game: Game) -> str:
            theirs = random.getstate()
            random.seed(roll())  # so that a bot which calls `random.choice` repeats too
            try:
                move: str = bot(game.redeal(int(roll() * 2**53)))
            finally:
                random.setstate(theirs)
            if refusal := game.why_not(move):
                raise ExperimentError("bot-illegal", bot=self.name, move=shown(move), why=refusal)
            return move

        return guest


class Outcome(NamedTuple):
    """A finished game, by seat. Players who tie share one win."""

    wins: list[float]
    scores: list[int]
    rounds: int
    finished: bool

    def lead(self, seat: int) -> int:
        """Points over the best rival."""
        return self.scores[seat] - max(self.scores[:seat] + self.scores[seat + 1 :])


def play(game: Game, entrants: Sequence[Entrant], seed: int) -> Steps[Outcome]:
    """Play the game itself to its end."""
    players = [entrant.sit(seed * 8 + seat) for seat, entrant in enumerate(entrants)]
    s: Any = game.state
    for _ in range(MAX_MOVES):
        if not s.legal:
            break
        game.push(players[s.seat](game))
        yield
    winners = s.winners()
    wins = [1 / len(winners) if seat in winners else 0.0 for seat in range(len(players))]
    return Outcome(wins, game.scores(), game.round, game.over)


def play_each(game: Game, moves: Sequence[str], bot: Entrant, seed: int) -> Steps[list[Outcome]]:
    """Each move's outcome, on one and the same redeal."""
    world, outcomes = game.redeal(seed), []
    for move in moves:
        line = world.copy()
        line.push(move)
        outcomes.append((yield from play(line, [bot] * len(game.names), seed)))
    return outcomes


def mover(game: Game) -> int:
    """The seat to move, in a game that must not be over."""
    if checked(game).seat is None:
        raise ExperimentError("game-over")
    return int(game.state.seat)


def checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise ExperimentError("not-a-game", value=shown(game))
    return game


def legal(game: Game, typed: object) -> str:
    """A move as it was typed, in the notation."""
    move = game.read_move(typed if isinstance(typed, str) else shown(typed))
    if refusal := game.why_not(move):
        raise ExperimentError("illegal", move=shown(typed), why=refusal)
    return move
