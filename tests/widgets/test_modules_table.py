"""With modules on, every move is made by tapping a piece, and the table says what the position holds."""

import re
from random import Random

import pytest

import gamecore
from widgets.table import View, table
from widgets.table.screen import TableScreen

ALL = ["new-buildings", "citizens", "smuggler", "festival"]


def game_of(board, *moves, modules=ALL, **position):
    players = [board, {}, {}]
    game = gamecore.from_position(
        {
            "game": "puerto-rico",
            "players": players,
            "phase": "role",
            "options": {"modules": modules},
            **position,
        }
    )
    for move in moves:
        game.play(move)
    return game


def pieces(html):
    """The moves that a piece offers, as opposed to a plain button."""
    tags = [tag for tag in re.findall(r"<button[^>]*>", html) if "tb-tap" in tag]
    return {move for tag in tags for move in re.findall(r'data-move="([^"]*)"', tag)}


def test_every_legal_move_but_passing_is_a_piece_in_every_language():
    seen = set()
    for seed in range(8):
        game, dice = (
            gamecore.new("puerto-rico", 2 + seed % 4, seed, {"modules": ALL, "starting-coins": 20}),
            Random(seed),
        )
        while not game.over:
            legal = game.legal_moves()
            sort = (
                game.phase,
                frozenset((move.split()[0], *move.split()[2:3]) for move in legal if game.phase != "storage"),
            )
            if sort not in seen:
                seen.add(sort)
                lang = ("en", "fr", "ko")[len(seen) % 3]
                html = str(table(game, View(lang=lang, guide=bool(seed % 2))))
                assert set(legal) - {"pass"} <= pieces(html), game.phase
                if lang == "ko":
                    assert not re.search("[a-z]{3}", re.sub(r"<[^>]*>", "", html)), game.phase
            game.push(dice.choice(legal))
    assert len({phase for phase, _ in seen}) >= 18


def test_a_decision_is_shown_whichever_zones_were_asked_for():
    game = game_of({"land": ["corn"], "buildings": ["bohio*"]}, "role craftsman")
    html = str(table(game, View(zones=["purses"])))
    assert pieces(html) == {"move corn"}
    assert "Let them stay" in html
    assert "move corn" not in str(table(game, View(interactive=False)))


def test_citizens_are_drawn_apart_from_workers():
    html = str(
        table(
            game_of({"land": ["corn^", "corn*"], "buildings": ["large-sugar-mill^*"]}),
            View(zones=["player:A"]),
        )
    )
    assert (html.count('"pr-slot on citizen"'), html.count('"pr-slot on"')) == (2, 2)


def test_the_recruiter_starts_from_the_last_arrangement_and_can_swap_a_citizen():
    board = {"land": ["corn^"], "buildings": ["chapel*"]}
    screen = TableScreen(game_of(board, "role recruiter", "recruit worker", "recruit citizen"))
    assert "table-done" in screen.render()
    screen.act("table-lift", "staff corn citizen")
    screen.act("table-lift", "staff chapel")
    assert "table-done" not in screen.render()
    assert {"staff chapel citizen", "staff corn"} <= pieces(screen.render())
    screen.act("move", "staff chapel citizen")
    screen.act("move", "staff corn")
    screen.act("table-done", None)
    a = screen.game.position()["players"][0]
    assert (a["land"], a["buildings"], a["idle"]) == (["corn*"], ["chapel^"], 2)


def test_a_captured_recruiter_starts_from_a_legal_arrangement():
    board = {"land": ["corn*", "sugar*", "fruit", "fruit", "fruit"], "buildings": ["zoning-office^"]}
    game = game_of(
        board,
        "role trader",
        "discard sugar",
        taken=["smuggler", "captain"],
        smuggler={"captured": "recruiter"},
    )
    game.play("recruit citizen")
    screen = TableScreen(game)
    for _ in range(3):
        screen.act(
            "move", "staff fruit" if "staff fruit" in pieces(screen.render()) else "staff fruit citizen"
        )
    screen.act("table-done", None)
    assert screen.refusal is None
    assert screen.game.position()["players"][0]["buildings"] == ["zoning-office^"]


@pytest.mark.parametrize(("met", "said"), [({}, False), ({"goods": "B"}, True)])
def test_a_goal_says_who_met_it(met, said):
    game = game_of({}, modules=["festival"], festival={"goods": ["corn"] * 3, "met": met})
    assert ("met by B" in str(table(game, View(zones=["festival"])))) == said
