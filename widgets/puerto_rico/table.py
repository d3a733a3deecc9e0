"""How Puerto Rico's table is put together."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from markupsafe import Markup

from gamecore import Game
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State
from widgets.html import Child
from widgets.icons import icon
from widgets.puerto_rico import board, shared
from widgets.table.painting import Painter, View
from widgets.table.parts import Piece

_ZONES = (
    shared.storage,
    shared.roles,
    shared.ships,
    shared.shop,
    shared.offer,
    shared.register,
    shared.supply,
    shared.market,
)
_LIVE = {
    "role": "roles",
    "planter": "offer",
    "recruiter": "mover",
    "builder": "market",
    "craftsman": "supply",
    "trader": "shop",
    "captain": "ships",
    "storage": "storage",
}


_ROUTINE = """round-5 planter-4 planter-4.discard recruiter-2 recruiter-3 recruiter-3.lift builder-2 builder-3
    builder-4 craftsman-1 trader-1.skip trader-6 trader-6.stays captain-1.skip captain-13 captain-14.all
    captain-15.all captain-16.stays"""


class PuertoRico(Painter):
    routine = frozenset(f"PR-{key}" for key in _ROUTINE.split())

    def __init__(self, game: Game, view: View) -> None:
        super().__init__(game, view)
        self.state: State = game.state
        self.figures = self.state.rules.figures
        if view.draft is not None and len(view.draft) == self.state.player.idle:
            self.legal = []  # every worker has a slot: all that is left is to confirm
        elif view.draft is not None:
            self.offered.update(self.legal)  # a tile that the draft has filled offers to be emptied instead

    def zones(self) -> dict[str, Callable[[], Markup | None]]:
        return {draw.__name__: partial(draw, self) for draw in _ZONES}

    def live_zones(self) -> Collection[str]:
        return (_LIVE.get(self.game.phase, ""),)

    def shows(self, *names: str) -> bool:
        """The choice of what to keep is shown whichever zones were asked for."""
        return "storage" in names or super().shows(*names)

    def summary(self, seat: int) -> Child:
        return board.summary(self, self.state.players[seat])

    def board(self, seat: int) -> Child:
        return board.board(self, self.state.players[seat])

    def crewed(
        self, player: Player, site: str, tile: Piece, first: int, count: int
    ) -> tuple[Piece, list[str]]:
        """A tile with `count` of a site's workers from the `first` on, and the moves that placed them."""
        return tile, [f"staff {site}"] * count

    def placing(self, site: str) -> str:
        """The move that a tap on one's own tile makes in the Recruiter's phase."""
        return f"staff {site}"

    def hand(self, player: Player, idle: int, placing: bool) -> Child:
        return board.hand(self, [icon("worker")] * idle, placing)

    def phase_name(self) -> str:
        return self.say("phase-role", n=self.game.round) if self.during("role") else super().phase_name()

    def prompt(self) -> str:
        if self.view.guide and self.during("planter") and "draw" in self.legal:
            return self.say("prompt-hacienda")
        return super().prompt() if self.view.draft is None else self.say("prompt-arrange")

    def usual_moves(self) -> Collection[str]:
        return ("pass",) if self.during("captain") and not self.view.guide else ()

    def boards_matter(self) -> bool:
        goods_only = self.game.phase in ("captain", "storage", "trader")
        return not goods_only or any(player.buildings for player in self.state.players)

    def last_round(self) -> bool:
        return self.state.last_round

    def first_draft(self) -> list[str] | None:
        """The workers where they stood before the Recruiter was chosen."""
        if not self.during("recruiter"):
            return None
        moves, player = self.game.moves, self.state.player
        chosen = max(n for n, move in enumerate(moves) if move.startswith("role "))
        before = self.game.at(chosen).state.players[player.seat].staff
        draft = [f"staff {site}" for site, n in before.items() for _ in range(n - player.staffs(site))]
        return draft[: player.idle]


PAINTER = PuertoRico
