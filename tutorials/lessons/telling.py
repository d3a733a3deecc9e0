"""What a step says at each moment: its text, its hints, the news and the verdict."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import rulebook
from gamecore.text import Catalogue
from tutorials.lessons import outside, wording
from tutorials.lessons.attempt import Attempt, Question, Script
from tutorials.lessons.model import Hint, Text
from tutorials.lessons.scope import Scope

if TYPE_CHECKING:
    from tutorials.lessons.runner import Runner

tr = Catalogue(Path(__file__).parent, "lesson")
POINT = Hint(0)  # the last hint: the next move itself


def hints_of(attempt: Attempt) -> list[Hint]:
    """The author's hints, then the step's first rule, then a finger on the next move."""
    step = attempt.step
    by_rule = [] if any(hint.rule for hint in step.hints) else [Hint(0, rule=rule) for rule in step.rules[:1]]
    return (
        [*step.hints] if step.kind == "guide" else [*step.hints, *by_rule, *[POINT] * (step.kind == "goal")]
    )


class Telling:
    def __init__(self, runner: Runner, attempt: Attempt) -> None:
        self.runner, self.attempt, self.step, self.lang = runner, attempt, attempt.step, runner.lang

    def say(self, text: Text, scope: Scope | None = None) -> str:
        return wording.say(text, self.lang, self.step.game, self.step.values, scope or self.attempt.scope)

    def rich(self, words: str) -> Markup:
        return wording.rich(words, self.lang, self.step.game if self.runner.classic else "")

    def closing(self) -> Text | None:
        """A finished script ends on its `done`, in the place of its last instruction."""
        finished = isinstance(self.attempt, Script) and self.attempt.status == "solved"
        return self.step.done if finished else None

    def told(self) -> list[str]:
        """The step's text; in a script, the latest thing that it has said."""
        attempt = self.attempt
        if closing := self.closing():
            return [self.say(closing)]
        opening = self.say(self.step.say, attempt.scope.at_start())
        if not isinstance(attempt, Script) or attempt.told is None:
            return [opening]
        return [*[opening] * (attempt.index == 0), self.say(*attempt.told)]

    def news(self, since: int) -> list[str]:
        return [text for event in self.attempt.game.events[since:] if (text := event.text(self.lang))]

    def message(self) -> tuple[str, list[str], str] | None:
        """The kind of notice to show, its sentences, and the rule behind it."""
        attempt, step, lang = self.attempt, self.step, self.lang
        if self.runner.unreadable:
            return "warn", [tr(lang, "whole-number")], ""
        if wrong := attempt.wrong:
            reasons = [wrong.refusal.text(lang)] if wrong.refusal else []
            if own := (wrong.trap and wrong.trap.say) or (not reasons and step.miss):
                reasons.append(self.say(own))
            if not reasons and step.kind == "guide":
                return (
                    "info",
                    [tr(lang, "off-script", move=attempt.game.describe(attempt.right() or "", lang))],
                    "",
                )
            return "bad", reasons or [tr(lang, "missed")], wrong.refusal.rule if wrong.refusal else ""
        if hint := self.runner.hint:
            return "warn", self.hint_words(hint), ""
        done = None if self.closing() else step.done
        if attempt.status == "solved" and (done or step.is_task):
            cheer = tr(lang, "shown" if self.runner.shown else "right", n=self.runner.index % 3)
            if isinstance(attempt, Question) and (self.runner.shown or attempt.truth not in ("yes", "no")):
                cheer = tr(
                    lang,
                    "answer-shown" if self.runner.shown else "answer-right",
                    answer=self.label(attempt.truth),
                )
            words = f"**{cheer}** " * step.is_task + (self.say(done) if done else "")
            return "good" if step.is_task else "info", [words], ""
        return None

    def hint_words(self, hint: Hint) -> list[str]:
        if hint is POINT:
            right = self.attempt.right()
            move = right and self.attempt.game.describe(right, self.lang)
            return [tr(self.lang, "try-move", move=move) if move else tr(self.lang, "try-afresh")]
        words = [self.say(hint.say, self.attempt.scope.at_start())] if hint.say else []
        return words + ([rulebook.rule(hint.rule).text(self.lang)] if hint.rule else [])

    def spoken(self, since: int | None = None) -> str:
        """For a screen reader: what has just happened, the verdict, and what a script says next."""
        attempt, message = self.attempt, self.message()
        parts = [*(self.news(since) if since is not None else ()), *(message[1] if message else ())]
        says_more = isinstance(attempt, Script) and attempt.status == "open" and attempt.beat.say
        if (says_more and not message) or self.closing():
            parts += self.told()
        return wording.plain(" ".join(parts))

    def label(self, option: str) -> str:
        if text := self.step.options.get(option):
            return self.say(text, self.attempt.scope.at_start())
        if option in ("yes", "no"):
            return tr(self.lang, option)
        return outside.option_name(self.attempt.game, option, self.lang) or option
