"""A lesson on screen: the step in hand, the help that has been given, and the learner's progress."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from tutorials.app.context import Answer, Context
from tutorials.app.progress import ALONE, HELPED, NEW, Progress
from tutorials.lessons import recap, wording
from tutorials.lessons.attempt import GO, MAX_INPUTS, Attempt, Question, begin
from tutorials.lessons.load import RECAP
from tutorials.lessons.model import Hint, Lesson
from tutorials.lessons.telling import Telling, hints_of, tr
from tutorials.lessons.view import StepView
from widgets.screen import Screen


class Runner(Screen):
    """Takes a learner through one lesson. `alone` is for a notebook, where there is no app to link to."""

    def __init__(self, lesson: Lesson, context: Context, *, alone: bool = False) -> None:
        super().__init__(context.lang)
        self.lesson, self.context, self.alone = lesson, context, alone
        self.classic = context.classic
        self.opened = 0  # how often a step has been opened or begun again, which tells the page to refocus
        self.open(0)

    def open(self, index: int) -> None:
        """Go to a step, or one past the last for the recap."""
        self.index = index
        self.attempt: Attempt | None = None
        self.hints = self.slips = 0
        self.tried: list[str] = []  # wrong answers to the question in hand
        self.shown = False  # the solution is being played, or has been
        if index < len(self.lesson.steps):
            self._begin()

    def _begin(self) -> None:
        self.attempt = begin(self.lesson.steps[self.index])
        self.opened += 1
        self.chart_open = self.hint_open = self.unreadable = False

    @property
    def step_id(self) -> str:
        return self.attempt.step.id if self.attempt else RECAP

    @property
    def hint(self) -> Hint | None:
        """The latest hint, while it is on show."""
        hints = hints_of(self.attempt)[: self.hints] if self.attempt and self.hint_open else []
        return hints[-1] if hints else None

    def render(self) -> Markup:
        return StepView(self, self.attempt).draw() if self.attempt else recap.draw(self)

    def title(self) -> str:
        return wording.say(self.lesson.title, self.lang, self.lesson.game)

    def address(self) -> dict[str, str]:
        return {"lesson": self.lesson.id, "step": self.step_id}

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        """With no step named, go to the first that is not finished."""
        if not self._open_named(query.get("step")):
            progress = Progress(self.context)
            index = next((i for i, step in enumerate(self.lesson.steps) if progress.mark(step) == NEW), 0)
            if index != self.index:
                self.open(index)

    def _open_named(self, step_id: object) -> bool:
        ids = [*(step.id for step in self.lesson.steps), RECAP]
        if isinstance(step_id, str) and step_id in ids and step_id != self.step_id:
            self.open(ids.index(step_id))
        return step_id in ids

    def save(self) -> dict[str, Any]:
        inputs = list(self.attempt.inputs) if self.attempt else []
        help = {"hints": self.hints, "slips": self.slips, "shown": self.shown}
        return {"format": 1, **self.address(), "inputs": inputs, **help}

    def restore(self, saved: dict[str, Any]) -> None:
        """A lesson may have been rewritten since: moves that no longer fit are simply not made."""
        inputs, counts = saved.get("inputs"), (saved.get("hints"), saved.get("slips"))
        readable = (
            isinstance(inputs, list) and len(inputs) <= MAX_INPUTS and all(type(x) is str for x in inputs)
        )
        if saved.get("format") != 1 or not readable or not all(type(n) is int and n >= 0 for n in counts):
            raise ValueError("this is not a saved lesson of format 1")
        if self._open_named(saved.get("step")) and self.attempt:
            self.attempt = begin(self.attempt.step, saved["inputs"])
            self.hints, self.slips, self.shown = saved["hints"], saved["slips"], saved.get("shown") is True

    # Taps.

    def on_move(self, move: object) -> None:
        if isinstance(move, str) and move and not self.shown and not isinstance(self.attempt, Question):
            self._give(move[:200])

    def on_answer(self, value: object) -> None:
        given = value.get("answer") if isinstance(value, dict) else value
        if isinstance(given, str) and isinstance(self.attempt, Question) and not self.shown:
            if self.attempt.choices:
                readable = given in self.attempt.choices
            else:
                given = unicodedata.normalize("NFKC", given).strip()
                readable = bool(re.fullmatch(r"[+-]?[0-9]{1,9}", given))
            self.unreadable = not readable
            if readable:
                self._give(given)
            else:
                self.announce(tr(self.lang, "whole-number"))

    def on_play(self, _: object) -> None:
        if self.attempt and self.attempt.waits_for == "tap":
            self._give(GO)

    def on_tick(self, _: object) -> None:
        if self.attempt and self.attempt.waits_for == "clock":
            self._give(GO)
        elif self.attempt and self.shown and self.attempt.waits_for == "learner":
            right = self.attempt.right()
            self.shown = right is not None and self.attempt.step.kind != "guide"  # a guide shows one move
            if right is not None:
                self._give(right, by_learner=False)

    def on_hint(self, _: object) -> None:
        if self.attempt and self.attempt.step.is_task and self.attempt.status != "solved":
            if self.attempt.status == "failed":
                self._begin()
            self.attempt.wrong = None
            self.hints, self.hint_open = min(self.hints + 1, len(hints_of(self.attempt))), True
            self.announce(Telling(self, self.attempt).spoken())

    def on_show(self, _: object) -> None:
        """Play the solution, a move at a time."""
        if self.attempt and self.attempt.step.is_task:
            if self.attempt.step.kind != "guide":
                self._begin()
            self.attempt.wrong = None
            self.shown, self.hint_open, self.hints = True, False, max(self.hints, 1)

    def on_retry(self, _: object) -> None:
        if self.attempt and self.attempt.status == "solved":
            self.open(self.index)
        elif self.attempt:
            self._begin()
            self.shown = False

    def on_dismiss(self, _: object) -> None:
        if self.attempt and self.attempt.status == "open":
            self.attempt.wrong, self.hint_open = None, False

    def on_chart(self, _: object) -> None:
        self.chart_open = not self.chart_open

    def on_step(self, step_id: object) -> None:
        """Go to any step. Leaving a step that only asks to be read finishes it."""
        if self.attempt and self.attempt.step.kind == "read" and step_id != self.step_id:
            Progress(self.context).finish(self.attempt.step, ALONE)
        self._open_named(step_id)

    def _give(self, given: str, by_learner: bool = True) -> None:
        attempt = self.attempt
        if attempt is None or attempt.status != "open" or (given == GO) == (attempt.waits_for == "learner"):
            return
        step, heard = attempt.step, len(attempt.game.events)
        helped = self.shown or bool(self.hints or self.slips)
        wrong = attempt.give(given)
        self.hint_open = False
        answer = Answer(step.game, step.key.partition("/")[2], True, "", step.rules, helped=helped)
        if wrong:
            self.slips += 1
            self.tried.append(wrong.given)
            rules = (wrong.refusal.rule,) if wrong.refusal else step.rules
            if wrong.refusal or wrong.trap or step.kind != "guide":  # straying from a guide breaks no rule
                mistake = wrong.trap.mistake if wrong.trap else ""
                self.context.report(
                    replace(answer, correct=False, given=wrong.given, rules=rules, mistake=mistake)
                )
        elif attempt.waits_for == "nothing":
            Progress(self.context).finish(step, HELPED if helped else ALONE)
            if step.is_task and by_learner and not self.shown:
                self.context.report(replace(answer, given=", ".join(filter(None, attempt.inputs))))
        self.announce(Telling(self, attempt).spoken(heard))
