"""Printings, house rules and misplays each change the game in the way that they say."""

import pytest

import gamecore


def test_the_hospital_may_staff_either_tile_but_not_both(island):
    def planting(*moves):
        options = {"hospital-on-either-tile": True}
        t = island(
            {"buildings": ["hospital*", "hacienda*"]}, offer=["corn"], stack=["sugar"], options=options
        )
        return t.play("role planter", *moves)["A"]["land"]

    assert planting("draw", "plant corn") == ["fruit", "sugar*", "corn"]
    assert planting("draw bare", "plant corn") == ["fruit", "sugar", "corn*"]


def test_the_largest_empty_ship(island):
    t = island({"goods": {"corn": 1}}, options={"largest-empty-ship": True}).play("role captain")
    assert (t.legal, t.refuses("ship corn 4")) == ({"ship corn 6"}, "PR-diff-2")


def test_ending_with_the_phase(island):
    assert (
        island(supply={"workers": 1}, options={"end-with-the-phase": True}).play("role recruiter").game.over
    )


def test_wharf_goods_may_return_last(island):
    t = island(
        {"goods": {"corn": 2, "sugar": 1}, "buildings": ["wharf*"]}, options={"wharf-unloads-last": True}
    )
    assert t.play("role captain", "ship corn wharf")["supply"]["corn"] == 8
    assert t.play("ship sugar 4")["supply"]["corn"] == 10


def test_printings_that_change_figures(island):
    assert island(options={"corn-starts-poorer": True}).each("coins") == [2, 2, 1]
    assert island(seats=5, options={"chips-of-2002": True})["supply"]["points"] == 122
    t = island(options={"misprinted-estates": True})
    assert (t["offer"] + t["stack"]).count("coffee") == 4
    t = island({"coins": 6}, options={"swap-factory-school": True}).play("role builder")
    assert t.legal & {"build school", "build factory"} == {"build school"}


def test_house_rules_change_figures(island, port):
    options = {
        "costs": {"Harbour": 3},
        "prices": {"corn": 5},
        "starting-coins": 7,
        "point-chips": 9,
        "workers": 8,
    }
    t = island({}, {"goods": {"corn": 1}}, options=options)
    assert (t["supply"]["points"], t["supply"]["workers"]) == (9, 8)
    t.play("role builder", "build harbor").passing().play("role trader", "sell corn")
    assert t.each("coins") == [5, 13, 7]
    options = {"costs": {"jack": 1}, "starting-coins": 1, "points-target": 1}
    assert port(active="C", harbour=["jack"], options=options).play("stop", "take jack").game.winners() == [
        "C"
    ]


@pytest.mark.parametrize(
    ("typed", "place"),
    [("Quarries Uncapped", "misplays=quarries-uncapped"), ("citizens", "modules=citizens")],
)
def test_a_misplay_or_module_given_as_a_switch_is_shown_its_list(typed, place):
    with pytest.raises(gamecore.PositionError, match=place):
        gamecore.new("puerto-rico", 3, options={typed: True})


def test_options_leave_other_games_alone(island):
    island(options={"costs": {"harbor": 0}, "misplays": ["twelve-buildings"]})
    assert "build harbor" not in island().play("role builder").legal


@pytest.mark.parametrize(
    ("game_id", "misplay"),
    [(game, v.id) for game in gamecore.games() for v in gamecore.definition(game).of_kind("misplay")],
)
def test_every_misplay_makes_some_game_go_differently(game_id, misplay):
    def course(seed, options):
        start = {"game": game_id, "players": 3, "seed": seed, "options": options}
        if game_id == "puerto-rico":
            start["players"] = [{"coins": 60, "land": ["corn*"] * 2}] * (2 + seed % 3)
            start["supply"] = {"points": 25 + 40 * (seed % 2)}
        end = gamecore.from_position(start).playout(seed)
        return end.moves, end.scores(), end.position() | {"options": None}

    assert any(course(seed, {"misplays": [misplay]}) != course(seed, {}) for seed in range(300))
