"""The tables and free play, through whole games."""

import html
import json
import re

import pytest

import gamecore
from gamecore.text import LANGUAGES, catalogue
from widgets import Play, Table
from widgets.screen import Upload, effects
from widgets.table import View, painter, table
from widgets.table.parts import game_words

HOSTILE = '<img src=x id="x">'


def offered(page):
    return {html.unescape(move) for move in re.findall('data-move="([^"]+)"', page)}


def begun(game="port-royal", **form):
    screen = Play(game)
    screen.act("play-start", {"seed": "3", **form})
    return screen


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("name", gamecore.games())
def test_every_legal_move_of_a_whole_game_can_be_tapped(name, players):
    game = gamecore.new(name, [HOSTILE, *"BCDE"[: players - 1]], seed=players)
    bot, events = gamecore.bots.get("greedy"), ()
    while not game.over:
        turn = len(game.moves)
        page = table(game, View(LANGUAGES[turn % 3], changed=events, guide=turn % 2, classic=turn % 5 == 0))
        assert set(game.legal_moves()) <= offered(page) and "<img" not in page
        events = game.play(bot(game))
    page = table(game)
    assert not offered(page) and "<img" not in page
    assert all(f">{score}</td>" in page for score in game.scores())


@pytest.mark.parametrize("name", gamecore.games())
def test_the_routine_events_exist(name):
    routine = painter(gamecore.new(name, 3, seed=1), View()).routine
    assert routine and all(catalogue(name, "events*").has("en", key) for key in routine)


def test_the_short_story_skips_the_routine_of_others_and_the_history_does_not():
    screen = Table(gamecore.new("puerto-rico", 3, seed=1), bots={"B": "greedy", "C": "greedy"})
    screen.play("role builder", "build small-market")
    while screen.game.phase == "builder":
        screen.act("tick")
    short = screen.render()
    assert "As Builder, A pays" in short and "B builds" in short and "B pays" not in short
    screen.act("table-history")
    assert "B pays" in screen.render()


def test_a_buyer_sees_their_land_and_coins_above_the_buildings():
    game = gamecore.new("puerto-rico", 3, seed=1)
    assert "pr-glance" not in table(game)
    game.play("role builder")
    above = table(game, View(zones=["market"])).partition("pr-market")[0]
    assert "Fruit estate, workers: 0 of 1" in above and "Coins: 2" in above
    game.play("build small-sugar-mill")
    waiting = table(game, View(zones=["market"], interactive=False, viewer="A"))
    assert "Coins: 1" in waiting and waiting.count("A has one") == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_result_says_what_ended_the_game(lang):
    game = gamecore.new("puerto-rico", 3, seed=1).playout(1)
    cause = next(event for event in game.events if "this is the last round" in event.text())
    assert game_words(game.id)(lang, f"ended-{cause.rule}", player=cause.player) in table(game, View(lang))


@pytest.mark.parametrize("name", gamecore.games())
def test_the_table_is_the_same_whatever_is_hidden(name):
    game = gamecore.new(name, 3, seed=1).playout(1).at(40)
    assert game.redeal(1).position() != game.position()
    assert table(game.redeal(1), View(guide=True)) == table(game, View(guide=True))


def test_only_the_viewer_sees_their_own_chips():
    def drawn(a, b, **view):
        players = [{"points": a}, {"points": b}, {}]
        position = {"game": "puerto-rico", "players": players, "supply": {"points": 20}}
        return table(gamecore.from_position(position), View(viewer="A", **view))

    assert drawn(1, 2, secret=True) == drawn(1, 3, secret=True) != drawn(2, 3, secret=True)
    assert drawn(1, 2) != drawn(1, 3)


def test_an_illegal_tap_says_why_aloud_and_changes_nothing():
    game = gamecore.new("port-royal", 2, seed=1)
    screen = Table(game, "fr")
    with effects() as asked:
        screen.act("move", "stop")
    reason = game.why_not("stop").text("fr")
    assert asked == [{"kind": "announce", "text": reason}] and reason in screen.render().unescape()
    assert screen.game.moves == []


def test_undo_takes_back_the_bots_answers_too_and_redo_brings_them_back():
    screen = Table(gamecore.new("puerto-rico", 3, seed=1), bots={"B": "greedy", "C": "random"})
    screen.play("role builder")
    screen.play("pass")
    while screen.bot_to_move:
        screen.act("tick")
    played = screen.game.moves
    screen.act("undo")
    assert len(played) > 3 and screen.game.moves == ["role builder"]
    screen.act("redo")
    assert screen.game.moves == played


def test_the_recruiter_starts_from_the_last_arrangement():
    player = {"land": ["corn*", "fruit", "sugar", "coffee", "quarry"]}
    screen = Table(gamecore.from_position({"game": "puerto-rico", "players": [player, {}, {}]}))
    screen.play("role recruiter")
    for action, value in [("move", "staff fruit"), ("table-lift", "staff fruit"), ("move", "staff sugar")]:
        screen.act(action, value)
    assert 'data-act="table-done"' not in screen.render()
    screen.act("move", "staff quarry")
    screen.act("table-done")
    assert screen.game.position()["players"][0]["land"] == ["corn*", "fruit", "sugar*", "coffee", "quarry*"]


def test_of_two_like_tiles_only_the_one_with_room_takes_a_worker():
    player = {"land": ["corn", "corn", "fruit"]}
    game = gamecore.from_position({"game": "puerto-rico", "players": [player, {}, {}]})
    game.play("role recruiter")
    assert table(game).count('data-move="staff corn"') == 2
    game.play("staff corn")
    assert table(game).count('data-move="staff corn"') == 1


@pytest.mark.parametrize("wrong", [{"lang": "de"}, {"zones": ["harbor"]}, {"bots": {"Z": "random"}}])
def test_a_table_names_a_wrong_argument(wrong):
    with pytest.raises(ValueError, match=r"'de'|'harbor'|'Z'"):
        Table(gamecore.new("port-royal", 2), **wrong)


@pytest.mark.parametrize("name", gamecore.games())
def test_free_play_offers_every_bot_module_and_printing(name):
    for variant in gamecore.definition(name).of_kind("module", "printing", "disputed"):
        for lang in LANGUAGES:
            assert catalogue(name, "options*")(lang, variant.id) in Play(name, lang).render().unescape()
        screen = begun(name, **{variant.id: "on", variant.module: "on"})
        assert variant.id in str(screen.table.game.position()["options"])
        assert set(screen.table.game.legal_moves()) <= offered(screen.render())
    assert all(f'<option value="{bot}"' in Play(name).render() for bot in gamecore.bots.NAMES)


@pytest.mark.parametrize(
    ("form", "said"), [({"seed": "x"}, "whole number"), ({"name0": "Al", "name1": " Al "}, "same name")]
)
def test_a_form_that_cannot_make_a_game_says_why(form, said):
    screen = begun(**form)
    assert screen.table is None and said in screen.render()


def test_a_hostile_name_stays_text_from_the_form_to_the_charts():
    screen = begun(name0=HOSTILE, kind0="greedy")
    while not screen.table.game.over:
        screen.act("tick")
    for action, value in [("play-chart", "scores"), ("play-chart", "sankey"), ("play-new", None)]:
        screen.act(action, value)
        assert "&lt;img" in screen.render() and "<img" not in screen.render()
        figures = re.findall('data-figure="([^"]+)"', screen.render())
        assert bool(figures) == bool(value) and "<img" not in html.unescape("".join(figures))


def test_a_saved_game_opens_again_and_a_wrong_file_leaves_the_game_in_hand():
    screen = begun()
    screen.act("move", "draw")
    with effects() as asked:
        screen.act("play-export")
    other = begun(seed="9")
    before = other.table.game.position()
    other.act("play-new")
    for wrong in (asked[0]["text"][:-40], json.dumps({"game": "puerto-rico", "players": 3})):
        other.act("play-open", Upload("game.json", wrong.encode()))
        assert 'role="alert"' in other.render() and other.table.game.position() == before
    other.act("play-open", Upload("game.json", asked[0]["text"].encode()))
    assert other.table.game.position() == screen.table.game.position()
