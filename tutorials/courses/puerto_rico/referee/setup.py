"""The checklist. Its figures are those of a new game."""

from collections.abc import Iterator

import gamecore
from gamecore import Game
from gamecore.puerto_rico.modules.people import CITIZENS, ON_REGISTER
from gamecore.puerto_rico.modules.pieces import CITIZEN_BUILDINGS
from gamecore.puerto_rico.pieces import BUILDINGS, GOODS, QUARRY
from gamecore.puerto_rico.state import ID
from tutorials.referee.form import Form
from tutorials.referee.setting_up import Item
from widgets.components import amount
from widgets.html import Child, h
from widgets.icons import icon
from widgets.puerto_rico.pieces import barrel, building_tile, estate, land_tile, role_tile, ship
from widgets.table.parts import coin, pawn

OPTIONS = ("new-buildings", CITIZENS, "usual-workers", "two-tailor-shops", "smuggler", "festival")


def checklist(form: Form) -> list[Item]:
    players = form.players()
    options = form.options(*OPTIONS, "corn-starts-poorer", "chips-of-2002")
    game, modules = gamecore.new(ID, players, 0, options), options.get("modules", ())
    return [*_players(form, game), *_supply(form, game), *_buildings(form, game, modules), *_goals(modules)]


def _players(form: Form, game: Game) -> Iterator[Item]:
    figures, lang, seats = game.rules.figures, form.lang, game.state.players
    counts = "PR-two-1" if figures.players == 2 else "PR-parts-1"

    def each(things: list[Child]) -> Child:
        return [h("span.amount", pawn(p.seat, p.name), it) for p, it in zip(seats, things, strict=True)]

    yield Item("boards", "PR-setup-2", [icon("crown"), each([None] * len(seats))], {"n": len(seats)})
    purses = [player.coins for player in seats]
    facts = {"n": purses[0], "last": purses[-1], "even": int(len(set(purses)) == 1)}
    yield Item("coins", _counts(game) if facts["even"] else "PR-diff-5", each([*map(coin, purses)]), facts)
    piles = [land_tile(good, lang, count=n).picture() for good, n in figures.estates.items()]
    yield Item("estates", counts, piles, {"n": sum(figures.estates.values())})
    first = {good: [p.name for p in seats if good in p.land] for good in ("fruit", "corn")}
    given = each([estate(player.land[0], lang) for player in seats])
    yield Item("first", "PR-setup-2", given, {good: ", ".join(names) for good, names in first.items()})
    backs = [h("span.pr-estate.back"), icon("right"), [h("span.pr-estate", icon("question"))] * figures.offer]
    yield Item("offer", "PR-setup-2", backs, {"n": figures.offer})
    yield Item(
        "quarries", counts, land_tile(QUARRY, lang, count=figures.quarries).picture(), {"n": figures.quarries}
    )


def _counts(game: Game) -> str:
    return "PR-two-1" if len(game.names) == 2 else "PR-setup-1"


def _supply(form: Form, game: Game) -> Iterator[Item]:
    figures, lang, position, rule = game.rules.figures, form.lang, game.position(), _counts(game)
    supply, citizen = position["supply"], position.get(ON_REGISTER, 0)
    barrels = [h("span.amount", barrel(good, lang), figures.goods[good]) for good in GOODS]
    yield Item(
        "goods",
        "PR-two-1" if figures.players == 2 else "PR-parts-2",
        barrels,
        {"n": sum(figures.goods.values())},
    )
    yield Item("chips", "PR-setup-4", amount(supply["points"], "point"), {"n": supply["points"]})
    yield Item(
        "workers",
        "PR-open-2" if citizen else rule,
        amount(supply["workers"], "worker"),
        {"n": supply["workers"]},
    )
    if CITIZENS in supply:
        yield Item(
            CITIZENS, "PR-citizens-1", amount(supply[CITIZENS], CITIZENS, game=ID), {"n": supply[CITIZENS]}
        )
    workers = position["register"] - citizen
    heads = [icon("register", ID), [icon("worker")] * workers, [icon(CITIZENS, ID)] * citizen]
    yield Item("register", "PR-citizens-2" if citizen else rule, heads, {"n": workers, "citizen": citizen})
    ships = [ship(size, lang=lang) for size in figures.ships]
    yield Item("ships", rule, ships, {"sizes": tuple(figures.ships)})
    yield Item("shop", "PR-setup-3", [icon("shop", ID), icon("coin")], {})
    roles = [role_tile(role, lang, form.classic, 0, False).picture() for role in figures.roles]
    yield Item("roles", rule, roles, {"n": len(roles)})


def _buildings(form: Form, game: Game, modules: list[str]) -> Iterator[Item]:
    figures, drafted = game.rules.figures, "new-buildings" in modules
    rule = "PR-two-2" if figures.players == 2 else "PR-parts-5"

    def laid_out(id: str, rule: str, tiles: list[str]) -> Item:
        copies = [figures.copies[tile] for tile in tiles]
        pictures = [
            building_tile(figures.buildings[tile], form.lang, form.classic, left=n).picture()
            for tile, n in zip(tiles, copies, strict=True)
        ]
        return Item(id, rule, pictures, {"n": sum(copies)})

    yield laid_out("production", rule, [tile.id for tile in BUILDINGS if not tile.commercial])
    if drafted:
        yield Item("draft", "PR-new-2", icon("new-buildings", ID))
        yield Item("places", "PR-new-3", None)
        yield Item("copies", "PR-new-4", None, about=figures.players)
    else:
        yield laid_out("commercial", rule, [tile.id for tile in BUILDINGS if tile.commercial])
    if CITIZENS in modules:
        yield laid_out(
            "town", "PR-open-3" if figures.players == 2 else "PR-open-1", [b.id for b in CITIZEN_BUILDINGS]
        )


def _goals(modules: list[str]) -> Iterator[Item]:
    if "smuggler" in modules:
        yield Item("smuggler", "PR-smuggler-7", icon("smuggler-marker", ID), {})
    if "festival" in modules:
        for rule, art in (
            ("PR-festival-2", "estate"),
            ("PR-festival-3", "goods"),
            ("PR-festival-4", "building"),
        ):
            yield Item(f"goal-{art}", rule, [icon("festival", ID), icon(art, ID)])
        yield Item("markers", "PR-festival-5", None)
