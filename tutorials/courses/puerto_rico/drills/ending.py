"""Questions on the end of the game and the score."""

from typing import Any

from tutorials.courses.puerto_rico.drills.common import ends_phase, unless_staffed
from tutorials.drills.kinds import Ask, Kinds, Outcome, Scene, seat

KINDS = Kinds("PR")
kind = KINDS.kind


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
    return Ask(lambda o: bool(o.after.state.last_round), [scene.move], {"phase": phase}, zones, piece=piece)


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
        lambda o: o.gain(player, "points"),
        [move],
        {"player": player.name},
        ["ships", "supply", "mover"],
        why=lambda o: o.told("PR-captain-8", "PR-captain-9", "PR-captain-10", "PR-captain-17"),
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

        return Ask(
            read,
            facts={"player": player.name, "building": building},
            zones=[seat(player)],
            because=unless_staffed(player, building),
        )

    return bonus


for number, large in enumerate(("fire-station", "residence", "fortress", "customs-house", "city-hall"), 2):
    kind("end", "over", f"score-{number}", likes=(f"build {large}",))(bonus_of(large))


@kind("end", "over", "score-7")
def tie_break(scene: Scene) -> Ask | None:
    player = scene.dice.choice(scene.players)
    facts = {"player": player.name, "coins": player.coins, "goods": sum(player.goods.values())}
    return Ask(
        lambda o: o.before.tie_breaks()[player.seat], facts=facts, zones=[seat(player)], because="leftovers"
    )
