"""Puerto Rico's words, and the figures printed on its buildings."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import gamecore
from gamecore.puerto_rico.pieces import Building
from gamecore.text import Catalogue

_tr = Catalogue(Path(__file__).parent, "printed", "puerto-rico")


def printed(ideas: Sequence[str], lang: str) -> list[str]:
    """A sentence for each building among these ideas."""
    named = [_buildings()[idea] for idea in ideas if idea in _buildings()]
    return [_tr(lang, "building", thing=b.id, cost=b.cost, points=b.points, slots=b.slots) for b in named]


@cache
def _buildings() -> dict[str, Building]:
    game = gamecore.definition("puerto-rico")
    figures, _ = game.apply(3, tuple((module.id, True) for module in game.of_kind("module")))
    return dict(figures.buildings)
