"""The lesson that the address names."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from tutorials import courses
from tutorials.app.context import Context
from tutorials.app.progress import Progress
from tutorials.lessons.runner import Runner
from widgets.screen import Screen


class LessonPage(Screen):
    """Holds the runner of the lesson in hand, and changes it when the address does."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.lang)
        self.context = context
        self.runner = self._runner(context.query["lesson"])

    def _runner(self, lesson: str) -> Runner:
        return Runner(courses.course(self.context.game).lesson(lesson), self.context)

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        if query["lesson"] != self.runner.lesson.id:
            self.runner = self._runner(query["lesson"])
        self.runner.navigate(query)
        Progress(self.context).visit(self.context.game, query["lesson"])

    def restore(self, saved: dict[str, Any]) -> None:
        if saved.get("lesson") == self.runner.lesson.id:
            self.runner.restore(saved)

    def render(self) -> Markup:
        return self.runner.render()

    def act(self, action: str, value: Any = None) -> None:
        self.runner.act(action, value)

    def save(self) -> dict[str, Any]:
        return self.runner.save()

    def address(self) -> dict[str, str]:
        return self.runner.address()

    def title(self) -> str:
        return self.runner.title()


page = LessonPage
