"""The middle of the table: roles, ships, Trading House, estates, buildings, Register and supply."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore.puerto_rico.captain import WHARF
from gamecore.puerto_rico.pieces import GOODS, QUARRY
from gamecore.puerto_rico.storage import read_keep, write_keep
from gamecore.text import join as listed
from widgets.html import h, join
from widgets.icons import icon
from widgets.puerto_rico import board, pieces
from widgets.table.parts import Piece, classic_name, coin, pawn, tr

if TYPE_CHECKING:
    from widgets.puerto_rico.table import PuertoRico


def roles(t: PuertoRico) -> Markup:
    s, choosing, tiles = t.state, t.during("role"), []
    for role, coins in s.roles.items():
        tile = pieces.role_tile(role, t.lang, t.view.classic, coins, choosing, choosing and t.view.guide)
        if role in s.taken:
            chooser = s.rules.round.chooser(s, s.taken.index(role))
            look = "playing" if role == s.taken[-1] and not choosing and not t.game.over else "taken"
            face = join(tile.face, pawn(chooser.seat, chooser.name, chooser.seat in t.view.bots))
            tile = Piece(
                f"{tile.classes} {look}", face, f"{tile.said}, {t.say('taken-by', player=chooser.name)}"
            )
        new = bool(coins) and t.arrived(f"role:{role}")
        tiles.append(t.put(tile, f"role {role}", thing=role, now=choosing, new=new))
    legend = h("p.pr-legend", t.say("advantage")) if choosing and t.view.guide else None
    return t.zone("roles", h("div.pr-roles", tiles), legend, aside=t.say("phase-role", n=t.game.round))


def ships(t: PuertoRico) -> Markup:
    loading, berths = t.playing and t.during("captain"), []
    for ship in t.state.ships:
        drawn = pieces.cargo_ship(ship.size, ship.good, ship.load, t.lang)
        cargo = f"{t.called(ship.good)} {ship.load}/{ship.size}" if ship.load else t.say("empty")
        picture = t.put(drawn, thing=ship.place, new=t.touched(ship.place))
        quay = _lots(t, f"ship {{}} {ship.size}") if loading else None
        berths.append(h("div.pr-berth", picture, h("p", cargo, aria_hidden="true"), quay))
    wharf = None
    if loading and WHARF in t.state.player.buildings:
        title = h("b", icon(WHARF, t.game.id), " ", t.called(WHARF))
        wharf = h("div.pr-wharf", title, _lots(t, f"ship {{}} {WHARF}"), class_=t.marks(WHARF))
    return t.zone("ships", h("div.pr-fleet", berths), wharf, look="sea")


def shop(t: PuertoRico) -> Markup:
    s, figures = t.state, t.figures
    stock = listed([t.called(good) for good in s.shop], t.lang) or t.say("empty")
    counter = Piece("pr-counter", pieces.holds(s.shop, figures.shop_spaces), stock)
    prices = [
        Piece("pr-price", join(icon(good, t.game.id), coin(n)), t.say("price", thing=good, n=n)).picture()
        for good, n in figures.prices.items()
    ]
    lots = _lots(t, "sell {}") if t.playing and t.during("trader") else None
    body = t.put(counter, new=t.touched("shop")), h("div.pr-prices", prices), lots
    return t.zone("shop", body, aside=f"{len(s.shop)}/{figures.shop_spaces}")


def offer(t: PuertoRico) -> Markup:
    s, now = t.state, t.during("planter")

    def named(tile: Piece, thing: str, move: str, caption: str = "", now: bool = now) -> Markup:
        drawn = t.put(tile, move, thing=thing, now=now)
        old = classic_name(t.game.id, thing, t.lang, t.view.classic)
        return h("div.pr-named", drawn, h("span", caption or t.called(thing), " ", old, aria_hidden="true"))

    face_up = [
        named(pieces.land_tile(kind, t.lang), kind, f"plant {kind}")
        for kind in sorted(s.offer, key=GOODS.index)
    ]
    quarries = named(pieces.land_tile(QUARRY, t.lang, count=s.supply[QUARRY]), QUARRY, f"plant {QUARRY}")
    said = tr(t.lang, "figure", thing=t.called("stack"), n=len(s.stack))
    back = Piece("pr-estate back", join(icon("puerto-rico"), h("span.pr-count", f"×{len(s.stack)}")), said)
    stack = named(
        back, "stack", "draw", t.say("stack"), now and ("hacienda" in s.player.buildings or "draw" in t.legal)
    )
    discards = tr(t.lang, "figure", thing=t.called("discard"), n=len(s.discard)) if s.discard else None
    return t.zone("offer", h("div.pr-offer", face_up, h("div.pr-piles", quarries, stack)), aside=discards)


def market(t: PuertoRico) -> Markup:
    s, now, tiers = t.state, t.during("builder"), []
    watching = t.view.viewer in t.game.names and not t.playing  # their own prices stay up while others buy
    buyer = s.players[t.game.names.index(t.view.viewer or "")] if watching else s.player
    for_sale = [tile for tile in t.figures.buildings.values() if tile.id in s.market]
    for_sale.sort(key=lambda tile: (tile.quarry_limit, tile.commercial, tile.cost))
    for limit, tier in groupby(for_sale, lambda tile: tile.quarry_limit):
        tiles = []
        for tile in tier:
            price = s.rules.builder.price(s, buyer, tile.id) if now and t.view.guide else tile.cost
            drawn = pieces.building_tile(tile, t.lang, t.view.classic, 0, price, s.market[tile.id], True)
            if now and tile.id in buyer.buildings:
                face = join(drawn.face, pawn(buyer.seat, buyer.name, buyer.seat in t.view.bots))
                drawn = Piece(drawn.classes, face, f"{drawn.said}, {t.say('owned', player=buyer.name)}")
            tiles.append(t.put(drawn, f"build {tile.id}", thing=tile.id, now=now))
        tiers.append(h("div.pr-tier", h("p", icon(QUARRY, t.game.id), " ", t.say("tier", n=limit)), tiles))
    means = board.at_a_glance(t, buyer) if now else None
    return t.zone("market", means, h("div.pr-market", tiers), title="buildings", fold=True)


def register(t: PuertoRico) -> Markup:
    n = t.state.register
    heads = join([icon("worker")] * n or h("span.tb-note.muted", t.say("empty")))
    crowd = Piece("pr-crowd", heads, tr(t.lang, "figure", thing=t.called("workers"), n=n))
    return t.zone("register", t.put(crowd, new=t.touched("register")), aside=f"×{n}")


def supply(t: PuertoRico) -> Markup:
    stock = t.state.supply
    arts = {"workers": "worker", "points": "point"}
    piles = [
        t.figure(n, arts.get(pile, pile), "chips" if pile == "points" else pile)
        for pile, n in stock.items()
        if pile != QUARRY
    ]
    extras = []
    if t.playing and t.during("craftsman"):
        for good in GOODS:
            tile = Piece("pr-lot wide", join(pieces.cask(good), "+1", h("small", t.called(good))), "")
            extras.append(t.put(tile, f"extra {good}", thing=good))
    return t.zone("supply", h("div.pr-supply", piles), h("div.pr-lots", extras) if extras else None)


def storage(t: PuertoRico) -> Markup | None:
    """Each way to store, as what stays and what is lost. Without the guide, tempting wrong ways too."""
    if not (t.playing and t.during("storage")):
        return None
    held = {good: n for good, n in t.state.player.goods.items() if n}
    moves = [move for move in (*t.legal, *t.view.offer) if read_keep(move) is not None]
    if not t.view.guide:
        tempting = [write_keep({good: n}) for good, n in held.items()] + [write_keep(held)]
        moves += [move for move in tempting if t.game.why_not(move)]
    choices = []
    for move in dict.fromkeys(moves):
        kept = read_keep(move) or {}
        lost = {good: n - kept.get(good, 0) for good, n in held.items() if n > kept.get(good, 0)}
        losing = listed([t.say("goods", n=n, thing=good) for good, n in lost.items()], t.lang) or t.say(
            "nothing"
        )
        face = join(
            h("span", _heaps(kept) or t.say("nothing")),
            h("span.lost", t.say("lose"), _heaps(lost)) if lost else None,
        )
        choices.append(t.put(Piece("pr-keep", face, f"{t.say('lose')} {losing}"), move))
    player = t.state.player
    stores = [
        pieces.building_tile(
            t.figures.buildings[site], t.lang, t.view.classic, player.staffs(site), explained=True
        )
        for site in player.buildings
        if site.endswith("warehouse")
    ]
    owned = h("div.pr-city.pr-stores", (tile.picture() for tile in stores)) if stores else None
    return t.zone("storage", owned, h("div.pr-keeps", choices), h("p.pr-legend", t.say("storage-note")))


def _heaps(goods: dict[str, int]) -> list[Markup]:
    return [h("span.amount", n, pieces.cask(good)) for good, n in goods.items()]


def _lots(t: PuertoRico, move: str) -> Markup:
    """The goods of the player to move, each kind as a button for `move` with that good in it."""
    held = t.state.player.goods.items()
    return h("div.pr-lots", [t.put(pieces.lot(good, n, t.lang), move.format(good)) for good, n in held if n])
