"""Puerto Rico in the lab."""

from collections import Counter

from gamecore.puerto_rico.pieces import BUILDINGS, Figures
from gamecore.puerto_rico.player import Player
from widgets.lab.kit import Kit
from widgets.puerto_rico.editor_modules import ModulesEditor
from widgets.puerto_rico.pieces import building_tile
from widgets.table.parts import Piece


def wares(figures: Figures, lang: str) -> dict[str, Piece]:
    tiles = sorted(figures.buildings.values(), key=lambda tile: tile.cost)
    return {tile.id: building_tile(tile, lang, price=tile.cost, explained=True) for tile in tiles}


def holdings(player: Player) -> dict[str, int]:
    counts = {"coins": player.coins, "workers": player.workers(), "land": len(player.land)}
    return {**counts, **player.goods, **Counter(player.buildings)}


_ARTS = {"land": "estate"} | {tile.id: tile.good for tile in BUILDINGS if tile.good}
KIT = Kit(ModulesEditor, wares, "build", "factory", holdings, arts=_ARTS, runs=("staff",))
