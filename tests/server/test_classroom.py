"""A class: joining, the teacher's page, the exports and the file that keeps it all."""

import contextlib
import csv
import io
import sqlite3
from html import unescape

import pytest

from gamecore.text import LANGUAGES, catalogue
from tutorials.classroom.store import Store
from tutorials.server.relay import Goodbye


@pytest.fixture(scope="module")
def server(launch_for_module):
    return launch_for_module("--class")


@pytest.fixture(scope="module")
def teacher(server):
    answer = server.request(server.teacher_path)
    assert (answer.status, answer.getheader("Location")) == (302, "/teacher")
    assert "HttpOnly" in answer.getheader("Set-Cookie")
    return answer.cookie


def exported(server, teacher, name, lang="en"):
    data = server.request(f"/teacher/{name}.csv?lang={lang}", Cookie=teacher).data
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def learner(server, nickname, query):
    line = server.line(Cookie=server.join(nickname))
    line.open(query)
    return line


def test_a_stranger_is_asked_to_join_and_then_goes_where_the_link_led(server):
    assert server.line().close_code() == Goodbye.STRANGER
    assert server.request("/?game=port-royal").getheader("Location").endswith("then=game%3Dport-royal")
    typed = f" {server.code[:3].lower()}-{server.code[3:]} "
    answer = server.request("/join?lang=ko", {"code": typed, "nickname": "민준", "then": "game=port-royal"})
    assert answer.getheader("Location") == "/?game=port-royal&lang=ko"
    assert server.request("/", Cookie=answer.cookie).status == 200


@pytest.mark.parametrize(
    ("nickname", "reason"),
    [("", "choose a nickname"), ("\u200b\u3164 ", "choose a nickname"), ("x" * 25, "24 characters")],
)
def test_a_bad_nickname_is_told_why(server, nickname, reason):
    answer = server.request("/join", {"code": server.code, "nickname": nickname})
    assert answer.status == 400 and reason in answer.text and not answer.cookie


def test_a_nickname_belongs_to_one_learner(server):
    server.join("Zoé")
    answer = server.request("/join", {"code": server.code, "nickname": " ZOE\u0301"})
    assert answer.status == 400 and "already has that nickname" in answer.text


@pytest.mark.parametrize(
    "path", ["/teacher", "/teacher?key=guess", "/teacher/questions.csv", "/teacher/answers.csv"]
)
def test_only_the_teacher_opens_the_teachers_pages(server, teacher, path):
    pupil = server.join(f"spy {len(path)}")
    forged = teacher.partition("=")[0] + "=" + pupil.partition("=")[2]
    for cookie in ("", pupil, forged):
        assert server.request(path, Cookie=cookie).status == 403
    assert server.request(path, Cookie=teacher).status == 200


def test_the_teacher_sees_who_is_where_and_what_troubles_them(launch, task):
    server = launch("--class")
    teacher = server.request(server.teacher_path).cookie
    learner(server, "Ana", task.query).act("move", task.right)
    bo = learner(server, "Bo", task.query)
    for _ in range(3):
        bo.act("move", task.wrong)
    learner(server, "Cy", "?game=port-royal")

    page = unescape(server.request("/teacher", Cookie=teacher).text)
    ana, bo_row, cy = page.partition('id="cl-mistakes"')[0].split('class="cl-learner"')[1:]
    assert "The Captain, step" in ana and "1 of 1 right" in ana and "in a row" not in ana
    assert "3 wrong in a row" in bo_row
    assert "Port Royal" in cy
    assert "1 of 2 learners" in page.partition('id="cl-questions"')[2]
    for lang in LANGUAGES:
        page = unescape(server.request(f"/teacher?lang={lang}", Cookie=teacher).text)
        assert catalogue("puerto-rico", "options*")(lang, task.mistake) in page

    bo.act("move", task.right)
    (row,) = exported(server, teacher, "questions", "fr")
    assert row.pop("where").startswith("Le Capitaine, étape") and row.pop("wording")
    assert row == {
        "game": "puerto-rico",
        "question": task.id,
        "learners": "2",
        "right_first_time": "1",
        "right_in_the_end": "2",
        "answers": "5",
        "wrong_answers": "3",
        "commonest_wrong_answer": task.wrong,
        "misconceptions": task.mistake,
    }


def test_guessing_the_code_is_slowed_whatever_address_is_claimed(launch):
    server = launch("--class")
    guesses = [
        server.request("/join", {"code": "WRONG", "nickname": "x"}, X_Real_Ip=f"192.0.2.{n}")
        for n in range(31)
    ]
    assert [guess.status for guess in guesses] == [400] * 30 + [429]
    assert "not this class’s code" in guesses[0].text


def test_what_learners_type_stays_text_in_the_page_and_the_exports(server, teacher, task):
    for nickname in ("<script>x</script>", "=1+1", "a;@SUM(A1)", "＋cmd"):
        line = learner(server, nickname, task.query)
        line.act("move", task.wrong)
        line.act("move", "=HYPERLINK(1)")
    page = server.request("/teacher", Cookie=teacher).text
    assert "&lt;script&gt;x" in page and "<script>x" not in page
    rows = exported(server, teacher, "answers")
    assert {"<script>x</script>", "'=1+1", "a;'@SUM(A1)", "'＋cmd"} <= {row["nickname"] for row in rows}
    assert not [cell for row in rows for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]
    form = server.request("/join?code=%22%3E%3Cb%3E&then=%22%3E%3Cb%3E&nickname=%22%3E%3Cb%3E").text
    assert '"><b>' not in form


def test_a_removed_learner_is_forgotten_and_only_the_teacher_removes(server, teacher, task):
    line = learner(server, "Rude", task.query)
    line.act("move", task.wrong)
    page = server.request("/teacher", Cookie=teacher).text
    form = {"remove": page.partition("<bdi>Rude")[2].partition('name="remove" value="')[2].partition('"')[0]}
    assert server.request("/teacher", form).status == 403
    assert server.request("/teacher", form, Cookie=teacher, Origin="https://elsewhere.example").status == 403
    assert "Rude" in [row["nickname"] for row in exported(server, teacher, "answers")]
    assert server.request("/teacher", form, Cookie=teacher).status == 303
    assert "Rude" not in [row["nickname"] for row in exported(server, teacher, "answers")]
    line.socket.send(f'{{"type": "act", "act": "move", "value": "{task.wrong}"}}')
    assert line.close_code() == Goodbye.STRANGER


def test_no_acknowledged_answer_is_lost_to_kill_9(launch, task, until, alive):
    server = launch("--class", "monday.sqlite")
    cookie = server.join("Ana")
    line = server.line(Cookie=cookie)
    line.open(task.query)
    family = server.descendants()
    for _ in range(25):
        line.act("move", task.wrong)
    server.kill()
    until(lambda: not alive(family))

    again = launch("--class", "monday.sqlite")
    assert (again.code, again.teacher_path) == (server.code, server.teacher_path)
    rows = exported(again, again.request(again.teacher_path).cookie, "answers")
    assert [(row["nickname"], row["attempt"]) for row in rows] == [("Ana", str(n + 1)) for n in range(25)]
    assert again.request("/", Cookie=cookie).status == 200


def test_a_file_that_is_not_a_class_is_refused_and_left_as_it_was(tmp_path):
    (tmp_path / "notes.txt").write_text("Some notes that must not be lost. " * 9)
    with contextlib.closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE things (x)")
    Store(tmp_path / "later.db").close()
    with contextlib.closing(sqlite3.connect(tmp_path / "later.db")) as later, later:
        later.execute("UPDATE class SET format = 2")
    for name, cause in (
        ("notes.txt", "not a database"),
        ("other.db", "another program"),
        ("later.db", "format 2"),
    ):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(ValueError, match=cause):
            Store(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
    with pytest.raises(ValueError, match="cannot be opened"):
        Store(tmp_path / "no" / "folder.db")
