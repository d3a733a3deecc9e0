"""What the questions share: ways to choose a scene and its moves."""

from typing import Any

from tutorials.drills.kinds import Scene


def uses(*buildings: str) -> tuple[str, ...]:
    return tuple(f"{verb} {building}" for building in buildings for verb in ("build", "staff"))


def unless_staffed(player: Any, building: str) -> str:
    """The explanation, if a building has no worker. It needs the fact `building`."""
    return "" if player.staffs(building) else "unstaffed"


def plentiful(scene: Scene) -> bool:
    """Whether the Craftsman can be chosen, and nobody would run short: then one board tells the story."""
    return "role craftsman" in scene.legal("role") and not scene.outcome("role craftsman").told(
        "PR-craftsman-4"
    )


def ends_phase(scene: Scene) -> bool:
    return scene.after.phase == "role"


def some(scene: Scene, moves: list[str], count: int) -> list[str]:
    return sorted(scene.dice.sample(moves, min(count, len(moves))), key=moves.index)
