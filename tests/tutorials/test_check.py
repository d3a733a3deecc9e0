"""`twoports check`, on the lesson that docs/write-a-lesson.md gives, and on broken copies of it."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorials import courses
from tutorials.cli import main
from tutorials.lessons import check, load
from tutorials.lessons.attempt import begin
from tutorials.lessons.source import LessonError

MANUAL = Path(__file__).parents[2] / "docs" / "write-a-lesson.md"
LESSON = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture
def checked(tmp_path, capsys):
    def run(content, *flags):
        file = tmp_path / "08-selling.yaml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["check", str(file), *flags])
        return status, capsys.readouterr().out.replace(str(file), "FILE")

    return run


def line_of(words, text=LESSON):
    return text[: text.index(words)].count("\n") + 1


def test_the_manuals_lesson_is_solved_and_shown(checked):
    status, said = checked(LESSON, "--show", "fr")
    assert status == 0 and "2 wrong answers fail" in said and "rapporte 1\u00a0Peso" in said


@pytest.mark.parametrize(
    "saved",
    [
        LESSON.encode("utf-8-sig"),
        LESSON.encode("utf-16"),
        LESSON.replace("\n", "\r\n"),
        LESSON.replace("\n    ", "\n\t\t"),
        "\n\n" + LESSON.replace("steps:", "Steps:") + "\n\n",
        f"```yaml\n{LESSON}```\n",
        LESSON.replace("game: ", "game:\u00a0").replace("\n    say", "\n\u00a0\u00a0\u00a0\u00a0say"),
    ],
    ids=["bom", "utf-16", "crlf", "tabs", "capitals", "fenced", "no-break-spaces"],
)
def test_a_file_reads_the_same_however_it_was_saved(checked, saved):
    assert checked(saved) == checked(LESSON)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format: 1", "format: 2", "reads `format: 1` only"),
        ("zones:", "zone:", "did you mean `zones`?"),
        ("[shop, player:A]", "[shopp]", "did you mean `shop`?"),
        ("PR-trader-3", "PR-tradr-3", "did you mean `PR-trader-3`?"),
        ("corn: 1, coffee", "corn: 99, coffee", "99"),
        ("[role trader]", "[role trader, sell sugar]", "`sell sugar` is refused"),
        ("[sell corn]", "[pass]", "does not reach the goal"),
        ("[sell corn]", "[sell coffee]", "`sell coffee` is refused"),
        ("[sell coffee]", "[sell corn]", "does not spring this trap"),
        ("goal: gain(A.coins) >= 1", "goal: A.coins >= 0", "holds before any move"),
        ("goal: gain(A.coins) >= 1", "goal: gain(A.coin) >= 1", "did you mean `coins`?"),
        ("goal: gain(A.coins) >= 1", "goal: open('x')", "unknown function `open`"),
        ("goal: gain(A.coins) >= 1", "goal: state.__class__", "has no `__class__`"),
        ("You chose the Trader", "word " * 50, "words: write 1 to 50"),
        ("**Gagnez un Peso.**", "**Gagnez un Peso.", "`**` is not closed"),
        ("rapporte { COUNT($n", "rapporte { COUNT($m", "unknown value `m`"),
        (", ko: 상인}", "}", "needs `ko`"),
        ("You chose the Trader", "Note: you chose", "not valid YAML"),
    ],
)
def test_a_fault_is_reported_with_its_line(checked, old, new, said):
    status, report = checked(LESSON.replace(old, new, 1))
    assert status == 1
    assert any(line.startswith(f"FILE:{line_of(old)}: ") and said in line for line in report.splitlines()), (
        report
    )


def test_all_faults_of_shape_are_reported_at_once(checked):
    _, report = checked(LESSON.replace("zones:", "zone:").replace("summary:", "sumary:"))
    assert {line_of("zones:"), line_of("summary:")} <= set(map(int, re.findall(r"FILE:(\d+)", report)))


def test_a_wrong_answer_with_no_reason_is_a_fault(checked):
    status, report = checked(re.sub(r"    miss:.*\n", "", LESSON))
    assert status == 1 and "`pass` has no reason" in report


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "empty"),
        ("#" * 400_000, "larger than"),
        ("a: " + "[" * 100 + "]" * 100, "nested deeper than"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        (LESSON + "game: port-royal\n", "given twice"),
    ],
    ids=["empty", "large", "deep", "aliases", "twice"],
)
def test_a_file_past_a_limit_is_refused(checked, content, said):
    status, report = checked(content)
    assert status == 1 and said in report


def test_any_way_to_the_goal_is_accepted():
    step = courses.course("puerto-rico").lesson("captain").step("first-load")
    assert [begin(step, [f"ship corn {size}"]).status for size in (4, 5, 6)] == ["solved"] * 3
    assert begin(step, ["ship coffee 5"]).status == "failed"


_WORDS = [found.span() for found in re.finditer(r"[\w-]+|[\[{][^\n]*[\]}]", LESSON)]
_JUNK = ["", "[]", "{}", "0", "-1", "null", "true", "[[x]]", "{a: 1}", "A", "ask", "watch", "guide", "use"]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(_WORDS), st.sampled_from([*_JUNK, "from", "chart", "you", "hints", "then", "until"]))
def test_a_mangled_lesson_gives_faults_and_never_a_traceback(span, junk):
    text = LESSON[: span[0]] + junk + LESSON[span[1] :]
    try:
        faults = check.check(load.parse(text.encode(), "selling", courses.borrow)).faults
    except LessonError as error:
        faults = error.faults
    assert all(1 <= fault.line <= text.count("\n") + 1 and fault.message for fault in faults)
