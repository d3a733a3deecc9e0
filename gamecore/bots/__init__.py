"""Computer players. A bot is a plain function from a game to a legal move."""

from collections.abc import Callable

from gamecore.chance import dice
from gamecore.game import Game

Bot = Callable[[Game], str]
NAMES = ("random",)


def get(name: str, seed: int = 0) -> Bot:
    if name not in NAMES:
        raise ValueError(f"unknown bot {name!r}: use one of {', '.join(NAMES)}")
    roll = dice(seed, "bot")

    def random(game: Game) -> str:
        moves = game.legal_moves()
        return moves[int(roll() * len(moves))]

    return random
