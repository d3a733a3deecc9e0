"""What does this building cost me: the purchase, made by the engine."""

from gamecore import Game
from gamecore.core import PASS
from gamecore.puerto_rico.modules.land import FOREST
from gamecore.puerto_rico.modules.pieces import CITIZEN_BUILDINGS
from gamecore.puerto_rico.pieces import QUARRY
from tutorials.courses.puerto_rico.referee.common import MOST, Facts, figures_of, manned, staffed, table
from tutorials.referee.form import Form
from tutorials.referee.ruling import Ruling, Step, doubt, told
from widgets.puerto_rico.pieces import building_tile, estate


def price(form: Form) -> Ruling:
    options = form.options("new-buildings", "forests-need-lumberyard", "citizens", "swap-factory-school")
    figures = figures_of(MOST, options)
    form.section(form.say("your-board"), form.say("your-board.hint"))
    governor = "A" if form.flag("chooser", form.say("i-chose", role="builder")) else "B"
    land = [f"{QUARRY}*"] * form.count(
        QUARRY, form.say("quarries"), estate(QUARRY, form.lang), figures.quarries
    )
    buildings: list[str] = []
    if FOREST in figures.land_slots:
        land += [FOREST] * form.count(
            FOREST, form.say("forests"), estate(FOREST, form.lang), figures.land_spaces
        )
        buildings += staffed(form, "has", figures, ("lumberyard", "publishing-house"))
    if "notary" in figures.buildings:
        buildings += manned(form, "notary", "notary")
    by_cost = sorted(figures.buildings.values(), key=lambda tile: tile.cost)
    seats: list[Facts] = [
        {"land": land, "buildings": buildings, "coins": by_cost[-1].cost},
        *[{}] * (MOST - 1),
    ]

    def ready(**more: object) -> Game:
        game = table(seats, options, governor=governor, **more)
        game.play("role builder")
        while game.to_move != "A":
            game.play(PASS)
        return game

    game = ready()
    prices = {tile.id: game.rules.builder.price(game.state, game.state.player, tile.id) for tile in by_cost}
    form.section(form.say("which-building"))
    tiles = {t.id: building_tile(t, form.lang, form.classic, price=prices[t.id]) for t in by_cost}
    wanted = figures.buildings[
        form.pick("building", form.say("which-building"), tiles, "buildings", "factory")
    ]
    if FOREST in figures.land_slots and wanted.commercial and wanted not in CITIZEN_BUILDINGS:
        game = ready(drafted=[wanted.id])
    if refusal := game.why_not(f"build {wanted.id}"):
        return Ruling([refusal.text(form.lang)], told(form, [refusal]))
    printed = Step(form.say("printed-cost", thing=wanted.id, n=wanted.cost), "PR-builder-4")
    events = [
        event
        for event in game.play(f"build {wanted.id}")
        if event.player == "A" and event.kind != "buildings"
    ]
    doubled = [event for event in game.history[0] if event.player == "A" and event.rule == "PR-new-5"]
    verdict = form.say("costs-you", thing=wanted.id, n=prices[wanted.id])
    steps = [printed, *told(form, doubled + events)]
    if land.count(FOREST) > 1 and "lumberyard*" not in buildings:
        steps.append(doubt(form, "PR-open-6"))
    return Ruling([verdict], steps)
