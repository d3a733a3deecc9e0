"""Games with modules and rich players, so that the new buildings are built and meet each other."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import gamecore
from gamecore import rulebook
from gamecore.text import LANGUAGES

PR = "puerto-rico"
GOODS = ("corn", "fruit", "sugar", "tobacco", "coffee")
DEFINITION = gamecore.definition(PR)
MODULES = [variant.id for variant in DEFINITION.of_kind("module")]
MIXES = [mix for size in range(1, 5) for mix in combinations(MODULES, size)]
BASE = set(gamecore.new(PR, 3).rules.figures.buildings)
SITES = ("corn", "quarry", "forest", "portrait", "bohio", "black-market", "chapel", "harbor", "statue")
TRIES = [
    *(
        f"{verb} {site}{who}"
        for verb in ("staff", "move", "dismiss")
        for site in SITES
        for who in ("", " citizen")
    ),
    *(f"{verb} {tile}" for verb in ("plant", "discard", "return") for tile in ("corn", "quarry", "forest")),
    *(f"{verb} {b}" for verb in ("build", "draft") for b in ("statue", "canal", "villa", "coffee-roaster")),
    *("plant sugar forest", "plant quarry forest", "sell corn trading-post", "ship corn small-wharf"),
    *("ship corn 6", "sell fruit", "extra corn", "draw", "buy estate", "return point", "recruit citizen"),
    *("raid 6", "raid 9", "raid 6 4", "plunder", "poach", "capture builder", "capture adventurer2"),
    *("role smuggler", "keep 9 corn", "pass"),
]


def rich_game(players, seed, modules, **options):
    """Each moment of a game of random moves that lean towards the modules' buildings, with its events."""
    game = gamecore.new(PR, players, seed, {"modules": list(modules), "starting-coins": 20, **options})
    dice, events = Random(seed), game.setup_events
    for _ in range(5000):
        yield game, events
        if game.over:
            return
        legal = game.legal_moves()
        new = [m for m in legal if m.startswith(("build", "draft")) and m.split()[1] not in BASE]
        events = game.play(dice.choice(new if new and dice.random() < 0.8 else legal))
    pytest.fail("the game did not end")


def census(position):
    """Every worker, citizen, land tile and good, wherever it is."""
    supply, waiting = position["supply"], position.get("register_citizens", 0)
    found = Counter(workers=supply["workers"] + position["register"] - waiting)
    found["citizens"] = supply.get("citizens", 0) + waiting
    land = [*position["offer"], *position["stack"], *position["discard"], *["quarry"] * supply["quarry"]]
    goods = Counter({good: supply[good] for good in GOODS}) + Counter(position["shop"])
    for cargo in position["ships"].values():
        goods.update(cargo)
    for player in position["players"]:
        tiles, idle = "".join(player["land"] + player["buildings"]), player.get("idle_citizens", 0)
        assert 0 <= idle <= player["idle"] and min(player["coins"], player["points"]) >= 0
        found.update(workers=tiles.count("*") + player["idle"] - idle, citizens=tiles.count("^") + idle)
        land += [tile.rstrip("*^") for tile in player["land"] if tile != "forest"] + player.get("forests", [])
        goods.update(player["goods"])
    if festival := position.get("festival"):
        land += [festival["estate"]] if festival["estate"] and "estate" not in festival["met"] else []
        goods.update(festival["goods"] if "goods" not in festival["met"] else ())
    assert min(supply.values()) >= 0
    return found, Counter(land), goods


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("modules", MIXES, ids="+".join)
def test_nothing_is_made_or_lost_and_positions_and_records_go_on_alike(modules, players):
    _, land, goods = census(gamecore.new(PR, players).position())
    workers = 100 if "citizens" in modules else {2: 42, 3: 58, 4: 79, 5: 100}[players]
    box = Counter(workers=workers, citizens=20 * ("citizens" in modules)), land, goods
    for n, (game, _) in enumerate(rich_game(players, MIXES.index(modules), modules)):
        if n % 3 == 0 or game.over:
            position = game.position()
            assert census(position) == box, game.moves[-3:]
            if game.over or (game.phase in ("role", "draft") and n % 5 == 0):
                twin = gamecore.from_position(json.loads(json.dumps(position)))
                assert (twin.position(), twin.legal_moves()) == (position, game.legal_moves())
                assert twin.state.market == game.state.market
    assert gamecore.from_record(json.loads(json.dumps(game.record()))).position() == game.position()


def test_every_event_refusal_and_move_has_its_words_and_its_rule():
    events, refusals, moves = {}, {}, {}
    for seed in range(12):
        readings = {v.id: True for v in DEFINITION.of_kind("disputed") if v.module and seed % 4 == 3}
        seen = Counter()
        for game, told in rich_game(2 + seed % 4, seed, MODULES, **readings):
            events.update({(e.key, e.facts.get("citizen"), e.count == 1): e for e in told})
            legal = game.legal_moves()
            moves.update({(move.split()[0], *move.split()[2:3]): move for move in legal})
            seen[game.phase] += 1
            if seen[game.phase] % 9 == 1:
                for move in TRIES:
                    refusal = game.why_not(move)
                    assert (refusal is None) == (move in legal), (game.phase, move)
                    if refusal:
                        refusals[refusal.key] = refusal
    assert len({key for key, *_ in events}) > 110 and len(refusals) > 60
    for lang in LANGUAGES:
        assert all(game.describe(move, lang) for move in moves.values())
        assert all(said.text(lang) for said in (*events.values(), *refusals.values()))
    known = {rule.id for rule in rulebook.rules(PR)}
    assert {said.rule for said in (*events.values(), *refusals.values()) if "GEN" not in said.rule} <= known


@pytest.mark.parametrize("variant", DEFINITION.of_kind("printing", "misplay"), ids=lambda variant: variant.id)
def test_all_modules_can_be_played_under_any_printing_or_misplay(variant):
    options = {"misplays": [variant.id]} if variant.kind == "misplay" else {variant.id: True}
    *_, (game, _) = rich_game(2 + len(variant.id) % 2, len(variant.id), MODULES, **options)
    assert game.winners()


@pytest.mark.parametrize(
    "variant", [v for v in DEFINITION.variants if v.module], ids=lambda variant: variant.id
)
def test_another_reading_changes_nothing_while_its_module_is_off(variant):
    plain = gamecore.new(PR, 2, seed=1).playout(1)
    assert gamecore.new(PR, 2, seed=1, options={variant.id: True}).playout(1).events == plain.events
