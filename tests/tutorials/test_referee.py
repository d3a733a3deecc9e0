"""The referee's forms, filled in by taps, against answers worked out from the rules."""

import html
import json
import random
import re

import pytest

import gamecore
from gamecore import rulebook
from gamecore.port_royal.cards import CARDS
from gamecore.puerto_rico.modules.pieces import ALL_BUILDINGS
from gamecore.text import LANGUAGES
from tutorials.app import App
from tutorials.referee.browsing import Browse, entries
from tutorials.referee.scoring import Score
from tutorials.referee.setting_up import SetUp
from tutorials.referee.settling import Settle
from widgets.screen import Visit

PR, ROYAL = "puerto-rico", "port-royal"
DISPUTES = [(PR, id) for id in ("ship", "produce", "sell", "price", "register")] + [
    (ROYAL, "take"),
    (ROYAL, "tax"),
]


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", str(markup))).split())


def verdict(screen):
    found = re.search(r'class="ref-verdict".*?>(.*?)</div>', screen.render())
    return plain(found[1])


def values(screen, action="set"):
    return [
        html.unescape(v) for v in re.findall(f'data-act="{action}" data-value="([^"]*)"', screen.render())
    ]


def enter(screen, scope, facts):
    """Each of `facts` is `key:value`, or `key` to switch it on. A key with a `!` is the table's."""
    for fact in facts.split():
        key, _, value = fact.partition(":")
        key = f"table.{key[1:]}" if key[0] == "!" else f"{scope}.{key}"
        screen.act("set", f"{key}:{value or 1}")
        written = [slot["values"] for slot in screen.slots().values() if slot]
        assert any(slot.get(key) == (value or "1") for slot in written), f"the form does not offer {fact}"
    return screen


def settle(dispute, facts):
    game = next(game for game, id in DISPUTES if id == dispute)
    return enter(Settle(game, dispute=dispute), dispute, facts)


def choose(screen, label):
    buttons = re.findall(r'data-value="([^"]*move[^"]*)"[^>]*>([^<]*)<', screen.render())
    screen.act("set", [value for value, text in buttons if text == label][-1])


@pytest.mark.parametrize(
    ("dispute", "facts", "answer"),
    [
        (
            "ship",
            "ship-5:corn load-5:3 0.corn:4",
            "A must load 2 corn onto the 5-hold ship. Points earned: A 3. Barrels lost: A 1.",
        ),
        ("ship", "0.sugar:6", "A must load 6 sugar onto the 6-hold ship. Points earned: A 7."),
        ("ship", "0.sugar:2", "A must load, and has a choice."),
        (
            "ship",
            "!largest-empty-ship 0.sugar:2",
            "A must load 2 sugar onto the 6-hold ship. Points earned: A 3.",
        ),
        ("ship", "ship-4:corn load-4:4 0.corn:1", "Nobody loads anything."),
        ("ship", "ship-4:corn load-4:4 0.corn:1 0.has.wharf", "A need not load, but may."),
        (
            "ship",
            "ship-4:corn load-4:3 0.corn 1.corn",
            "A must load 1 corn onto the 4-hold ship. Points earned: A 2.",
        ),
        (
            "ship",
            "ship-4:corn load-4:3 0.corn 1.corn captain:B",
            "B must load 1 corn onto the 4-hold ship. Points earned: B 2.",
        ),
        ("ship", "begun 0.sugar:6", "A must load 6 sugar onto the 6-hold ship. Points earned: A 6."),
        (
            "ship",
            "begun captain-loaded:0 turn:B 0.sugar:6",
            "A must load 6 sugar onto the 6-hold ship. Points earned: A 7.",
        ),
        (
            "ship",
            "begun turn:C ship-4:corn load-4:3 0.corn 1.corn 2.corn",
            "C must load 1 corn onto the 4-hold ship. Points earned: C 1.",
        ),
        (
            "ship",
            "begun captain:B turn:C ship-4:corn load-4:3 0.corn 1.corn",
            "A must load 1 corn onto the 4-hold ship. Points earned: A 1.",
        ),
        ("ship", "begun ship-4:corn load-4:4 0.corn:3 0.has.wharf", "A need not load, but may."),
        (
            "ship",
            "begun ship-4:corn load-4:4 0.corn:3 0.has.wharf 0.used.wharf",
            "Nobody loads anything. Barrels lost: A 2.",
        ),
        (
            "ship",
            "!new-buildings begun ship-4:corn load-4:4 0.corn 0.has.small-wharf 0.used.small-wharf",
            "Nobody loads anything.",
        ),
        ("sell", "", "The Trading House pays you 2 coins."),
        ("sell", "good:corn", "The Trading House takes it, and pays you nothing."),
        (
            "sell",
            "good:corn chooser has.small-market has.large-market",
            "The Trading House pays you 4 coins.",
        ),
        ("sell", "there", "You cannot sell it to the Trading House."),
        ("sell", "there has.office", "The Trading House pays you 2 coins."),
        ("sell", "there full has.office", "You cannot sell it to the Trading House."),
        ("sell", "!new-buildings chooser has.publishing-house", "The Trading House pays you 4 coins."),
        (
            "sell",
            "!new-buildings full chooser has.trading-post has.small-market",
            "You cannot sell it to the Trading House. The Trading Post pays you 3 coins.",
        ),
        ("produce", "corn:2", "You get 2 corn."),
        ("produce", "sugar:2", "You produce nothing."),
        ("produce", "sugar:2 large-sugar-mill:3", "You get 2 sugar."),
        ("produce", "sugar:3 small-sugar-mill large-sugar-mill", "You get 2 sugar."),
        ("produce", "corn:2 chooser", "You get 3 corn."),
        ("produce", "corn:2 chooser short short.corn left.corn:1", "You get 1 corn."),
        ("produce", "corn:10", "You get 10 corn."),
        ("produce", "corn coffee coffee-roaster has.factory", "You get 1 corn, 1 coffee and 1 coin."),
        (
            "produce",
            "corn coffee coffee-roaster has.factory short short.corn left.corn:0",
            "You get 1 coffee.",
        ),
        ("produce", "!new-buildings fruit large-fruit-depot has.canal", "You get 2 fruit."),
        ("produce", "!new-buildings fruit small-fruit-depot has.canal", "You get 1 fruit."),
        ("produce", "!citizens chapel:citizen has.tailor-shop citizens:3", "You get 3 coins and 1 point."),
        ("produce", "!festival corn:3 goal", "You get 3 corn and 3 coins."),
        ("produce", "!festival corn:3", "You get 3 corn."),
        ("price", "", "The Factory costs you 7 coins."),
        ("price", "chooser quarry:4", "The Factory costs you 3 coins."),
        ("price", "quarry:4 building:city-hall", "The City Hall costs you 6 coins."),
        ("price", "chooser quarry building:small-market", "The Small Market costs you nothing."),
        ("price", "!swap-factory-school", "The Factory costs you 8 coins."),
        (
            "price",
            "!new-buildings has.lumberyard forest:5 quarry:3 building:office",
            "The Office costs you 1 coin.",
        ),
        ("price", "!new-buildings has.publishing-house chooser", "The Factory costs you 5 coins."),
        ("price", "!new-buildings has.publishing-house", "The Factory costs you 7 coins."),
        ("price", "!citizens notary:worker", "The Factory costs you 6 coins."),
        ("price", "!citizens notary:citizen", "The Factory costs you 7 coins."),
        ("register", "0:1", "Put 3 workers on the Register."),
        ("register", "!players:5 0:1", "Put 5 workers on the Register."),
        ("register", "0:4 2:3", "Put 7 workers on the Register."),
        ("register", "!players:2 0:12 1:11", "Put 23 workers on the Register."),
        ("register", "0:4 short left:4", "Put 4 workers on the Register."),
        (
            "register",
            "0:4 short left:3",
            "Put 3 workers on the Register. That is too few: this round is the last.",
        ),
        ("register", "!citizens 0:5", "Put 4 workers and 1 citizen on the Register."),
        ("register", "!citizens 0:5 no-citizens short left:2", "Put 2 workers on the Register."),
        ("take", "colour.red colour.blue colour.green", "You may take 1 card. The Sailor costs you 3 coins."),
        (
            "take",
            "colour.red colour.blue colour.green colour.black governor mademoiselle:4",
            "You may take 3 cards. The Sailor costs you 0 coins.",
        ),
        (
            "take",
            "turn:other coins:4",
            "You may take 1 card. The Sailor costs you 4 coins, with the fee of 1.",
        ),
        (
            "take",
            "turn:other coins:3",
            "You may take 1 card. The Sailor costs you 4 coins, with the fee of 1. You cannot afford it.",
        ),
        (
            "take",
            "turn:other coins:2 admiral busy",
            "You may take 1 card. The Sailor costs you 4 coins, with the fee of 1. "
            "The harbour is busy, so A gains 2 coins through the Admiral.",
        ),
        (
            "take",
            "turn:other kind:frigate coins:0 trader:2",
            "You may take 1 card. The red Frigate brings you 2 coins, after the fee of 1.",
        ),
        ("tax", "coins.0:11 swords.1:1", "Nobody pays. B gains 1 coin."),
        ("tax", "coins.0:12 coins.1:15", "A pays 6. B pays 7. A, B and C each gain 1 coin."),
        ("tax", "swords.0:7 swords.1:7 swords.2:2", "Nobody pays. A and B each gain 1 coin."),
        (
            "tax",
            "!players:5 card:tax-points " + " ".join(f"points.{n}:{11 + n}" for n in range(5)),
            "Nobody pays. A gains 1 coin.",
        ),
    ],
)
def test_a_dispute_gets_the_right_answer(dispute, facts, answer):
    assert verdict(settle(dispute, facts)) == answer


@pytest.mark.parametrize(
    ("dispute", "facts", "cause"),
    [
        ("ship", "ship-4:corn ship-5:corn", "Two ships carry corn"),
        ("ship", "0.corn:6 1.corn:5", "Corn: you have entered 11 in all, and this game has only 10."),
        ("ship", "!players:2 0.has.wharf 1.has.wharf", "Wharf: you have entered 2 in all"),
        ("ship", "!new-buildings 0.has.wharf 1.has.assembly-hall", "Wharf and Assembly Hall cannot all be"),
        ("produce", "!festival corn goal short short.corn left.corn:8", "cannot have 8 left, only 7"),
        ("produce", "corn:7 sugar:6", "A has 13 land tiles, and a board has room for 12."),
        ("register", "!players:4 0:19 1:19 2:19 3:19", "cannot have 76 empty slots"),
        ("take", "kind:governor governor:4", "Governor: you have entered 5 in all"),
        ("tax", "swords.0:9 swords.1:8", "Swords: you have entered 17 in all, and this game has only 16."),
        ("tax", "coins.0:40 coins.1:40 coins.2:40", "Coins are cards: you have entered 120"),
    ],
)
def test_facts_that_cannot_occur_together_are_named(dispute, facts, cause):
    screen = settle(dispute, facts)
    assert cause in verdict(screen) and "data-impossible" in screen.render()


def test_a_choice_plays_on_and_lapses_when_the_facts_change():
    screen = settle("ship", "ship-4:corn ship-5:sugar ship-6:fruit 0.corn:2 0.sugar:1 1.sugar:4")
    assert 'data-rule="PR-captain-2"' in screen.render()
    choose(screen, "Load corn onto the 4-hold ship")
    assert verdict(screen).startswith(
        "A loads 2 corn onto the 4-hold ship. B must load 4 sugar onto the 5-hold"
    )
    choose(screen, "Load sugar onto the 5-hold ship")
    assert "B must load 3 sugar" in verdict(screen) and "A must load 2 corn" in verdict(screen)
    assert verdict(enter(screen, "ship", "seat:1")).startswith("A loads 1 sugar")
    assert verdict(enter(screen, "ship", "0.corn:1")) == "A must load, and has a choice."


@pytest.mark.parametrize(
    ("dispute", "facts", "fact", "rule"),
    [
        ("price", "!new-buildings forest:2 has.lumberyard", "has.lumberyard:0", "PR-open-6"),
        ("ship", "!new-buildings 0.corn", "0.has.small-wharf", "PR-open-11"),
        ("produce", "!new-buildings fruit small-fruit-depot has.distillery", "chooser", "PR-open-10"),
        ("produce", "!festival corn:2 chooser", "goal", "PR-open-10"),
        ("produce", "!new-buildings corn chooser", "has.publishing-house", "PR-open-9"),
        ("take", "coins:9", "kind:governor", "ROY-trade-4"),
    ],
)
def test_a_verdict_says_when_it_rests_on_a_disputed_rule(dispute, facts, fact, rule):
    screen = settle(dispute, facts)
    assert "Disputed" not in verdict(screen)
    assert f"Disputed {rulebook.rule(rule).title()}" in verdict(enter(screen, dispute, fact))
    assert f'data-rule="{rule}"' in screen.render()


def test_nobody_wins_before_what_a_bonus_counts_is_entered():
    screen = enter(Score(PR), "form", "!players:2 0.chips:46 1.chips:30 1.has.fortress 1.has.residence")
    assert verdict(screen).startswith("Still to enter: B’s workers and B’s land tiles")
    assert verdict(enter(screen, "form", "1.workers:14 1.land:10")) == "B wins! A 46 · B 47"


def test_the_city_hall_with_a_tailor_shop_is_disputed():
    screen = enter(Score(PR), "form", "!citizens 0.has.city-hall")
    assert "Disputed" not in verdict(screen)
    assert "Disputed" in verdict(enter(screen, "form", "0.has.tailor-shop"))


def test_a_player_who_cannot_load_is_told_why():
    assert 'data-rule="PR-captain-4"' in settle("ship", "ship-4:corn load-4:4 0.corn:1").render()


def test_a_fact_that_is_no_longer_asked_for_has_no_effect():
    screen = settle("price", "!new-buildings has.lumberyard forest:4")
    assert verdict(screen) == "The Factory costs you 5 coins."
    assert verdict(enter(screen, "price", "!new-buildings:0")) == "The Factory costs you 7 coins."


def test_every_building_has_a_price_with_the_modules_on():
    screen = settle("price", "!new-buildings !citizens")
    for tile in ALL_BUILDINGS:
        assert f"costs you {tile.cost} coin" in verdict(enter(screen, "price", f"building:{tile.id}"))


def totals(screen):
    return [int(n) for n in plain(re.search("<tfoot><tr>(.*?)</tr>", screen.render())[1]).split()[1:]]


@pytest.mark.parametrize(
    ("facts", "points"),
    [
        ("0.has.customs-house", 23 + 4 + 5),
        ("0.has.customs-house 0.staffs.customs-house:0", 23 + 4),
        ("0.has.fortress 0.workers:20", 23 + 4 + 6),
        ("0.has.residence 0.land:11", 23 + 4 + 6),
        ("!players:2 0.has.residence 0.land:12 0.goods:30", 23 + 4 + 7),
        ("0.has.fire-station 0.has.coffee-roaster 0.has.small-sugar-mill", 23 + 8 + 3),
        ("0.has.city-hall 0.has.harbor 0.has.coffee-roaster", 23 + 10 + 2),
        ("!new-buildings 0.has.cathedral 0.has.residence 0.corn:6 0.forest:4", 23 + 8 + 6 + 5),
        ("!new-buildings 0.has.statue", 23 + 8),
        ("!citizens 0.citizens:4 0.has.town-square 0.has.fortress 0.workers:5", 23 + 8 + 4 + 4 + 3),
        ("!citizens 0.has.town-square", 23 + 4),
    ],
)
def test_puerto_rico_is_scored_with_its_bonuses(facts, points):
    assert totals(enter(Score(PR), "form", f"0.chips:23 {facts}"))[0] == points


def test_a_tie_goes_to_coins_and_goods_and_nobody_wins_before_all_are_entered():
    screen = enter(Score(PR), "form", "0.chips:30 1.chips:27 1.has.harbor")
    assert verdict(screen).startswith("Still to enter: C")
    assert verdict(enter(screen, "form", "2.chips:9")).startswith("A and B share the win!")
    assert verdict(enter(screen, "form", "0.coins:3 1.coins:2 1.goods:2")).startswith("B wins!")
    assert "decide: A 3, B 4" in verdict(screen)
    assert "Fortress: you have entered 2" in verdict(enter(screen, "form", "0.has.fortress 2.has.fortress"))


def test_a_player_may_end_with_coins_and_no_points():
    assert verdict(enter(Score(ROYAL), "form", "!players:2 0.has.jack 1.coins:4")).startswith("A wins!")


def test_port_royal_is_scored_with_its_tie_break_and_variant():
    hands = "0.has.sailor-3:6 0.has.admiral-9:2 1.has.priest+priest+settler 1.has.jester-7:3"
    screen = enter(Score(ROYAL), "form", f"!players:2 {hands} 0.coins:2 1.coins:1")
    assert totals(screen) == [12, 12] and verdict(screen).startswith("A wins!")
    assert verdict(enter(screen, "form", "!expedition-to-win")) == "B wins! A 12 · B 12"
    assert "is the game over?" in verdict(enter(screen, "form", "1.has.jester-7:2"))


@pytest.mark.parametrize("name", ["<img src=x onerror=>", '"><b>{ $x }', "a\x00\x1fb", "B", "지민 ^*", " "])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_name_stays_text(name, lang):
    screen = enter(Score(PR, lang), "form", "0.chips:5 0.has.fortress 1.chips:2 2.chips:1")
    screen.act("type", {"form.0.name": name})
    page = screen.render()
    assert "<img" not in page and '"><b>{' not in page and "data-impossible" not in page
    assert " ".join(re.sub("[\x00\x1f]", " ", name).split()) in verdict(screen)


def test_what_is_typed_is_checked_and_nothing_is_lost():
    screen = Score(PR)
    screen.act("type", {"form.0.chips": " ０４２ ", "form.0.name": "Ana", "form.1.name": "Ana"})
    assert "Two players are called Ana" in verdict(screen)
    screen.act("type", {"form.1.name": "Bo"})
    for typed, cause in [({"form.0.chips": x}, "from 0 to 200") for x in ("-1", "4.5", "201", "x")] + [
        ({"form.0.name": "x" * 21}, "20 characters")
    ]:
        screen.act("type", typed)
        assert cause in verdict(screen)
    screen.act("clear")
    assert verdict(screen) == "Enter what each player has."
    screen.act("unclear")
    assert "Ana 42" in verdict(screen)


@pytest.mark.parametrize(
    ("game", "facts", "lines"),
    [
        (
            PR,
            "!players:2",
            ["3 coins", "35 estates", "5 quarries", "40 barrels", "65 points", "4 and 6 holds"],
        ),
        (
            PR,
            "!players:3",
            ["2 coins", "turn up 4", "75 points", "55 workers", "3 workers on", "these 6 roles"],
        ),
        (
            PR,
            "!players:5",
            ["126 points", "95 workers", "corn estate to D, E", "29 commercial", "20 production"],
        ),
        (
            PR,
            "!citizens !smuggler",
            ["19 citizens", "2 workers and 1 citizen", "these 7 roles", "15 buildings"],
        ),
        (PR, "!new-buildings !festival", ["17 places", "3 estates"]),
        (ROYAL, "!players:4", ["leave it in the box", "other 119 cards", "deck of 107"]),
        (ROYAL, "!players:5", ["lay it face up", "other 119 cards", "deck of 104"]),
    ],
)
def test_the_checklist_has_this_tables_figures(game, facts, lines):
    shown = plain(" ".join(re.findall('class="ref-do">(.*?)</span>', enter(SetUp(game), "", facts).render())))
    assert [line for line in lines if line not in shown] == []


def test_a_tick_lapses_when_its_figure_changes():
    screen = SetUp(PR)
    for value in values(screen):
        if value.startswith("form."):
            screen.act("set", value)
    assert verdict(screen).startswith("The table is ready")
    enter(screen, "", "!smuggler")
    assert verdict(screen) == "14 of 16 done"


@pytest.mark.parametrize(
    ("game", "dispute"), [*DISPUTES, (PR, Score), (ROYAL, Score), (PR, SetUp), (ROYAL, SetUp)]
)
def test_any_run_of_taps_gets_an_answer_in_every_language(game, dispute):
    dice = random.Random(f"{game} {dispute}")
    screen = Settle(game, dispute=dispute) if isinstance(dispute, str) else dispute(game)
    for tap in range(60):
        screen.act("set", dice.choice(values(screen)))
        screen.dress(LANGUAGES[tap % 3], tap % 2 == 0)
        said = verdict(screen)
        assert said and (screen.lang != "ko" or not re.search("[a-z]{3}", said))


def test_browse_has_every_piece():
    assert set(entries(PR)) == {tile.id for tile in ALL_BUILDINGS} and set(entries(ROYAL)) == set(CARDS)


@pytest.mark.parametrize(("game", "piece"), [(game, id) for game in (PR, ROYAL) for id in entries(game)])
def test_a_piece_has_an_example_that_plays_in_every_language(game, piece):
    example = entries(game)[piece].example
    assert example.tries and piece in json.dumps([example.position, example.moves, example.tries])
    played = example.game()
    assert any(played.why_not(move) is None and played.play(move) for move in example.tries)
    screen = Browse(game, piece=piece)
    for _ in example.tries:
        assert 'data-act="example-try"' in screen.render()
        screen.act("example-try")
    for lang in LANGUAGES:
        screen.dress(lang, False)
        page = screen.render()
        assert f'data-piece="{piece}"' in page and 'data-act="example-try"' not in page


@pytest.mark.parametrize(
    ("game", "typed", "found"),
    [
        (PR, "university", ["school"]),
        (PR, "ECOLE", ["school"]),
        (PR, "공업", ["factory"]),
        (PR, "hasienda", ["hacienda"]),
        (PR, "zzzz", []),
        (ROYAL, "demoiselle", ["mademoiselle-7", "mademoiselle-9"]),
    ],
)
def test_a_piece_is_found_by_any_of_its_names(game, typed, found):
    screen = Browse(game)
    screen.act("browse-search", typed)
    assert values(screen, "browse-open") == found


def test_a_piece_shows_its_names_and_says_which_are_unofficial():
    school, canal = (plain(Browse(PR, piece=id).render()) for id in ("school", "canal"))
    assert "English School University French École Université Korean 학교" in school
    assert "unofficial" in canal and "unofficial" not in school


@pytest.mark.parametrize("game", gamecore.games())
def test_the_rule_book_lists_every_rule_and_each_has_an_address(game):
    app, rules = App(page="browse", game=game, view="rules"), rulebook.rules(game)
    assert sorted(values(app, "browse-open")) == sorted(rule.id for rule in rules)
    for rule in rules[::9]:
        app.act("browse-open", rule.id)
        page = plain(App(**app.address()).render())
        assert all(plain(words) in page for words in (rule.text(), rule.source(), rule.note()))
    assert "leads to no piece" in App(page="browse", game=game, piece="<nothing>").render()


def test_entries_survive_a_reload_and_the_table_is_shared():
    app = App(page="setup", game=PR)
    app.act("set", "table.players:5")
    app.navigate({"page": "settle", "game": PR, "dispute": "register"})
    app.act("set", "register.4:9")
    again = App()
    again.arrive(Visit(app.address(), stored=json.loads(json.dumps(app.slots()))))
    assert verdict(again) == "Put 9 workers on the Register."
    alone = Settle(PR, dispute="register")
    alone.arrive(Visit(stored=app.context.stored))
    assert verdict(alone) == verdict(again)


@pytest.mark.parametrize("kind", [Settle, SetUp, Score, Browse])
@pytest.mark.parametrize(
    "saved",
    [
        {"format": 2, "values": {}},
        {"format": 1},
        {"format": 1, "values": {"a": 1}},
        {"format": 1, "values": []},
        {"format": 1, "values": {"a": "x" * 101}},
        {"format": 1, "values": {"search": "\ud800"}},
    ],
)
def test_damaged_state_is_refused_and_changes_nothing(kind, saved):
    screen = kind(PR)
    screen.restore(before := {"format": 1, "values": {"form.0.chips": "7"}})
    with pytest.raises(ValueError, match="saved form"):
        screen.restore(saved)
    assert screen.save() == before


def test_values_that_no_control_offers_count_as_not_entered():
    screen = Settle(PR, dispute="price")
    stored = {f"settle/{PR}": {"format": 1, "values": {"price.quarry": "99", "price.building": "castle"}}}
    screen.arrive(Visit(stored=stored | {f"table/{PR}": {"values": 3}}))
    for action, value in [("set", None), ("set", {"a": "b"}), ("set", "price.quarry:-1"), ("type", "x")]:
        screen.act(action, value)
    assert verdict(screen) == "The Factory costs you 7 coins."
