"""Play a lesson as its learners will, rightly and wrongly, in every language, and list its faults."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from gamecore import rulebook
from gamecore.text import LANGUAGES
from tutorials import courses
from tutorials.lessons import outside, wording
from tutorials.lessons.attempt import GO, Attempt, Goal, Question, Script, begin, play, solve, start_of
from tutorials.lessons.expressions import reads_the_game
from tutorials.lessons.fields import unknown
from tutorials.lessons.model import Lesson, Step, Text, Trap
from tutorials.lessons.scope import Scope
from tutorials.lessons.source import Fault, LessonError
from widgets.table import zones

MAX_WORDS = {"en": 50, "fr": 60, "ko": 50}
MAX_EXPLORED = 120  # lines of play tried in one goal


@dataclass
class Report:
    """The faults found, and for each step the answers that were tried."""

    faults: set[Fault] = field(default_factory=set)
    right: dict[str, list[str]] = field(default_factory=dict)
    wrong: dict[str, list[str]] = field(default_factory=dict)
    script: list[tuple[str, str, str, str]] = field(default_factory=list)  # step, language, part, words


def check(lesson: Lesson) -> Report:
    checker = _Checker(lesson)
    if lesson.game not in courses.games():
        checker.fault(1, unknown("game", lesson.game, courses.games()))
        return checker.report
    for part in ("title", "summary", "chapter"):
        checker.words(part, getattr(lesson, part))
    for step in lesson.steps:
        with checker.guard():
            checker.step(step)
    checker.current = None
    for point in lesson.recap:
        with checker.guard():
            checker.words("recap", point, Scope(start_of(lesson.steps[0])))
    return checker.report


class _Checker:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.report = lesson, Report()
        self.current: Step | None = None

    def fault(self, line: int, message: str) -> None:
        self.report.faults.add(Fault(line, message))

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except LessonError as error:
            self.report.faults.update(error.faults)

    def words(self, part: str, text: Text | None, scope: Scope | None = None) -> None:
        step = self.current
        for lang in LANGUAGES if text else ():
            assert text is not None
            with self.guard():
                said = wording.say(text, lang, self.lesson.game, (step or self.lesson).values, scope)
                self.report.script.append((step.id if step else "", lang, part, wording.plain(said)))
                count = sum(bool(re.search(r"\w", word)) for word in said.split())
                if not 0 < count <= MAX_WORDS[lang]:
                    self.fault(text.lines[lang], f"{count} words: write 1 to {MAX_WORDS[lang]}")
                if said.count("**") % 2:
                    self.fault(text.lines[lang], "a `**` is not closed")

    def step(self, step: Step) -> None:
        self.current = step
        self.names(step)
        attempt = begin(step)
        if attempt.you not in ("all", "", *attempt.game.names):
            raise LessonError(Fault(step.line("you"), unknown("player", attempt.you, attempt.game.names)))
        if attempt.game.over and step.kind in ("goal", "watch", "guide"):
            raise LessonError(Fault(step.line(), "the game is over before the step opens"))
        for zone in {*(step.zones or ()), *(zone for beat in step.beats for zone in beat.zones or ())}:
            if zone not in zones(attempt.game):
                self.fault(step.line("zones"), unknown("zone", zone, zones(attempt.game)))
        self.words("say", step.say, attempt.scope)
        wrong = self.report.wrong.setdefault(step.id, [])
        if isinstance(attempt, Goal):
            self.goal(step, attempt)
        elif isinstance(attempt, Question):
            self.question(step, attempt)
        elif step.kind in ("watch", "guide"):
            self.script(step)
        solved = solve(step)
        self.report.right[step.id] = [given for given in solved.inputs if given != GO]
        for hint in step.hints:
            self.words("hint", hint.say, attempt.scope.at_start())
        self.words("done", step.done, solved.scope)
        if step.is_task and not wrong:
            self.fault(step.line(), "no answer is wrong here: add a trap, or make the step a `watch`")
        if step.chart and (problem := outside.chart_problem(step, solved)):
            self.fault(step.line("chart"), problem)

    def names(self, step: Step) -> None:
        rules = [rule.id for rule in rulebook.rules(step.game)]
        named = [(rule, step.line("rules")) for rule in step.rules] + [(h.rule, h.line) for h in step.hints]
        for rule, line in named:
            if rule and rule not in rules:
                self.fault(line, unknown("rule", rule, rules))
        mistakes = outside.misconceptions(step.game)
        for trap in step.traps:
            if trap.mistake and trap.mistake not in mistakes:
                self.fault(trap.line, unknown("misconception", trap.mistake, mistakes))
        if step.position["game"] != step.game:
            raise LessonError(Fault(step.line("position"), f"this position is not one of {step.game}"))

    def failed(self, step: Step, attempt: Attempt, trap: Trap | None = None) -> None:
        """Note a wrong answer, and make sure that it has a reason which can be written out."""
        wrong = attempt.wrong
        assert wrong is not None
        first = wrong.given not in self.report.wrong[step.id]
        self.report.wrong[step.id] += [wrong.given] * first
        if wrong.trap and wrong.trap.say:
            if trap:
                self.words(f"trap {wrong.given}", wrong.trap.say, attempt.scope)
        elif not wrong.refusal and step.kind != "guide":
            if step.miss is None:
                self.fault(
                    step.line(), f"a wrong answer such as `{wrong.given}` has no reason: add `miss` or a trap"
                )
            elif not any(row[0] == step.id and row[2] == "miss" for row in self.report.script):
                self.words("miss", step.miss, attempt.scope)

    def goal(self, step: Step, fresh: Goal) -> None:
        if not step.until and fresh.holds(step.goal):
            raise LessonError(Fault(step.line("goal"), "the goal holds before any move is made"))
        attempt = follow(replace(step, then=()), step.solution)
        assert isinstance(attempt, Goal)
        if attempt.wrong and attempt.wrong.refusal:
            reason = f"`{attempt.wrong.given}` is refused: {attempt.wrong.refusal.text('en')}"
            raise LessonError(Fault(step.line("solution"), reason))
        if attempt.status != "solved" or tuple(attempt.mine) != step.solution:
            how = (
                "reaches the goal with"
                if attempt.status == "solved"
                else "does not reach the goal; it played"
            )
            played = ", ".join(attempt.game.moves[len(attempt.start.moves) :])
            raise LessonError(Fault(step.line("solution"), f"the solution {how} `{played}`"))
        for move in attempt.off_script:
            self.fault(step.line("others"), f"`{move}` is not legal when its turn comes")
        play(attempt.game, step.then, step.line("then"))
        for trap in step.traps:
            self.trap(step, trap)
            if any(line.status == "solved" for line in explore(replace(step, traps=()), trap.moves)):
                self.fault(trap.line, "the goal can still be reached after this trap, so it is not wrong")
        for line in explore(step):
            if line.status == "failed":
                self.failed(step, line)

    def trap(self, step: Step, trap: Trap) -> None:
        attempt = follow(step, trap.moves)
        if attempt.wrong is None or attempt.wrong.trap is not trap:
            self.fault(trap.line, f"`{', '.join(trap.moves)}` does not spring this trap")
        elif attempt.wrong.refusal and attempt.wrong.refusal.rule == "GEN-notation":
            self.fault(trap.line, attempt.wrong.refusal.text("en"))
        else:
            self.failed(step, attempt, trap)

    def question(self, step: Step, attempt: Question) -> None:
        assert step.answer is not None
        if step.answer.source in (*step.options, "yes", "no") or not reads_the_game(step.answer):
            self.fault(step.answer.line, "the answer must be computed from the game")
        if attempt.truth not in attempt.choices and (
            attempt.choices or not re.fullmatch(r"-?\d{1,9}", attempt.truth)
        ):
            raise LessonError(
                Fault(step.answer.line, f"the answer is `{attempt.truth}`, which `options` must offer")
            )
        for key, text in step.options.items():
            self.words(f"option {key}", text, attempt.scope)
            if not text and outside.option_name(attempt.game, key, "en") is None:
                self.fault(
                    step.line("options"), f"`{key}` is not a number, a player or a known id: give it a text"
                )
        for trap in step.traps:
            assert trap.answer is not None
            given = attempt.spell(trap.answer)
            if given == attempt.truth:
                self.fault(trap.line, f"this trap's answer, `{given}`, is the right one")
            elif (attempt.choices and given not in attempt.choices) or attempt.traps[given] is not trap:
                self.fault(trap.line, f"`{given}` is not on offer, or belongs to another trap")
            else:
                self.failed(step, begin(step, [given]), trap)
        for given in attempt.choices or [str(int(attempt.truth) + 1000)]:
            if given != attempt.truth:
                self.failed(step, begin(step, [given]))

    def script(self, step: Step) -> None:
        if not step.beats:
            raise LessonError(Fault(step.line(step.kind), "the script has no moves"))
        attempt = Script(step)
        for index, beat in enumerate(step.beats):
            play(attempt.game.copy(), [beat.move], beat.line)
            self.words(f"before {beat.move}", beat.say, attempt.scope)
            if attempt.waits_for == "learner":
                if beat.say is None and index > 0 and attempt.inputs[-1] == GO:
                    self.fault(beat.line, "this move is the learner's: `say` what to do")
                stray = next((move for move in attempt.game.legal_moves() if not beat.accepts(move)), None)
                if stray and attempt.give(stray):
                    self.failed(step, attempt)
            attempt.give(attempt.right() or GO)
        for trap in step.traps:
            self.trap(step, trap)


def follow(step: Step, moves: tuple[str, ...]) -> Attempt:
    """Make these moves, letting the others play in between, up to the first wrong one."""
    attempt = begin(step)
    for move in (*moves, None):
        while attempt.waits_for in ("clock", "tap"):
            attempt.give(GO)
        if move is None or attempt.status != "open" or attempt.give(move):
            break
    return attempt


def explore(step: Step, opening: tuple[str, ...] = ()) -> Iterator[Attempt]:
    """The finished lines of legal play after an opening, shortest first, as many as the limit allows."""
    lines = [opening]
    for line in lines:
        attempt = follow(step, line)
        if attempt.status != "open":
            yield attempt
        elif attempt.wrong is None:
            lines += [(*line, move) for move in attempt.game.legal_moves()][
                : max(0, MAX_EXPLORED - len(lines))
            ]
