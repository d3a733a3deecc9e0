"""Modules III and IV, each statement from both sides."""

from collections import Counter
from functools import partial

import pytest

import gamecore
from gamecore import PositionError

OFFER = ["corn", "fruit", "sugar", "sugar"]
GOALS = {"estate": "sugar", "goods": ["corn", "corn", "fruit"], "building": "harbor"}
MAKER = {"coins": 0, "land": ["corn*", "corn*", "fruit*"], "buildings": ["small-fruit-depot*"]}


def lay(island, module, *players, reading=None, also=(), **position):
    options = {"modules": [module, *also]} | ({reading: True} if reading else {})
    return island(*players, options=options, **position)


@pytest.fixture
def smuggler(island):
    return partial(lay, island, "smuggler")


@pytest.fixture
def festival(island):
    return partial(lay, island, "festival", festival=GOALS)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_smuggler_is_one_more_role_for_one_action_of_one_player(island, smuggler, seats):
    t = smuggler(seats=seats, shop=["corn"])
    assert t.legal == island(seats=seats).legal | {"role smuggler"}
    t.play("role smuggler", "plunder")
    assert (t["phase"], t["to_move"]) == ("role", "B")


def test_there_must_be_something_to_take(smuggler):
    t = smuggler(taken=["trader"]).play("role smuggler")
    refused = [
        t.refuses(move) for move in ("raid 4", "plunder", "poach", "capture trader", "capture smuggler")
    ]
    assert refused == [f"PR-smuggler-{n}" for n in (2, 3, 4, 5, 5)]


@pytest.mark.parametrize(("load", "move", "kept"), [(2, "raid 6", 2), (5, "raid 6", 3), (5, "raid 6 1", 1)])
def test_a_raid_empties_one_ship(smuggler, load, move, kept):
    t = smuggler(ships={4: {"corn": 1}, 6: {"coffee": load}}).play("role smuggler")
    assert t.refuses("raid 6 4") == "PR-smuggler-2"
    t.play(move)
    assert (t["A"]["goods"], t["A"]["points"]) == ({"coffee": kept}, 0)
    assert (t["ships"], t["supply"]["coffee"]) == ({"4": {"corn": 1}}, 9 - kept)


def test_plunder_scores_each_good_and_can_end_the_game(smuggler):
    t = smuggler(shop=["corn", "sugar", "coffee"], supply={"points": 3}).play("role smuggler", "plunder")
    assert (t["A"]["points"], t["A"]["goods"], t["shop"], t["last_round"]) == (3, {}, [], True)


@pytest.mark.parametrize(("slots", "register", "kept"), [(5, 8, 3), (5, 5, 2), (1, 8, 1), (0, 8, 0)])
def test_poaching_keeps_up_to_three_on_slots_and_cuts_the_register(smuggler, slots, register, kept):
    t = smuggler({"land": ["corn"] * slots}, register=register)
    supply = t["supply"]["workers"]
    t.play("role smuggler", "poach", *["staff corn"] * kept)
    assert (t["phase"], t["register"], t["A"]["idle"], t["A"]["land"].count("corn*")) == ("role", 3, 0, kept)
    assert t["supply"]["workers"] == supply + register - 3 - kept


def test_a_poached_worker_never_goes_on_the_portrait_but_may_be_the_citizen(smuggler):
    t = smuggler(register=6, also=["citizens"]).play("role smuggler", "poach")
    assert t.refuses("staff portrait") == "PR-smuggler-4"
    assert (t.play("staff fruit citizen")["A"]["land"], t["register_citizens"]) == (["fruit^"], 0)
    t = smuggler(register=6, also=["citizens"]).play("role smuggler", "poach", "pass")
    assert (t["register"], t["register_citizens"]) == (3, 1)


def test_a_captured_role_that_another_chooses_pays_three_from_the_bank(smuggler):
    moves = "role smuggler", "capture trader", "role trader", "role craftsman"
    t = smuggler(roles={"trader": 2}).play(*moves)
    assert (t.each("coins"), t["round"]) == ([2 + 2 + 3, 2, 2], 2)
    assert smuggler(roles={"trader": 2}, reading="captured-coins-stay").play(*moves).each("coins") == [
        5,
        4,
        2,
    ]


@pytest.mark.parametrize("last_round", [False, True])
def test_a_captured_role_that_nobody_chooses_is_played_last_by_all(smuggler, last_round):
    t = smuggler({"goods": {"corn": 1}}, {"goods": {"sugar": 1}}, last_round=last_round)
    t.play("role craftsman", "role smuggler", "capture trader", "role recruiter")
    assert (t["phase"], t["to_move"]) == ("trader", "B")
    t.play("sell sugar", "sell corn")
    assert (t.each("coins"), t.game.over, t["roles"].get("trader")) == ([2, 5, 2], last_round, None)
    assert gamecore.from_position(t.game.position()).position() == t.game.position()


def test_declining_a_worker_does_not_decline_that_of_the_captured_recruiter(smuggler):
    t = smuggler(
        {"coins": 0},
        {"coins": 1, "buildings": ["school*"]},
        {"coins": 0},
        taken=["smuggler", "trader"],
        smuggler={"captured": "recruiter"},
    )
    t.play("role builder", "pass", "build small-market bare")
    assert t["A"]["idle"] == 1


@pytest.mark.parametrize(("reading", "coins"), [(None, 3), ("ransom-from-own-pick", 6)])
def test_with_two_players_the_smuggler_may_choose_the_captured_role(smuggler, reading, coins):
    t = smuggler(seats=2, reading=reading).play(
        "role smuggler", "capture trader", "role captain", "role trader"
    )
    assert (t["A"]["coins"], t["smuggler"]["captured"]) == (coins, None)


def test_a_guest_can_staff_the_publishing_house_before_the_captured_recruiter(smuggler):
    board = {"land": [], "buildings": ["bohio*", "publishing-house"]}
    t = smuggler(
        board,
        board,
        also=["new-buildings"],
        taken=["smuggler", "craftsman"],
        smuggler={"captured": "recruiter"},
    )
    t.play("role trader")
    assert (t["phase"], t.game.to_move) == ("bohio", "A")
    told = [event.key for event in t.game.play("move publishing-house")]
    assert "PR-new-5.recruiter" in told  # and B, the next Governor, was not asked too early


def test_the_smuggler_gathers_no_coin(smuggler):
    t = smuggler(taken=["planter", "builder"]).play("role trader")
    assert t["roles"] == {"recruiter": 1, "craftsman": 1, "captain": 1}


def test_the_marker_bars_its_holder_until_another_has_chosen(smuggler):
    t = smuggler().play("role smuggler", "pass", "role trader", "role captain", "role trader", "role captain")
    assert (t["to_move"], t.refuses("role smuggler")) == ("A", "PR-smuggler-7")
    t.play("role craftsman", "role smuggler", "pass", "role trader", "role captain")
    assert (t["to_move"], "role smuggler" in t.legal, t["smuggler"]["marker"]) == ("A", True, "C")


def drawn(players=3, also=(), seeds=60, **options):
    for seed in range(seeds):
        game = gamecore.new("puerto-rico", players, seed, {"modules": ["festival", *also], **options})
        while game.phase == "draft":
            assert game.position()["festival"]["building"] is None
            game.push(game.legal_moves()[-seed % 2])
        yield game, game.position()["festival"]


def test_the_goals_are_drawn_from_the_right_pools_and_their_markers_from_the_stock():
    seen = list(drawn())
    assert {goals["building"] for _, goals in seen} == {"factory", "school", "harbor", "wharf"}
    assert len({goals["estate"] for _, goals in seen}) == 5
    assert {len(set(goals["goods"])) for _, goals in seen} >= {2, 3}
    plain = gamecore.new("puerto-rico", 3).position()
    for game, goals in seen:
        position = game.position()
        assert Counter(plain["supply"]) - Counter(position["supply"]) == Counter(goals["goods"])
        assert (len(position["stack"]), game.state.market[goals["building"]]) == (len(plain["stack"]) - 1, 1)


@pytest.mark.parametrize("module", ["new-buildings", "citizens"])
def test_with_more_buildings_any_worth_three_is_drawn_but_the_estate_goals(module):
    seen = [
        (game.rules.figures.buildings[goals["building"]], goals, game) for game, goals in drawn(also=[module])
    ]
    assert all(
        b.points == 3 and b.good != goals["estate"] and b.id in game.state.market for b, goals, game in seen
    )
    assert any(b.good for b, _, _ in seen)
    for game, goals in drawn(also=[module], seeds=20, **{"no-production-building-goal": True}):
        assert game.rules.figures.buildings[goals["building"]].commercial


def test_the_estate_goal_pays_three_workers_once_to_be_placed_at_once(festival):
    two = {"land": ["sugar", "sugar"]}
    t = festival(two, two, offer=OFFER).play("role planter", "plant sugar")
    assert (t.legal, t["discard"], t["festival"]["met"]) == (
        {"staff sugar", "pass"},
        ["sugar"],
        {"estate": "A"},
    )
    a = t.play("staff sugar", "pass")["A"]
    assert (a["land"], a["idle"], t["to_move"]) == (["sugar*", "sugar", "sugar"], 2, "B")
    assert (t.play("plant sugar")["B"]["idle"], t["to_move"]) == (0, "C")
    assert (
        festival({"land": ["sugar"]}, offer=OFFER).play("role planter", "plant sugar")["festival"]["met"]
        == {}
    )


def test_the_estate_goal_counts_drawn_and_bought_estates_but_no_forest(festival):
    board = {"land": ["sugar", "sugar"], "buildings": ["hacienda*", "lumberyard*", "zoning-office*"]}
    for moves, met in (
        (["role planter", "draw", "pass"], True),
        (["role planter", "draw", "plant forest"], False),
        (["role planter", "plant sugar forest"], False),
        (["role trader", "buy estate", "pass"], True),
    ):
        t = festival(board, also=["new-buildings", "citizens"], offer=OFFER, stack=["sugar"]).play(*moves)
        assert (t["phase"] == "festival", t["A"]["idle"]) == (met, 3 * met)


def test_a_worker_won_with_a_bought_estate_can_open_the_office_for_that_turns_sale(festival):
    board = {"land": ["sugar", "sugar"], "goods": {"corn": 1}, "buildings": ["zoning-office*", "office"]}
    t = festival(board, also=["citizens"], stack=["sugar"], shop=["corn"]).play("role trader", "buy estate")
    unstaffed = t.game.copy()
    unstaffed.play("pass")
    assert unstaffed.phase == "role"
    assert t.play("staff office", "pass").legal == {"sell corn", "pass"}


def test_the_production_goal_goes_to_the_first_who_makes_it_all_in_one_phase(festival):
    t = festival({"coins": 0, "goods": {"corn": 2, "fruit": 1}}, MAKER, MAKER).play("role craftsman")
    assert (t.each("coins"), t["B"]["goods"], t["supply"]["corn"]) == (
        [0, 3, 0],
        {"corn": 2, "fruit": 1},
        10 - 6,
    )
    short = MAKER | {"land": ["corn*", "fruit*"], "goods": {"corn": 1}}
    assert festival({}, short).play("role craftsman")["festival"]["met"] == {}
    assert festival(short).play("role craftsman", "extra corn")["A"]["coins"] == 3
    assert (
        festival(short, reading="goal-without-extra").play("role craftsman", "extra corn")["A"]["coins"] == 0
    )
    assert festival(short, MAKER).play("role craftsman", "extra corn")["festival"]["met"] == {"goods": "B"}


def test_the_building_goal_pays_once_and_frees_its_marker(festival):
    t = festival(*[{"coins": 8}] * 3).play("role builder", "build harbor", "build harbor")
    assert (t.each("points"), t.refuses("build harbor")) == ([3, 0, 0], "PR-builder-1")
    assert festival({"coins": 8}).play("role builder", "build school")["A"]["points"] == 0


def test_a_single_copy_stays_for_sale_and_no_second_appears(festival):
    t = festival({"coins": 8}, {"coins": 8}, seats=2).play("role builder", "build harbor")
    assert (t["A"]["points"], t.refuses("build harbor")) == (3, "PR-builder-1")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"roles": {"smuggler": 1}}, "smuggler-coins"),
        ({"taken": ["smuggler"], "smuggler": {"marker": "B"}}, "smuggler-marker"),
        ({"smuggler": {"captured": "builder"}}, "smuggler-captured"),
        ({"taken": ["smuggler", "builder"], "smuggler": {"captured": "builder"}}, "smuggler-captured"),
        ({"festival": {"goods": ["corn"]}}, "festival-goods"),
        ({"festival": {"building": "city-hall"}}, "unknown-name"),
        ({"festival": {"met": {"estate": "A"}}}, "missing-key"),
        ({"festival": GOALS, "players": [{"goods": {"corn": 9}}, {}, {}]}, "too-many"),
        ({"festival": GOALS, "players": [{"buildings": ["harbor"]}] * 2 + [{}]}, "too-many"),
        ({"players": [{"buildings": ["factory", "school", "harbor", "wharf"]}, {}, {}]}, "festival-marker"),
    ],
)
def test_impossible_positions(position, cause):
    with pytest.raises(PositionError) as raised:
        gamecore.from_position(
            {
                "game": "puerto-rico",
                "players": 3,
                "options": {"modules": ["smuggler", "festival"]},
                **position,
            }
        )
    assert raised.value.cause == cause
    assert len({raised.value.text(lang) for lang in ("en", "fr", "ko")}) == 3
