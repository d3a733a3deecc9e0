"""Port Royal: each rule, from both sides."""

from collections import Counter

import pytest

import gamecore

SHIPS = ["yellow-1s-1c", "blue-1s-1c", "green-1s-1c", "red-1s-1c", "black-2s-1c"]
TWELVE = ["captain+captain+settler", "priest+priest+settler"]


@pytest.mark.parametrize(("seats", "row"), [(2, []), (4, []), (5, ["captain+priest+settler"])])
def test_everyone_starts_with_three_cards_as_coins(port, seats, row):
    t = port(seats=seats)
    assert (t.each("coins"), len(t["deck"]), t["expeditions"]) == ([3] * seats, 119 - 3 * seats, row)


def test_the_deck_is_the_real_one(port):
    t = port(*[{"coins": 0}] * 3)
    kinds = Counter("expedition" if "+" in card else card.split("-")[0] for card in t["deck"])
    assert kinds == {
        **dict.fromkeys(("yellow", "blue", "green", "red", "black", "trader", "sailor"), 10),
        **dict.fromkeys(("settler", "captain", "priest", "jester", "expedition"), 5),
        **{"jack": 3, "pirate": 3, "mademoiselle": 4, "admiral": 6, "governor": 4, "tax": 4},
    }


def test_coins_come_off_the_deck_and_are_spent_to_the_discards(port):
    t = port(harbour=["blue-2s-2c"], deck=["jack", "priest", "settler"]).play("stop", "take blue-2s-2c")
    assert (t["A"]["purse"][3:], t["deck"][0], t["discard"]) == (
        ["jack", "priest"],
        "settler",
        ["blue-2s-2c"],
    )
    t = port(harbour=["sailor-3"])
    purse = t["A"]["purse"]
    assert sorted(t.play("stop", "take sailor-3")["discard"]) == sorted(purse)


def test_an_empty_deck_is_made_anew_from_the_discards(port):
    rest = port(*[{"coins": 0}] * 3)["deck"]
    t = port(*[{"coins": 0}] * 3, discard=rest).play("draw")
    assert len(t["deck"]) >= 115
    assert len(t["discard"]) <= 1


def test_with_no_card_left_the_player_stops_and_the_round_ends_the_game(port):
    t = port({"coins": 60}, {"coins": 59}, seats=2)
    assert (t.legal, t.refuses("draw")) == ({"stop"}, "ROY-setup-6")
    assert t.play("stop", "stop").game.over


@pytest.mark.parametrize(
    ("last", "cards", "over"),
    [
        ("red-skull-4c", [], True),
        ("red-skull-4c", ["jester-5"], False),
        ("red-skull-4c", ["priest", "priest"], False),
        ("tax-swords", [], False),
        ("governor", [], False),
    ],
)
def test_a_last_card_that_nobody_can_keep_ends_the_game(port, last, cards, over):
    players = {"coins": 117 - len(cards)}, {"coins": 0, "cards": cards}
    t = port(*players, seats=2, active="B", drawn=True, deck=[last], expeditions=["priest+priest"])
    assert t.play("stop").passing().game.over == over
    assert t.game.playout(1).over


def test_a_random_game_that_comes_to_one_ship_ends():
    end = gamecore.new("port-royal", players=5, seed=4158).playout(seed=4158)
    assert end.events[-1].key == "ROY-setup-6.deadlock"


def test_at_least_one_card_is_drawn_and_expeditions_lie_apart(port):
    t = port(deck=["priest+priest", "settler"])
    assert t.refuses("stop") == "ROY-discover-1"
    t.play("draw", "draw")
    assert (t.legal, t["harbour"], t["expeditions"]) == ({"draw", "stop"}, ["settler"], ["priest+priest"])


@pytest.mark.parametrize(
    ("crew", "ship", "can"),
    [
        (["sailor-3", "pirate-5"], "green-3s-2c", True),
        (["pirate-5"], "green-3s-2c", False),
        (["pirate-5", "pirate-7", "pirate-9", "sailor-3", "sailor-3"], "red-skull-4c", False),
    ],
)
def test_repelling_takes_as_many_swords_as_the_ship_shows(port, crew, ship, can):
    t = port({"cards": crew}, deck=[ship]).play("draw")
    assert t.legal == ({"repel", "admit"} if can else {"draw", "stop"})


def test_swords_are_not_spent_and_a_ship_let_in_stays(port):
    t = port({"cards": ["sailor-3"]}, deck=["blue-1s-1c"] * 3).play("draw", "repel", "draw", "repel")
    assert (t["harbour"], t["discard"]) == ([], ["blue-1s-1c"] * 2)
    assert t.play("draw", "admit").refuses("repel") == "ROY-discover-3"


def test_a_bust_clears_the_harbour_skips_trade_and_pays_every_jester(port):
    t = port(
        {"cards": ["jester-5", "sailor-3"]},
        {"cards": ["jester-7", "jester-7"]},
        harbour=["blue-2s-2c", "settler"],
        expeditions=["priest+priest"],
        deck=["blue-1s-1c"],
    ).play("draw", "admit")
    assert (t["harbour"], t["expeditions"], t.each("coins")) == ([], ["priest+priest"], [4, 5, 3])
    assert (t["phase"], t["active"], t.legal) == ("discover", "B", {"draw"})


def test_tax_halves_twelve_or_more_with_the_loss_rounded_down(port):
    t = port(
        {"coins": 11}, {"coins": 12}, {"coins": 13}, {"cards": ["sailor-3"]}, seats=4, deck=["tax-swords"]
    )
    assert (t.play("draw").each("coins"), t["harbour"], t["to_move"]) == ([11, 6, 7, 4], [], "A")


@pytest.mark.parametrize(
    ("card", "cards", "coins"),
    [
        ("tax-swords", [["pirate-5"], ["sailor-3", "sailor-3"], ["sailor-7"]], [4, 4, 3]),
        ("tax-swords", [[], [], []], [4, 4, 4]),
        ("tax-points", [["settler"], ["priest"], ["sailor-7"]], [4, 4, 3]),
    ],
)
def test_the_tax_bonus_goes_to_all_who_tie(port, card, cards, coins):
    assert port(*[{"cards": held} for held in cards], deck=[card]).play("draw").each("coins") == coins


@pytest.mark.parametrize(
    ("colours", "cards", "picks"),
    [(3, [], 1), (4, [], 2), (5, [], 3), (3, ["governor"], 2), (5, ["governor"], 4)],
)
def test_ship_colours_and_governors_give_the_number_of_cards(port, colours, cards, picks):
    t = port({"cards": cards}, harbour=[*SHIPS[:colours], "sailor-3", "sailor-3"]).play("stop")
    for ship in SHIPS[:picks]:
        assert t["to_move"] == "A"
        t.play(f"take {ship}")
    assert t["to_move"] == "B"


def test_others_pay_the_active_player_a_coin_which_a_ship_can_earn(port):
    t = port({}, {"coins": 0}, {"coins": 3}, harbour=["blue-2s-2c", "sailor-3", "red-1s-1c", "jack"])
    t.play("stop", "pass", "take blue-2s-2c")
    assert (t.each("coins"), t.refuses("take sailor-3")) == ([4, 1, 3], "ROY-trade-3")
    t.play("pass")
    assert (t["harbour"], t["active"]) == ([], "B")
    assert {"sailor-3", "red-1s-1c", "jack"} <= set(t["discard"])


@pytest.mark.parametrize(("options", "mover"), [({}, "A"), ({"new-governor-waits": True}, "B")])
def test_a_governor_just_hired_is_disputed(port, options, mover):
    t = port({"coins": 8}, harbour=["governor", "blue-1s-1c"], options=options)
    assert t.play("stop", "take governor")["to_move"] == mover


def test_traders_add_up_for_their_own_colour(port):
    board = {"coins": 0, "cards": ["trader-green-3", "trader-green-3", "trader-red-3"]}
    assert port(board, harbour=SHIPS[:3]).play("stop", "take green-1s-1c")["A"]["coins"] == 3
    assert port(board, harbour=SHIPS[:3]).play("stop", "take blue-1s-1c")["A"]["coins"] == 1


@pytest.mark.parametrize(("ladies", "left"), [(1, 2), (2, 3), (4, 4)])
def test_mademoiselles_add_up_down_to_nothing_but_leave_the_fee(port, ladies, left):
    cards = ["mademoiselle-7", "mademoiselle-7", "mademoiselle-9", "mademoiselle-9"][:ladies]
    t = port({}, {"coins": 5, "cards": cards}, harbour=["sailor-3"]).play("stop", "pass", "take sailor-3")
    assert t.each("coins") == [4, left, 3]


@pytest.mark.parametrize(("move", "coins"), [("pass", 7), ("take sailor-3", 3)])
def test_admirals_pay_if_five_cards_are_there_when_the_chance_begins(port, move, coins):
    harbour = [*SHIPS[:3], "sailor-3", "jack"]
    t = port({}, {"cards": ["admiral-7", "admiral-7"]}, harbour=harbour, expeditions=["priest+priest"])
    assert t.play("stop", move)["B"]["coins"] == coins


def test_a_jester_pays_for_an_empty_harbour_in_anothers_turn(port):
    t = port({"cards": ["jester-5"]}, {"cards": ["jester-7"]}, drawn=True)
    assert t.play("stop").each("coins") == [3, 4, 3]


def test_a_claim_trades_the_persons_for_the_expedition_and_uses_no_pick(port):
    t = port({"cards": ["priest", "jack", "settler"]}, expeditions=["priest+priest"], harbour=SHIPS[:1])
    assert t.refuses("claim priest+priest priest settler") == "ROY-expedition-1"
    t.play("stop", "claim priest+priest jack priest")
    assert (t["A"]["cards"], t["A"]["coins"], t.game.scores()[0]) == (["settler", "priest+priest"], 5, 5)
    assert (t["to_move"], sorted(t["discard"])) == ("A", ["jack", "priest"])


def test_only_the_active_player_claims_and_not_while_a_ship_waits(port):
    crew, claim = {"cards": ["priest", "priest", "sailor-3"]}, "claim priest+priest priest priest"
    t = port(crew, crew, expeditions=["priest+priest"], deck=["blue-1s-1c"])
    assert claim in t.legal
    assert t.play("draw").refuses(claim) == "ROY-expedition-2"
    assert t.play("admit", "stop", "pass").refuses(claim) == "ROY-expedition-2"


@pytest.mark.parametrize(("active", "turns"), [("A", 3), ("B", 2), ("C", 1)])
def test_twelve_points_end_the_game_after_the_last_seat(port, active, turns):
    t = port({"coins": 0}, {"coins": 0, "cards": TWELVE}, {"coins": 0}, active=active, deck=["governor"] * 3)
    for _ in range(turns):
        t.play("draw", "stop")
    assert (t.game.over, t.game.winners()) == (True, ["B"])


@pytest.mark.parametrize(("coins", "winners"), [(2, ["A"]), (3, ["A", "B"]), (4, ["B"])])
def test_a_tie_goes_to_coins_and_then_is_shared(port, coins, winners):
    assert (
        port({"cards": ["priest"]}, {"cards": ["jack"], "coins": coins}, {"coins": 9}).game.winners()
        == winners
    )


@pytest.mark.parametrize("variant", [False, True])
def test_the_variant_needs_an_expedition_to_end_and_to_win(port, variant):
    persons = {"coins": 0, "cards": ["admiral-9", "admiral-9", "pirate-9", "sailor-7"]}
    options = {"expedition-to-win": variant}
    t = port(persons, {"cards": ["priest+priest"]}, active="C", drawn=True, options=options).play("stop")
    assert (t.game.over, t.game.winners()) == (not variant, ["B" if variant else "A"])
