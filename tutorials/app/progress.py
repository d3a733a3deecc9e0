"""Which steps the learner has finished, and where they were last. Kept in the `progress` slot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tutorials.app.context import Context

if TYPE_CHECKING:
    from tutorials.courses import Course
    from tutorials.lessons.model import Lesson, Step

NEW, HELPED, ALONE = 0, 1, 2  # a step's mark, which only ever rises


def marks_in(slot: dict[str, Any]) -> dict[str, int]:
    """The marks in a stored slot, by `game/lesson/step`, without whatever is damaged."""
    marks = slot.get("steps")
    return {k: v for k, v in marks.items() if v in (HELPED, ALONE)} if isinstance(marks, dict) else {}


def merged(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Two progress slots as one, with the better mark for each step."""
    mine, other = marks_in(ours), marks_in(theirs)
    steps = {step: max(mine.get(step, NEW), other.get(step, NEW)) for step in mine | other}
    return ours | theirs | {"format": 1, "steps": steps}


class Progress:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._marks = marks_in(context.read("progress"))

    def mark(self, step: Step) -> int:
        return self._marks.get(step.key, NEW)

    def finish(self, step: Step, mark: int) -> None:
        if mark > self.mark(step):
            self._marks[step.key] = mark
            self._write(steps=self._marks)

    def done(self, lesson: Lesson) -> int:
        return sum(self.mark(step) > NEW for step in lesson.steps)

    def count(self, course: Course) -> tuple[int, int]:
        """The steps finished, and the steps in all."""
        return sum(map(self.done, course.lessons)), sum(len(lesson.steps) for lesson in course.lessons)

    def visit(self, game: str, lesson: str) -> None:
        others = [pair for pair in self.recent() if pair[0] != game]
        self._write(recent=[[game, lesson], *map(list, others)])

    def recent(self) -> list[tuple[str, str]]:
        """The lesson last open in each game, the latest first."""
        pairs = self._context.read("progress").get("recent")
        pairs = pairs if isinstance(pairs, list) else []
        return [(p[0], p[1]) for p in pairs if isinstance(p, list) and list(map(type, p)) == [str, str]]

    def next_lesson(self, course: Course) -> Lesson | None:
        """Where "continue" leads: the lesson last open if it is unfinished, or else the next that is."""
        last = dict(self.recent()).get(course.game, "")
        ids = [lesson.id for lesson in course.lessons]
        start = ids.index(last) if last in ids else 0
        order = filter(None, [course.sound(last), *course.lessons[start:], *course.lessons])
        return next((lesson for lesson in order if self.done(lesson) < len(lesson.steps)), None)

    def _write(self, **change: object) -> None:
        self._context.write("progress", self._context.read("progress") | change | {"format": 1})
