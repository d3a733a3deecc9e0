"""What the modules' painters share: zones for their decisions, and the tiles that those are made on."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import partial

from markupsafe import Markup

from gamecore.core import PASS
from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.draft import DRAFTED, PLACES, Draft, drafted, free_places
from gamecore.puerto_rico.modules.pieces import COSTS
from gamecore.puerto_rico.state import ID
from widgets.html import Child, h, join
from widgets.icons import has_icon, icon
from widgets.puerto_rico import pieces
from widgets.puerto_rico.table import PuertoRico
from widgets.table.parts import Piece, coin

Panel = Callable[[], Child]
Zones = dict[str, Callable[[], Markup | None]]
WORKER_SLOT = h("span.pr-slot.on", icon("worker"))
CITIZEN_SLOT = h("span.pr-slot.on.citizen", icon(people.CITIZENS, ID))


def head(citizen: bool) -> Markup:
    return icon(people.CITIZENS, ID) if citizen else icon("worker")


def inserted(zones: Zones, more: Zones, after: Collection[str]) -> Zones:
    """`more` after one of the named zones, or before all if there is none."""
    listed = list(zones.items())
    place = next((n + 1 for n, name in enumerate(zones) if name in after), 0)
    return dict([*listed[:place], *more.items(), *listed[place:]])


class ModulePainter(PuertoRico):
    def panels(self) -> dict[str, Panel]:
        """Zones that appear, whatever the view asks, while the mover has something to decide in them."""
        return {Draft.name: self.draft} if DRAFTED in self.state.notes else {}

    def zones(self) -> Zones:
        """A panel lies beside the zone in which the phase is played, or first if the phase is its own."""
        panels: Zones = {name: partial(self.panel, name) for name in self.panels()}
        return inserted(super().zones(), panels, after=super().live_zones())

    def panel(self, name: str) -> Markup | None:
        body = self.panels()[name]() if self.playing or name in (self.view.zones or ()) else None
        return self.zone(name, body, look="pr-panel") if body else None

    def live_zones(self) -> Collection[str]:
        return (*super().live_zones(), *self.panels())

    def shows(self, *names: str) -> bool:
        return any(name in self.panels() for name in names) or super().shows(*names)

    def label(self, move: str) -> str:
        """Where passing does something, its button says what."""
        key = f"pass-{self.game.phase}"
        return self.say(key) if move == PASS and self.words.has(self.lang, key) else super().label(move)

    def first_draft(self) -> list[str] | None:
        """Everyone where they stood as the Recruiter's phase began: a captured role begins by itself."""
        if not self.during("recruiter"):
            return None
        moves, player, trial = self.game.moves, self.state.player, self.game.copy()
        began = max(
            (n for n, move in enumerate(moves) if not move.startswith(("staff", "recruit "))), default=0
        )
        before = self.game.at(began).state.players[player.seat]
        for site in before.staff:
            for citizen in (False, True):
                move = people.write_move("staff", site, citizen)
                for _ in range(people.count(before, site, citizen) - people.count(player, site, citizen)):
                    if (trial.phase, trial.seat) == (self.game.phase, player.seat) and not trial.why_not(
                        move
                    ):
                        trial.push(move)
        return trial.moves[len(moves) :]

    # Pieces

    def owns(self, building: str) -> bool:
        return building in self.state.player.buildings

    def art(self, site: str) -> str:
        """A production building has no drawing but that of its good."""
        return site if has_icon(site, ID) else self.figures.buildings[site].good

    def with_citizens(self, tile: Piece, count: int) -> Piece:
        """The same tile, with citizens in its first slots."""
        if not count:
            return tile
        face = tile.face.replace(WORKER_SLOT, CITIZEN_SLOT, count)
        return Piece(tile.classes, face, f"{tile.said}, {self.say('of-them-citizens', n=count)}")

    def site(self, site: str) -> Piece:
        """One of the mover's buildings, or all their land of one kind, as it is staffed now."""
        player = self.state.player
        slots, workers = player.slots.get(site, 0), player.staff.get(site, 0)
        if site in self.figures.buildings:
            tile = pieces.building_tile(self.figures.buildings[site], self.lang, self.view.classic, workers)
        else:
            face = join(
                icon(site, ID),
                h("b", self.called(site)),
                h("span.pr-figures", pieces.circles(slots, workers)),
            )
            said = pieces.land_tile(site, self.lang, slots, workers).said
            tile = Piece(f"pr-building pr-{site}", face, said)
        return self.with_citizens(tile, people.count(player, site, True))

    def sites(self, verb: str, sites: Iterable[str], citizen: bool, title: str) -> Markup | None:
        """Tiles to tap, under the worker or the citizen that the tap is about."""
        tiles = [self.put(self.site(site), people.write_move(verb, site, citizen)) for site in sites]
        return (
            self.row(head(citizen), self.say(title, citizen=int(citizen)), h("div.pr-city", tiles))
            if tiles
            else None
        )

    def row(self, art: Child, title: str, *body: Child) -> Markup:
        return h("div.pr-choice", h("p", art, title), *body)

    def lots(self, move: str) -> Markup | None:
        """The mover's goods, each kind as a button for `move` with that good in it."""
        held = [(good, n) for good, n in self.state.player.goods.items() if n]
        lots = [self.put(pieces.lot(good, n, self.lang), move.format(good)) for good, n in held]
        return h("div.pr-lots", lots) if lots else None

    def draft(self) -> Child:
        """The candidates by cost. With the guide, a cost whose places are filled is put away."""
        if not self.during(Draft.name):
            return None
        s, rows = self.state, []
        for cost, places in sorted(PLACES.items()):
            free = free_places(s, cost)
            if free or not self.view.guide:
                tiles = [self.candidate(b) for b in s.rules.phase(Draft).pool if COSTS[b] == cost]
                title = h("p", coin(cost), " ", self.say("places", free=free, places=places))
                rows.append(h("div.pr-tier", title, tiles))
        return h("div.pr-draft", rows)

    def candidate(self, building: str) -> Markup:
        tile = self.figures.buildings[building]
        drawn = pieces.building_tile(tile, self.lang, self.view.classic, 0, tile.cost, None, True)
        if picked := building in drafted(self.state):
            face = join(drawn.face, h("span.pr-count", icon("check")))
            drawn = Piece(f"{drawn.classes} picked", face, f"{drawn.said}, {self.say('picked')}")
        return self.put(drawn, f"draft {building}", thing=building, now=not picked)
