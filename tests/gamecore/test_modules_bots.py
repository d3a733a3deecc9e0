"""The bots use what the modules bring, and can say why."""

import pytest

import gamecore
from gamecore import bots
from gamecore.bots.tactics import tactics
from gamecore.text import LANGUAGES

ALL = {"modules": ["new-buildings", "citizens", "smuggler", "festival"]}
GOALS = {"estate": "sugar", "goods": ["corn", "corn", "fruit"], "building": "lighthouse"}
NO_ROOM = {4: {"fruit": 1}, 5: {"tobacco": 1}, 6: {"coffee": 1}}


@pytest.mark.parametrize(
    ("board", "position", "moves", "wanted"),
    [
        ({}, {}, ["role recruiter"], "recruit citizen"),
        (
            {"buildings": ["park-authority"]},
            {},
            ["role recruiter", "recruit citizen"],
            "staff park-authority citizen",
        ),
        ({"goods": {"corn": 1}, "buildings": ["pension-office^"]}, {}, ["role captain"], "return corn"),
        ({"land": ["corn", "sugar"], "buildings": ["bohio*"]}, {}, ["role craftsman"], "move corn"),
        ({"land": ["sugar"], "buildings": ["bohio*"]}, {}, ["role craftsman"], "pass"),
        (
            {"goods": {"coffee": 1}, "buildings": ["trading-post*"]},
            {"shop": ["coffee"]},
            ["role trader"],
            "sell coffee trading-post",
        ),
        (
            {"goods": {"corn": 4}, "buildings": ["small-wharf*"]},
            {"ships": NO_ROOM},
            ["role captain"],
            "ship corn small-wharf",
        ),
        (
            {"coins": 3, "points": 4, "idle": 1, "buildings": ["black-market*"]},
            {},
            ["role builder", "build church"],
            "dismiss portrait",
        ),
        (
            {},
            {"shop": ["corn", "fruit", "sugar"], "round": 9, "last_round": True},
            ["role smuggler"],
            "plunder",
        ),
        ({"land": ["corn", "sugar"]}, {"register": 4}, ["role smuggler", "poach"], "staff corn citizen"),
        (
            {"land": ["sugar", "sugar"]},
            {"offer": ["sugar", "fruit"], "supply": {"quarry": 0}},
            ["role planter"],
            "plant sugar",
        ),
        ({"coins": 7}, {"last_round": True}, ["role builder"], "build lighthouse"),
        (
            {"land": ["corn*", "fruit*"], "buildings": ["small-fruit-depot*"]},
            {},
            ["role craftsman"],
            "extra corn",
        ),
    ],
)
def test_greedy_finds_the_plain_use(island, board, position, moves, wanted):
    t = island(board, options=ALL, phase="role", festival=GOALS, **position).play(*moves)
    assert bots.get("greedy")(t.game) == wanted


def test_greedy_has_an_opinion_in_every_phase_and_words_for_it():
    said, phases = {}, set()
    for seed in range(8):
        game = gamecore.new("puerto-rico", 2 + seed % 4, seed, ALL | {"starting-coins": 3 * seed})
        bot, chance = bots.get("greedy", seed), bots.get("random", seed)
        while not game.over:
            phases.add(game.phase)
            for _, move, why, facts in tactics(game).ratings(game.state):
                assert why != "no-opinion", (game.phase, game.legal_moves())
                said.setdefault(why, bots.Advice(game.id, move, why, facts))
            game.push((chance if seed % 2 and game.phase in ("draft", "builder") else bot)(game))
    assert len(phases) >= 17
    for advice in said.values():
        assert len({advice.text(lang) for lang in LANGUAGES}) == 3


@pytest.mark.parametrize("module", ALL["modules"])
def test_greedy_beats_random(module):
    for seed in range(3):
        game = gamecore.new("puerto-rico", 3, seed, {"modules": [module]})
        players = [bots.get("greedy" if seat == seed else "random", seed) for seat in range(3)]
        while not game.over:
            game.push(players[game.seat](game))
        assert game.winners() == [game.names[seed]]
