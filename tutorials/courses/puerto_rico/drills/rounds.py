"""Questions on the round and its roles."""

from gamecore import Event, Game
from gamecore.puerto_rico.pieces import ADVENTURERS
from tutorials.drills.kinds import Ask, Kinds, Outcome, Scene

KINDS = Kinds("PR")
kind = KINDS.kind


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


def upkeep(outcome: Outcome) -> list[Event]:
    return [event for event in next_round(outcome).history[-1] if event.rule == "PR-round-5"]


@kind("round", "role", "round-5")
def role_coins(scene: Scene) -> Ask | None:
    if not last_choice(scene) or next_round(Outcome(scene.game, scene.after, [])).over:
        return None
    role = scene.dice.choice(list(scene.game.state.roles))
    return Ask(
        lambda o: int(next_round(o).state.roles[role]),
        [scene.move],
        {"role": role},
        ["roles"],
        why=lambda o: [event for event in upkeep(o) if event.via == role],
        because="role-emptied" if scene.move == f"role {role}" or role in scene.game.state.taken else "",
    )


@kind("round", "role", "round-1")
def next_chooser(scene: Scene) -> Ask | None:
    if not last_choice(scene) or next_round(Outcome(scene.game, scene.after, [])).over:
        return None
    return Ask(
        lambda o: next_round(o).to_move or "", [scene.move], zones=["purses"], why=lambda o: upkeep(o)[-1:]
    )
