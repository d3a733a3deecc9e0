"""A lesson in a notebook cell. Its progress is the same that the app keeps in this browser."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from tutorials import courses
from tutorials.app.context import Context
from tutorials.lessons import check, load
from tutorials.lessons.model import Lesson
from tutorials.lessons.runner import Runner
from tutorials.lessons.source import LessonError
from widgets import display
from widgets.screen import Screen, Visit


def lesson(game: str, id: str | Path, step: str | None = None) -> Screen:
    """A lesson to work through, from `step` or else from the first step that is not finished.

    `id` may be a lesson file of your own. It is read afresh, and checked as `twoports check` does.
    """
    course, own = courses.course(game), Path(id).suffix.lower() in (".yaml", ".yml")
    found = _checked(Path(id).expanduser(), game) if own else course.lesson(str(id))
    context = Context(game, display.defaults.lang)
    return _Lesson(Runner(found, context, alone=True), {"step": found.step(step).id} if step else {})


def _checked(file: Path, game: str) -> Lesson:
    found = load.load(file, courses.borrow)
    if found.game != game:
        raise ValueError(f"{file} is a lesson of {found.game}, not of {game}")
    if faults := check.check(found).faults:
        raise LessonError(*sorted(faults), file=str(file))
    return found


class _Lesson(Screen):
    def __init__(self, runner: Runner, start: dict[str, str]) -> None:
        super().__init__(runner.lang)
        self.runner, self._start, self._touched = runner, start, False
        runner.navigate(start)

    def render(self) -> Markup:
        return self.runner.render()

    def act(self, action: str, value: Any = None) -> None:
        self._touched = True
        self.runner.act(action, value)

    def arrive(self, visit: Visit) -> None:
        self.absorb(visit.stored)
        if not self._touched:
            self.runner.navigate(self._start)

    def absorb(self, stored: Mapping[str, Any]) -> None:
        self.runner.context.absorb(stored)

    def slots(self) -> Mapping[str, Any]:
        return self.runner.context.flush()
