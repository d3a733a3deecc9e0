"""The courses. Each is a folder of `course.yaml`, `aid.yaml`, `quick-start.yaml` and `NN-lesson.yaml`."""

from __future__ import annotations

import logging
from functools import cache, cached_property
from pathlib import Path

import gamecore
from gamecore.text import name
from tutorials.lessons import load, source, wording
from tutorials.lessons.fields import Fields, unknown
from tutorials.lessons.model import Lesson, Text
from tutorials.lessons.source import Fault, LessonError

QUICK_START = "quick-start"
_ROOT = Path(__file__).parent


class Course:
    """The lessons of one game. Each is read when first wanted."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.game = folder.name.replace("_", "-")
        files = [*sorted(folder.glob("[0-9]*-*.yaml")), *folder.glob(f"{QUICK_START}.yaml")]
        self.files = {load.lesson_id(file): file for file in files}
        self._read: dict[str, Lesson | None] = {}

    def title(self, lang: str) -> str:
        return name(self.game, "title", lang)

    def about(self, field: str, lang: str) -> str:
        """The `tagline`, the `about` or the `credit` of `course.yaml`."""
        return wording.say(self._texts[field], lang, self.game)

    @cached_property
    def _texts(self) -> dict[str, Text]:
        file, keys = self.folder / "course.yaml", ("tagline", "about", "credit")
        faults: list[Fault] = []
        fields = Fields(source.read(file.read_bytes()), 1, "a course", ("format", *keys), faults)
        texts = {key: fields.required_text(key) for key in keys}
        if faults:
            raise LessonError(*faults, file=str(file))
        return texts

    def lesson(self, id: str) -> Lesson:
        if id not in self.files:
            raise ValueError(unknown("lesson", id, self.files))
        if id not in self._read:
            self._read[id] = None
            try:
                self._read[id] = load.load(self.files[id], borrow)
            except BaseException:
                del self._read[id]
                raise
        if (lesson := self._read[id]) is None:
            raise ValueError(f"the lesson `{id}` borrows from itself")
        return lesson

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        """In reading order, without the quick start."""
        return tuple(filter(None, (self.sound(id) for id in self.files if id != QUICK_START)))

    def sound(self, id: str) -> Lesson | None:
        """The lesson, if there is one. A file that is being written must not take the course down with it."""
        try:
            return self.lesson(id) if id in self.files else None
        except LessonError as error:
            logging.getLogger("twoports").warning("A lesson is left out:\n%s", error)
            return None

    def after(self, id: str) -> Lesson | None:
        ids = [lesson.id for lesson in self.lessons]
        following = self.lessons[ids.index(id) + 1 :] if id in ids else ()
        return following[0] if following else None


@cache
def games() -> tuple[str, ...]:
    return tuple(
        game for game in gamecore.games() if (_ROOT / game.replace("-", "_") / "course.yaml").is_file()
    )


@cache
def course(game: str) -> Course:
    if game not in games():
        raise ValueError(unknown("game", game, games()))
    return Course(_ROOT / game.replace("-", "_"))


def borrow(game: str, lesson: str) -> Lesson:
    return course(game).lesson(lesson)
