"""The Citizens at the table: on tiles, in hand and on the Register, and their buildings' decisions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from markupsafe import Markup

from gamecore import Game
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.citizens.estates import BUY, PARK_AUTHORITY, ZONING_OFFICE
from gamecore.puerto_rico.modules.citizens.recruiting import Deal
from gamecore.puerto_rico.modules.citizens.town import PENSION_OFFICE
from gamecore.puerto_rico.modules.people import CITIZENS, PORTRAIT
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import ID
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.puerto_rico import board, pieces
from widgets.puerto_rico.modules.painter import ModulePainter, Panel, Zones, head
from widgets.table.painting import View
from widgets.table.parts import Piece, coin, tr


class Citizens(ModulePainter):
    def __init__(self, game: Game, view: View) -> None:
        super().__init__(game, view)
        self.drafted = Counter(people.read_move(move) for move in view.draft or ())
        mover = self.state.player
        if view.draft is not None and len(view.draft) == sum(mover.slots.values()) - sum(
            mover.staff.values()
        ):
            self.legal = []  # every slot is filled, and the rest wait on the portrait

    def heads(self, player: Player, site: str, citizen: bool) -> int:
        """The citizens, or the other workers, at a site, counting those placed but not yet confirmed."""
        count = people.count(player, site, citizen)
        if player is not self.state.player:
            return count
        if site == PORTRAIT:
            return count - sum(n for (_, kind), n in self.drafted.items() if kind == citizen)
        return count + self.drafted[site, citizen]

    def crewed(
        self, player: Player, site: str, tile: Piece, first: int, count: int
    ) -> tuple[Piece, list[str]]:
        citizens = max(0, min(count, self.heads(player, site, True) - first))
        moves = [people.write_move("staff", site, n < citizens) for n in range(count)]
        return self.with_citizens(tile, citizens), moves

    def placing(self, site: str) -> str:
        """Workers go first. A citizen can be placed before them from the hand."""
        return people.write_move("staff", site, not self.heads(self.state.player, PORTRAIT, False))

    def hand(self, player: Player, idle: int, placing: bool) -> Child:
        workers, citizens = (self.heads(player, PORTRAIT, citizen) for citizen in (False, True))
        crowd = board.hand(self, [head(True)] * citizens + [head(False)] * workers, placing)
        if not (placing and self.playing and workers and citizens):
            return crowd
        spots = [
            self.put(
                Piece("pr-lot pr-spot", join(icon(self.art(site), ID), h("small", self.called(site))), ""),
                move,
            )
            for site, slots in player.slots.items()
            if self.heads(player, site, False) + self.heads(player, site, True) < slots
            for move in [people.write_move("staff", site, True)]
        ]
        return crowd, self.row(
            head(True), self.say("place-citizen"), h("div.pr-lots", spots)
        ) if spots else None

    def summary(self, seat: int) -> Child:
        count = len(people.citizens(self.state.players[seat]))
        return self.figure(count, CITIZENS, CITIZENS) if count else None, super().summary(seat)

    def zones(self) -> Zones:
        return {**super().zones(), "register": self.register}

    def live_zones(self) -> Collection[str]:
        return (*super().live_zones(), *["register"] * self.during(Deal.name))

    def shows(self, *names: str) -> bool:
        return ("register" in names and self.during(Deal.name)) or super().shows(*names)

    def register(self) -> Markup:
        s, crowds = self.state, []
        for citizen, thing in ((True, CITIZENS), (False, "workers")):
            if n := people.on_register(s, citizen):
                faces, said = (
                    join([head(citizen)] * n),
                    tr(self.lang, "figure", thing=self.called(thing), n=n),
                )
                if self.during(Deal.name):
                    tile = Piece(
                        "pr-lot pr-heads",
                        join(h("span", faces), h("small", self.called(thing, "one" if n == 1 else ""))),
                        said,
                    )
                    crowds.append(self.put(tile, f"recruit {people.CITIZEN if citizen else 'worker'}"))
                else:
                    crowds.append(
                        self.put(Piece("pr-crowd", faces, said), new=not citizen and self.touched("register"))
                    )
        look = "div.pr-lots" if self.during(Deal.name) else "div.pr-crowd"
        return self.zone("register", h(look, crowds), aside=f"×{s.register}")

    def panels(self) -> dict[str, Panel]:
        return {
            **super().panels(),
            ZONING_OFFICE: self.zoning_office,
            PARK_AUTHORITY: self.park_authority,
            PENSION_OFFICE: self.pension_office,
        }

    def discards(self, title: str) -> Markup:
        land = self.state.player.land
        tiles = [
            self.put(pieces.land_tile(kind, self.lang, count=land.count(kind)), f"discard {kind}")
            for kind in dict.fromkeys(land)
        ]
        return self.row(None, self.say(title), h("div.pr-lots", tiles))

    def zoning_office(self) -> Child:
        if not (self.during("trader") and self.owns(ZONING_OFFICE)):
            return None
        if ZONING_OFFICE in people.citizens(self.state.player):
            return self.discards("discard-for-coin")
        back = Piece("pr-estate back", join(icon(ID), h("span.pr-price-tag", coin(1))), self.called("stack"))
        return self.row(None, self.say("buy-estate"), h("div.pr-lots", self.put(back, BUY)))

    def park_authority(self) -> Child:
        return self.discards("discard-land") if self.during(PARK_AUTHORITY) else None

    def pension_office(self) -> Child:
        if not self.during(PENSION_OFFICE):
            return None
        return self.row(icon(PENSION_OFFICE, ID), self.say("does-pension-office"), self.lots("return {}"))


PAINTER = Citizens
