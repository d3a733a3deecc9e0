"""Puerto Rico 1897: set-up, the round, the endings and the score."""

from collections import Counter

import pytest

CITY_OF_11 = [
    *("small-fruit-depot", "small-sugar-mill", "large-fruit-depot", "large-sugar-mill", "tobacco-storage"),
    *("coffee-roaster", "hacienda", "builders-yard", "small-warehouse", "hospital", "office"),
]
LAND_OF_12 = ["corn"] * 6 + ["sugar"] * 5 + ["quarry"]


@pytest.mark.parametrize(
    ("seats", "coins", "corn", "adventurers", "ships", "workers", "chips", "quarries"),
    [
        (2, 3, 1, 1, [4, 6], 40, 65, 5),
        (3, 2, 1, 0, [4, 5, 6], 55, 75, 8),
        (4, 3, 2, 1, [5, 6, 7], 75, 100, 8),
        (5, 4, 2, 2, [6, 7, 8], 95, 126, 8),
    ],
)
def test_set_up(island, seats, coins, corn, adventurers, ships, workers, chips, quarries):
    t = island(seats=seats)
    assert t.each("coins") == [coins] * seats
    assert t.each("land") == [["fruit"]] * (seats - corn) + [["corn"]] * corn
    assert (t["governor"], t["to_move"], len(t.legal)) == ("A", "A", 6 + adventurers)
    assert (len(t["offer"]), t["register"]) == (seats + 1, seats)
    assert [t["supply"][key] for key in ("workers", "points", "quarry")] == [workers, chips, quarries]
    assert not any(
        [*t.each("goods"), *t.each("buildings"), *t.each("idle"), t["ships"], t["shop"], t["roles"]]
    )
    loads = island({"goods": {"corn": 1}}, seats=seats).play("role captain").legal
    assert loads == {f"ship corn {size}" for size in ships}


def test_the_chooser_acts_first_and_a_role_is_taken_once_a_round(island):
    t = island().play("role trader")
    assert (t["to_move"], t.refuses("role trader"), t.refuses("pass")) == ("B", "PR-round-1", "PR-round-1")
    t.play("role planter")
    assert [t["to_move"], t.play("pass")["to_move"], t.play("pass")["to_move"]] == ["B", "C", "A"]
    assert (t.play("pass")["phase"], t["to_move"]) == ("role", "C")


def test_roles_left_over_gain_a_coin_and_the_governor_passes_left(island):
    t = island(roles={"builder": 7, "trader": 1}).play("role trader", "role captain", "role craftsman")
    assert t["roles"] == {"planter": 1, "recruiter": 1, "builder": 8}
    assert (t["governor"], t["to_move"], t["taken"], t.each("coins")) == ("B", "B", [], [3, 2, 2])


def test_coins_on_a_role_can_be_spent_at_once(island):
    assert "build hospital" in island(roles={"builder": 1}).play("role builder").legal
    assert "build hospital" not in island().play("role builder").legal


def test_an_adventurer_pays_its_chooser_alone_and_each_tile_has_its_own_coins(island):
    t = island(seats=5, roles={"adventurer2": 2}).play("role adventurer", "role adventurer2")
    assert (t.each("coins"), t["to_move"]) == ([5, 7, 4, 4, 4], "C")
    assert island().refuses("role adventurer") == "PR-setup-1"


def test_two_players_choose_three_roles_each_and_the_last_chooser_starts_next(island):
    t, choosers = island(seats=2), []
    for role in ("trader", "captain", "craftsman", "adventurer", "planter", "builder"):
        choosers.append(t["to_move"])
        t.play(f"role {role}").passing()
    assert (choosers, t["roles"], t["to_move"]) == (list("ABABAB"), {"recruiter": 1}, "B")


def test_two_players_share_fewer_tiles(island):
    t = island({"coins": 9}, {"buildings": ["harbor", "coffee-roaster"]}, seats=2).play("role builder")
    assert "build coffee-roaster" in t.legal
    assert t.refuses("build harbor") == "PR-builder-1"
    tiles = Counter(t["offer"] + t["stack"] + t["A"]["land"] + t["B"]["land"])
    assert tiles == {"corn": 7, "fruit": 9, "sugar": 8, "tobacco": 6, "coffee": 5}


@pytest.mark.parametrize(("left", "last"), [(4, False), (3, True)])
def test_a_register_that_cannot_be_refilled_ends_the_game(island, left, last):
    t = island(supply={"workers": left}).play("role recruiter")
    assert (t["last_round"], t["register"], t["supply"]["workers"]) == (last, left - 1, 0)
    assert t.play("role trader", "role captain").game.over == last


def test_a_full_city_ends_the_game_after_the_others_have_built_and_chosen(island):
    t = island({"buildings": CITY_OF_11}).play("role builder", "build small-market")
    assert (t["last_round"], t["to_move"]) == (True, "B")
    t.play("build small-market").passing().play("role trader")
    assert not t.game.over
    assert t.play("role captain").game.over
    assert t.refuses("role planter") == "GEN-over"


@pytest.mark.parametrize(("chips", "last"), [(5, False), (4, True), (1, True)])
def test_the_last_chip_ends_the_game_and_points_are_earned_in_full(island, chips, last):
    t = island({"goods": {"corn": 3}}, supply={"points": chips}).play("role captain", "ship corn 4")
    assert (t["A"]["points"], t["supply"]["points"], t["last_round"]) == (4, max(0, chips - 4), last)
    assert t.play("role trader", "role craftsman").game.over == last


def test_full_land_and_empty_supplies_end_nothing(island):
    t = island({"land": LAND_OF_12}, supply={"corn": 0, "quarry": 0})
    t.play("role planter").passing().play("role craftsman", "role trader")
    assert (t["last_round"], t["round"]) == (False, 2)


def test_chips_and_printed_points_score_but_coins_and_goods_do_not(island):
    board = {"points": 7, "coins": 9, "goods": {"coffee": 4}, "buildings": ["harbor", "small-market*"]}
    assert island(board).game.scores() == [11, 0, 0]


@pytest.mark.parametrize(
    ("building", "board", "others", "bonus"),
    [
        ("fire-station", {}, ["small-sugar-mill", "large-sugar-mill", "coffee-roaster", "office"], 5),
        ("residence", {"land": LAND_OF_12[:1]}, [], 4),
        ("residence", {"land": LAND_OF_12[3:]}, [], 4),
        ("residence", {"land": LAND_OF_12[2:]}, [], 5),
        ("residence", {"land": LAND_OF_12[1:]}, [], 6),
        ("residence", {"land": LAND_OF_12}, [], 7),
        ("fortress", {"idle": 6, "land": ["corn*"]}, [], 2),
        ("fortress", {"idle": 7, "land": ["corn*"]}, [], 3),
        ("customs-house", {"points": 23}, ["harbor"], 5),
        ("city-hall", {}, ["office", "residence", "coffee-roaster"], 3),
    ],
)
def test_a_large_building_adds_its_bonus_only_when_staffed(island, building, board, others, bonus):
    staffed, empty = (island(board | {"buildings": [tile, *others]}) for tile in (f"{building}*", building))
    assert staffed.game.scores()[0] - empty.game.scores()[0] == bonus
    assert empty.game.scores()[0] - island(board | {"buildings": others}).game.scores()[0] == 4


@pytest.mark.parametrize(
    ("b", "winners"),
    [
        ({"points": 6, "coins": 0}, ["B"]),
        ({"points": 5, "coins": 1, "goods": {"coffee": 1}}, ["A"]),
        ({"points": 5, "coins": 1, "goods": {"corn": 3}}, ["B"]),
        ({"points": 5, "coins": 1, "goods": {"corn": 2}}, ["A", "B"]),
    ],
)
def test_a_tie_goes_to_coins_plus_goods_and_then_is_shared(island, b, winners):
    assert island({"points": 5, "coins": 3}, b).game.winners() == winners
