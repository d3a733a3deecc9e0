"""Short names for what Puerto Rico's lessons and player aid ask of the engine."""

from gamecore import Game, new
from gamecore.puerto_rico.craftsman import FACTORY_COINS
from gamecore.puerto_rico.pieces import Figures
from gamecore.puerto_rico.player import Player

__all__ = ["bonus", "cost", "factory_pays", "figures", "holds", "output", "printed", "unseen"]


def _player(game: Game, name: str) -> Player:
    player: Player = game.state.players[list(game.names).index(name)]
    return player


def figures(game: Game, players: int) -> Figures:
    """The set-up for another number of players."""
    theirs: Figures = new(game.id, players=players, seed=1).rules.figures
    return theirs


def holds(game: Game) -> str:
    """The ships' sizes, joined so that they stay together in a narrow column."""
    return "·".join(map(str, game.rules.figures.ships))


def output(game: Game, player: str, good: str) -> int:
    """What the player's workers would produce of a good, supply allowing."""
    return int(game.rules.craftsman.output(_player(game, player), good))


def cost(game: Game, building: str) -> int:
    return int(game.rules.figures.buildings[building].cost)


def printed(game: Game, player: str) -> int:
    """The points printed on the player's buildings."""
    lines = game.rules.scoring.lines(_player(game, player))
    return sum(line.points for line in lines if line.source == "buildings")


def bonus(game: Game, player: str, building: str) -> int:
    """What a large building adds at the end, if it is staffed."""
    return int(game.rules.scoring.bonus(_player(game, player), building)[1])


def factory_pays(game: Game, kinds: int) -> int:
    return FACTORY_COINS[kinds]


def unseen(game: Game) -> list[str]:
    """The piles that nobody may look at: those that a fresh deal changes."""
    dealt, redealt = game.position(), game.redeal(seed=1).position()
    return [pile for pile, tiles in dealt.items() if isinstance(tiles, list) and tiles != redealt[pile]]
