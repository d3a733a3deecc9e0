"""The end of a real game. Beyond chips and buildings, a player is asked only what their bonuses count."""

from collections import Counter

from gamecore import Game
from gamecore.puerto_rico.modules.people import CITIZENS
from gamecore.puerto_rico.pieces import GOODS, QUARRY, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import ID
from tutorials.courses.puerto_rico.referee.common import Facts, citizens, figures_of, table
from tutorials.referee.form import Form
from tutorials.referee.ruling import Impossible, Ruling, Step, doubt
from tutorials.referee.scoring import outcome
from widgets.html import h
from widgets.icons import icon
from widgets.puerto_rico.pieces import building_tile, estate

MOST_POINTS, MOST_COINS, MOST_WORKERS = 200, 200, 60


def score(form: Form) -> Ruling:
    players = form.players()
    options = form.options("new-buildings", CITIZENS, "city-hall-counts-tailor")
    figures, scoring = figures_of(players, options), table([{}] * players, options).rules.scoring
    bonuses = {id: rule for id in figures.buildings if (rule := scoring.bonus(Player("", 0, ""), id)[0])}
    form.section()
    seats = [
        _seat(form, figures, bonuses, seat, CITIZENS in options.get("modules", ())) | {"name": name}
        for seat, name in form.seats(players, named=True)
    ]
    lacking = [
        form.say(f"lacking-{fact}", player=seat["name"]) for seat in seats for fact in seat.pop("lacking")
    ]
    _fill_in(form, figures, seats)
    game = table(seats, options, phase="over")
    return outcome(form, game, _steps(form, game, bonuses), "PR-score-7", lacking=lacking)


def _seat(form: Form, figures: Figures, bonuses: dict[str, str], seat: int, with_citizens: bool) -> Facts:
    hint = form.say("chips.hint")
    facts: Facts = {
        "points": form.count(
            f"{seat}.chips", form.say("chips"), icon("point"), MOST_POINTS, hint=hint, typed=True
        )
    }
    townsfolk = citizens(form, f"{seat}.citizens") if with_citizens else 0
    form.add(h("h2", form.called("buildings")))
    ordered = sorted(figures.buildings.values(), key=lambda tile: (tile.commercial, tile.cost))
    tiles = {tile.id: building_tile(tile, form.lang, form.classic) for tile in ordered}
    owned = form.several(f"{seat}.has", form.called("buildings"), tiles, "buildings")
    working = [
        id
        for id in owned
        if id in bonuses and form.flag(f"{seat}.staffs.{id}", form.say("is-staffed", thing=id), True)
    ]
    workers = needed = max(0, len(working) - townsfolk)
    facts["lacking"] = []
    if "fortress" in working:
        facts["lacking"] += ["workers"] * (not form.entered(f"{seat}.workers"))
        hint = form.say("workers.citizens" if with_citizens else "workers.hint")
        workers = form.count(
            f"{seat}.workers",
            form.called("workers"),
            icon("worker"),
            MOST_WORKERS,
            low=needed,
            hint=hint,
            typed=True,
        )
    if "cathedral" in working:
        facts["lacking"] += ["land"] * (not form.entered(*(f"{seat}.{kind}" for kind in figures.land_slots)))
        facts["land"] = [
            kind
            for kind in figures.land_slots
            for _ in range(
                form.count(
                    f"{seat}.{kind}",
                    form.called(kind, "estate"),
                    estate(kind, form.lang),
                    figures.land_spaces,
                )
            )
        ]
    elif "residence" in working:
        facts["lacking"] += ["land"] * (not form.entered(f"{seat}.land"))
        facts["tiles"] = form.count(
            f"{seat}.land", form.say("land-tiles"), icon("estate", ID), figures.land_spaces, low=1, typed=True
        )
    marks = dict(zip(working, "*" * needed + "^" * townsfolk, strict=False))
    facts["buildings"] = [id + marks.get(id, "") for id in owned]
    facts["idle"] = workers + townsfolk - len(working)
    if with_citizens:
        facts["idle_citizens"] = townsfolk - (len(working) - needed)
    form.add(h("h2", form.say("if-tied")))
    facts["coins"] = form.count(f"{seat}.coins", form.called("coins"), icon("coin"), MOST_COINS, typed=True)
    facts["goods"] = form.count(
        f"{seat}.goods", form.called("goods"), icon("goods", ID), sum(figures.goods.values())
    )
    return facts


def _fill_in(form: Form, figures: Figures, seats: list[Facts]) -> None:
    """Give a kind to the goods and the land that were only counted, out of what the others leave."""
    goods = list(Counter({good: figures.goods[good] for good in GOODS}).elements())
    if (held := sum(seat["goods"] for seat in seats)) > len(goods):
        raise Impossible(form.say("too-many", thing=form.called("goods"), count=held, limit=len(goods)))
    land = Counter({QUARRY: figures.quarries, **figures.estates})
    land.subtract(tile for seat in seats for tile in seat.get("land", ()))
    spare = list(land.elements())[::-1]
    for seat in seats:
        seat["goods"] = Counter(goods.pop() for _ in range(seat["goods"]))
        if "tiles" in seat:
            seat["land"] = [spare.pop() for _ in range(min(seat.pop("tiles"), len(spare)))]


def _steps(form: Form, game: Game, bonuses: dict[str, str]) -> list[Step]:
    steps = [Step(form.say("sum"), "PR-score-1")]
    for player, sheet in zip(game.state.players, game.score_sheet(), strict=True):
        earned = {line.thing or line.source: line for line in sheet if line.source in ("bonus", CITIZENS)}
        for thing, line in earned.items():
            if line.points or line.thing:
                steps.append(
                    Step(form.say("bonus", player=player.name, thing=thing, n=line.points), line.rule)
                )
        if "city-hall" in earned and "tailor-shop" in player.buildings:
            steps.append(doubt(form, "PR-open-4"))
        for id in player.buildings:
            if id in bonuses and id not in earned:
                steps.append(
                    Step(form.say("no-bonus", player=player.name, thing=id), bonuses[id], refused=True)
                )
    return steps
