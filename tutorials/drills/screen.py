"""The drills as a screen: it starts runs, takes answers, and keeps the learner's state."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from markupsafe import Markup

from gamecore import definition
from tutorials.app.context import Answer, Context
from tutorials.drills import spot, views
from tutorials.drills.questions import Question, picked
from tutorials.drills.run import Run, subjects
from tutorials.drills.trainer import Trainer
from tutorials.drills.views.parts import tr
from widgets.screen import Screen, Visit

FORMAT = 1


class Drills(Screen):
    """Exercises on one game. In a notebook, progress is kept in the browser, as it is in the app.

    With `topic`, it opens on that topic's questions. `seed` fixes the questions, and `clock` gives the time.
    """

    def __init__(
        self,
        game: str,
        lang: str = "en",
        *,
        topic: str | None = None,
        seed: int | None = None,
        clock: Callable[[], float] = time.time,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang)
        self.game = definition(game).id
        self.context = context or Context(self.game, lang)
        self.alone = context is None
        self.clock = clock
        self.trainer = Trainer(self.game)
        self.run: Run | None = None
        self.picks: set[str] = set()  # the moves ticked so far
        self.beat = 0  # the move in view, while spotting
        self.unreadable = False
        self.prepared = False  # the next question has been made while the learner reads
        self._dice = Random(secrets.randbits(64) if seed is None else seed)
        if topic is not None:
            if topic not in self.trainer.syllabus.topics:
                raise ValueError(
                    f"unknown topic {topic!r}: use one of {', '.join(self.trainer.syllabus.topics)}"
                )
            self.on_start(f"topic:{topic}")

    @property
    def question(self) -> Question:
        assert self.run and self.run.recipe
        question = self.trainer.question(self.run.recipe)
        assert question
        return question

    @property
    def replay(self) -> spot.Replay:
        assert self.run and self.run.recipe
        return spot.make(self.game, self.run.recipe.seed)

    def render(self) -> Markup:
        return views.draw(self, self.run)

    # Taps

    def on_start(self, what: object) -> None:
        """`review`, `refresher`, `check`, `spot`, `topic:<id>` or `rule:<id>`."""
        mode, _, subject = str(what).partition(":")
        trainer, now = self.trainer, self.clock()
        plans = {
            "review": lambda: trainer.due(now),
            "refresher": lambda: trainer.weakest(now, self._dice),
            "check": trainer.check,
        }
        plan = plans[mode]() if mode in plans else [subject]
        if plan and all(each in subjects(mode, trainer) for each in plan):
            self.run = Run(mode, plan, self._dice.randrange(10**9))
            self._ask(self.run)

    def on_pick(self, move: object) -> None:
        if self._open() and self.question.form == "moves" and move in self.question.choices:
            self.picks ^= {str(move)}

    def on_answer(self, value: object) -> None:
        if not (self._open() and self.run):
            return
        question = self.question
        answer = self._read(question, value)
        self.unreadable = answer is None
        if answer is not None:
            matched = self.trainer.hear(question, answer, self.clock())
            self._mark(question.kind.id, answer, answer == question.truth, question.rules, matched)
            self.announce(views.spoken(self, self.run))

    def on_beat(self, number: object) -> None:
        if self.run and self.run.mode == "spot" and number in [str(n) for n in range(spot.LENGTH)]:
            self.beat = int(str(number))

    def on_accuse(self, _: object) -> None:
        if self.run and self.run.mode == "spot" and self.run.given is None:
            replay, given = self.replay, self.beat
            self.beat = replay.wrong
            if replay.rule in self.trainer.rules():
                self.trainer.memory.review(replay.rule, given == replay.wrong, self.clock())
            self._mark("spot", str(given), given == replay.wrong, (replay.rule,), "")
            self.announce(views.spoken(self, self.run))

    def on_tick(self, _: object) -> None:
        run, self.prepared = self.run, True
        if run and run.given is not None and not run.complete:
            recipe = run.following(self.trainer)
            if run.mode == "spot":
                spot.make(self.game, recipe.seed)

    def on_next(self, _: object) -> None:
        if self.run and self.run.given is not None:
            if self.run.complete:
                self.run.finished = True
            else:
                self._ask(self.run)

    def on_leave(self, _: object) -> None:
        self.run = None

    def _open(self) -> bool:
        return self.run is not None and self.run.mode != "spot" and self.run.given is None

    def _ask(self, run: Run) -> None:
        run.recipe, run.given, run.matched = run.following(self.trainer), None, ""
        self.picks, self.beat, self.unreadable = set(), 0, False

    def _read(self, question: Question, value: object) -> str | None:
        if question.form == "moves":
            return picked(self.picks)
        typed = str(value.get("answer", "") if isinstance(value, dict) else value).strip()
        if question.form == "number":
            return str(int(typed)) if typed.isdecimal() and len(typed) < 6 else None
        return typed if typed in question.choices else None

    def _mark(self, name: str, given: str, right: bool, rules: tuple[str, ...], matched: str) -> None:
        assert self.run
        self.run.marks.append(right)
        self.run.given, self.run.matched, self.prepared = given, matched, False
        self.context.report(
            Answer(self.game, f"drills/{name}", right, given, rules, matched, when=self.clock())
        )

    # The address, and the browser's storage

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self.trainer.hear_lessons(self.context.answers())
        wanted = query.get("drill", "")
        if wanted != (self.address() or {}).get("drill", ""):
            self.run = None
            self.on_start(wanted)

    def address(self) -> dict[str, str] | None:
        if self.alone or self.run is None:
            return None
        mode = self.run.mode
        return {"drill": f"{mode}:{self.run.plan[0]}" if mode in ("topic", "rule") else mode}

    def save(self) -> dict[str, Any]:
        return {"format": FORMAT, **self.trainer.save(), "run": self.run and self.run.save()}

    def restore(self, saved: dict[str, Any]) -> None:
        try:
            if saved["format"] != FORMAT:
                raise ValueError("another format")
            trainer = Trainer.restored(self.game, saved)
        except (KeyError, TypeError, AttributeError, OverflowError, ValueError) as error:
            raise ValueError(tr(self.lang, "damaged")) from error
        self.trainer, self.run = trainer, self._resumed(saved.get("run"), trainer)

    def _resumed(self, saved: Any, trainer: Trainer) -> Run | None:
        """The run in hand. One that cannot be made again is dropped: its answers have all been counted."""
        try:
            run = Run.restored(saved, trainer)
        except (KeyError, TypeError, ValueError):
            return None
        assert run.recipe
        if run.mode == "spot":
            return run if run.given in (None, *map(str, range(spot.LENGTH))) else None
        return run if trainer.question(run.recipe) else None

    def arrive(self, visit: Visit) -> None:
        self.absorb(visit.stored)
        opened = self.run
        self.context.restore(f"drills/{self.game}", self.restore)
        self.run = opened
        self.trainer.hear_lessons(self.context.answers())

    def absorb(self, stored: Mapping[str, Any]) -> None:
        self.context.absorb(stored)

    def slots(self) -> Mapping[str, Any]:
        """Alone in a notebook, keep what the app would: but only once there is an answer to keep."""
        kept = self.context.flush()
        return kept | {f"drills/{self.game}": self.save()} if "answers" in kept else kept
