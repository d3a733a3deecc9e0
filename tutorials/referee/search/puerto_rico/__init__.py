"""Puerto Rico's words, the figures printed on its buildings, and those of its set-up."""

from collections.abc import Collection
from pathlib import Path

import gamecore
from gamecore.puerto_rico.modules.pieces import ALL_BUILDINGS
from gamecore.puerto_rico.state import ID
from gamecore.text import Catalogue

PIECES = {building.id: building for building in ALL_BUILDINGS}
SET_UP = ("PR-setup-1", "PR-setup-4", "PR-parts-3")  # they give figures, but not for one number of players
_tr = Catalogue(Path(__file__).parent, "printed", ID)


def printed(piece: str, lang: str, counted: bool) -> str:
    """A building's figures, or with `counted` how many there are."""
    if counted:
        game = gamecore.definition(ID)
        modules = tuple((module.id, True) for module in game.of_kind("module"))
        usual, two = (game.apply(players, modules)[0].copies[piece] for players in (3, 2))
        return _tr(lang, "copies", thing=piece, n=usual, two=two)
    tile = PIECES[piece]
    return _tr(lang, "building", thing=piece, cost=tile.cost, points=tile.points, slots=tile.slots)


def for_the_table(rule: str, ideas: Collection[str], lang: str) -> list[str]:
    """The set-up for the number of players that a question names."""
    counts = [n for n in gamecore.definition(ID).players if f"players-{n}" in ideas]
    if rule not in SET_UP or len(counts) != 1:
        return []
    game = gamecore.new(ID, counts[0], 0)
    supply = game.position()["supply"]
    facts = {"coins": game.state.players[0].coins, "workers": supply["workers"], "points": supply["points"]}
    return [_tr(lang, "set-up", n=counts[0], sizes=tuple(game.rules.figures.ships), **facts)]
