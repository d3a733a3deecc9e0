"""Puerto Rico's pieces. `building`, `estate`, `role`, `ship` and `barrel` draw one alone, for any page."""

from functools import lru_cache

from markupsafe import Markup

from gamecore.puerto_rico.modules.pieces import ALL_BUILDINGS
from gamecore.puerto_rico.pieces import Building
from gamecore.puerto_rico.state import ID
from widgets.html import Child, h, join
from widgets.icons import has_icon, icon
from widgets.table.parts import Piece, called, classic_name, coin, game_words, point, tr

words = game_words(ID)
_BUILDINGS = {tile.id: tile for tile in ALL_BUILDINGS}
_RIG = Markup(
    '<path d="M60 6v56" stroke-width="2.4"/><path d="M61 2l16 4-16 4z" fill="#c2402f"/>'
    '<path d="M36 13h48q7 20 2 40-26-7-52 0 7-20 2-40z" fill="#fff8e6"/>'
    '<path d="M92 24q12 16 22 32H93q4-16-1-32zM29 26Q16 38 8 56h20q4-15 1-30z" fill="#f1dfb2"/>'
)


def building(tile: str | Building, lang: str = "en", workers: int = 0, classic: bool = False) -> Markup:
    """A building with its cost, points, worker circles and what it does."""
    found = _BUILDINGS[tile] if isinstance(tile, str) else tile
    return building_tile(found, lang, classic, workers, price=found.cost, explained=True).picture()


def estate(kind: str, lang: str = "en", workers: int = 0) -> Markup:
    """An estate of some good, or a quarry."""
    return land_tile(kind, lang, 1, workers).picture()


def role(name: str, lang: str = "en", coins: int = 0, classic: bool = False) -> Markup:
    return role_tile(name, lang, classic, coins, explained=True).picture()


def ship(size: int, good: str = "", load: int = 0, lang: str = "en") -> Markup:
    return cargo_ship(size, good, load, lang).picture()


def barrel(good: str, lang: str = "en") -> Markup:
    return Piece(f"pr-barrel pr-{good}", icon(good, ID), called(ID, good, lang)).picture()


@lru_cache(maxsize=64)
def cask(good: str) -> Markup:
    """A barrel inside a piece that already says what it holds."""
    return h("span.pr-barrel", icon(good, ID), class_=f"pr-{good}")


def holds(goods: list[str], size: int) -> Markup:
    return join(map(cask, goods), [h("span.pr-hold")] * (size - len(goods)))


def circles(slots: int, workers: int) -> Markup:
    filled = [h("span.pr-slot.on", icon("worker"))] * workers
    return h("span.pr-slots", filled, [h("span.pr-slot")] * (slots - workers))


@lru_cache(maxsize=1024)
def building_tile(
    tile: Building,
    lang: str,
    classic: bool = False,
    workers: int = 0,
    price: int | None = None,
    left: int | None = None,
    explained: bool = False,
) -> Piece:
    """On a board it has no `price`. In the market, `left` is the number of copies."""
    name, does = called(ID, tile.id, lang), effect(tile, lang)
    said = [name, words(lang, "staffed", n=workers, slots=tile.slots)]
    said.append(tr(lang, "figure", thing=called(ID, "points", lang), n=tile.points))
    stock: Child = None
    if price is not None:
        said.append(words(lang, "cost", n=price))
    if left is not None:
        said.append(words(lang, "left" if left else "sold-out", n=left))
        stock = h("span.pr-count", f"×{left}")
    was = h("s", tile.cost) if price not in (None, tile.cost) else None
    figures = circles(tile.slots, workers), was, None if price is None else coin(price), point(tile.points)
    face = join(
        icon(tile.id if has_icon(tile.id, ID) else tile.good or "building", ID),
        h("b", name, classic_name(ID, tile.id, lang, classic)),
        h("span.pr-figures", figures),
        h("small", does) if explained and does else None,
        stock,
    )
    looks = [
        "pr-building",
        "" if tile.commercial else f"pr-{tile.good or 'no-crop'}",
        "large" * (tile.size > 1),
        "gone" * (left == 0),
    ]
    return Piece(" ".join(filter(None, looks)), face, ", ".join(filter(None, [*said, does])))


def effect(tile: Building, lang: str) -> str:
    """What a building does, in a few words. One that processes a good shows it by its picture."""
    return words(lang, f"does-{tile.id}") if words.has(lang, f"does-{tile.id}") else ""


@lru_cache(maxsize=256)
def land_tile(kind: str, lang: str, slots: int = 0, workers: int = 0, count: int | None = None) -> Piece:
    """With no `slots` it is a tile on offer; with a `count`, a pile of them."""
    said = [called(ID, kind, lang, "estate")]
    if slots:
        said.append(words(lang, "staffed", n=workers, slots=slots))
    if count is not None:
        said.append(words(lang, "left", n=count))
    pile = None if count is None else h("span.pr-count", f"×{count}")
    face = join(icon(kind, ID), circles(slots, workers) if slots else None, pile)
    return Piece(f"pr-estate pr-{kind}", face, ", ".join(said))


@lru_cache(maxsize=256)
def role_tile(
    name: str, lang: str, classic: bool, coins: int, explained: bool, advantage: bool = False
) -> Piece:
    kind = name.rstrip("0123456789")  # the two Adventurers look alike
    does = words(lang, f"does-{kind}") if explained and words.has(lang, f"does-{kind}") else ""
    perk = words(lang, f"perk-{kind}") if advantage and words.has(lang, f"perk-{kind}") else ""
    lying = tr(lang, "figure", thing=called(ID, "coins", lang), n=coins) if coins else ""
    face = join(
        icon(kind, ID),
        h("b", called(ID, kind, lang)),
        classic_name(ID, kind, lang, classic),
        h("small", does) if does else None,
        h("small.pr-perk", f"★ {perk}") if perk else None,
        coin(coins) if coins else None,
    )
    return Piece("pr-role", face, ", ".join(filter(None, (called(ID, name, lang), lying, perk))))


@lru_cache(maxsize=256)
def cargo_ship(size: int, good: str, load: int, lang: str) -> Piece:
    rig = h("g", _RIG, stroke="#3a2818", stroke_width=1.4, stroke_linejoin="round")
    sail = h("svg", rig, h("text", size, x=61, y=39, text_anchor="middle"), viewBox="0 0 120 60")
    hull = h(
        "span.pr-hull", h("span.pr-holds", holds([good] * load, size), style=f"--across:{(size + 1) // 2}")
    )
    cargo = words(lang, "goods", n=load, thing=good) if load else words(lang, "empty")
    return Piece("pr-ship", join(sail, hull), words(lang, "ship-said", size=size, cargo=cargo))


@lru_cache(maxsize=256)
def lot(good: str, count: int, lang: str) -> Piece:
    """All of a player's goods of one kind, ready to be tapped."""
    return Piece("pr-lot", join(cask(good), count), words(lang, "goods", n=count, thing=good))
