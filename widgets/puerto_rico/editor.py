"""Laying out a Puerto Rico table, at a moment between two roles."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Game
from gamecore.puerto_rico.pieces import GOODS, Figures
from widgets.components import icon_button, switch
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.lab.draft import Change, Keys, Path
from widgets.lab.editor import Editor
from widgets.puerto_rico import pieces
from widgets.puerto_rico.board import LAND_ACROSS
from widgets.table.parts import Piece, pawn

WORKER = "*"
TOKENS = {"coins": "coin", "points": "point", "idle": "worker"}  # a player's counts, with their icons


class PuertoRicoEditor(Editor):
    keys = Keys(
        derived=("stack", "supply"),
        sized=("ships", "roles", "taken", "register", "offer"),
        dealt=("offer",),
        seated=(("governor",),),
    )
    heads = WORKER  # the marks that follow a tile's name, one for each person on it

    @property
    def figures(self) -> Figures:
        figures: Figures = self.game.rules.figures
        return figures

    def finished(self) -> Game:
        """Face-up estates that were not named come off the stack."""
        position = self.game.position()
        missing = self.figures.offer - len(position["offer"])
        piles = {
            "offer": position["offer"] + position["stack"][:missing],
            "stack": position["stack"][missing:],
        }
        return gamecore.from_position(position | piles)

    # A player's board

    def draw_seat(self, seat: int) -> Child:
        figures, own = self.figures, ("players", seat)
        land = [self.tile((*own, "land"), n) for n in range(len(self.get(*own, "land")))]
        city = [self.tile((*own, "buildings"), n) for n in range(len(self.get(*own, "buildings")))]
        purse = [(key, self._token(key, self.get(*own, key))) for key in TOKENS]
        heaps = [self.tap(token, self.step((*own, key), -1), "take-one") for key, token in purse]
        heaps += [
            self.tap(pieces.lot(good, n, self.lang), self.step((*own, "goods", good), -1), "take-one")
            for good, n in self.get(*own, "goods").items()
            if n
        ]
        spaces = [h("span.pr-space")] * (-len(land) % LAND_ACROSS if land else LAND_ACROSS)
        built = self.game.state.players[seat].city
        return (
            h("div.pr-lots.lab-heaps", heaps),
            self._area("land", f"{len(land)}/{figures.land_spaces}", h("div.pr-land", land, spaces)),
            self._area("city", f"{built}/{figures.city_spaces}", h("div.pr-city", city)),
            h("p.small.muted", self.say("tap-tiles")),
            h("div", self.titles(seat)),
        )

    def titles(self, seat: int) -> list[Markup]:
        """What else a player may hold."""
        return [self.holds(seat, ("governor",), self.called("governor"))]

    def _token(self, key: str, n: object) -> Piece:
        name = self.say("idle") if key == "idle" else self.called("chips" if key == "points" else key)
        return Piece("pr-lot", join(icon(TOKENS[key]), str(n)), f"{name} {n}")

    def tile(self, path: Path, index: int) -> Markup:
        """A tap takes a worker off, and with none left takes the tile away."""
        written: str = self.get(*path, index)
        if written[-1] not in self.heads:
            return self.removes(self.piece(written), path, index)
        key = self.edit(path, f"-{index}", replacing(index, written[:-1]))
        return self.tap(self.piece(written), key, "take-worker")

    def piece(self, written: str) -> Piece:
        tile = written.rstrip(self.heads)
        workers = len(written) - len(tile)
        if tile in self.figures.land_slots:
            return pieces.land_tile(tile, self.lang, self.figures.land_slots[tile], workers)
        return pieces.building_tile(self.figures.buildings[tile], self.lang, self.classic, workers)

    def seat_box(self, seat: int) -> Child:
        figures, own = self.figures, ("players", seat)

        def tile(key: str, id: str, slots: int) -> Markup:
            """It comes staffed, as most tiles on a real table are, unless the workers have run out."""
            owned = key == "buildings" and id in self.game.state.players[seat].buildings
            drawn = self.piece(id) if key == "buildings" else pieces.land_tile(id, self.lang)
            return self.adds(drawn, (*own, key), id + WORKER * slots, id, look="gone" * owned)

        land = [tile("land", id, slots) for id, slots in figures.land_slots.items()]
        goods = [self._barrel(good, self.step((*own, "goods", good), 1)) for good in GOODS]
        handfuls = ("coins", 1), ("coins", 5), ("points", 1), ("points", 5), ("idle", 1)
        tokens = [self.tap(self._token(k, f"+{n}"), self.step((*own, k), n), "put") for k, n in handfuls]
        buildings = [tile("buildings", b.id, b.slots) for b in figures.buildings.values()]
        return (
            self.shelf(self.say("purse"), tokens, look="bare"),
            self.shelf(self.called("land"), land, look="bare"),
            self.shelf(self.called("goods"), goods, look="bare"),
            self.shelf(self.called("buildings"), buildings, look="bare lab-buildings"),
        )

    # The middle

    def shared(self) -> list[str]:
        return ["roles", "ships"]

    def draw(self, place: str) -> Child:
        return self.draw_roles() if place == "roles" else self._stores()

    def draw_roles(self) -> Child:
        last = self.edit(("last_round",), "flip", lambda on: not on)
        return (
            h("p.small.muted", self.say("tap-roles")),
            h("div.pr-roles", [self._role(role) for role in self.figures.roles]),
            self.counter(("round",), self.called("round"), "", low=1),
            switch(self.say("last-round"), "edit", last, self.get("last_round")),
            self.counter(("register",), self.called("register"), "worker", (1,)),
        )

    def _stores(self) -> Child:
        figures, shop, offer = self.figures, self.get("shop"), self.get("offer") or []
        sold = [self.removes(self._cask(good), ("shop",), n) for n, good in enumerate(shop)]
        face_up = [self.removes(pieces.land_tile(k, self.lang), ("offer",), n) for n, k in enumerate(offer)]
        unknown = Piece("pr-estate back", icon("question"), self.say("unknown-estate")).picture()
        return (
            h("div.sea.lab-sea", h("div.pr-fleet", [self._ship(size) for size in figures.ships])),
            self.shelf(self.called("shop"), sold, [h("span.pr-space")] * (figures.shop_spaces - len(shop))),
            self.shelf(self.called("offer"), face_up, [unknown] * (figures.offer - len(offer))),
        )

    def box(self, place: str) -> Child:
        if place != "ships":
            return None

        def load(size: int, good: str) -> Markup:
            key = self.edit(
                ("ships", str(size)), f"+{good}", lambda had: {good: (had or {}).get(good, 0) + 1}
            )
            return self._barrel(good, key)

        rows = {self.say("ship", n=size): [load(size, good) for good in GOODS] for size in self.figures.ships}
        rows[self.called("shop")] = [self.adds(self._cask(good), ("shop",), good) for good in GOODS]
        rows[self.called("offer")] = [self.adds(pieces.land_tile(g, self.lang), ("offer",), g) for g in GOODS]
        return [self.shelf(label, row, look="beside") for label, row in rows.items()]

    def _role(self, role: str) -> Markup:
        s, taken, coins = self.game.state, self.get("taken"), self.get("roles", role) or 0
        tile = pieces.role_tile(role, self.lang, self.classic, coins, False)
        if role in taken:
            chooser = s.rules.round.chooser(s, taken.index(role))
            said = f"{tile.said}, {pieces.words(self.lang, 'taken-by', player=chooser.name)}"
            tile = Piece(f"{tile.classes} taken", join(tile.face, pawn(chooser.seat, chooser.name)), said)
        choose = self.edit(("taken",), role, lambda roles: toggled(roles, role))

        def coin(by: int, art: str) -> Markup:
            key = self.step(("roles", role), by)
            return icon_button(art, self.say(f"coin-{art}", role=self.called(role)), "edit", key)

        purse = (
            h("div.row.centre", coin(-1, "minus"), coin(1, "plus")) if role not in taken or coins else None
        )
        return h(
            "div.lab-role", self.tap(tile, choose, "give-back" if role in taken else "mark-taken"), purse
        )

    def _ship(self, size: int) -> Markup:
        good, load = next(iter((self.get("ships", str(size)) or {"": 0}).items()))
        drawn = pieces.cargo_ship(size, good, load, self.lang)
        if not load:
            return h("div.pr-berth", drawn.picture())
        key = self.edit(("ships", str(size)), -1, lambda _: {good: load - 1})
        return h("div.pr-berth", self.tap(drawn, key, "take-one"))

    def _cask(self, good: str) -> Piece:
        return Piece("pr-lot", pieces.cask(good), self.called(good))

    def _barrel(self, good: str, key: str) -> Markup:
        return self.tap(self._cask(good), key, "put")

    def _area(self, name: str, count: str, tiles: Markup) -> Markup:
        return h("div.pr-area", h("p", h("span", self.called(name)), h("span", count)), tiles, class_=name)


def replacing(index: int, item: str) -> Change:
    return lambda held: [*held[:index], item, *held[index + 1 :]]


def toggled(items: list[Any] | None, item: object) -> list[Any]:
    held = items or []
    return [other for other in held if other != item] if item in held else [*held, item]
