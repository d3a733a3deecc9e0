"""Measure `tutorials.ask` on labelled questions: python benchmarks/ask.py [--misses] FILE...

A file is a YAML list of `{lang: en, game: port-royal, q: "...", rules: [ROY-end-1]}`. Any listed rule is
right, and an empty list means that the right answer is "I don't know".
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

import tutorials


def measure(questions: list[dict[str, Any]], misses: bool = False) -> dict[str, Counter[str]]:
    """Counts by language, and for `all`."""
    counts: dict[str, Counter[str]] = {}
    for asked in questions:
        found = [answer.rule for answer in tutorials.ask(asked["q"], game=asked["game"], lang=asked["lang"])]
        right = set(asked["rules"])
        if right:
            marks = {
                "answerable": 1,
                "first": bool(right & set(found[:1])),
                "three": bool(right & set(found[:3])),
            }
            marks["silent"] = not found
        else:
            marks = {"unanswerable": 1, "declined": not found}
        for group in (asked["lang"], "all"):
            counts.setdefault(group, Counter()).update({mark: int(n) for mark, n in marks.items()})
        if misses and not (marks.get("first") or marks.get("declined")):
            print(f"{asked['q']}\n    wanted {sorted(right)}, found {found[:3]}")
    return counts


def _share(count: int, total: int) -> str:
    return f"{count}/{total} {count / total:.0%}" if total else "-"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="print each question that was missed")
    args = parser.parse_args()
    questions = [asked for file in args.files for asked in yaml.safe_load(file.read_bytes())]

    began = time.process_time()
    measure(questions[:1])
    cold = time.process_time() - began
    counts = measure(questions, args.misses)
    began = time.process_time()
    measure(questions)
    warm = (time.process_time() - began) / len(questions)

    row = "{:<6}{:>14}{:>14}{:>18}{:>24}".format
    print(row("", "first", "first three", "wrongly silent", "unanswerable declined"))
    for group in sorted(counts, key=lambda group: (group == "all", group)):
        n = counts[group]
        answered = (_share(n[mark], n["answerable"]) for mark in ("first", "three", "silent"))
        print(row(group, *answered, _share(n["declined"], n["unanswerable"])))
    print(f"CPU: {cold:.2f} s for the first question, index included; then {warm * 1000:.1f} ms each")


if __name__ == "__main__":
    main()
