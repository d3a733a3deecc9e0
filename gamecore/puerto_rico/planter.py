"""Planter: each player may take a face-up estate. The chooser may take a quarry instead."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Verb
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import GOODS, QUARRY, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State

DRAW: Final = "draw"


@mypyc_attr(allow_interpreted_subclasses=True)
class Planter(Role):
    name = "planter"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.verb = Verb("plant", (*GOODS, QUARRY))

    def obstacle(self, s: State, player: Player, tile: str) -> str:
        if len(player.land) >= self.figures.land_spaces:
            return "PR-planter-3.full"
        if tile != QUARRY:
            return "" if tile in s.offer else "PR-planter-1"
        if not self.may_take_quarry(s, player):
            return "PR-planter-6" if "builders-yard" in player.slots else "PR-planter-2"
        return "" if s.supply[QUARRY] else "PR-planter-3.quarries"

    def may_take_quarry(self, s: State, player: Player) -> bool:
        return player is s.chooser or player.staffs("builders-yard") > 0

    def draw_obstacle(self, s: State, player: Player) -> str:
        if not player.staffs("hacienda"):
            return "PR-planter-7.unstaffed" if "hacienda" in player.slots else "PR-planter-7.none"
        if player.name in s.used:
            return "PR-planter-7.once"
        if len(player.land) >= self.figures.land_spaces:
            return "PR-planter-3.full"
        return "" if s.stack or s.discard else "PR-planter-8"

    def moves(self, s: State, player: Player) -> list[str]:
        moves = [] if self.draw_obstacle(s, player) else [DRAW]
        for tile, move in self.verb.move.items():
            if not self.obstacle(s, player, tile):
                moves.append(move)
        moves.append(PASS)
        return moves

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        player, spaces = s.player, self.figures.land_spaces
        match words:
            case ["draw"]:
                return self.verdict(s, self.draw_obstacle(s, player), spaces=spaces)
            case ["plant", tile] | ["plant", tile, "bare"] if tile in self.verb.move:
                bare = "" if player.staffs("hospital") else "PR-round-4.bare"
                obstacle = self.obstacle(s, player, tile) or bare
                return self.verdict(s, obstacle, tile=tile, chooser=s.chooser.name, spaces=spaces)
        return super().why_not(s, words)

    def why_skipped(self, s: State, player: Player) -> str:
        return "PR-planter-3.skip" if len(player.land) >= self.figures.land_spaces else "PR-planter-1.skip"

    def perform(self, s: State, player: Player, move: str) -> None:
        if move == DRAW:
            self.draw(s, player)
            s.turns -= 1  # the player still picks or passes
        else:
            self.plant(s, player, self.verb.thing[move])

    def draw(self, s: State, player: Player) -> None:
        s.used.append(player.name)
        self.settle(s, player, s.draw_estate("PR-planter-8"), "stack", "PR-planter-7", "hacienda")

    def plant(self, s: State, player: Player, tile: str) -> None:
        if tile != QUARRY:
            s.offer.remove(tile)
            self.settle(s, player, tile, "offer", "PR-planter-1", "")
        else:
            s.supply[QUARRY] -= 1
            self.settle(
                s, player, tile, "supply", "PR-planter-2" if player is s.chooser else "PR-planter-6", ""
            )
        if player.staffs("hospital"):
            self.hospital(s, player, tile)

    def settle(self, s: State, player: Player, tile: str, source: str, key: str, via: str) -> None:
        player.add_land(tile, self.figures.land_slots[tile])
        if s.ledger is not None:
            s.log(key, player.name, 1, "land", tile, source, player.place, via)

    def hospital(self, s: State, player: Player, tile: str) -> None:
        self.free_worker(s, player, tile, "PR-planter-9", "PR-planter-10", "hospital")

    def finish(self, s: State) -> None:
        if s.ledger is not None:
            for tile in s.offer:
                s.log("PR-planter-4.discard", "", 1, "land", tile, "offer", "discard")
        s.discard += s.offer
        s.offer = []
        self.refill(s)

    def refill(self, s: State) -> None:
        while len(s.offer) < self.figures.offer and (s.stack or s.discard):
            s.offer.append(s.draw_estate("PR-planter-5"))
            if s.ledger is not None:
                s.log("PR-planter-4", "", 1, "land", s.offer[-1], "stack", "offer")
        if len(s.offer) < self.figures.offer:
            s.tell("PR-planter-5.short", size=len(s.offer))
