"""What the questions share: ways to choose a scene and its moves."""

from tutorials.drills.kinds import Scene


def uses(*buildings: str) -> tuple[str, ...]:
    return tuple(f"{verb} {building}" for building in buildings for verb in ("build", "staff"))


def ends_phase(scene: Scene) -> bool:
    return scene.after.phase == "role"


def some(scene: Scene, moves: list[str], count: int) -> list[str]:
    return sorted(scene.dice.sample(moves, min(count, len(moves))), key=moves.index)
