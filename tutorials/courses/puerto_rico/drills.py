"""The kinds of question about Puerto Rico 1897. Each picks a scene; the engine gives every answer."""

from typing import Any

from gamecore import Event, Game
from gamecore.puerto_rico.pieces import ADVENTURERS, GOODS
from gamecore.puerto_rico.storage import read_keep
from tutorials.drills.kinds import Ask, Outcome, Scene, Syllabus, which
from widgets.puerto_rico.pieces import building_tile
from widgets.table.parts import Piece


def draw(game: Game, building: str, lang: str) -> Piece:
    tile = game.rules.figures.buildings[building]
    return building_tile(tile, lang, price=tile.cost)


def setting(game: Game) -> list[Event]:
    s = game.state
    playing = s.taken and not game.over and game.phase != "role"
    return [Event(game.id, "PR-round-1", s.chooser.name, facts={"role": s.taken[-1]})] if playing else []


def resume(s: Any) -> tuple[Any, list[str]]:
    phase = getattr(s.rules, "round" if s.phase.name == "role" else s.phase.name)
    return phase, phase.moves(s, s.player)


SYLLABUS = Syllabus(
    "puerto-rico",
    "PR",
    {"round": "crown"}
    | {role: role for role in ("planter", "recruiter", "builder", "craftsman", "trader", "captain")}
    | {"storage": "small-warehouse", "end": "flag"},
    opens=lambda game: game.phase == "role",
    retold=frozenset({"PR-planter-7", "PR-captain-6", "PR-captain-11"}),
    draw=draw,
    resume=resume,
    setting=setting,
)
kind = SYLLABUS.kind


def uses(*buildings: str) -> tuple[str, ...]:
    return tuple(f"{verb} {building}" for building in buildings for verb in ("build", "staff"))


def seat(player: Any) -> str:
    return f"player:{player.name}"


def ends_phase(scene: Scene) -> bool:
    return scene.after.phase == "role"


def some(scene: Scene, moves: list[str], count: int) -> list[str]:
    return sorted(scene.dice.sample(moves, min(count, len(moves))), key=moves.index)


# The round


@kind("round", "role", "round-3", "governor-acts-first")
def first_to_act(scene: Scene) -> Ask | None:
    if scene.move.split()[1] not in ("planter", "builder", "trader", "captain"):
        return None
    return Ask(lambda o: o.after.names[o.after.state.first], [scene.move], zones=["purses"])


@kind("round", "role", "adventurer-1 round-2", "prospector-pays-all")
def adventurer(scene: Scene) -> Ask | None:
    moves, player = (
        [m for m in scene.legal("role") if m.split()[1] in ADVENTURERS],
        scene.dice.choice(scene.players),
    )
    if not moves:
        return None
    return Ask(lambda o: o.gain(player, "coins"), moves[:1], {"player": player.name}, ["roles"])


def last_choice(scene: Scene) -> bool:
    s = scene.game.state
    return len(s.taken) == s.rules.figures.roles_per_round - 1 and not s.last_round


def next_round(outcome: Outcome) -> Game:
    game = outcome.after.copy()
    while game.round == outcome.before.round and not game.over:
        game.push(game.legal_moves()[-1])
    return game


@kind("round", "role", "round-5")
def role_coins(scene: Scene) -> Ask | None:
    if not last_choice(scene) or next_round(Outcome(scene.game, scene.after, [])).over:
        return None
    role = scene.dice.choice(list(scene.game.state.roles))
    return Ask(lambda o: int(next_round(o).state.roles[role]), [scene.move], {"role": role}, ["roles"])


@kind("round", "role", "round-1")
def next_chooser(scene: Scene) -> Ask | None:
    if not last_choice(scene) or next_round(Outcome(scene.game, scene.after, [])).over:
        return None
    return Ask(lambda o: next_round(o).to_move or "", [scene.move], zones=["purses"])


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
    return Ask(lambda o: len(o.after.state.offer), [scene.move], zones=["offer"])


@kind("planter", "planter", "planter-4")
def offer_refill(scene: Scene) -> Ask | None:
    if not ends_phase(scene) or len(scene.after.state.stack) < 1:
        return None
    return Ask(lambda o: o.moved(source="stack", target="offer"), [scene.move], zones=["offer", "purses"])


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
    return Ask(lambda o: o.gain(player, "workers"), then, {"player": player.name}, ["mover"], told=len(then))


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
        why=lambda: scene.game.history[-1],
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
    stocked = [building for building in [*player.buildings, *some(scene, near, 3)] if s.market[building]]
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
    facts = {"player": player.name}
    return Ask(
        lambda o: o.gain(player, "workers"), [scene.move], facts, ["mover"], piece=scene.move.split()[1]
    )


# Craftsman


@kind("craftsman", "role", "craftsman-1 craftsman-2 craftsman-3", "plantation-alone-produces")
def output(scene: Scene) -> Ask | None:
    player, s = scene.dice.choice(scene.players), scene.game.state
    grown = [good for good in GOODS if player.staffs(good) and s.supply[good] >= 7]
    if not grown or "role craftsman" not in scene.legal("role"):
        return None
    facts = {"player": player.name, "good": scene.dice.choice(grown)}
    zones = [seat(player), "supply"]
    return Ask(lambda o: o.moved(thing=facts["good"], target=player.place), ["role craftsman"], facts, zones)


@kind(
    "craftsman",
    "role",
    "craftsman-5 craftsman-4",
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
    zones = ["supply", *(seat(other) for other in s.players if "corn" in other.land)]
    facts = {"player": player.name, "good": "corn"}
    return Ask(
        lambda o: o.moved(thing="corn", target=player.place), ["role craftsman", "?extra corn"], facts, zones
    )


@kind("craftsman", "role", "craftsman-6", likes=uses("factory"))
def factory(scene: Scene) -> Ask | None:
    owners = [player for player in scene.players if "factory" in player.buildings]
    if (
        not owners
        or "role craftsman" not in scene.legal("role")
        or min(scene.game.state.supply[g] for g in GOODS) < 5
    ):
        return None
    player = scene.dice.choice(owners)
    zones = [seat(player), "supply"]
    return Ask(
        lambda o: o.moved("PR-craftsman-6", player=player.name),
        ["role craftsman"],
        {"player": player.name},
        zones,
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
    if not ends_phase(scene):
        return None
    return Ask(
        lambda o: int(o.after.state.supply[good]), [scene.move], {"good": good}, ["ships", "supply", "mover"]
    )


# The end


@kind("end", "builder captain recruiter", "end-1 end-2 builder-9 recruiter-7")
def last_round(scene: Scene) -> Ask | None:
    s, phase = scene.game.state, scene.game.phase
    near = {
        "builder": scene.move != "pass" and scene.mover.city >= 9,
        "captain": scene.move != "pass" and s.supply["points"] <= 7,
        "recruiter": ends_phase(scene) and s.supply["workers"] <= 8 and len(s.players) <= 3,
    }
    if s.last_round or not near[phase] or (not scene.after.state.last_round and scene.dice.random() < 0.6):
        return None
    zones = {"builder": ["mover"], "captain": ["ships", "supply", "mover"]}.get(phase)
    zones = zones or ["register", "supply", *map(seat, s.players)]
    piece = scene.move.split()[1] if phase == "builder" else ""
    return Ask(lambda o: bool(o.after.state.last_round), [scene.move], zones=zones, piece=piece)


@kind("end", "builder captain recruiter", "end-1", "game-ends-at-once")
def roles_left(scene: Scene) -> Ask | None:
    if scene.game.state.last_round or not scene.after.state.last_round:
        return None

    def left(o: Outcome) -> int:
        return sum(move.startswith("role ") for move in o.after.playout().moves[len(o.after.moves) :])

    return Ask(left, [scene.move], zones=["roles", "purses"])


@kind(
    "end",
    "captain",
    "captain-17",
    "no-chips-no-points",
    likes=("plant corn", "role captain", "role craftsman"),
)
def last_chips(scene: Scene) -> Ask | None:
    player, move = scene.mover, scene.dice.choice(scene.legal("ship"))
    if scene.game.state.supply["points"] > 3:
        return None
    return Ask(
        lambda o: o.gain(player, "points"), [move], {"player": player.name}, ["ships", "supply", "mover"]
    )


@kind("end", "over", "score-1", "leftovers-score")
def final_score(scene: Scene) -> Ask | None:
    player = scene.dice.choice(scene.players)
    return Ask(lambda o: o.before.scores()[player.seat], facts={"player": player.name}, zones=[seat(player)])


def bonus_of(building: str) -> Any:
    def bonus(scene: Scene) -> Ask | None:
        player = next((player for player in scene.players if building in player.buildings), None)
        if player is None:
            return None

        def read(o: Outcome) -> int:
            lines = o.before.score_sheet()[player.seat]
            return sum(line.points for line in lines if (line.source, line.thing) == ("bonus", building))

        return Ask(read, facts={"player": player.name, "building": building}, zones=[seat(player)])

    return bonus


for number, large in enumerate(("fire-station", "residence", "fortress", "customs-house", "city-hall"), 2):
    kind("end", "over", f"score-{number}", likes=(f"build {large}",))(bonus_of(large))


@kind("end", "over", "score-7")
def tie_break(scene: Scene) -> Ask | None:
    player = scene.dice.choice(scene.players)
    return Ask(
        lambda o: o.before.tie_breaks()[player.seat], facts={"player": player.name}, zones=[seat(player)]
    )
