"""Every building, the modules' too."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from gamecore import rulebook
from gamecore.puerto_rico.modules.pieces import MODULE_BUILDINGS
from gamecore.puerto_rico.pieces import BUILDINGS, Building
from gamecore.puerto_rico.state import ID
from gamecore.rulebook import Example
from tutorials.courses.puerto_rico.referee.common import figures_of
from tutorials.referee.browsing import Entry
from widgets.puerto_rico.pieces import building

LOOK = "buildings"
RULES = {
    "small-market": "PR-trader-7",
    "hacienda": "PR-planter-7 PR-planter-8 PR-diff-1",
    "builders-yard": "PR-planter-6",
    "small-warehouse": "PR-captain-15",
    "hospital": "PR-planter-9 PR-planter-10 PR-diff-1",
    "office": "PR-trader-8",
    "large-market": "PR-trader-7",
    "large-warehouse": "PR-captain-15",
    "factory": "PR-craftsman-6 PR-diff-4",
    "school": "PR-builder-7 PR-builder-8 PR-diff-4",
    "harbor": "PR-captain-10",
    "wharf": "PR-captain-11 PR-captain-12 PR-diff-7",
    "fire-station": "PR-score-2",
    "residence": "PR-score-3",
    "fortress": "PR-score-4",
    "customs-house": "PR-score-5",
    "city-hall": "PR-score-6",
}
SEE_ALSO = {
    "publishing-house": "PR-new-6 PR-open-9",
    "lumberyard": "PR-new-7 PR-open-6 PR-open-7",
    "statue": "PR-new-8 PR-open-8",
    "lighthouse": "PR-new-9",
    "distillery": "PR-open-10",
    "small-wharf": "PR-open-11",
    "tailor-shop": "PR-open-3 PR-open-4",
    "villa": "PR-open-5",
    "zoning-office": "PR-open-12",
    "park-authority": "PR-open-12",
}


def picture(id: str, lang: str, classic: bool) -> Markup:
    return building(id, lang, classic=classic)


def entries() -> Iterator[Entry]:
    for tile in BUILDINGS:
        rules = RULES.get(tile.id, "PR-craftsman-3").split()
        group = tile.kind if tile.commercial else "production"
        yield Entry(tile.id, group, _figures(tile, ""), tuple(rules), _example(tile, rules[0]))
    for module, tiles in MODULE_BUILDINGS.items():
        for tile, rule in tiles.items():
            rules = [rule, *SEE_ALSO.get(tile.id, "").split()]
            yield Entry(
                tile.id, module, _figures(tile, module), tuple(rules), _example(tile, rule), "unofficial"
            )


def _figures(tile: Building, module: str) -> dict[str, int]:
    options = {"modules": [module] if module else []}
    printed = {"cost": tile.cost, "points": tile.points, "slots": tile.slots, "size": tile.size}
    copies = {f"copies-{n}": figures_of(n, options).copies[tile.id] for n in (3, 2)}
    return printed | {"quarries": tile.quarry_limit} | copies


def _example(tile: Building, rule: str) -> Example:
    """The rule's own example, unless it would not show this very building at work."""
    mine = [tile.id + "*" * tile.slots]
    if tile.good:
        return _alone({"land": [f"{tile.good}*"] * (tile.slots + 1), "buildings": mine}, "role craftsman")
    if rule == "PR-trader-7":
        return _alone({"goods": {"sugar": 1}, "buildings": mine}, "role trader", "sell sugar")
    if tile.id == "large-warehouse":
        seat = {"goods": {"sugar": 2, "tobacco": 2, "coffee": 3}, "buildings": mine}
        ships = {4: {"corn": 1}, 5: {"fruit": 1}, 6: {"sugar": 6}}
        return _alone(seat, "role captain", "keep 1 sugar 2 tobacco 3 coffee", ships=ships)
    example = rulebook.rule(rule).example()
    if example.tries:
        return example
    position = {key: value for key, value in example.position.items() if key != "phase"}
    return Example(position | {"last_round": True, "taken": ["planter", "builder"]}, (), ("role trader",))


def _alone(seat: dict[str, Any], *tries: str, **more: Any) -> Example:
    return Example({"game": ID, "seed": 0, "players": [seat, {}, {}], **more}, tries[:-1], tries[-1:])
