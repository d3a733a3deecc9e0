"""Questions on the four modules. Scenes whose answer rests on a disputed reading are passed over."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from gamecore import Event
from gamecore.puerto_rico.modules.festival.goals import goals
from gamecore.puerto_rico.modules.smuggler import captured, holder
from gamecore.puerto_rico.pieces import GOODS
from tutorials.courses.puerto_rico.drills import ending, goods
from tutorials.courses.puerto_rico.drills.common import plentiful, some, unless_staffed, uses
from tutorials.drills.kinds import Ask, Kinds, Outcome, Pose, Scene, seat, which

KINDS = Kinds("PR")
NEW, CITIZENS, SMUGGLER, FESTIVAL = "new-buildings", "citizens", "smuggler", "festival"
Moves = Callable[
    [Scene, Any], list[str]
]  # what to play, for a building's owner; nothing if the scene is unfit


def kind(module: str, phases: str, rules: str, building: str = "", *likes: str) -> Callable[[Pose], Pose]:
    wanted = (f"draft {building}", *uses(building)) if building else ()
    return KINDS.kind(module, phases, rules, module=module, likes=(*wanted, *likes))


def with_building(building: str, pose: Pose) -> Pose:
    """Put a question only to the owner of a building."""

    @wraps(pose)
    def posed(scene: Scene) -> Ask | None:
        return pose(scene) if building in scene.mover.buildings else None

    return posed


def income(building: str, moves: Moves, *units: str) -> Pose:
    """What one building brings its owner."""

    def brings(scene: Scene) -> Ask | None:
        player = next((player for player in scene.players if building in player.buildings), None)
        then = moves(scene, player) if player else []
        if not player or not then:
            return None
        unit = scene.dice.choice(units)
        return Ask(
            lambda o: o.moved(kind=unit, via=building, target=player.place),
            then,
            {"player": player.name, "building": building, "unit": unit},
            [seat(player)],
            piece=then[0].split()[1] if then[0].startswith("build") else "",
            why=lambda o: [e for e in o.events if (e.via, e.player) == (building, player.name)],
            because=unless_staffed(player, building),
        )

    return brings


def producing(scene: Scene, player: Any) -> list[str]:
    """Another player's Craftsman, to the end of the phase."""
    then = ["role craftsman", "?pass"]
    fit = player is not scene.mover and plentiful(scene) and scene.outcome(*then).after.phase == "role"
    return then * fit


def shipping(scene: Scene, player: Any) -> list[str]:
    then = ["role captain"] * ("role captain" in scene.legal("role"))
    return then if then and scene.outcome(*then).after.phase == "captain" else []


def building(scene: Scene, player: Any) -> list[str]:
    """A building that is paid for at once, without the Black Market."""
    then = some(scene, scene.legal("build"), 1) if player is scene.mover else []
    return then if then and scene.outcome(*then).told("PR-builder-1") else []


def loading(scene: Scene, player: Any) -> list[str]:
    loads = [move for move in scene.legal("ship") if not move.endswith("small-wharf")]
    return some(scene, loads, 1) if player is scene.mover else []


def disputed_forests(player: Any) -> bool:
    return "forest" in player.land and not player.staffs("lumberyard")


def price(scene: Scene) -> Ask | None:
    player, then = scene.mover, building(scene, scene.mover)
    if not then or disputed_forests(player):
        return None
    return Ask(
        lambda o: o.moved(kind="coins", source=player.place),
        then,
        {"player": player.name},
        ["mover"],
        piece=then[0].split()[1],
        told=0,
        why=lambda o: [e for e in o.events if e.player == player.name and e.kind in ("", "coins")],
    )


# New Buildings

kind(NEW, "builder", "new-16", "church")(income("church", building, "points"))
kind(NEW, "captain", "new-18", "lighthouse")(income("lighthouse", loading, "coins"))
kind(NEW, "role", "new-19", "distillery", "plant sugar", *uses("large-sugar-mill"))(
    income("distillery", producing, "coins")
)
kind(NEW, "role", "new-20", "assembly-hall")(income("assembly-hall", shipping, "points"))
kind(NEW, "builder", "new-11", "lumberyard", *(f"plant {good} forest" for good in GOODS))(
    with_building("lumberyard", price)
)
kind(NEW, "builder", "new-5", "publishing-house")(with_building("publishing-house", price))
kind(NEW, "over", "new-21", "cathedral")(ending.bonus_of("cathedral"))


@kind(NEW, "role", "new-10", "canal", *uses("large-fruit-depot", "large-sugar-mill"))
def output(scene: Scene) -> Ask | None:
    ask = goods.output(scene)
    if not ask or ask.facts["good"] not in ("fruit", "sugar"):
        return None
    player = scene.players[scene.game.names.index(ask.facts["player"])]
    rules = ("PR-craftsman-3", "PR-new-10")

    def why(o: Outcome) -> list[Event]:
        own = [event for event in o.told(*rules) if event.player == player.name]
        return [event for event in own if ask.facts["good"] in (event.thing, event.facts.get("good"))]

    return replace(ask, why=why) if "canal" in player.buildings else None


@kind(NEW, "builder", "new-12", "black-market")
def may_build(scene: Scene) -> Ask | None:
    player, s = scene.mover, scene.game.state
    unowned = (tile for tile, copies in s.market.items() if copies and tile not in player.buildings)
    dear = [tile for tile in unowned if 1 < s.rules.figures.buildings[tile].cost - player.coins < 6]
    if "black-market" not in player.buildings or not dear or disputed_forests(player):
        return None
    tile = scene.dice.choice(dear)
    move = f"build {tile}"

    def short(o: Outcome) -> list[Event]:
        return scene.outcome(move).told("PR-new-12") if move in scene.legal("build") else []

    facts = {"player": player.name}
    return Ask(lambda o: move in o.before.legal_moves(), (), facts, ["mover"], [move], tile, why=short)


@kind(NEW, "storage", "new-13", "storehouse", "role craftsman")
def storehouse(scene: Scene) -> Ask | None:
    return goods.kept(scene) if "storehouse" in scene.mover.buildings else None


@kind(NEW, "trader", "new-15", "trading-post")
def sale(scene: Scene) -> Ask | None:
    player, moves = scene.mover, [move for move in scene.legal("sell") if move.endswith("trading-post")]
    if not moves:
        return None
    return Ask(
        lambda o: o.gain(player, "coins"),
        [scene.dice.choice(moves)],
        {"player": player.name},
        ["shop", "mover"],
        why=lambda o: [event for event in o.events if event.player == player.name],
    )


@kind(NEW, "planter", "new-11", "lumberyard")
def forest_which(scene: Scene) -> Ask | None:
    offer = scene.game.state.offer
    if "lumberyard" not in scene.mover.buildings or not offer:
        return None
    good, other = scene.dice.choice(offer), scene.dice.choice(GOODS)
    moves = [f"plant {good}", f"plant {good} forest", f"plant {other} forest", "plant quarry"]
    return which(moves, ["offer", "mover"], player=scene.mover.name)


# Citizens

kind(CITIZENS, "role", "citizens-9", "chapel")(income("chapel", producing, "coins", "points"))
kind(CITIZENS, "role", "citizens-14", "tailor-shop")(income("tailor-shop", producing, "coins"))
kind(CITIZENS, "builder", "citizens-11", "notary")(with_building("notary", price))
kind(CITIZENS, "over", "citizens-15", "town-square")(ending.bonus_of("town-square"))


@kind(CITIZENS, "over", "citizens-4")
def citizen_points(scene: Scene) -> Ask | None:
    player = scene.dice.choice(scene.players)

    def read(o: Outcome) -> int:
        return sum(line.points for line in o.before.score_sheet()[player.seat] if line.source == CITIZENS)

    return Ask(read, facts={"player": player.name}, zones=[seat(player)])


# The Smuggler


@kind(SMUGGLER, SMUGGLER, "smuggler-1", "", "role smuggler")
def smuggle_which(scene: Scene) -> Ask | None:
    s = scene.game.state
    raid = f"raid {scene.dice.choice(s.ships).size}"
    capture = f"capture {scene.dice.choice([role for role in s.roles if role != SMUGGLER])}"
    zones = ["roles", "ships", "shop", "register", "purses"]
    return which([raid, "plunder", "poach", capture], zones, player=scene.mover.name)


@kind(SMUGGLER, "role", "smuggler-7")
def role_which(scene: Scene) -> Ask | None:
    s = scene.game.state
    if not holder(s) or SMUGGLER in s.taken or (len(s.players) == 2 and captured(s)):
        return None
    if holder(s) is not scene.mover and scene.dice.random() < 0.5:
        return None
    others = some(scene, [f"role {role}" for role in s.roles if role != SMUGGLER], 2)
    return which([*others, "role smuggler"], ["roles", "purses"], player=scene.mover.name)


@kind(SMUGGLER, SMUGGLER, "smuggler-2", "", "role smuggler")
def raid(scene: Scene) -> Ask | None:
    player, then = scene.mover, some(scene, scene.legal("raid"), 1)
    if not then:
        return None
    return Ask(
        lambda o: o.moved("PR-smuggler-2", target=player.place), then, {"player": player.name}, ["ships"]
    )


@kind(SMUGGLER, SMUGGLER, "smuggler-3", "", "role smuggler")
def plunder(scene: Scene) -> Ask | None:
    if not scene.legal("plunder"):
        return None
    facts = {"player": scene.mover.name}
    return Ask(lambda o: o.moved("PR-smuggler-3", kind="points"), ["plunder"], facts, ["shop"])


@kind(SMUGGLER, "role", "smuggler-5", "", "role smuggler", "capture")
def ransom(scene: Scene) -> Ask | None:
    s = scene.game.state
    player, role = holder(s), captured(s)
    if not player or not role or player is scene.mover:
        return None
    move = scene.dice.choice([f"role {role}", scene.dice.choice(scene.legal("role"))])
    if move == "role craftsman":  # a Factory would pay too
        return None
    facts = {"player": player.name, "role": role}
    return Ask(lambda o: o.moved("PR-smuggler-5", kind="coins"), [move], facts, ["roles"])


# The Festival


def reward(scene: Scene, player: Any, goal: str, then: list[str], unit: str, piece: str = "") -> Ask | None:
    def read(o: Outcome) -> int:
        return o.moved(kind=unit, via=FESTIVAL, target=player.place)

    still_open = goals(scene.game.state).is_open(goal)
    if not still_open and scene.dice.random() < 0.9:  # most of a game is played after the goal is met
        return None
    missed = "goal-missed" if still_open else "goal-gone"
    because = "" if read(scene.outcome(*then)) else missed
    return Ask(read, then, {"player": player.name}, [FESTIVAL, seat(player)], piece=piece, because=because)


@kind(FESTIVAL, "planter", "festival-2")
def festival_workers(scene: Scene) -> Ask | None:
    s = scene.game.state
    move = f"plant {goals(s).estate}"
    if move not in scene.legal("plant") or goals(s).estate not in scene.mover.land or s.supply["workers"] < 4:
        return None
    return reward(scene, scene.mover, "estate", [move], "workers")


@kind(FESTIVAL, "role", "festival-3")
def festival_coins(scene: Scene) -> Ask | None:
    if not plentiful(scene):
        return None
    then, wanted = ["role craftsman"], goals(scene.game.state).goods
    winners = [event.player for event in scene.outcome(*then).told("PR-festival-3")]
    near = [p for p in scene.players if p is not scene.mover and all(map(p.staffs, wanted))]
    players = [p for p in scene.players if p.name in winners] or near  # a Craftsman's extra good is disputed
    if not players:
        return None
    player = scene.dice.choice(players)
    return reward(scene, player, "goods", then, "coins")


@kind(FESTIVAL, "builder", "festival-4")
def festival_points(scene: Scene) -> Ask | None:
    tiles = scene.game.rules.figures.buildings
    worth = tiles[goals(scene.game.state).building].points
    then = some(scene, [move for move in scene.legal("build") if tiles[move.split()[1]].points == worth], 1)
    return reward(scene, scene.mover, "building", then, "points", then[0].split()[1]) if then else None
