"""A player's own board: the purse, the land and the city."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore.puerto_rico.player import Player
from widgets.html import Child, h
from widgets.icons import icon
from widgets.puerto_rico import pieces
from widgets.table.parts import Piece, pawn

if TYPE_CHECKING:
    from widgets.puerto_rico.table import PuertoRico

LAND_ACROSS = 6


def summary(t: PuertoRico, player: Player) -> Child:
    def figure(n: int | str, art: str, thing: str, kind: str, which: str = "") -> Markup:
        return t.figure(n, art, thing, new=t.touched(player.place, kind, which))

    governor = icon("crown", label=t.called("governor")) if player.seat == t.state.governor else None
    chips = "?" if t.hides(player.seat) else player.points
    goods = [figure(n, good, good, "goods", good) for good, n in player.goods.items() if n]
    purse = goods, figure(player.coins, "coin", "coins", "coins"), figure(chips, "point", "chips", "points")
    return governor, h("span.tb-purse", purse)


def at_a_glance(t: PuertoRico, player: Player) -> Markup:
    """What a buyer goes by, small enough to stay above the buildings: their land, city room and coins."""
    land, unseated = [], Counter(player.staff)
    for kind in sorted(player.land):
        slots = t.figures.land_slots[kind]
        workers = min(slots, unseated[kind])
        unseated[kind] -= workers
        land.append(pieces.land_tile(kind, t.lang, slots, workers).picture())
    return h(
        "div.pr-glance",
        pawn(player.seat, player.name, player.seat in t.view.bots),
        h("span.pr-plots", land),
        h("small", t.called("city"), h("br"), f"{player.city}/{t.figures.city_spaces}"),
        t.figure(player.coins, "coin", "coins"),
        role="group",
        aria_label=player.name,
    )


def board(t: PuertoRico, player: Player) -> Markup:
    placing = t.during("recruiter") and player.seat == t.mover
    drafted = Counter(move.split()[1] for move in t.view.draft or ()) if placing else Counter()
    staff, idle = Counter(player.staff) + drafted, player.idle - drafted.total()

    def put(tile: Piece, site: str, workers: int, slots: int, new: bool) -> Markup:
        """While arranging, a tile that can take no more workers gives back those it has."""
        tile, crew = t.crewed(player, site, tile, staff[site] - unseated[site] - workers, workers)
        if not (placing and t.playing and slots):
            return t.put(tile, thing=site, new=new)
        if t.view.draft is not None and (workers == slots or not idle):
            if not workers:
                return t.put(tile, thing=site)
            lift = ",".join(crew)
            said = f"{t.say('lift', thing=site)}. {tile.said}"
            return tile.button(
                t.marks(site), {"data_act": "table-lift", "data_value": lift, "aria_label": said}
            )
        if workers == slots and t.placing(site) in t.legal:
            return t.put(tile, new=new)  # it is a twin of this tile that has room
        return t.put(tile, t.placing(site), thing=site)

    land, unseated = [], staff.copy()
    newest = {kind: n for n, kind in enumerate(player.land)}
    for n, kind in enumerate(player.land):
        slots = t.figures.land_slots[kind]
        workers = min(slots, unseated[kind])
        unseated[kind] -= workers
        new = newest[kind] == n and t.arrived(player.place, "land", kind)
        new |= bool(workers) and not unseated[kind] and t.arrived(player.place, "workers", kind)
        land.append(put(pieces.land_tile(kind, t.lang, slots, workers), kind, workers, slots, new))
    city, explained = [], placing or (t.view.guide and player.name == t.view.viewer)
    for site in player.buildings:
        tile = t.figures.buildings[site]
        workers = min(tile.slots, unseated[site])
        unseated[site] -= workers
        new = t.arrived(player.place, "buildings", site) or t.arrived(player.place, "workers", site)
        drawn = pieces.building_tile(tile, t.lang, t.view.classic, workers, explained=explained)
        city.append(put(drawn, site, workers, tile.slots, new))

    space = h("span.pr-space")
    land_row = h("div.pr-land", land, [space] * (-len(land) % LAND_ACROSS if land else LAND_ACROSS))
    return h(
        "div.pr-board",
        t.hand(player, idle, placing),
        _area(t, "land", len(player.land), t.figures.land_spaces, land_row),
        _area(t, "city", player.city, t.figures.city_spaces, h("div.pr-city", city) if city else None),
    )


def hand(t: PuertoRico, heads: list[Markup], placing: bool) -> Markup | None:
    """The workers that have no slot, or none yet."""
    idle = len(heads)
    if not (idle or placing):
        return None
    text = t.say("idle" if not placing else "to-place" if idle else "all-placed", n=idle)
    return h("p.pr-crowd.pr-hand", h("span", text), heads, class_=t.marks("portrait"))


def _area(t: PuertoRico, name: str, used: int, spaces: int, tiles: Markup | None) -> Markup:
    head = h("p", h("span", t.called(name)), h("span", f"{used}/{spaces}"))
    return h("div.pr-area", head, tiles, class_=f"{name} {t.marks(name)}".strip())
