"""Questions on producing, selling, shipping and storing."""

from gamecore.puerto_rico.pieces import GOODS
from gamecore.puerto_rico.storage import read_keep
from tutorials.courses.puerto_rico.drills.common import ends_phase, plentiful, some, unless_staffed, uses
from tutorials.drills.kinds import Ask, Kinds, Outcome, Scene, seat, which

KINDS = Kinds("PR")
kind = KINDS.kind


# Craftsman


@kind("craftsman", "role", "craftsman-1 craftsman-2 craftsman-3", "plantation-alone-produces")
def output(scene: Scene) -> Ask | None:
    player, s = scene.dice.choice(scene.players), scene.game.state
    grown = [good for good in GOODS if player.staffs(good) and s.supply[good] >= 7]
    if not grown or not plentiful(scene):
        return None
    good = scene.dice.choice(grown)
    facts = {"player": player.name, "good": good}
    facts |= {"estates": player.staffs(good), "workers": s.rules.craftsman.processing(player, good)}
    return Ask(
        lambda o: o.moved(thing=good, target=player.place),
        ["role craftsman"],
        facts,
        [seat(player), "supply"],
        because="" if good == "corn" else "chain",
    )


@kind(
    "craftsman",
    "role",
    "craftsman-5 craftsman-4 craftsman-2",
    "craftsman-bonus-first",
    likes=("plant corn", "staff corn"),
    shuns=("role captain",),
)
def extra(scene: Scene) -> Ask | None:
    player, s = scene.mover, scene.game.state
    if (
        not player.staffs("corn")
        or "role craftsman" not in scene.legal("role")
        or not 0 < s.supply["corn"] < 8
    ):
        return None
    zones = ["supply", "mover", *(seat(p) for p in s.players if p is not player and "corn" in p.land)]
    facts = {"player": player.name, "good": "corn"}
    return Ask(
        lambda o: o.moved(thing="corn", target=player.place), ["role craftsman", "?extra corn"], facts, zones
    )


@kind("craftsman", "role", "craftsman-6", likes=uses("factory"))
def factory(scene: Scene) -> Ask | None:
    owners = [player for player in scene.players if "factory" in player.buildings]
    if not owners or not plentiful(scene):
        return None
    player = scene.dice.choice(owners)
    zones = [seat(player), "supply"]
    return Ask(
        lambda o: o.moved("PR-craftsman-6", player=player.name),
        ["role craftsman"],
        {"player": player.name, "building": "factory"},
        zones,
        because=unless_staffed(player, "factory"),
    )


# Trader


@kind(
    "trader",
    "trader",
    "trader-2 trader-3 trader-7",
    "markets-do-not-stack",
    likes=uses("small-market", "large-market"),
)
def sale(scene: Scene) -> Ask | None:
    player, move = scene.mover, scene.dice.choice(scene.legal("sell"))
    return Ask(lambda o: o.gain(player, "coins"), [move], {"player": player.name}, ["shop", "mover"])


@kind("trader", "trader", "trader-1 trader-4", likes=uses("office"))
def sell_which(scene: Scene) -> Ask | None:
    sales = [f"sell {good}" for good, held in scene.mover.goods.items() if held]
    if len(sales) < 2 or not scene.game.state.shop:
        return None
    return which([*some(scene, sales, 3), "pass"], ["shop", "mover"], player=scene.mover.name)


@kind("trader", "trader", "trader-6", "trading-house-always-clears")
def shop_left(scene: Scene) -> Ask | None:
    if not ends_phase(scene) or not scene.game.state.shop:
        return None
    return Ask(lambda o: len(o.after.state.shop), [scene.move], zones=["shop"])


# Captain


@kind(
    "captain",
    "captain",
    "captain-2 captain-3 captain-4 captain-7",
    "shipping-is-optional any-ship-any-amount same-good-on-two-ships",
    likes=("plant corn", "staff corn", "role craftsman"),
)
def load_which(scene: Scene) -> Ask | None:
    goods = [good for good, held in scene.mover.goods.items() if held]
    good = scene.dice.choice(goods)
    loads = [f"ship {good} {ship.size}" for ship in scene.game.state.ships]
    return which([*loads, "pass"], ["ships", "mover"], player=scene.mover.name)


@kind("captain", "captain", "captain-12 captain-11", "wharf-is-compulsory", likes=uses("wharf"))
def wharf_which(scene: Scene) -> Ask | None:
    if "wharf" not in scene.mover.buildings:
        return None
    loads = some(scene, [f"ship {good} wharf" for good, held in scene.mover.goods.items() if held], 2)
    return which([*loads, "pass"], ["ships", "mover"], player=scene.mover.name)


@kind(
    "captain",
    "captain",
    "captain-8 captain-6 captain-9 captain-10",
    "captain-bonus-every-load",
    likes=uses("harbor"),
)
def load_points(scene: Scene) -> Ask | None:
    player, move = scene.mover, scene.dice.choice(scene.legal("ship"))
    return Ask(lambda o: o.gain(player, "points"), [move], {"player": player.name}, ["ships", "mover"])


# Storage


@kind("storage", "storage", "captain-14", "keep-one-kind", static=True)
def keep(scene: Scene) -> Ask | None:
    return (
        None
        if scene.mover.staffs("small-warehouse") or scene.mover.staffs("large-warehouse")
        else kept(scene)
    )


@kind("storage", "storage", "captain-15", likes=uses("small-warehouse", "large-warehouse"))
def warehouses(scene: Scene) -> Ask | None:
    return kept(scene) if any("warehouse" in building for building in scene.mover.buildings) else None


def kept(scene: Scene) -> Ask:
    def most(o: Outcome) -> int:
        s, storage = o.before.state, o.before.rules.storage
        if storage.fits(s.player, list(s.player.goods.values())):
            return int(sum(s.player.goods.values()))
        return max(sum((read_keep(move) or {}).values()) for move in storage.moves(s, s.player))

    return Ask(most, facts={"player": scene.mover.name}, zones=["mover"])


@kind("storage", "captain storage", "captain-16", "ships-empty-at-wrong-time")
def aboard(scene: Scene) -> Ask | None:
    if not ends_phase(scene):
        return None
    return Ask(
        lambda o: sum(ship.load for ship in o.after.state.ships), [scene.move], zones=["ships", "mover"]
    )


@kind("storage", "storage", "captain-16 captain-14", "used-goods-leave-game")
def restock(scene: Scene) -> Ask | None:
    good = scene.dice.choice([good for good, held in scene.mover.goods.items() if held])
    returned = (event for event in scene.outcome(scene.move).events if event.thing == good)
    if not ends_phase(scene) or any(event.player not in ("", scene.mover.name) for event in returned):
        return None
    return Ask(
        lambda o: int(o.after.state.supply[good]), [scene.move], {"good": good}, ["ships", "supply", "mover"]
    )
