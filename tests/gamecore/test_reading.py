"""Positions, records and moves as people type them, and the errors when they cannot be used."""

import pytest

import gamecore
from gamecore import IllegalMove, PositionError, RecordError

PR, ROYAL = "puerto-rico", "port-royal"


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "Large Sugar Mill",
            " LARGE_sugar  mill ",
            "Grande Raffinerie de Sucre",
            "grande raffinerie de sucre",
        ),
        *("대형 설탕 공장", "대형설탕공장", "\u1103\u1162\u1112\u1167\u11bc 설탕 공장", "Sugar Mill"),
    ],
)
def test_a_name_is_read_in_any_case_spacing_language_or_edition(island, typed):
    assert island({"buildings": [f"{typed} **"]})["A"]["buildings"] == ["large-sugar-mill**"]


def test_keys_and_numbers_are_read_as_typed(island, port):
    t = island({"Coins": "7", "GOODS": {"Maïs": 2.0, "indigo": 1}, "buildings": ["Harbour"]}, taken=["Mayor"])
    assert (t["A"]["coins"], t["A"]["goods"]) == (7, {"corn": 2, "fruit": 1})
    assert (t["A"]["buildings"], t["taken"]) == (["harbor"], ["recruiter"])
    assert port(Harbor=["Prêtre", "Matelot 3"])["harbour"] == ["priest", "sailor-3"]
    assert gamecore.new("Puerto Rico 1897", ["Zoé", "민수"]).names == ["Zoé", "민수"]


def test_a_stated_supply_may_be_lower(island):
    assert island(supply={"corn": 3})["supply"]["corn"] == 3


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"players": 6}, "2 to 5"),
        ({"players": None}, "players"),
        ({"players": ["Ann", "Ann"]}, "twice"),
        ({"players": ["x" * 81, "B"]}, "80"),
        ({"shps": {}}, "Did you mean “ships”"),
        ({"players": [{"buildings": ["harbr"]}, {}]}, "Did you mean “harbor”"),
        ({"players": [{"buildings": ["harbor**"]}, {}]}, "more workers than slots"),
        ({"players": [{"buildings": ["harbor", "Port"]}, {}]}, "twice"),
        ({"players": [{"buildings": ["fortress"]}] * 3}, "3 × fortress"),
        ({"players": [{"land": ["corn"] * 7 + ["sugar"] * 6}, {}, {}]}, "room for only 12"),
        ({"players": [{"coins": -1}, {}]}, "A.coins"),
        ({"players": [{"coins": True}, {}]}, "A.coins"),
        ({"players": [{"coins": 1.5}, {}]}, "A.coins"),
        ({"players": [{"goods": {"corn": 11}}, {}, {}]}, "only 10"),
        ({"players": [{"idle": 56}, {}, {}]}, "workers"),
        ({"ships": {7: {"corn": 1}}}, "4, 5, 6"),
        ({"ships": {4: {"corn": 5}}}, "room for only 4"),
        ({"ships": {4: {"corn": 1, "sugar": 1}}}, "one kind"),
        ({"ships": {4: {"corn": 1}, "5": {"corn": 1}}}, "two ships"),
        ({"shop": ["corn"] * 5}, "shop"),
        ({"supply": {"corn": 11}}, "supply.corn"),
        ({"taken": ["planter", "builder", "trader"]}, "taken"),
        ({"governor": "Z"}, "governor"),
        ({"to_move": "B"}, "to_move"),
        ({"phase": "captain"}, "record"),
        ({"options": {"costs": {"harbor": 99}}}, "options.costs.harbor"),
        ({"options": {"misplays": ["cheating"]}}, "cheating"),
        ({"game": ROYAL, "harbour": ["blue-1s-1c", "blue-2s-2c"]}, "blue"),
        ({"game": ROYAL, "harbour": ["tax-swords"]}, "cannot lie there"),
        ({"game": ROYAL, "deck": ["jack"] * 4}, "only 3"),
        ({"game": ROYAL, "expeditions": ["captain+priest+settler"]}, "not part of"),
        ({"game": ROYAL, "players": [{"coins": 200}, {}]}, "coins are cards"),
    ],
)
def test_an_impossible_position_names_its_cause(position, cause):
    with pytest.raises(PositionError) as raised:
        gamecore.from_position({"game": PR, "players": 3} | position)
    assert cause in str(raised.value)
    assert len({raised.value.text(lang) for lang in ("en", "fr", "ko")}) == 3


def record(*moves, **more):
    return {"format": 1, "position": {"game": PR, "players": 3}, "moves": list(moves), **more}


def test_a_record_reads_moves_as_typed_but_play_takes_only_the_notation():
    game = gamecore.from_record(record("Role Bâtisseur", "build  Small Market", "PASS"))
    assert game.moves == ["role builder", "build small-market", "pass"]
    with pytest.raises(IllegalMove, match="build hacienda"):
        game.play("Build Hacienda")


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (record(format=2), "later release"),
        (record("role builder", "build wharf"), "move 2"),
        (record(moves="pass"), "list"),
        (record(*["pass"] * 20_001), "limit"),
        ({"format": 1, "moves": []}, "position"),
        (record(redeals=[[5]]), "redeals"),
    ],
)
def test_a_damaged_record_names_its_cause(damaged, cause):
    with pytest.raises(RecordError, match=cause):
        gamecore.from_record(damaged)


def test_a_record_from_before_a_correction_keeps_its_moves_and_says_why_it_stops():
    moves = ["role builder", "build wharf", "pass"]
    game = gamecore.from_record(record(*moves, revision=0))
    assert (game.moves, game.unplayed, game.stopped.rule) == (moves[:1], tuple(moves[1:]), "PR-builder-1")
    again = gamecore.from_record(game.record())
    assert (again.record()["moves"], again.unplayed) == (moves, game.unplayed)


def test_a_name_of_many_parts_is_not_tried_in_every_order():
    name = "+".join("abcdefghijklmnopqrstuvwxyz")
    with pytest.raises(gamecore.PositionError) as raised:
        gamecore.from_position({"game": "puerto-rico", "players": [name, "Bo"], "governor": name[2:]})
    assert raised.value.facts["guess"] == name
