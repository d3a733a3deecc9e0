"""The coached game, through its taps."""

import html
import json
import re

import pytest

import gamecore
from gamecore import links
from widgets import Coach


def text(coach):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", coach.render())).split())


def test_the_player_takes_the_chosen_seat_and_bots_take_the_rest():
    coach = Coach("puerto-rico")
    for action, value in (("players", "4"), ("seat", "2"), ("module", "smuggler"), ("start", None)):
        coach.act(f"coach-{action}", value)
    assert coach.game.names == ["Bot A", "Bot B", "Player", "Bot D"]
    assert coach.game.position()["options"]["modules"] == ["smuggler"]
    while "data-tick" in coach.render():
        coach.act("tick")
    assert coach.game.to_move == "Player" and coach.game.moves


@pytest.mark.parametrize("lang", ["en", "fr", "ko"])
def test_a_hint_gives_its_reason_can_be_played_and_can_be_undone(lang):
    game = gamecore.new("puerto-rico", seed=3)
    coach, advice = Coach(game, lang), gamecore.bots.hint(game, "strong", seed=1)
    coach.act("coach-hint")
    assert " ".join(advice.text(lang).split()) in text(coach) and coach.game.moves == []
    coach.act("coach-follow")
    coach.act("tick")
    assert coach.game.moves[0] == advice.move and "data-hint" not in coach.render()
    coach.act("undo")
    assert coach.game.moves == []


def test_placing_workers_is_one_hint():
    player = {"land": ["corn", "corn", "fruit", "quarry"]}
    game = gamecore.from_position({"game": "puerto-rico", "players": [player, {}, {}]})
    game.play("role recruiter")
    coach = Coach(game)
    coach.act("coach-hint")
    coach.act("coach-follow")
    assert [move.split()[0] for move in coach.game.moves] == ["role", "staff", "staff"]


def test_a_hint_for_a_position_that_has_passed_cannot_be_played():
    coach = Coach(gamecore.new("port-royal", seed=3))
    coach.act("coach-hint")
    coach.act("move", "draw")
    coach.act("coach-follow")
    assert coach.game.moves == ["draw"]


def test_the_review_shows_three_of_the_players_moves_that_open_in_the_lab(monkeypatch):
    monkeypatch.setattr("widgets.lab.run.SIZES", (4,))
    start = gamecore.new("port-royal", 2, seed=2, options={"points-target": 6})
    coach = Coach(start)
    coach.act("coach-finish")
    coach.act("run-games", "4")
    while "data-tick" in coach.render():
        coach.act("tick")
    page, end = coach.render(), coach.game
    assert end.over and page.count("data-figure=") == 2
    assert page.count("The bot’s move for you") == 3 and "Your move" not in page
    moments = re.findall(r'data-moment="(\d+)".*?view=compare[^#]*#([^"]+)"', page)
    assert len({index for index, _ in moments}) == 3
    for index, code in moments:
        tree = links.unpack(code)
        assert (tree.at, tree.lines, tree.game.to_move) == (int(index), [end.moves], "A")
    coach.navigate({"page": "lab", "view": "compare"}, moments[0][1])
    assert "Compare moves" in text(coach)
    coach.act("coach-resume")
    coach.act("coach-undo")
    assert coach.game.moves == []


def test_the_game_survives_a_reload_and_damage_is_refused():
    coach = Coach("port-royal")
    for action, value in (("coach-rival", "random"), ("coach-start", None), ("move", "draw")):
        coach.act(action, value)
    coach.act("coach-new")
    coach.act("coach-seat", "1")
    saved, again = json.loads(json.dumps(coach.save())), Coach("port-royal")
    again.restore(saved)
    assert again.game.position() == coach.game.position()
    assert (again.save()["seat"], again.save()["rival"]) == (0, "random")
    for damage in ({"seat": 7}, {"rival": []}, {"table": 1}, {"format": 2}):
        with pytest.raises(ValueError):
            again.restore(saved | damage)
    with pytest.raises(ValueError):
        Coach("puerto-rico").restore(saved)
    again.act("undo")
    assert again.game.moves == []
