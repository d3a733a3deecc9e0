"""Stored games. They prove no rule, but any change to how a record replays shows here as a difference.

A missing file is written anew, and fails the test once. Never replace one unless a rule has been corrected.
"""

from pathlib import Path

import pytest

import gamecore
from gamecore import files

FOLDER = Path(__file__).parent / "playthroughs"
TABLES = [(game, players) for game in gamecore.games() for players in gamecore.definition(game).players]


def story(game_id, players):
    game = gamecore.new(game_id, players, seed=players).playout(seed=1897)
    return {
        "record": game.record(),
        "end": game.position(),
        "scores": game.scores(),
        "winners": game.winners(),
    }


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_a_stored_record_replays_to_the_same_end(game_id, players):
    file = FOLDER / f"{game_id}-{players}.yaml"
    if not file.exists():
        files.save(file, story(game_id, players))
        pytest.fail(f"{file.name} was missing")
    stored = files.load(file)
    game = gamecore.from_record(stored["record"])
    assert game.over
    assert game.position() == stored["end"]
    assert (game.scores(), game.winners()) == (stored["scores"], stored["winners"])


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_the_same_seeds_give_the_stored_game(game_id, players):
    assert story(game_id, players) == files.load(FOLDER / f"{game_id}-{players}.yaml")
