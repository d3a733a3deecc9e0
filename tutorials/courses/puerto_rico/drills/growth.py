"""Questions on planting, recruiting and building."""

from gamecore.puerto_rico.pieces import GOODS
from tutorials.courses.puerto_rico.drills.common import ends_phase, some, unless_staffed, uses
from tutorials.drills.kinds import Ask, Kinds, Outcome, Scene, seat, which

KINDS = Kinds("PR")
kind = KINDS.kind


# Planter


@kind(
    "planter",
    "planter",
    "planter-1 planter-2 planter-6",
    "anyone-takes-quarry works-without-worker",
    likes=("build builders-yard",),
)
def plant_which(scene: Scene) -> Ask | None:
    estates = some(scene, [f"plant {good}" for good in GOODS], 2)
    if not scene.game.state.supply["quarry"]:
        return None
    return which([*estates, "plant quarry", "pass"], ["offer", "mover"], player=scene.mover.name)


@kind("planter", "planter", "planter-1", "plantations-refill-at-once")
def offer_left(scene: Scene) -> Ask | None:
    if not scene.move.startswith("plant") or scene.after.phase != "planter":
        return None
    return Ask(lambda o: len(o.after.state.offer), [scene.move], zones=["offer"], why=lambda _: [])


@kind("planter", "planter", "planter-4")
def offer_refill(scene: Scene) -> Ask | None:
    if not ends_phase(scene) or len(scene.after.state.stack) < 1:
        return None
    return Ask(
        lambda o: o.moved(source="stack", target="offer"),
        [scene.move],
        zones=["offer", "purses"],
        why=lambda _: [],
    )


@kind(
    "planter",
    "planter",
    "planter-9 planter-7",
    "hospital-staffs-hacienda-tile",
    likes=uses("hacienda", "hospital"),
)
def hospital(scene: Scene) -> Ask | None:
    player, picks = scene.mover, scene.legal("plant")
    if "hospital" not in player.buildings or not picks or len(player.land) > 10:
        return None
    then = [*scene.legal("draw"), scene.dice.choice(picks)]
    if scene.game.state.supply["workers"] < len(then):
        return None
    return Ask(
        lambda o: o.gain(player, "workers"),
        then,
        {"player": player.name, "building": "hospital"},
        ["mover"],
        told=len(then),
        because=unless_staffed(player, "hospital"),
    )


# Recruiter


@kind("recruiter", "role", "recruiter-2 recruiter-1")
def share(scene: Scene) -> Ask | None:
    player = scene.dice.choice(scene.players)
    if "role recruiter" not in scene.legal("role") or not scene.game.state.supply["workers"]:
        return None
    return Ask(
        lambda o: o.gain(player, "workers"),
        ["role recruiter"],
        {"player": player.name},
        ["register", "purses"],
    )


@kind("recruiter", "recruiter", "recruiter-4 tile-2", "workers-may-idle")
def staff_which(scene: Scene) -> Ask | None:
    if scene.mover.idle > 2:
        return None
    sites = some(scene, [f"staff {site}" for site in scene.mover.slots], 3)
    return which([*sites, "pass"], ["mover"], player=scene.mover.name)


@kind("recruiter", "role", "recruiter-6", "refill-counts-plantations", static=True)
def refill(scene: Scene) -> Ask | None:
    s = scene.game.state
    if s.taken[-1:] != ["recruiter"] or s.last_round or len(s.players) > 3:
        return None
    return Ask(
        lambda o: int(o.before.rules.recruiter.refill_size(o.before.state)),
        zones=[*map(seat, s.players)],
        why=lambda _: [event for event in scene.game.history[-1] if event.rule == "PR-recruiter-6"],
    )


# Builder


@kind(
    "builder",
    "builder",
    "builder-4 builder-2 builder-3",
    "quarries-uncapped works-without-worker",
    likes=("plant quarry",),
)
def price(scene: Scene) -> Ask | None:
    player, moves = scene.mover, scene.legal("build")
    if not moves or "quarry" not in player.land:
        return None
    move = scene.dice.choice(moves)
    facts = {"player": player.name, "building": move.split()[1]}
    return Ask(lambda o: -o.gain(player, "coins"), [move], facts, ["mover"], piece=move.split()[1], told=0)


@kind("builder", "builder", "builder-1 builder-5", "duplicate-buildings")
def may_build(scene: Scene) -> Ask | None:
    player, s = scene.mover, scene.game.state
    near = [
        b.id for b in s.rules.figures.buildings.values() if player.coins - 1 <= b.cost <= player.coins + 3
    ]
    stocked = [building for building in [*player.buildings, *some(scene, near, 3)] if s.market.get(building)]
    if not stocked:
        return None
    building = scene.dice.choice(stocked)
    move, facts = f"build {building}", {"player": player.name, "building": building}
    return Ask(lambda o: move in o.before.legal_moves(), (), facts, ["mover"], [move], building)


@kind("builder", "builder", "builder-6", "twelve-buildings")
def spaces(scene: Scene) -> Ask | None:
    player = scene.mover
    if not scene.move.startswith("build") or player.city < 5:
        return None

    def free(o: Outcome) -> int:
        return int(o.after.rules.figures.city_spaces - o.after.state.players[player.seat].city)

    return Ask(free, [scene.move], {"player": player.name}, ["mover"], piece=scene.move.split()[1])


@kind("builder", "builder", "builder-7", likes=uses("school"))
def school(scene: Scene) -> Ask | None:
    player = scene.mover
    if (
        not scene.move.startswith("build")
        or "school" not in player.buildings
        or not scene.game.state.supply["workers"]
    ):
        return None
    facts = {"player": player.name, "building": "school"}
    return Ask(
        lambda o: o.gain(player, "workers"),
        [scene.move],
        facts,
        ["mover"],
        piece=scene.move.split()[1],
        because=unless_staffed(player, "school"),
    )
