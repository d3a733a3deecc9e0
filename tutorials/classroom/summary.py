"""What the stored answers say about a class. Trouble is counted in learners, so a guesser weighs as one."""

import sqlite3
from dataclasses import dataclass

from gamecore.sheets import to_csv
from tutorials.classroom import labels

_LEARNERS = """
    SELECT learners.*, count(answers.id) AS answers, coalesce(sum(correct), 0) AS right,
        (SELECT count(*) FROM answers WHERE learner = learners.id AND id >
            (SELECT coalesce(max(id), 0) FROM answers WHERE learner = learners.id AND correct)) AS misses
    FROM learners LEFT JOIN answers ON learner = learners.id GROUP BY learners.id ORDER BY folded"""
_RULES = """
    SELECT game, rule.value AS id, count(DISTINCT learner) AS met,
        count(DISTINCT CASE WHEN NOT correct THEN learner END) AS troubled
    FROM answers, json_each(rules) AS rule GROUP BY game, rule.value HAVING troubled
    ORDER BY troubled DESC, met, rule.value"""
_MISTAKES = """
    SELECT game, mistake AS id, count(*) AS troubled, group_concat(nickname, ', ') AS who
    FROM (SELECT DISTINCT answers.game, mistake, nickname FROM answers JOIN learners ON learner = learners.id
        WHERE mistake != '' ORDER BY folded)
    GROUP BY game, mistake ORDER BY troubled DESC, mistake"""
_QUESTIONS = """
    WITH tries AS (
        SELECT *, row_number() OVER (PARTITION BY learner, game, question ORDER BY id) AS attempt
        FROM answers)
    SELECT game, question, count(DISTINCT learner) AS learners,
        sum(attempt = 1 AND correct AND NOT helped) AS right_first_time,
        count(DISTINCT CASE WHEN correct THEN learner END) AS right_in_the_end,
        count(*) AS answers, sum(NOT correct) AS wrong_answers,
        coalesce(commonest_wrong_answer, '') AS commonest_wrong_answer,
        coalesce(group_concat(DISTINCT nullif(mistake, '')), '') AS misconceptions
    FROM tries LEFT JOIN (
        SELECT game, question, given AS commonest_wrong_answer, max(n) FROM (
            SELECT game, question, given, count(*) AS n FROM answers WHERE NOT correct GROUP BY 1, 2, 3)
        GROUP BY game, question) USING (game, question)
    GROUP BY game, question ORDER BY game, question"""
_ANSWERS = """
    SELECT answers.game, question, nickname,
        row_number() OVER (PARTITION BY learner, answers.game, question ORDER BY answers.id) AS attempt,
        correct, helped, given, (SELECT coalesce(group_concat(value), '') FROM json_each(rules)) AS rules,
        mistake AS misconception, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS time
    FROM answers JOIN learners ON learner = learners.id ORDER BY answers.game, question, folded, answers.id"""
_HARDEST = f"""
    SELECT *, question AS id, learners - right_first_time AS troubled FROM ({_QUESTIONS})
    WHERE troubled ORDER BY troubled DESC, learners, question"""
EXPORTS = {"questions": _QUESTIONS, "answers": _ANSWERS}


@dataclass(frozen=True)
class Summary:
    learners: list[sqlite3.Row]
    rules: list[sqlite3.Row]
    mistakes: list[sqlite3.Row]
    questions: list[sqlite3.Row]  # those that most learners missed at the first try come first


def summarise(db: sqlite3.Connection) -> Summary:
    return Summary(*(db.execute(query).fetchall() for query in (_LEARNERS, _RULES, _MISTAKES, _HARDEST)))


def export(db: sqlite3.Connection, name: str, lang: str) -> bytes:
    """One of `EXPORTS` as CSV, with the mark that makes a spreadsheet read it as UTF-8."""
    found = db.execute(EXPORTS[name])
    header = [*(column[0] for column in found.description), "where", "wording"]
    rows = ([*row, *labels.question(row["game"], row["question"], lang)] for row in found)
    return to_csv((dict(zip(header, row, strict=True)) for row in rows), header).encode("utf-8-sig")
