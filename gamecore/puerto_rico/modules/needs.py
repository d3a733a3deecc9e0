"""What every building of a module needs before it acts: an owner, and someone on it (PR-modules-3)."""

from gamecore.ledger import Refusal
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State


def unstaffed(s: State, player: Player, building: str) -> Refusal | None:
    if player.staffs(building):
        return None
    key = "PR-modules-3.unstaffed" if building in player.buildings else "PR-modules-3.none"
    return s.refuse(key, building=building)
