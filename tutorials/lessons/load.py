"""From a lesson's file to a `Lesson`. Only its shape is checked here; `check.py` plays it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from gamecore.parsing import Map, plain
from tutorials.lessons import source
from tutorials.lessons.fields import ID, Fields, unknown
from tutorials.lessons.model import Beat, Expression, Hint, Kind, Lesson, Step, Text, Trap
from tutorials.lessons.source import Fault, LessonError

MAX_STEPS = 60
MAX_MOVES = 40  # that a learner may make in one goal
RECAP = "recap"  # the address of a lesson's last page, so no step may have this id

_LESSON = ("format", "game", "title", "summary", "icon", "chapter", "values", "steps", "recap")
_ANY_STEP = "id say done rules values position from moves you zones highlight chart"
_KEYS: dict[Kind, list[str]] = {
    "goal": f"{_ANY_STEP} goal until within solution others then traps miss hints".split(),
    "ask": f"{_ANY_STEP} ask options then traps miss hints".split(),
    "watch": f"{_ANY_STEP} watch".split(),
    "guide": f"{_ANY_STEP} guide traps hints".split(),
    "read": _ANY_STEP.split(),
}

Borrow = Callable[[str, str], Lesson]  # from a game and a lesson's id to that lesson


def lesson_id(file: Path) -> str:
    """`09-captain.yaml` is the lesson `captain`."""
    return re.sub(r"^\d+-", "", file.stem.lower())


def load(file: Path, borrow: Borrow) -> Lesson:
    """Raises `LessonError` with every fault in the file's shape."""
    try:
        with file.open("rb") as stream:
            return parse(stream.read(source.MAX_BYTES + 1), lesson_id(file), borrow)
    except LessonError as error:
        raise LessonError(*error.faults, file=str(file)) from None


def parse(data: bytes, id: str, borrow: Borrow) -> Lesson:
    faults: list[Fault] = []
    top = Fields(source.read(data), 1, "a lesson", _LESSON, faults)
    top.need("format", "game", "steps", "recap")
    if top.word("format") not in ("", "1"):
        top.fault("format", "this release reads `format: 1` only")
    game, values = top.word("game").lower(), top.expressions("values")
    steps: dict[str, Step] = {}
    written = list(top.items("steps"))
    if "steps" in top and not 1 <= len(written) <= MAX_STEPS:
        top.fault("steps", f"a lesson has 1 to {MAX_STEPS} steps")
    for item, line in written[:MAX_STEPS]:
        if isinstance(item, Map) and "use" in item:
            step = _borrowed(
                Fields(item, line, "a borrowed step", ("use", "id", "say"), faults), game, borrow
            )
        else:
            step = _step(item, line, f"{game}/{id}", values, steps, faults)
        if step is None:
            continue
        if step.id in steps or step.id == RECAP or not ID.fullmatch(step.id):
            faults.append(
                Fault(line, f"a step needs an `id` of its own, such as `first-load` (not `{RECAP}`)")
            )
        steps[step.id] = step
    recap = tuple(top.text_of(item, line, "a point of the recap") for item, line in top.items("recap"))
    title, summary, chapter = top.required_text("title"), top.required_text("summary"), top.text("chapter")
    lesson = Lesson(
        id, game, title, summary, top.word("icon") or id, (*steps.values(),), recap, chapter, values
    )
    if faults:
        raise LessonError(*sorted(set(faults)))
    return lesson


def _borrowed(fields: Fields, game: str, borrow: Borrow) -> Step | None:
    lesson, _, name = fields.word("use").partition("/")
    try:
        step = borrow(game, lesson).step(name)
    except ValueError as error:
        fields.fault("use", f"cannot use this step: {error}")
        return None
    id, say = fields.word("id") or f"{lesson}-{name}", fields.text("say") or step.say
    return replace(step, id=id, say=say, borrowed=True, lines={"": fields.data.line})


def _step(
    item: Any,
    line: int,
    lesson: str,
    values: dict[str, Expression],
    earlier: dict[str, Step],
    faults: list[Fault],
) -> Step | None:
    keys = {key.strip().lower() for key in item} if isinstance(item, Map) else set()
    kind = next((kind for kind in _KEYS if kind in keys), None)
    everything = dict.fromkeys(key for known in _KEYS.values() for key in known)
    fields = Fields(item, line, "a step", everything, faults)
    if not keys:
        return None
    kind = kind or "read"
    for key in fields.data.keys() - _KEYS[kind]:
        owners = " or ".join(f"`{owner}`" for owner, known in _KEYS.items() if key in known)
        alone = "a step has only one of `goal`, `ask`, `watch` and `guide`"
        fields.fault(key, alone if key in _KEYS else f"`{key}` belongs in a step that has {owners}")
    if kind == "goal":
        fields.need("solution")
    if kind in ("goal", "ask", "guide"):
        fields.need("rules")
    parent = earlier.get(fields.word("from"))
    if "from" in fields and parent is None:
        fields.fault("from", unknown("earlier step", fields.word("from"), earlier))
    if "from" in fields and "position" in fields:
        fields.fault("from", "give `position` or `from`, not both")
    game, id, solution = lesson.partition("/")[0], fields.word("id"), fields.words("solution")
    chart = (
        fields.mapping("chart")
        if isinstance(fields.data.get("chart"), dict)
        else {"name": fields.word("chart")}
    )
    return Step(
        id=id,
        key=f"{lesson}/{id}",
        game=game,
        kind=kind,
        lines={"": line, **fields.data.lines},
        say=fields.required_text("say"),
        done=fields.text("done"),
        miss=fields.text("miss"),
        rules=fields.words("rules"),
        values=values | fields.expressions("values"),
        position={"game": game, "players": 3, **plain(fields.mapping("position"))},
        parent=parent,
        moves=fields.words("moves"),
        you=fields.word("you"),
        zones=fields.words("zones") if "zones" in fields else None,
        highlight=fields.words("highlight"),
        chart=plain(chart) if "chart" in fields else {},
        goal=fields.expression("goal"),
        until=fields.expression("until"),
        within=fields.number("within", MAX_MOVES) or (MAX_MOVES if "until" in fields else len(solution)),
        solution=solution,
        others=fields.words("others"),
        answer=fields.expression("ask"),
        options=_options(fields),
        then=fields.words("then"),
        beats=tuple(
            _beat(item, line, faults) for item, line in (*fields.items("watch"), *fields.items("guide"))
        ),
        traps=tuple(_trap(item, line, kind, faults) for item, line in fields.items("traps")),
        hints=tuple(_hint(item, line, faults) for item, line in fields.items("hints")),
    )


def _options(fields: Fields) -> dict[str, Text | None]:
    options = fields.data.get("options")
    if not isinstance(options, Map):
        return dict.fromkeys(fields.words("options"))
    return {key: text and fields.text_of(text, options.at(key), f"`{key}`") for key, text in options.items()}


def _beat(item: Any, line: int, faults: list[Fault]) -> Beat:
    if isinstance(item, str):
        return Beat(line, item)
    fields = Fields(item, line, "a move of the script", ("move", "say", "also", "zones"), faults)
    fields.need("move")
    zones = fields.words("zones") if "zones" in fields else None
    return Beat(line, fields.word("move"), fields.text("say"), fields.words("also"), zones)


def _trap(item: Any, line: int, kind: Kind, faults: list[Fault]) -> Trap:
    if isinstance(item, str) and kind != "ask":
        return Trap(line, (item,))
    known = ("answer", "say", "mistake") if kind == "ask" else ("moves", "when", "say", "mistake")
    fields = Fields(item, line, "a trap", known, faults)
    fields.need(*(known[:2] if kind == "ask" else known[:1]))
    when, answer = fields.expression("when"), fields.expression("answer")
    return Trap(line, fields.words("moves"), when, answer, fields.text("say"), fields.word("mistake"))


def _hint(item: Any, line: int, faults: list[Fault]) -> Hint:
    fields = Fields(item, line, "a hint", ("say", "rule", "highlight"), faults)
    if "rule" not in fields:
        fields.need("say")
    return Hint(line, fields.text("say"), fields.word("rule"), fields.words("highlight"))
