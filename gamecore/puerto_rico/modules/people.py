"""Workers and citizens, one by one, for every module that moves them.

The base rules count heads, so a citizen is a worker to them (PR-citizens-3). Beside those counts, a player's
notes list where their citizens stand. Without the Citizens the list is empty, and all of this still holds.
"""

from typing import Final

from gamecore.ledger import Refusal
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

CITIZEN: Final = "citizen"
CITIZENS: Final = "citizens"  # a note of each player, and a pile of the supply
ON_REGISTER: Final = "register_citizens"  # a note: how many of those on the Register are citizens
PORTRAIT: Final = "portrait"  # the site of those who have no slot


def citizens(player: Player) -> tuple[str, ...]:
    """The site of each of the player's citizens."""
    sites: tuple[str, ...] = player.notes.get(CITIZENS, ())
    return sites


def count(player: Player, site: str, citizen: bool) -> int:
    """The citizens at a site, or the workers there who are not citizens."""
    heads = player.idle if site == PORTRAIT else player.staff.get(site, 0)
    found = citizens(player).count(site)
    return found if citizen else heads - found


def kinds(player: Player, site: str) -> list[bool]:
    """`False` if a worker is at the site, and `True` if a citizen is."""
    return [citizen for citizen in (False, True) if count(player, site, citizen)]


def on_register(s: State, citizen: bool) -> int:
    found: int = s.notes.get(ON_REGISTER, 0)
    return found if citizen else s.register - found


def leave_register(s: State, citizen: bool) -> None:
    s.register -= 1
    if citizen:
        s.notes[ON_REGISTER] -= 1


def vacant(player: Player) -> list[str]:
    """The sites with an empty slot."""
    return sorted([site for site, slots in player.slots.items() if player.staff.get(site, 0) < slots])


def add(player: Player, site: str, citizen: bool) -> None:
    if site == PORTRAIT:
        player.idle += 1
    else:
        player.staff[site] = player.staff.get(site, 0) + 1
    if citizen:
        player.notes[CITIZENS] = (*citizens(player), site)


def remove(player: Player, site: str, citizen: bool) -> None:
    if site == PORTRAIT:
        player.idle -= 1
    elif player.staff[site] > 1:
        player.staff[site] -= 1
    else:
        del player.staff[site]
    if citizen:
        sites = list(citizens(player))
        sites.remove(site)
        player.notes[CITIZENS] = tuple(sites)


def shift(player: Player, source: str, target: str, citizen: bool) -> None:
    remove(player, source, citizen)
    add(player, target, citizen)


def log(s: State, key: str, player: Player, site: str, source: str, citizen: bool, via: str = "") -> None:
    """One head has come to a site of this player. Its event says whether it is a `citizen`."""
    s.log(key, player.name, 1, "workers", site, source, player.place, via)
    s.add_facts(citizen=int(citizen))


def write_move(verb: str, site: str, citizen: bool) -> str:
    return f"{verb} {site} {CITIZEN}" if citizen else f"{verb} {site}"


def read_move(move: str) -> tuple[str, bool]:
    words = move.split(" ")
    return words[1], len(words) > 2


def read_placing(s: State, words: list[str], verb: str) -> tuple[str, bool] | None:
    """The site and the kind of head in words such as `staff corn citizen`, if that is what they are."""
    figures = s.rules.figures
    if len(words) < 2 or words[0] != verb or words[2:] not in ([], [CITIZEN]):
        return None
    return (words[1], len(words) > 2) if words[1] in (*figures.land_slots, *figures.buildings) else None


def no_slot(s: State, site: str) -> Refusal | None:
    """Why the player to move cannot put anyone at this site."""
    player = s.player
    if site not in player.slots:
        return s.refuse("PR-recruiter-3", site=site)
    return None if site in vacant(player) else s.refuse("PR-tile-2.full", site=site, slots=player.slots[site])
