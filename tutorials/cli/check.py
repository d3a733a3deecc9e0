"""Check lesson files, and solve them.

Each fault is reported with its line. Every step is solved, written out in every language, and failed by
wrong answers. A course's folder stands for all its lessons and its player aid.
"""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from gamecore.text import LANGUAGES

if TYPE_CHECKING:
    from tutorials.lessons.check import Report
    from tutorials.lessons.model import Lesson


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--show", choices=LANGUAGES, help="print the lesson as it reads in this language")


def run(args: argparse.Namespace) -> int:
    from tutorials.lessons.source import LessonError

    files = [
        file for path in args.files for file in (sorted(path.glob("*.yaml")) if path.is_dir() else [path])
    ]
    files = [file for file in files if file.name != "course.yaml"]
    if not files:
        raise ValueError(f"there is no lesson in {args.files[0]}")
    faulty = False
    for file in files:
        try:
            print(f"{file}: {_aid(file) if file.name == 'aid.yaml' else _lesson(file, args.show)}")
        except LessonError as error:
            faulty = True
            print(LessonError(*error.faults, file=str(file)))
    return int(faulty)


def _aid(file: Path) -> str:
    from tutorials.lessons import aid

    game = file.resolve().parent.name.replace("_", "-")
    sections = [aid.read(file.read_bytes(), game, lang) for lang in LANGUAGES]
    return f"ok, {len(sections[0])} sections in {', '.join(LANGUAGES)}"


def _lesson(file: Path, show: str | None) -> str:
    from tutorials import courses
    from tutorials.lessons import check, load, timing
    from tutorials.lessons.source import LessonError

    lesson = load.load(file, courses.borrow)
    report = check.check(lesson)
    if show:
        _show(lesson, report, show)
    if report.faults:
        raise LessonError(*sorted(report.faults))
    wrong = sum(map(len, report.wrong.values()))
    solved = f"{len(lesson.steps)} steps solved in {', '.join(LANGUAGES)}"
    return f"ok, {solved}; {wrong} wrong answers fail; about {timing.minutes(lesson)} min"


def _show(lesson: Lesson, report: Report, lang: str) -> None:
    for step in (*(step.id for step in lesson.steps), ""):
        print(f"\n[{step or lesson.id}]", ", ".join(report.right.get(step, ())))
        for part, words in dict.fromkeys((p, w) for s, x, p, w in report.script if (s, x) == (step, lang)):
            print(f"  {part}: {words}")
