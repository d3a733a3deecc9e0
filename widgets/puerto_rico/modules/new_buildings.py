"""The New Buildings at the table: forests, and the buildings that ask their owner something."""

from __future__ import annotations

from markupsafe import Markup

from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.land import FOREST
from gamecore.puerto_rico.modules.new_buildings.black_market import BLACK_MARKET, DEBT
from gamecore.puerto_rico.modules.new_buildings.bohio import BOHIO
from gamecore.puerto_rico.modules.new_buildings.lumberyard import LUMBERYARD, TURN_OVER
from gamecore.puerto_rico.modules.new_buildings.shipping import ABOARD, SMALL_WHARF
from gamecore.puerto_rico.modules.new_buildings.town import TRADING_POST
from gamecore.puerto_rico.pieces import GOODS
from gamecore.puerto_rico.state import ID
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.puerto_rico import pieces
from widgets.puerto_rico.modules.painter import ModulePainter, Panel, head
from widgets.table.parts import Piece


class NewBuildings(ModulePainter):
    def panels(self) -> dict[str, Panel]:
        return {
            **super().panels(),
            LUMBERYARD: self.lumberyard,
            BLACK_MARKET: self.black_market,
            BOHIO: self.bohio,
            TRADING_POST: self.trading_post,
            SMALL_WHARF: self.small_wharf,
        }

    def arrived(self, place: str, kind: str = "", thing: str = "") -> bool:
        """A forest arrives as an estate, and is then turned over."""
        if thing == FOREST:
            turned = [e.player for e in self.view.changed if e.key in ("PR-new-7", "PR-new-11")]
            return any(player.place == place and player.name in turned for player in self.state.players)
        return super().arrived(place, kind, thing)

    def forest_of(self, estate: str, move: str) -> Markup:
        face = join(icon(estate, ID), h("span", "→", aria_hidden="true"), icon(FOREST, ID))
        return self.put(Piece("pr-lot pr-turn", face, self.called(estate, "estate")), move)

    def lumberyard(self) -> Child:
        if self.during(LUMBERYARD):
            choices = [self.forest_of(self.state.player.land[-1], TURN_OVER)]
        elif self.during("planter") and self.owns(LUMBERYARD):
            choices = [self.forest_of(g, f"plant {g} {FOREST}") for g in GOODS if g in self.state.offer]
        else:
            return None
        return self.row(icon(LUMBERYARD, ID), self.say("as-a-forest"), h("div.pr-lots", choices))

    def black_market(self) -> Child:
        if not self.during(BLACK_MARKET):
            return None
        player, debt = self.state.player, self.state.notes[DEBT]
        building = pieces.building_tile(debt.building, self.lang, self.view.classic, 0, debt.price)
        owed = h(
            "div.pr-owed", building.picture(), h("b", self.say("still-short", n=debt.price - player.coins))
        )
        chip = Piece("pr-lot", join(icon("point"), "?" if self.hides(player.seat) else player.points), "")
        point = h("div.pr-lots", self.put(chip, "return point")) if player.points else None
        things = (
            h("div.pr-lots", self.lots("return {}"), point) if point or any(player.goods.values()) else None
        )
        rows: list[Child] = [
            owed,
            things and self.row(icon("goods", ID), self.say("give-back-things"), things),
        ]
        for citizen in (False, True):
            sites = [site for site in (people.PORTRAIT, *player.staff) if people.count(player, site, citizen)]
            rows.append(self.sites("dismiss", sites, citizen, "give-back-head"))
        return rows

    def site(self, site: str) -> Piece:
        if site != people.PORTRAIT:
            return super().site(site)
        idle = self.say("idle", n=self.state.player.idle)
        return Piece(
            "pr-building", join(head(False), h("b", self.called(site)), h("span.pr-figures", idle)), idle
        )

    def bohio(self) -> Child:
        if not self.during(BOHIO):
            return None
        player = self.state.player
        vacant = [site for site in people.vacant(player) if site != BOHIO]
        return [self.sites("move", vacant, citizen, "move-guest") for citizen in people.kinds(player, BOHIO)]

    def trading_post(self) -> Child:
        lots = (
            self.lots(f"sell {{}} {TRADING_POST}")
            if self.during("trader") and self.owns(TRADING_POST)
            else None
        )
        return lots and self.row(icon(TRADING_POST, ID), self.say("sell-here"), lots)

    def small_wharf(self) -> Child:
        if not (self.during(SMALL_WHARF) or (self.during("captain") and self.owns(SMALL_WHARF))):
            return None
        aboard = self.state.notes.get(ABOARD, ())
        hull = pieces.holds(list(aboard), len(aboard) + 2 - len(aboard) % 2)
        boat = Piece("pr-hull pr-boat", hull, self.say("aboard", n=len(aboard))).picture()
        lots = self.lots(f"ship {{}} {SMALL_WHARF}")
        return self.row(icon(SMALL_WHARF, ID), self.say("does-small-wharf"), boat, lots)


PAINTER = NewBuildings
