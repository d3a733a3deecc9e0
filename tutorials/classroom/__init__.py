"""What the teacher sees. Lessons and drills report here; outside a class the reports go nowhere."""

from collections.abc import Callable, Iterable
from typing import Any

__all__ = ["answered", "arrived"]

listeners: list[Callable[[dict[str, Any]], None]] = []


def arrived(game: str, page: str, step: str = "", done: int = 0, total: int = 0) -> None:
    """The learner is on `page` (a lesson's id, or a page of the app), with `done` of `total` steps behind."""
    _report({"kind": "place", "game": game, "page": page, "step": step, "done": done, "total": total})


def answered(
    game: str, question: str, correct: bool, *, given: str = "", rules: Iterable[str] = (), mistake: str = ""
) -> None:
    """The learner answered. Call this before the verdict is drawn: what they see has then been stored.

    `question` is `<lesson>/<step>` or `drills/<kind>`, and `mistake` the id of the misconception shown.
    """
    facts = {"game": game, "question": question, "correct": correct, "given": given}
    _report({"kind": "answer", **facts, "rules": list(rules), "mistake": mistake})


def _report(report: dict[str, Any]) -> None:
    for listener in listeners:
        listener(report)
