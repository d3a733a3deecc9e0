"""How long a lesson takes: an estimate from its length, not a measurement of people."""

import re
from functools import cache

from tutorials.lessons.model import Lesson, Step, Text

WORDS_A_MINUTE = 180
SECONDS_A_TAP = 3
SECONDS_OF_THOUGHT = 10  # for each goal or question


@cache
def minutes(lesson: Lesson) -> int:
    """For a learner who reads the English text and answers right the first time."""
    seconds = sum(map(_seconds, lesson.steps)) + _reading(*lesson.recap)
    return max(1, round(seconds / 60))


def _seconds(step: Step) -> float:
    beats = [beat.say for beat in step.beats]
    taps = 1 + len(step.solution) + (step.kind == "ask") + sum(say is not None for say in beats)
    thought = SECONDS_OF_THOUGHT * (step.kind in ("goal", "ask"))
    return _reading(step.say, step.done, *beats) + taps * SECONDS_A_TAP + thought


def _reading(*texts: Text | None) -> float:
    """A placeable such as `{ COUNT($n, "coins") }` is read as two words."""
    patterns = (re.sub(r"\{[^{}]*\}", "two words", text.patterns["en"]) for text in texts if text)
    return sum(len(pattern.split()) for pattern in patterns) * 60 / WORDS_A_MINUTE
