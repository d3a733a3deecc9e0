"""The modules' pieces in the editor: citizens, drafted buildings, the Smuggler and the Festival."""

from __future__ import annotations

from markupsafe import Markup

from gamecore.puerto_rico.modules.citizens.setup import IDLE, MARK
from gamecore.puerto_rico.modules.draft import DRAFTED, Draft
from gamecore.puerto_rico.modules.festival.goals import FESTIVAL, GOALS, THREE
from gamecore.puerto_rico.modules.land import FORESTS
from gamecore.puerto_rico.modules.people import CITIZENS, ON_REGISTER
from gamecore.puerto_rico.modules.smuggler import CAPTURED, MARKER, SMUGGLER
from gamecore.puerto_rico.pieces import GOODS
from widgets.components import chip, switch
from widgets.html import Child, h
from widgets.icons import icon
from widgets.lab.draft import Path
from widgets.puerto_rico import pieces
from widgets.puerto_rico.editor import WORKER, PuertoRicoEditor, replacing, toggled
from widgets.puerto_rico.modules.citizens import Citizens
from widgets.table import View
from widgets.table.parts import Piece

NEW_BUILDINGS = "new-buildings"
_BASE = PuertoRicoEditor.keys


class ModulesEditor(PuertoRicoEditor):
    keys = _BASE._replace(
        derived=(*_BASE.derived, FORESTS),
        dealt=(*_BASE.dealt, DRAFTED, FESTIVAL),
        seated=(*_BASE.seated, (SMUGGLER, MARKER), *((FESTIVAL, "met", goal) for goal in GOALS)),
    )
    heads = WORKER + MARK
    _promoting = False  # a tap on a tile turns one of its workers into a citizen

    def has(self, module: str) -> bool:
        return module in self.get("options").get("modules", ())

    def shared(self) -> list[str]:
        own = any(self.has(module) for module in (NEW_BUILDINGS, SMUGGLER, FESTIVAL))
        return [*super().shared(), *["modules"] * own]

    def draw(self, place: str) -> Child:
        if place != "modules":
            return super().draw(place)
        parts = (SMUGGLER, self._captured), (FESTIVAL, self._festival), (NEW_BUILDINGS, self._market)
        return [draw() for module, draw in parts if self.has(module)]

    def draw_roles(self) -> Child:
        if not self.has(CITIZENS):
            return super().draw_roles()
        key = self.edit((ON_REGISTER,), "flip", lambda n: 1 - n)
        return super().draw_roles(), switch(
            self.say("citizen-waits"), "edit", key, bool(self.get(ON_REGISTER))
        )

    def titles(self, seat: int) -> list[Markup]:
        rows = super().titles(seat)
        if self.has(CITIZENS) and self.get("players", seat, "idle"):
            rows.append(self.counter(("players", seat, IDLE), self.say("idle-citizens"), CITIZENS, (1,)))
        if self.has(SMUGGLER):
            rows.append(self.holds(seat, (SMUGGLER, MARKER), self.say("smuggler-marker"), optional=True))
        if self.has(FESTIVAL):
            known = [goal for goal in GOALS if self.get(FESTIVAL, goal)]
            rows += [
                self.holds(seat, (FESTIVAL, "met", g), self.say(f"met-{g}"), optional=True) for g in known
            ]
        return rows

    # Citizens

    def on_promoting(self, _value: object = None) -> None:
        self._promoting = not self._promoting

    def seat_box(self, seat: int) -> Child:
        tool = switch(
            (icon(CITIZENS, self.game_id), " ", self.say("promoting")), "promoting", "", self._promoting
        )
        return tool if self.has(CITIZENS) else None, super().seat_box(seat)

    def tile(self, path: Path, index: int) -> Markup:
        written: str = self.get(*path, index)
        if not (self._promoting and self.has(CITIZENS)):
            return super().tile(path, index)
        promoted = written.replace(WORKER, MARK, 1) if WORKER in written else written + MARK
        choices = promoted, written.replace(MARK, WORKER)
        changes = [replacing(index, tile) for tile in choices]
        return self.tap(self.piece(written), self.edit(path, f"citizen {index}", *changes), "promote")

    def piece(self, written: str) -> Piece:
        plain = super().piece(written)
        if MARK not in written:
            return plain
        return Citizens(self.game, View(self.lang)).with_citizens(plain, written.count(MARK))

    # In the middle of the table

    def _choice(self, thing: str, path: Path) -> Markup:
        key = self.edit(path, thing, lambda chosen: None if chosen == thing else thing)
        return chip(
            (icon(thing.rstrip("2"), self.game_id), self.called(thing)), "edit", key, self.get(*path) == thing
        )

    def _captured(self) -> Markup:
        taken = self.get("taken")
        free = [role for role in self.figures.roles if role not in taken] if SMUGGLER in taken else []
        roles = [self._choice(role, (SMUGGLER, CAPTURED)) for role in free]
        return self.shelf(self.say("captured"), roles or h("p.small.muted", self.say("not-smuggling")))

    def _festival(self) -> Child:
        estates = [self._choice(good, (FESTIVAL, "estate")) for good in GOODS]
        worth_three = [tile.id for tile in self.figures.buildings.values() if tile.points == THREE]
        buildings = [
            self._choice(id, (FESTIVAL, "building")) for id in worth_three if id in self.game.state.market
        ]
        chosen = self.get(FESTIVAL, "goods") or self.game.position()[FESTIVAL]["goods"] or list(GOODS[:THREE])

        def swap(n: int, good: str) -> Markup:
            key = self.edit(
                (FESTIVAL, "goods"), f"{n} {good}", lambda _: [*chosen[:n], good, *chosen[n + 1 :]]
            )
            on = bool(self.get(FESTIVAL, "goods")) and chosen[n] == good
            return chip(pieces.cask(good), "edit", key, on, aria_label=self.called(good))

        goods = [
            self.shelf(self.say("goal-goods", n=n + 1), [swap(n, g) for g in GOODS]) for n in range(THREE)
        ]
        return (
            self.shelf(self.say("goal-estate"), estates),
            goods,
            self.shelf(self.say("goal-building"), buildings),
        )

    def _market(self) -> Markup:
        def tile(id: str) -> Markup:
            key = self.edit((DRAFTED,), id, lambda picks: toggled(picks, id))
            cost = self.figures.buildings[id].cost
            return chip(
                (self.called(id), h("span.tb-coin", cost)), "edit", key, id in (self.get(DRAFTED) or ())
            )

        pool = self.game.rules.phase(Draft).pool
        return self.shelf(self.say("drafted"), h("p.small.muted", self.say("drafted-note")), map(tile, pool))
