"""Computer players. A bot is a plain function from a game to a legal move.

`random` plays any legal move, `greedy` follows rules of thumb, and `strong` looks ahead. The last two are
pure: the same seed and the same visible table give the same move.
"""

from collections.abc import Callable

from gamecore.bots import search
from gamecore.bots.advice import Advice, explain
from gamecore.bots.tactics import tactics
from gamecore.chance import dice
from gamecore.errors import IllegalMove
from gamecore.game import Game
from gamecore.reading import Reader

__all__ = ["NAMES", "Advice", "Bot", "get", "hint"]

Bot = Callable[[Game], str]
NAMES = ("random", "greedy", "strong")


def get(name: str, seed: int = 0) -> Bot:
    """One of the bots in `NAMES`. Asked to move in a finished game, it raises `IllegalMove`."""
    name, seed = Reader("").name(name, "bot", NAMES), Reader("").seed(seed)
    roll = dice(seed, "bot")

    def bot(game: Game) -> str:
        legal: list[str] = game.state.legal
        if not legal:
            raise IllegalMove(game.state.refuse("GEN-over"))
        if name == "random":
            return legal[int(roll() * len(legal))]
        if name == "greedy":
            return tactics(game).choose(game.seen, seed)
        return search.choose(tactics(game), game.seen, seed)

    bot.__name__ = bot.__qualname__ = name
    return bot


def hint(game: Game, bot: str = "greedy", seed: int = 0) -> Advice:
    """The move that a bot would play, with its reason in words."""
    player = get(bot, seed)
    return explain(game, player(game), player.__name__, seed)
