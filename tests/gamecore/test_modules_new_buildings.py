"""Module I, each statement from both sides."""

from collections import Counter
from functools import partial

import pytest

import gamecore
from gamecore import PositionError
from gamecore.puerto_rico.modules.pieces import NEW_BUILDINGS

OFFER = ["corn", "fruit", "sugar", "coffee"]
NO_ROOM = {4: {"fruit": 1}, 5: {"tobacco": 1}, 6: {"coffee": 1}}


@pytest.fixture
def table(island):
    """Past the draft, unless `phase=None`. `reading` switches on the other reading of a disputed rule."""

    def lay(*players, reading=None, **position):
        options = {"modules": ["new-buildings"]} | ({reading: True} if reading else {})
        return island(*players, **{"phase": "role", "options": options, **position})

    return lay


@pytest.fixture
def draft(table):
    return partial(table, phase=None)


def price(t, building, seat=1):
    return t.game.rules.builder.price(t.game.state, t.game.state.players[seat], building)


def test_the_tiles_are_as_printed(draft):
    figures = draft().game.rules.figures
    assert {b.id: (b.cost, b.points, b.slots, b.size, b.quarry_limit) for b in NEW_BUILDINGS} == {
        "canal": (1, 1, 1, 1, 1),
        "lumberyard": (2, 1, 1, 1, 1),
        "black-market": (2, 1, 1, 1, 1),
        "storehouse": (3, 1, 1, 1, 1),
        "bohio": (4, 2, 2, 1, 2),
        "trading-post": (5, 2, 1, 1, 2),
        "church": (5, 2, 1, 1, 2),
        "small-wharf": (6, 2, 1, 1, 2),
        "lighthouse": (7, 3, 1, 1, 3),
        "distillery": (8, 3, 1, 1, 3),
        "publishing-house": (8, 3, 1, 1, 3),
        "assembly-hall": (9, 3, 1, 1, 3),
        "cathedral": (10, 4, 1, 2, 4),
        "statue": (10, 8, 0, 2, 4),
    }
    assert sum(figures.copies[b.id] for b in NEW_BUILDINGS) == 26
    assert draft(reading="statue-has-a-slot").game.rules.figures.buildings["statue"].slots == 1


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_draft_goes_clockwise_and_fills_17_places_by_cost(draft, seats):
    t, pickers = draft(seats=seats), []
    assert len(t.legal) == 31
    while t["phase"] == "draft":
        pickers.append(t.game.seat)
        t.play(t.game.legal_moves()[-1])
    costs = sorted(t.game.rules.figures.buildings[b].cost for b in t["drafted"])
    assert costs == [1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 10, 10, 10, 10]
    assert pickers == [n % seats for n in range(17)]
    assert (t["to_move"], t.each("buildings")) == ("A", [[]] * seats)
    assert t.each("coins") == draft(seats=seats).each("coins")
    assert Counter(t.game.state.market[b] for b in t["drafted"]) == ({1: 17} if seats == 2 else {2: 12, 1: 5})


def test_what_the_draft_refuses(draft):
    t = draft().play("draft canal", "draft hacienda")
    assert [t.refuses(m) for m in ("draft canal", "draft coffee-roaster", "pass")] == ["PR-new-2"] * 3
    assert t.refuses("draft small-market") == "PR-new-3"
    assert "draft lumberyard" in t.legal
    assert (
        draft(drafted=["hacienda"], reading="hacienda-or-lumberyard").refuses("draft lumberyard")
        == "PR-open-7"
    )


def test_only_what_was_drafted_can_be_built(table):
    t = table(drafted=["small-market"]).play("role builder")
    assert {"build small-market", "build small-sugar-mill"} <= t.legal
    assert t.refuses("build canal") == "PR-new-3"


@pytest.mark.parametrize(
    ("board", "position", "cause"),
    [
        ({"buildings": ["canal", "small-market"]}, {}, "draft-places"),
        ({"buildings": ["canal"]}, {"drafted": ["small-market"]}, "draft-places"),
        ({}, {"drafted": ["canal", "Aqueduct"]}, "given-twice"),
        ({"buildings": ["canal"]}, {"phase": "draft"}, "draft-over"),
        ({"land": ["forest*"]}, {}, "too-many-workers"),
        ({"land": ["forest"], "forests": ["corn", "corn"]}, {}, "over-capacity"),
        ({"land": ["forest"] * 9, "forests": ["coffee"] * 9}, {}, "too-many"),
        ({}, {"phase": "bohio"}, "mid-phase"),
    ],
)
def test_impossible_positions(table, board, position, cause):
    with pytest.raises(PositionError) as raised:
        table(board, **position)
    assert raised.value.cause == cause
    assert len({raised.value.text(lang) for lang in ("en", "fr", "ko")}) == 3


def test_a_new_building_is_unknown_without_the_module(island, table):
    with pytest.raises(PositionError):
        island({"buildings": ["canal"]})
    typed = ["Library*", "marché noir", "등대", "Merchant Outpost"]
    assert table({"buildings": typed})["A"]["buildings"] == [
        "publishing-house*",
        "black-market",
        "lighthouse",
        "trading-post",
    ]


@pytest.mark.parametrize(
    ("land", "buildings", "made"),
    [
        (
            ["fruit*", "sugar*"],
            ["canal*", "large-fruit-depot*", "large-sugar-mill*"],
            {"fruit": 2, "sugar": 2},
        ),
        (["fruit*"], ["canal", "large-fruit-depot*"], {"fruit": 1}),
        (["fruit*"], ["canal*", "small-fruit-depot*", "large-fruit-depot"], {"fruit": 1}),
        (["fruit"], ["canal*", "large-fruit-depot*"], {}),
        (["tobacco*"], ["canal*", "tobacco-storage*"], {"tobacco": 1}),
    ],
)
def test_canal(table, land, buildings, made):
    assert table({}, {"land": land, "buildings": buildings}).play("role craftsman")["B"]["goods"] == made


def test_a_staffed_lumberyard_makes_forests_of_estates(table):
    t = table({"buildings": ["lumberyard*"]}, {"buildings": ["lumberyard"]}, offer=OFFER).play("role planter")
    assert t.refuses("plant quarry forest") == "PR-new-11"
    assert t.refuses("plant tobacco forest") == "PR-planter-1"
    t.play("plant coffee forest")
    assert (t["A"]["land"], t["A"]["forests"], "coffee" in t["offer"]) == (
        ["fruit", "forest"],
        ["coffee"],
        False,
    )
    assert t.refuses("plant corn forest") == "PR-modules-3"


def test_forests_take_one_off_for_each_pair_beyond_the_quarry_limit(table):
    def board(forests, yard="lumberyard*"):
        return {"land": ["quarry*"] * 2 + ["forest"] * forests, "buildings": [yard]}

    assert [price(table({}, board(n)), "storehouse") for n in (0, 1, 2, 3, 4, 8)] == [2, 2, 1, 1, 0, 0]
    assert price(table({}, board(2, "lumberyard")), "storehouse") == 1
    assert price(table({}, board(2, "lumberyard"), reading="forests-need-lumberyard"), "storehouse") == 2
    t = table({"coins": 1, **board(4)}).play("role builder")
    assert "build small-wharf" in t.legal  # 6, less 2 quarries, 2 pairs and the advantage
    assert t.refuses("build statue") == "PR-new-11"


def test_the_haciendas_tile_is_seen_before_it_becomes_a_forest(table):
    board = {"buildings": ["lumberyard*", "hacienda*", "hospital*"]}
    t = table(board, offer=OFFER, stack=["tobacco"]).play("role planter", "draw")
    assert (t.legal, t["A"]["land"][-1]) == ({"plant forest", "pass"}, "tobacco")
    kept = t.game.copy()
    kept.play("pass")
    assert (kept.position()["players"][0]["land"][-1], kept.to_move) == ("tobacco", "A")
    t.play("plant forest", "plant sugar forest")
    assert (t["A"]["forests"], t["A"]["idle"]) == (["tobacco", "sugar"], 1)


@pytest.mark.parametrize(("draw", "idle"), [("draw", 1), ("draw bare", 0)])
def test_a_worker_on_the_drawn_tile_does_not_move_to_another_estate_when_it_becomes_a_forest(
    table, draw, idle
):
    board = {"land": ["corn", "corn*"], "buildings": ["lumberyard*", "hacienda*", "hospital*"]}
    options = {"modules": ["new-buildings"], "hospital-on-either-tile": True}
    a = table(board, stack=["corn"], options=options).play("role planter", draw, "plant forest")["A"]
    assert (sorted(a["land"]), a["idle"]) == (["corn", "corn*", "forest"], idle)


def test_black_market_takes_one_of_each_sort_and_leaves_no_coin(table):
    board = {"coins": 3, "points": 2, "goods": {"corn": 2}, "land": ["corn*"], "buildings": ["black-market*"]}
    t = table(board).play("role builder")
    assert t.refuses("build distillery") == "PR-new-12"
    before = t["supply"]
    t.play("build lighthouse")
    assert t.legal == {"return corn", "return point", "dismiss corn"}
    assert [t.refuses(m) for m in ("dismiss black-market", "pass", "return sugar")] == ["PR-new-12"] * 3
    assert t.play("return corn").refuses("return corn") == "PR-new-12"
    a = t.play("return point", "dismiss corn")["A"]
    assert (a["coins"], a["points"], a["goods"], a["land"]) == (0, 1, {"corn": 1}, ["corn"])
    assert a["buildings"] == ["black-market*", "lighthouse"]
    assert [t["supply"][pile] - before[pile] for pile in ("corn", "points", "workers")] == [1, 1, 1]


def test_black_market_is_only_for_what_is_missing(table):
    board = {"coins": 3, "points": 2, "goods": {"corn": 2}, "buildings": ["black-market*"]}
    assert table(board).play("role builder", "build storehouse")["to_move"] == "B"
    t = table(board).play("role builder", "build church", "return corn")
    assert (t["to_move"], t["A"]["points"]) == ("B", 2)
    assert (
        table(board | {"buildings": ["black-market"]}).play("role builder").refuses("build church")
        == "PR-builder-1"
    )


def test_a_price_stands_when_the_quarrys_worker_pays_for_it(table):
    t = table({"coins": 2, "land": ["quarry*"], "buildings": ["black-market*"]})
    a = t.play("role builder", "build church", "dismiss quarry")["A"]
    assert (a["coins"], a["buildings"][-1]) == (0, "church")


def test_storehouse_keeps_three_more_single_goods(table):
    goods = {"corn": 3, "sugar": 2}
    t = table({"goods": goods, "buildings": ["storehouse*"]}, ships=NO_ROOM).play("role captain")
    assert t.legal == {"keep 3 corn 1 sugar", "keep 2 corn 2 sugar"}
    assert t.refuses("keep 3 corn 2 sugar") == "PR-new-13"
    t = table({"goods": goods, "buildings": ["storehouse"]}, ships=NO_ROOM).play("role captain")
    assert t.legal == {"keep 1 corn", "keep 1 sugar"}


def test_a_guest_works_at_once_and_then_stays(table):
    t = table({}, {"land": ["corn", "corn", "quarry"], "buildings": ["bohio**"]}).play("role craftsman")
    assert (t["to_move"], t.legal) == ("B", {"move corn", "move quarry", "pass"})
    assert t.refuses("move harbor") == "PR-recruiter-3"
    b = t.play("move corn", "pass")["B"]
    assert (b["goods"], b["land"], b["buildings"]) == ({"corn": 1}, ["corn*", "corn", "quarry"], ["bohio*"])
    t.play("role builder", "move quarry")
    assert (t["phase"], price(t, "storehouse"), t["B"]["land"][0]) == ("builder", 1, "corn*")


def test_no_guest_moves_in_the_recruiters_phase_or_when_no_slot_matters(table):
    board = {"land": ["corn", "corn", "quarry"], "buildings": ["bohio**"]}
    assert table(board).play("role recruiter").legal == {"staff corn", "staff quarry", "staff bohio"}
    assert table(board).play("role trader")["phase"] == "role"


def test_a_guest_can_staff_a_large_building_as_the_game_ends(table):
    t = table(
        {},
        {},
        {"coins": 9, "land": [], "buildings": ["bohio*"]},
        taken=["planter", "trader"],
        last_round=True,
    )
    t.play("role builder", "build residence", "pass", "pass", "move residence")
    assert (t.game.over, t.game.scores()[2]) == (True, 2 + 4 + 4)


def test_trading_post_buys_anything_with_the_advantage_but_without_markets(table):
    board = {"coins": 0, "goods": {"coffee": 2}, "buildings": ["trading-post*", "large-market*"]}
    t = table(board, board, shop=["corn", "fruit", "sugar", "coffee"]).play("role trader")
    coffee = t["supply"]["coffee"]
    assert t.legal == {"sell coffee trading-post", "pass"}
    t.play("sell coffee trading-post")
    assert (t["to_move"], t["supply"]["coffee"]) == ("B", coffee + 1)
    assert t.play("sell coffee trading-post").each("coins")[:2] == [5, 4]
    t = table(board | {"buildings": ["trading-post"]}).play("role trader")
    assert t.refuses("sell coffee trading-post") == "PR-modules-3"


@pytest.mark.parametrize(
    ("owned", "built", "points"),
    [
        (["church*"], "canal", 0),
        (["church*"], "large-sugar-mill", 1),
        (["church*"], "lighthouse", 1),
        (["church*"], "statue", 2),
        (["church"], "statue", 0),
        (["school*"], "church", 0),
    ],
)
def test_church(table, owned, built, points):
    assert (
        table({"coins": 9, "buildings": owned}).play("role builder", f"build {built}")["A"]["points"]
        == points
    )


def test_points_from_a_module_can_start_the_last_round(table):
    for chips, last in ((1, True), (2, False)):
        t = table({"coins": 9, "buildings": ["church*"]}, supply={"points": chips})
        assert t.play("role builder", "build lighthouse")["last_round"] == last


def test_small_wharf_ships_a_mix_once_and_leaves_the_wharf_free(table):
    board = {"goods": {"corn": 2, "sugar": 3}, "buildings": ["small-wharf*", "wharf*"]}
    t = table({}, board, ships=NO_ROOM).play("role captain", "ship corn small-wharf")
    assert t.refuses("ship sugar wharf") == "PR-new-17"
    t.play("ship corn small-wharf", "ship sugar small-wharf", "pass")
    assert (t["B"]["points"], t["B"]["goods"]) == (1, {"sugar": 2})
    assert t.refuses("ship sugar small-wharf") == "PR-new-17"
    assert t.play("ship sugar wharf")["B"]["points"] == 3


def test_small_wharf_is_a_load_but_never_a_duty(table):
    board = {"coins": 0, "goods": {"corn": 2}, "buildings": ["small-wharf*", "harbor*", "lighthouse*"]}
    t = table(board).play("role captain")
    assert t.refuses("pass") == "PR-captain-2"
    a = t.play("ship corn small-wharf", "ship corn small-wharf")["A"]
    assert (a["points"], a["coins"]) == (3, 2)
    assert "pass" in table(board, ships=NO_ROOM).play("role captain").legal


def test_lighthouse_pays_for_each_load_and_the_chooser_once(table):
    keeper = {"coins": 0, "buildings": ["lighthouse*"]}
    t = table(keeper, keeper | {"goods": {"corn": 3, "sugar": 1}}).play("role captain")
    assert t.each("coins")[:2] == [1, 0]
    assert t.play("ship corn 4", "ship sugar 5").each("coins")[:2] == [1, 2]
    t = table({"coins": 0, "goods": {"corn": 1}, "buildings": ["lighthouse"]})
    assert t.play("role captain", "ship corn 4")["A"]["coins"] == 0


def test_distillery_counts_the_largest_kind_but_corn(table):
    land = ["corn*"] * 4 + ["sugar*"] * 3 + ["fruit*"] * 2
    board = {
        "coins": 0,
        "land": land,
        "buildings": ["distillery*", "large-sugar-mill***", "large-fruit-depot**"],
    }
    assert table({}, board).play("role craftsman")["B"]["coins"] == 2
    assert table({}, board, supply={"sugar": 1}).play("role craftsman")["B"]["coins"] == 1
    assert table(board).play("role craftsman", "extra sugar")["A"]["coins"] == 3
    assert (
        table(board, reading="distillery-without-extra").play("role craftsman", "extra sugar")["A"]["coins"]
        == 2
    )


@pytest.mark.parametrize(("house", "times"), [("publishing-house*", 2), ("publishing-house", 1)])
def test_publishing_house_doubles_each_advantage(table, house, times):
    board = {"coins": 5, "land": ["corn*"], "goods": {"corn": 1}, "buildings": [house]}
    at = partial(table, board, seats=4)
    assert at().play("role adventurer")["A"]["coins"] == 5 + times
    assert at().play("role trader", "sell corn")["A"]["coins"] == 5 + times
    assert at().play("role captain", "ship corn 5")["A"]["points"] == 1 + times
    assert at().play("role builder", "build church")["A"]["coins"] == times
    assert at().play("role recruiter")["A"]["idle"] == 2 * times - 1
    t = at().play("role craftsman", *["extra corn"] * times)
    assert (t["A"]["goods"], t["phase"]) == ({"corn": 2 + times}, "role")
    assert table({}, board).play("role trader", "sell corn")["B"]["coins"] == 5


def test_the_two_extra_goods_may_have_to_differ(table):
    board = {"land": ["corn*", "fruit*"], "buildings": ["publishing-house*", "small-fruit-depot*"]}
    t = table(board, reading="two-different-extras").play("role craftsman", "extra corn")
    assert (t.refuses("extra corn"), "extra fruit" in t.legal) == ("PR-open-9", True)


def test_the_planters_second_tile_comes_last_bare_and_is_no_quarry(table):
    opening = "role planter", "plant quarry", "plant corn", "plant fruit"
    t = table({"buildings": ["publishing-house*", "hospital*", "hacienda*"]}, offer=OFFER).play(*opening)
    assert [t.refuses("plant quarry"), t.refuses("draw")] == ["PR-new-6"] * 2
    assert (t.play("plant coffee")["A"]["land"], t["phase"]) == (["fruit", "quarry*", "coffee"], "role")
    assert (
        "plant quarry"
        in table({"buildings": ["publishing-house*", "builders-yard*"]}, offer=OFFER).play(*opening).legal
    )
    assert table({"buildings": ["publishing-house"]}, offer=OFFER).play(*opening)["phase"] == "role"


def test_assembly_hall_scores_pairs_and_spends_nothing(table):
    goods = {"corn": 5, "sugar": 3, "coffee": 1}
    t = table(
        {"goods": {"fruit": 1}},
        {"goods": goods, "buildings": ["assembly-hall*"]},
        {"goods": {"fruit": 2}, "buildings": ["assembly-hall"]},
    )
    assert (t.play("role captain").each("points"), t["B"]["goods"]) == ([0, 3, 0], goods)


@pytest.mark.parametrize(
    ("land", "bonus"),
    [
        (["corn", "corn", "fruit"], 0),
        (["corn"] * 5, 1),
        (["corn"] * 6, 3),
        (["corn", "quarry", "forest"] * 3, 6),
        (["corn", "quarry", "forest", "sugar"] * 3, 10),
    ],
)
def test_cathedral(table, land, bonus):
    assert table({"land": land, "buildings": ["cathedral*"]}).game.scores()[0] == 4 + bonus
    assert table({"land": land, "buildings": ["cathedral"]}).game.scores()[0] == 4


def test_the_statue_is_large_and_sends_the_schools_worker_to_the_portrait(table):
    t = table({"coins": 9, "land": ["quarry*"] * 5, "buildings": ["school*"]}).play(
        "role builder", "build statue"
    )
    assert (t["A"]["coins"], t["A"]["idle"], t.game.scores()[0], t.game.state.players[0].city) == (
        4,
        1,
        11,
        3,
    )


def test_a_house_rule_can_change_a_new_buildings_cost_but_not_its_place_in_the_draft():
    game = gamecore.new("puerto-rico", 3, 1, {"modules": ["new-buildings"], "costs": {"canal": 3}})
    game.play("draft canal")
    assert (game.rules.figures.buildings["canal"].cost, game.why_not("draft storehouse")) == (3, None)
