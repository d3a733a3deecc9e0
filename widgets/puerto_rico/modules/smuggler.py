"""The Smuggler at the table: what there is to take, the captured role, and the marker."""

from __future__ import annotations

from markupsafe import Markup

from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.smuggler import SMUGGLER, Poach, captured, holder, surplus
from gamecore.puerto_rico.state import ID
from gamecore.text import join as listed
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.puerto_rico import pieces
from widgets.puerto_rico.modules.painter import ModulePainter, Panel, head
from widgets.table.parts import Piece, tr


class Smuggler(ModulePainter):
    def panels(self) -> dict[str, Panel]:
        return {**super().panels(), SMUGGLER: self.targets, Poach.name: self.poach}

    def summary(self, seat: int) -> Child:
        holds = holder(self.state) is self.state.players[seat]
        return icon("smuggler-marker", ID, label=self.say("marker")) if holds else None, super().summary(seat)

    def put(
        self, piece: Piece, move: str | None = None, *, thing: str = "", now: bool = True, new: bool = False
    ) -> Markup:
        """A captured role carries the Smuggler's flag."""
        if (player := holder(self.state)) and move == f"role {captured(self.state)}":
            face = join(piece.face, h("span.pr-flag", icon("smuggler-marker", ID)))
            said = f"{piece.said}, {self.say('captured-by', player=player.name)}"
            piece = Piece(f"{piece.classes} captured", face, said)
        return super().put(piece, move, thing=thing, now=now, new=new)

    def targets(self) -> Child:
        if not self.during(SMUGGLER):
            return None
        s = self.state
        ships = []
        for ship in s.ships:
            drawn = pieces.cargo_ship(ship.size, ship.good, ship.load, self.lang)
            ships.append(
                self.put(
                    Piece("pr-lot pr-prize", h("span.pr-ship", drawn.face), drawn.said), f"raid {ship.size}"
                )
            )
        stock = listed([self.called(good) for good in s.shop], self.lang) or self.say("empty")
        shop = Piece("pr-lot pr-heads", h("span", pieces.holds(s.shop, self.figures.shop_spaces)), stock)
        heads = [head(citizen) for citizen in (False, True) for _ in range(people.on_register(s, citizen))]
        kept = s.register - surplus(s)
        crowd = h("span", h("span.pr-stay", heads[:kept]), heads[kept:])
        register = Piece(
            "pr-lot pr-heads", crowd, tr(self.lang, "figure", thing=self.called("register"), n=s.register)
        )
        roles = [
            self.put(pieces.role_tile(role, self.lang, self.view.classic, coins, False), f"capture {role}")
            for role, coins in s.roles.items()
            if role not in s.taken
        ]
        return h(
            "div.pr-targets",
            self.target("raid", h("div.pr-fleet", ships)),
            self.target("plunder", self.put(shop, "plunder")),
            self.target("poach", self.put(register, "poach")),
            self.target("capture", h("div.pr-roles", roles)),
        )

    def target(self, action: str, things: Markup) -> Markup:
        title = h("p", h("b", self.called(action)), h("span", self.say(f"does-{action}")))
        return h("div.pr-choice", title, things, class_=action)

    def poach(self) -> Child:
        if not self.during(Poach.name):
            return None
        kinds = [citizen for citizen in (False, True) if people.on_register(self.state, citizen)]
        return [self.sites("staff", people.vacant(self.state.player), kind, "place-head") for kind in kinds]


PAINTER = Smuggler
