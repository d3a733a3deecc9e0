"""One learner's try at one step. The engine plays every move; this decides when the step is won or lost."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import gamecore
from gamecore import Game, Refusal
from tutorials.lessons.expressions import evaluate
from tutorials.lessons.model import Beat, Expression, Step, Text, Trap
from tutorials.lessons.scope import Scope
from tutorials.lessons.source import Fault, LessonError

MAX_INPUTS = 400
GO = ""  # the input that lets the next scripted or automatic move be played


@dataclass(frozen=True)
class Wrong:
    """A wrong answer. With no refusal and no trap, its reason is the step's `miss`."""

    given: str
    refusal: Refusal | None = None
    trap: Trap | None = None


class Attempt:
    """A step with nothing to do, and the base of the other kinds.

    Everything happens through `give`: a move, an answer, or `GO`. So `inputs` replays the attempt.
    """

    def __init__(self, step: Step) -> None:
        self.step = step
        self.start = start_of(step)
        self.game = self.start.copy()
        self.you = step.you or self.start.to_move or ""
        self.inputs: list[str] = []
        self.status: Literal["open", "solved", "failed"] = "solved" if step.kind == "read" else "open"
        self.wrong: Wrong | None = None
        self.seen = len(self.game.events)  # the events from here on are news

    @property
    def scope(self) -> Scope:
        return Scope(self.game, self.start, lambda: end_of(self.step))

    @property
    def waits_for(self) -> Literal["learner", "tap", "clock", "nothing"]:
        """`tap` and `clock` both mean `GO`: when the learner has read, or after a short pause."""
        return "learner" if self.status == "open" else "nothing"

    def give(self, given: str) -> Wrong | None:
        """Take an input. One that comes out of turn is ignored."""
        if self.status != "open" or (given == GO) == (self.waits_for == "learner"):
            return None
        self.wrong = None
        if given != GO:
            self.seen = len(self.game.events)
        if self._take(given):
            self.inputs.append(given)
        return self.wrong

    def right(self) -> str | None:
        """The input that the author's solution has next, or `None` if the learner has left it."""
        return GO

    def _take(self, given: str) -> bool:
        """Whether the input changed anything."""
        return False

    def _is_yours(self) -> bool:
        return self.you in ("all", self.game.to_move)

    def _automatic(self) -> str:
        """What another player does when the script does not say: as little as possible."""
        legal = self.game.legal_moves()
        return next((move for move in ("pass", "stop") if move in legal), legal[0])

    def _solve(self) -> None:
        self.status = "solved"
        for move in self.step.then:
            if self.game.why_not(move) is None:  # another solution than the author's may have ruled it out
                self.game.play(move)


class Goal(Attempt):
    """Make moves until the goal holds. Any way there is right."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.mine: list[str] = []
        self.off_script: list[str] = []  # scripted moves that the learner's play had ruled out
        self._script = list(step.others)

    @property
    def waits_for(self) -> Literal["learner", "tap", "clock", "nothing"]:
        return "clock" if self.status == "open" and not self._is_yours() else super().waits_for

    def right(self) -> str | None:
        done, rest = self.step.solution[: len(self.mine)], self.step.solution[len(self.mine) :]
        if self.waits_for == "clock":
            return GO
        return rest[0] if rest and tuple(self.mine) == done else None

    def _take(self, given: str) -> bool:
        if given == GO:
            scripted = self._script.pop(0) if self._script else ""
            if scripted and self.game.why_not(scripted):
                self.off_script.append(scripted)
                scripted = ""
            self.game.play(scripted or self._automatic())
        elif refusal := self.game.why_not(given):
            self.wrong = Wrong(given, refusal, _trap_at(self.step, [*self.mine, given]))
            return False
        else:
            self.game.play(given)
            self.mine.append(self.game.moves[-1])
        self._judge()
        return True

    def holds(self, expression: Expression | None) -> bool:
        return expression is not None and bool(evaluate(expression, Scope(self.game, self.start)))

    def _judge(self) -> None:
        step = self.step
        others_go_on = not self._is_yours() and bool(step.until or self._script)
        spent = len(self.mine) >= step.within and not others_go_on
        ended = spent or self.game.over or self.holds(step.until) or len(self.inputs) >= MAX_INPUTS - 1
        if (ended or not step.until) and self.holds(step.goal):
            self._solve()
            return
        trap = _trap_at(step, self.mine)
        if trap is None or trap.when:
            trap = next((trap for trap in step.traps if self.holds(trap.when)), None)
        if trap or ended:
            self.status, self.wrong = "failed", Wrong(", ".join(self.mine), None, trap)


class Question(Attempt):
    """Predict a number, a yes or no, or one of some options. The engine then plays it out."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        assert step.answer is not None
        self._outcome = self.scope.at_end()
        self.truth = self.spell(step.answer)

    def spell(self, answer: Expression) -> str:
        """An answer as the learner would give it."""
        bare = answer.source in self.step.options or answer.source in ("yes", "no")
        value: Any = answer.source if bare else evaluate(answer, self._outcome)
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    @property
    def choices(self) -> list[str]:
        """The answers on offer; none if the learner types a number."""
        if self.step.options:
            return list(self.step.options)
        if self.truth in ("yes", "no"):
            return ["yes", "no"]
        small = [str(n) for n in range(10)]
        return small if {self.truth, *self.traps} <= set(small) else []

    @property
    def traps(self) -> dict[str, Trap]:
        return {self.spell(trap.answer): trap for trap in reversed(self.step.traps) if trap.answer}

    def right(self) -> str | None:
        return self.truth

    def _take(self, given: str) -> bool:
        given = unicodedata.normalize("NFKC", given).strip()
        if given not in self.step.options and re.fullmatch(r"[+-]?[0-9]{1,9}", given):
            given = str(int(given))
        if given != self.truth:
            self.wrong = Wrong(given, None, self.traps.get(given))
            return False
        self._solve()
        return True


class Script(Attempt):
    """Follow the author's moves: watching all of them, or in a guided round making one's own."""

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.index = 0
        self.mine: list[str] = []
        self.told: tuple[Text, Scope] | None = None  # the latest words of the script, and the game they fit
        self.zones = step.zones
        self._arrive()

    @property
    def beat(self) -> Beat:
        return self.step.beats[self.index]

    @property
    def waits_for(self) -> Literal["learner", "tap", "clock", "nothing"]:
        if self.status != "open":
            return "nothing"
        if self.step.kind == "guide" and self._is_yours():
            return "learner"
        return "tap" if self.beat.say or self.index == 0 else "clock"

    @property
    def coming(self) -> str:
        """The script's next move, unless an `also` has ruled it out."""
        return self.beat.move if self.game.why_not(self.beat.move) is None else self._automatic()

    def right(self) -> str | None:
        return self.coming if self.waits_for == "learner" else GO

    def _take(self, given: str) -> bool:
        if given == GO:
            if self.waits_for == "tap":
                self.seen = len(self.game.events)
            self.game.play(self.coming)
        else:
            refusal, on_script = self.game.why_not(given), self.game.why_not(self.beat.move) is None
            if refusal or (on_script and not self.beat.accepts(given)):
                self.wrong = Wrong(given, refusal, _trap_at(self.step, [*self.mine, given]))
                return False
            self.game.play(given)
            self.mine.append(given)
        self.index += 1
        self._arrive()
        return True

    def _arrive(self) -> None:
        if self.index == len(self.step.beats) or self.game.over:
            self.status = "solved"
            return
        if self.beat.say:
            self.told = self.beat.say, self.scope.after([])
        if self.beat.zones is not None:
            self.zones = self.beat.zones


def _trap_at(step: Step, moves: list[str]) -> Trap | None:
    return next((trap for trap in step.traps if trap.moves == tuple(moves)), None)


def begin(step: Step, inputs: Iterable[str] = ()) -> Attempt:
    """A new attempt, with these inputs already given."""
    kinds = {"goal": Goal, "ask": Question, "watch": Script, "guide": Script}
    attempt = kinds.get(step.kind, Attempt)(step)
    for given in inputs:
        attempt.give(given)
    return attempt


def solve(step: Step) -> Attempt:
    """An attempt that follows the author's solution as far as it goes."""
    attempt = begin(step)
    while attempt.status == "open" and (given := attempt.right()) is not None and not attempt.give(given):
        pass
    return attempt


def play(game: Game, moves: Iterable[str], line: int) -> Game:
    """Play an author's moves; a refused one is a fault of the lesson."""
    for move in moves:
        if refusal := game.why_not(move):
            raise LessonError(Fault(line, f"`{move}` is refused: {refusal.text('en')}"))
        game.play(move)
    return game


@lru_cache(maxsize=64)
def start_of(step: Step) -> Game:
    """The game as the step opens. It is shared: copy it before playing."""
    try:
        game = end_of(step.parent).copy() if step.parent else gamecore.from_position(dict(step.position))
    except gamecore.PositionError as error:
        raise LessonError(Fault(step.line("position"), str(error))) from None
    return play(game, step.moves, step.line("moves"))


@lru_cache(maxsize=64)
def end_of(step: Step) -> Game:
    """The game after the author's solution. It is shared too."""
    return (
        play(start_of(step).copy(), step.then, step.line("then")) if step.kind == "ask" else solve(step).game
    )
