"""A class in one SQLite file. A write has reached the disk by the time that it returns."""

import asyncio
import json
import os
import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
FORMAT = 1
MOST_LEARNERS = 500
MOST_ANSWERS = 20_000  # kept for one learner
LONGEST_NICKNAME = 24
_LONGEST_FIELD = 200
_APPLICATION = int.from_bytes(b"2Pts")
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_SCHEMA = (
    "CREATE TABLE class (format INTEGER NOT NULL, code TEXT NOT NULL, teacher_key TEXT NOT NULL)",
    """CREATE TABLE learners (
        id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE,
        nickname TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, seen REAL NOT NULL,
        game TEXT NOT NULL DEFAULT '', page TEXT NOT NULL DEFAULT '', lesson TEXT NOT NULL DEFAULT '',
        step TEXT NOT NULL DEFAULT '', done INTEGER NOT NULL DEFAULT 0, total INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY, learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        at REAL NOT NULL, game TEXT NOT NULL, question TEXT NOT NULL, correct INTEGER NOT NULL,
        given TEXT NOT NULL, rules TEXT NOT NULL, mistake TEXT NOT NULL, helped INTEGER NOT NULL)""",
    "CREATE INDEX answers_by_learner ON answers (learner, game, question)",
)
_MOVE = """UPDATE learners SET game = :game, page = :page, lesson = :lesson, step = :step,
    done = :done, total = :total WHERE id = :learner"""
_ANSWER = """INSERT INTO answers (learner, at, game, question, correct, given, rules, mistake, helped)
    SELECT :learner, :now, :game, :question, :correct, :given, :rules, :mistake, :helped
    WHERE (SELECT count(*) FROM answers WHERE learner = :learner) < :most"""


class JoinError(ValueError):
    """Its text is the id of the message that says why."""


class RemovedError(Exception):
    """The teacher has removed the learner."""


class Store:
    """All access goes through one thread, so that the server never waits for the disk."""

    def __init__(self, file: Path) -> None:
        try:
            if not os.path.lexists(file):
                file.touch(mode=0o600)  # it holds the teacher's key
            self._db = sqlite3.connect(file, check_same_thread=False)
        except (sqlite3.Error, OSError) as error:
            raise ValueError(f"{file} cannot be opened: {error}") from error
        try:
            self.code, self.teacher_key = self._open()
        except (sqlite3.Error, ValueError) as error:
            self._db.close()
            raise ValueError(f"{file} cannot be used as a class file: {error}") from error
        self._thread = ThreadPoolExecutor(1)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do `work` in one transaction."""

        def transaction() -> T:
            with self._db:
                return work(self._db)

        return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)

    def accepts(self, code: str) -> bool:
        """Whether this is the class code, in any case and with any spaces or dashes."""
        typed = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()
        return secrets.compare_digest(typed.encode(), self.code.encode())

    async def join(self, nickname: str) -> str:
        """Add a learner, and give the secret that their browser shows from then on."""
        nickname, token = _tidy(nickname), secrets.token_urlsafe(24)
        folded = unicodedata.normalize("NFKC", nickname).casefold()

        def add(db: sqlite3.Connection) -> None:
            if db.execute("SELECT count(*) FROM learners").fetchone()[0] >= MOST_LEARNERS:
                raise JoinError("class-full")
            if db.execute("SELECT 1 FROM learners WHERE folded = ?", [folded]).fetchone():
                raise JoinError("nickname-taken")
            row = _digest(token), nickname, folded, time.time()
            db.execute("INSERT INTO learners (token, nickname, folded, seen) VALUES (?, ?, ?, ?)", row)

        await self.run(add)
        return token

    async def learner(self, token: str) -> int | None:
        query = "SELECT id FROM learners WHERE token = ?"
        row = await self.run(lambda db: db.execute(query, [_digest(token)]).fetchone())
        return row[0] if row else None

    async def remove(self, learner: int) -> None:
        """Forget a learner and their answers."""
        await self.run(lambda db: db.execute("DELETE FROM learners WHERE id = ?", [learner]))

    async def record(self, learner: int, report: dict[str, Any]) -> None:
        """Keep a place or an answer from `reports`. Raises `RemovedError` if the learner was removed."""
        row = {
            key: value[:_LONGEST_FIELD] if isinstance(value, str) else value for key, value in report.items()
        }
        row |= {"learner": learner, "now": time.time(), "most": MOST_ANSWERS}

        def keep(db: sqlite3.Connection) -> None:
            if not db.execute("UPDATE learners SET seen = :now WHERE id = :learner", row).rowcount:
                raise RemovedError
            if row["kind"] == "place":
                db.execute(_MOVE, row)
            else:
                db.execute(_ANSWER, row | {"rules": json.dumps(row["rules"])})

        await self.run(keep)

    def _open(self) -> tuple[str, str]:
        db = self._db
        is_new = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not is_new and db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise ValueError("it is another program's database")
        for setting in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            db.execute(f"PRAGMA {setting}")
        if is_new:
            with db:
                for statement in ("BEGIN", f"PRAGMA application_id = {_APPLICATION}", *_SCHEMA):
                    db.execute(statement)
                code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))
                db.execute("INSERT INTO class VALUES (?, ?, ?)", (FORMAT, code, secrets.token_urlsafe(18)))
        if (found := db.execute("SELECT max(format) FROM class").fetchone()[0]) != FORMAT:
            raise ValueError(f"it has format {found}, and this release reads format {FORMAT}")
        code, key = db.execute("SELECT code, teacher_key FROM class").fetchone()
        db.row_factory = sqlite3.Row
        return code, key


def _tidy(nickname: str) -> str:
    """One line of visible text: nothing in it can hide, or turn the teacher's page right to left."""
    spaced = " ".join(unicodedata.normalize("NFC", nickname).split())
    visible = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    if not (visible := visible.strip(" \u115f\u1160\u3164\uffa0\u2800")):  # letters that print as blanks
        raise JoinError("nickname-missing")
    if len(visible) > LONGEST_NICKNAME:
        raise JoinError("nickname-long")
    return visible


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
