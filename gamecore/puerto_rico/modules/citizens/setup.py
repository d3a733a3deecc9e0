"""Citizens in positions. On a tile each is a `^`; `idle` and `register` count them among their heads."""

from collections import Counter
from typing import Final

from gamecore.errors import PositionError
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.people import CITIZENS, ON_REGISTER, PORTRAIT
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.setup import Given, Setup, read
from gamecore.puerto_rico.state import State
from gamecore.reading import left_over, shown

IN_THE_BOX: Final = 20
IDLE: Final = "idle_citizens"
MARK: Final = "^"


def owned(s: State) -> int:
    return sum([len(people.citizens(player)) for player in s.players])


class CitizenSetup(Setup):
    def keys(self) -> list[str]:
        return [*super().keys(), ON_REGISTER]

    def player_keys(self) -> list[str]:
        return [*super().player_keys(), IDLE]

    def read_player(self, player: Player, given: Given) -> None:
        super().read_player(player, given)
        where = f"{player.name}.{IDLE}"
        idle = read.count(given.get(IDLE), where, 0, high=IN_THE_BOX)
        if given.get("idle") is None:
            player.idle = idle
        if idle > player.idle:
            raise PositionError("citizens-among", where=where, count=idle, key="idle", limit=player.idle)
        player.notes[CITIZENS] = people.citizens(player) + (PORTRAIT,) * idle

    def read_tile(self, player: Player, typed: object, where: str, slots: dict[str, int]) -> str:
        if not isinstance(typed, str) or MARK not in typed:
            return super().read_tile(player, typed, where, slots)
        try:
            tile = super().read_tile(player, typed.replace(MARK, "*"), where, slots)
        except PositionError as error:
            raise PositionError(error.cause, **{**error.facts, "value": shown(typed)}) from None
        player.notes[CITIZENS] = people.citizens(player) + (tile,) * typed.count(MARK)
        return tile

    def read_supply(self, s: State, given: Given) -> None:
        heads = read.count(given.get("register"), "register", self.figures.register)
        usual = int(heads > 0 and owned(s) < IN_THE_BOX)
        s.notes[ON_REGISTER] = waiting = read.count(given.get(ON_REGISTER), ON_REGISTER, usual, high=1)
        if waiting > heads:
            raise PositionError(
                "citizens-among", where=ON_REGISTER, count=waiting, key="register", limit=heads
            )
        super().read_supply(s, given)

    def workers_in_use(self, s: State) -> int:
        return super().workers_in_use(s) - owned(s) - people.on_register(s, True)

    def spare(self, s: State) -> dict[str, int]:
        citizens = left_over(IN_THE_BOX, owned(s) + people.on_register(s, True), CITIZENS)
        spare = super().spare(s)
        return {"workers": spare["workers"], CITIZENS: citizens, **spare}

    def write(self, s: State) -> Given:
        return {**super().write(s), ON_REGISTER: people.on_register(s, True)}

    def write_player(self, player: Player) -> Given:
        return {**super().write_player(player), IDLE: people.count(player, PORTRAIT, True)}

    def write_tiles(self, player: Player, tiles: list[tuple[str, int]]) -> list[str]:
        """A site's citizens come before its workers."""
        left, written = Counter(people.citizens(player)), []
        for (tile, _), text in zip(tiles, super().write_tiles(player, tiles), strict=True):
            written.append(text.replace("*", MARK, left[tile]))
            left[tile] -= written[-1].count(MARK)
        return written

    def log(self, s: State) -> None:
        super().log(s)
        s.tell("PR-citizens-2.setup", waiting=people.on_register(s, True), left=s.supply[CITIZENS])
