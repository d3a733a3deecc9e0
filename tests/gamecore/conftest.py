"""Short ways to lay out a position, play on it and look at the result."""

import pytest

import gamecore


class Table:
    def __init__(self, game_id, players, seats, position):
        players = [*players, *[{}] * (seats - len(players))]
        self.game = gamecore.from_position({"game": game_id, "seed": 1, "players": players, **position})

    def play(self, *moves):
        for move in moves:
            self.game.play(move)
        return self

    def passing(self):
        """Everyone passes until the phase is over."""
        phase = self.game.phase
        while self.game.phase == phase and "pass" in self.game.legal_moves():
            self.game.play("pass")
        return self

    @property
    def legal(self):
        return set(self.game.legal_moves())

    def refuses(self, move):
        """The rule that forbids a move."""
        assert move not in self.legal
        return self.game.why_not(move).rule

    def each(self, key):
        return [player[key] for player in self["players"]]

    def __getitem__(self, key):
        """A key of the position, or a player by name."""
        position = self.game.position()
        return position["players"][self.game.names.index(key)] if key in self.game.names else position[key]


@pytest.fixture
def island():
    """`island({A's board}, {B's}, shop=[...])`: Puerto Rico, for three unless `seats` says otherwise."""
    return lambda *players, seats=3, **position: Table("puerto-rico", players, seats, position)


@pytest.fixture
def port():
    """The same for Port Royal."""
    return lambda *players, seats=3, **position: Table("port-royal", players, seats, position)
