"""Module II, each statement from both sides."""

import pytest

from gamecore import PositionError
from gamecore.puerto_rico.modules.pieces import CITIZEN_BUILDINGS

OFFER = ["corn", "fruit", "sugar", "coffee"]


@pytest.fixture
def table(island):
    def lay(*players, reading=None, also=(), **position):
        options = {"modules": ["citizens", *also]} | ({reading: True} if reading else {})
        return island(*players, options=options, **position)

    return lay


def test_the_tiles_are_as_printed_and_all_on_the_board(table):
    market = table().game.state.market
    assert {b.id: (b.cost, b.points, b.slots, b.size, market[b.id]) for b in CITIZEN_BUILDINGS} == {
        "zoning-office": (2, 1, 1, 1, 2),
        "chapel": (3, 1, 1, 1, 2),
        "park-authority": (4, 2, 1, 1, 2),
        "notary": (5, 2, 1, 1, 2),
        "pension-office": (6, 2, 1, 1, 2),
        "villa": (7, 3, 1, 1, 2),
        "tailor-shop": (8, 3, 1, 1, 2),
        "town-square": (10, 4, 1, 2, 1),
    }
    assert len(market) == len(table(also=["new-buildings"], phase="role").game.state.market) == 23 + 8
    assert {table(seats=2).game.state.market[b.id] for b in CITIZEN_BUILDINGS} == {1}
    assert table(seats=2, reading="two-tailor-shops").game.state.market["tailor-shop"] == 2


def test_the_other_reading_drafts_them_into_the_usual_places(table):
    t = table(reading="draft-citizen-buildings").play("draft chapel")
    assert (t.refuses("draft small-warehouse"), "draft tailor-shop" in t.legal) == ("PR-new-3", True)
    assert table(also=["new-buildings"]).refuses("draft chapel") == "PR-new-2"


@pytest.mark.parametrize(("seats", "usual"), [(2, 42), (3, 58), (4, 79), (5, 100)])
def test_set_up(table, seats, usual):
    t = table(seats=seats)
    assert (t["register"], t["register_citizens"], t["supply"]["citizens"]) == (seats, 1, 19)
    assert t["supply"]["workers"] == 100 - (seats - 1)
    assert table(seats=seats, reading="usual-workers")["supply"]["workers"] == usual - (seats - 1)


def test_each_in_turn_may_take_the_citizen_and_the_shares_stay_the_same(table):
    def heads(*picks, register=5):
        t = table(*[{"land": []}] * 3, register=register).play(
            "role recruiter", *[f"recruit {p}" for p in picks]
        )
        return t.each("idle"), t.each("idle_citizens")

    assert heads("citizen") == ([3, 2, 1], [1, 0, 0])
    assert heads("worker", "citizen") == ([3, 2, 1], [0, 1, 0])
    assert heads(*["worker"] * 4) == ([3, 2, 1], [0, 1, 0])
    assert heads(register=1) == ([2, 0, 0], [1, 0, 0])
    assert table().play("role recruiter").refuses("pass") == "PR-citizens-6"


def test_the_refill_has_one_citizen_while_any_is_left_and_ends_nothing(table):
    def refill(**supply):
        t = table(supply=supply).play("role recruiter", "recruit citizen")
        return t["register"], t["register_citizens"], t["last_round"]

    assert refill() == (3, 1, False)
    assert refill(citizens=0) == (3, 0, False)
    assert refill(workers=3) == (3, 1, False)
    assert refill(workers=0) == (1, 1, False)
    assert refill(workers=0, citizens=0) == (0, 0, False)


def test_the_other_two_endings_remain(table):
    assert table({"goods": {"corn": 1}}, supply={"points": 2}).play("role captain", "ship corn 4")[
        "last_round"
    ]
    city = ["fortress", "residence", "city-hall", "town-square", "customs-house", "chapel"]
    assert table({"buildings": city}).play("role builder", "build small-market")["last_round"]


def test_a_citizen_is_a_worker_and_a_point(table):
    board = {"land": ["corn^", "corn*"], "idle": 3, "idle_citizens": 2, "buildings": ["fortress*"]}
    assert table(board).game.scores()[0] == 4 + 2 + 3
    assert table({}, board).play("role craftsman")["B"]["goods"] == {"corn": 2}


def test_placing_is_a_choice_only_where_a_building_tells_them_apart(table):
    t = table({"idle": 2, "buildings": ["chapel"]}).play("role recruiter", "recruit citizen")
    assert t.legal == {f"staff {site}{who}" for site in ("fruit", "chapel") for who in ("", " citizen")}
    assert t.refuses("pass") == "PR-recruiter-4"
    assert t.play("staff chapel citizen").refuses("staff fruit citizen") == "PR-citizens-3"
    a = t.play("staff fruit")["A"]
    assert (a["buildings"], a["land"], a["idle"], t["phase"]) == (["chapel^"], ["fruit*"], 2, "role")
    assert (
        table({"idle": 2, "buildings": ["villa"]}).play("role recruiter", "recruit citizen")["phase"]
        == "role"
    )


def test_the_black_markets_owner_chooses_where_the_citizen_stands(table):
    t = table({"buildings": ["black-market"]}, also=["new-buildings"]).play(
        "role recruiter", "recruit citizen"
    )
    assert t.play("staff black-market", "staff fruit citizen")["A"]["land"] == ["fruit^"]


def test_the_hospital_takes_the_registers_citizen_last(table):
    for register, tile in ((2, "corn*"), (1, "corn^")):
        t = table({"buildings": ["hospital*"]}, offer=OFFER, register=register, supply={"workers": 0})
        assert t.play("role planter", "plant corn")["A"]["land"][-1] == tile


def test_zoning_office_with_a_worker_buys_once_besides_the_sale(table):
    board = {"coins": 0, "goods": {"sugar": 2}, "buildings": ["zoning-office*"]}
    t = table(board, stack=["coffee"]).play("role trader")
    assert [t.refuses("buy estate"), t.refuses("discard fruit")] == ["PR-citizens-8"] * 2
    assert t.play("sell sugar").legal == {"buy estate", "pass"}
    a = t.play("buy estate")["A"]
    assert (a["coins"], a["land"], t["phase"]) == (2, ["fruit", "coffee"], "role")
    t = table(board | {"coins": 5}).play("role trader", "buy estate")
    assert t.legal == {"sell sugar", "pass"}
    assert (
        table(board | {"coins": 5, "land": ["corn", "fruit"] * 6}).play("role trader").refuses("buy estate")
        == "PR-planter-3"
    )


def test_zoning_office_with_a_citizen_discards_an_estate(table):
    board = {
        "coins": 1,
        "land": ["corn*", "corn", "sugar^", "quarry", "forest"],
        "buildings": ["zoning-office^"],
    }

    def trading():
        return table(board, also=["new-buildings"]).play("role trader")

    assert trading().legal == {"discard corn", "discard sugar", "pass"}
    assert [trading().refuses(m) for m in ("discard quarry", "discard forest")] == ["PR-open-12"] * 2
    t = trading().play("discard corn")
    assert (t["A"]["coins"], t["A"]["land"][:2], t["discard"]) == (2, ["corn*", "sugar^"], ["corn"])
    a = trading().play("discard sugar")["A"]
    assert (a["idle"], a["idle_citizens"]) == (1, 1)


def test_a_bought_estate_may_become_a_forest(table):
    t = table({"buildings": ["zoning-office*", "lumberyard*"]}, also=["new-buildings"], stack=["coffee"])
    assert t.play("role trader", "buy estate", "plant forest")["A"]["forests"] == ["coffee"]


@pytest.mark.parametrize(("mark", "coins", "points"), [("*", 1, 0), ("^", 0, 1), ("", 0, 0)])
def test_chapel(table, mark, coins, points):
    b = table({}, {"coins": 0, "buildings": [f"chapel{mark}"]}).play("role craftsman")["B"]
    assert (b["coins"], b["points"]) == (coins, points)


def test_park_authority_with_a_worker_discards_an_estate_or_a_forest(table):
    board = {"land": ["corn", "quarry", "forest"], "forests": ["coffee"], "buildings": ["park-authority*"]}
    t = table(board, also=["new-buildings"]).play("role planter").passing()
    assert t.legal == {"discard corn", "discard forest", "pass"}
    t.play("discard forest")
    assert (t["A"]["land"], t["A"]["coins"], t["discard"][-1], t["phase"]) == (
        ["corn", "quarry"],
        2,
        "coffee",
        "role",
    )


def test_park_authority_with_a_citizen_needs_strictly_the_most_empty_land(table):
    for last, points in (("plant sugar", 2), ("pass", 0)):
        t = table({"buildings": ["park-authority^"]}, offer=OFFER)
        assert t.play("role planter", "pass", "plant corn", last)["A"]["points"] == points


@pytest.mark.parametrize(("mark", "prices"), [("*", [7, 5, 10]), ("^", [8, 6, 8]), ("", [8, 6, 10])])
def test_notary(table, mark, prices):
    for building, price in zip(("harbor", "coffee-roaster", "fortress"), prices, strict=True):
        for coins in (price, price - 1):
            t = table({}, {"coins": coins, "buildings": [f"notary{mark}"]}).play("role builder", "pass")
            assert (f"build {building}" in t.legal) == (coins == price)


def test_pension_office_takes_a_kind_for_each_citizen_with_no_bonus(table):
    goods = {"corn": 2, "sugar": 1, "coffee": 1}
    board = {
        "land": ["corn^"],
        "idle_citizens": 1,
        "goods": goods,
        "buildings": ["pension-office*", "harbor*"],
    }
    t = table(board).play("role captain", "return corn")
    assert t.refuses("return corn") == "PR-citizens-12"
    assert (t.play("return sugar")["A"]["points"], t["phase"]) == (2, "captain")
    assert t.play("ship corn 4")["A"]["points"] == 2 + 3
    assert (
        table({"goods": goods, "buildings": ["pension-office*"]}).play("role captain")["phase"] == "captain"
    )


def test_the_assembly_hall_counts_before_the_pension_office_takes(table):
    board = {"goods": {"corn": 2}, "buildings": ["pension-office^", "assembly-hall*"]}
    assert table(board, also=["new-buildings"]).play("role captain", "return corn")["A"]["points"] == 2


@pytest.mark.parametrize(
    ("villa", "supply", "gain"),
    [
        ("villa*", {}, (1, 1)),
        ("villa", {}, (0, 0)),
        ("villa*", {"citizens": 0}, (1, 0)),
        ("villa*", {"citizens": 0, "workers": 0}, (0, 0)),
    ],
)
def test_villa(table, villa, supply, gain):
    t = table({}, {"buildings": [villa]}, supply=supply).play("role recruiter")
    assert ((t["B"]["idle"], t["B"]["idle_citizens"]), t["register"]) == (gain, 3)


def test_tailor_shop_pays_for_each_citizen_and_is_a_production_building(table):
    for shop, coins in (("tailor-shop*", 2), ("tailor-shop^", 3), ("tailor-shop", 0)):
        board = {"coins": 0, "land": ["fruit^"], "idle_citizens": 1, "buildings": [shop]}
        assert table({}, board).play("role craftsman")["B"]["coins"] == coins
    board = {"buildings": ["tailor-shop", "fire-station*", "city-hall*"]}
    assert table(board).game.scores()[0] == 11 + 2 + 2
    assert table(board, reading="city-hall-counts-tailor").game.scores()[0] == 11 + 2 + 3


@pytest.mark.parametrize(("mark", "score"), [("*", 4 + 2 + 2), ("^", 4 + 3 + 3), ("", 4 + 2)])
def test_town_square(table, mark, score):
    assert table({"idle_citizens": 2, "buildings": [f"town-square{mark}"]}).game.scores()[0] == score


def test_the_bohio_and_the_black_market_take_citizens_too(table):
    t = table({"buildings": ["bohio^*", "chapel"]}, also=["new-buildings"])
    assert t.play("role craftsman", "move chapel citizen", "pass")["A"]["points"] == 1
    t = table({"coins": 1, "idle_citizens": 1, "buildings": ["black-market*"]}, also=["new-buildings"])
    assert t.play("role builder", "build chapel", "dismiss portrait citizen")["supply"]["citizens"] == 19


@pytest.mark.parametrize(
    ("board", "position", "cause"),
    [
        ({"land": ["corn^*"]}, {}, "too-many-workers"),
        ({"idle": 1, "idle_citizens": 2}, {}, "citizens-among"),
        ({}, {"register": 0, "register_citizens": 1}, "citizens-among"),
        ({}, {"register_citizens": 2}, "not-a-count"),
        ({"land": ["corn^"], "idle_citizens": 20}, {}, "too-many"),
        ({}, {"supply": {"citizens": 20}}, "high-supply"),
    ],
)
def test_impossible_positions(table, board, position, cause):
    with pytest.raises(PositionError) as raised:
        table(board, **position)
    assert raised.value.cause == cause
    assert len({raised.value.text(lang) for lang in ("en", "fr", "ko")}) == 3


def test_a_citizen_is_not_silently_dropped_without_the_module(island):
    with pytest.raises(PositionError, match="corn\\^"):
        island({"land": ["corn^"]})
