"""Land that changes after it is laid: estates turned into forests, and tiles that are discarded."""

from typing import Final

from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

FOREST: Final = "forest"
FORESTS: Final = "forests"  # a note of each player
DRAWN: Final = "drawn"  # a note: the seat of a player who may still turn their newest estate into a forest


def forests(player: Player) -> tuple[str, ...]:
    """The estate that lies face down under each of the player's forests."""
    estates: tuple[str, ...] = player.notes.get(FORESTS, ())
    return estates


def lift_tile(s: State, player: Player, tile: str) -> str:
    """Take one tile of a kind off the board, an empty one if there is one, and say which estate it is."""
    del player.land[len(player.land) - 1 - player.land[::-1].index(tile)]
    if tile == FOREST:
        *rest, estate = forests(player)
        player.notes[FORESTS] = tuple(rest)
        return estate
    player.slots[tile] -= 1
    if player.staff.get(tile, 0) > player.slots[tile]:
        citizen = people.kinds(player, tile)[0]
        people.shift(player, tile, people.PORTRAIT, citizen)
        people.log(s, "PR-open-12", player, "", player.place, citizen)
    if not player.slots[tile]:
        del player.slots[tile]
    return tile


def discard(s: State, player: Player, tile: str, key: str, via: str) -> None:
    s.discard.append(lift_tile(s, player, tile))
    s.log(key, player.name, 1, "land", s.discard[-1], player.place, "discard", via)
    s.add_facts(tile=tile)
