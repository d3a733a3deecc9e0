"""The form for joining a class, the teacher's overview, and the invitation to show on a projector."""

import sqlite3
import time
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlencode

import segno
from markupsafe import Markup

from gamecore.text import LANGUAGES
from tutorials.app import chrome
from tutorials.classroom import labels
from tutorials.classroom.labels import tr
from tutorials.classroom.store import LONGEST_NICKNAME
from tutorials.classroom.summary import EXPORTS, Summary
from widgets.components import field, fold, meter, notice
from widgets.html import Child, h, join
from widgets.icons import icon

_STUCK_AFTER = 3  # wrong answers in a row
_QUIET_MINUTES = 3
_SHOWN = 8  # troubles in each list; the exports have them all


class Invitation(NamedTuple):
    code: str
    shared_url: str  # empty if no other device can reach the server
    local_url: str


def join_form(lang: str, typed: Mapping[str, str], problem: str) -> Markup:
    plain = {"required": True, "autocomplete": "off", "spellcheck": "false", "autocorrect": "off"}
    ask_code = not typed["code"] or problem == "code-wrong"
    code = h(
        "input.cl-code",
        name="code",
        value=typed["code"],
        autocapitalize="characters",
        autofocus=ask_code,
        **plain,
    )
    nickname = h(
        "input",
        name="nickname",
        value=typed["nickname"],
        maxlength=LONGEST_NICKNAME,
        autofocus=not ask_code,
        **plain,
    )
    form = h(
        "form.stack.cl-form",
        notice(tr(lang, problem, most=LONGEST_NICKNAME), kind="bad", role="alert") if problem else None,
        field(tr(lang, "code"), code),
        field(tr(lang, "nickname"), nickname, tr(lang, "nickname.hint")),
        h("input", type="hidden", name="then", value=typed["then"]),
        h("button.btn.primary.large.block", tr(lang, "join.button"), type="submit"),
        method="post",
        action=f"join?lang={lang}",
    )
    top = icon("logo", size="huge"), h("h1", tr(lang, "join"))
    return h("div.sv-poster.card.stack", top, form, _languages(lang, code=typed["code"], then=typed["then"]))


def overview(lang: str, invitation: Invitation, found: Summary) -> Markup:
    show = h("a.btn.primary", icon("eye"), tr(lang, "show-code"), href=f"?show=code&lang={lang}")
    invite = h("section.card.cl-invite", _qr(lang, invitation), h("div.stack", _how(lang, invitation), show))
    downloads = (
        h("a.btn", icon("download"), tr(lang, f"export-{name}"), href=f"teacher/{name}.csv?lang={lang}")
        for name in EXPORTS
    )
    export = h("section.card.stack", h("h2", tr(lang, "export")), h("div.row", downloads))
    rules = [_rule(lang, row) for row in found.rules[:_SHOWN]]
    mistakes = [_mistake(lang, row, len(found.learners)) for row in found.mistakes[:_SHOWN]]
    worded = (row for row in found.questions if labels.question(row["game"], row["id"], lang)[1])
    questions = [_question(lang, row) for row in islice(worded, _SHOWN)]
    learners = [_learner(lang, row) for row in found.learners]
    return h(
        "div.page.wide.stack.loose",
        h(
            "header.row.spread",
            h("div.row", icon("logo", size="big"), h("h1", tr(lang, "class"))),
            _languages(lang),
        ),
        notice(tr(lang, "offline"), kind="warn", id="cl-offline", role="alert", hidden=True),
        h(
            "div.cl-columns",
            h("div.stack.loose", invite, _list(lang, "learners", learners)),
            h(
                "div.stack.loose",
                _list(lang, "mistakes", mistakes),
                _list(lang, "rules", rules),
                _list(lang, "questions", questions),
                export,
            ),
        ),
    )


def projector(lang: str, invitation: Invitation, found: Summary) -> Markup:
    """Nothing here says how anybody is doing."""
    joined = h("p.lead", tr(lang, "joined", n=len(found.learners)), id="cl-joined", data_refresh=True)
    back = h("a.btn", icon("left"), tr(lang, "class"), href=f"?lang={lang}")
    words = h("div.stack.loose", h("h1", tr(lang, "join")), _how(lang, invitation), joined, h("div", back))
    return h("div.cl-projector.sea", _qr(lang, invitation), words)


def _languages(lang: str, **query: str) -> Markup:
    links = (
        h(
            "a",
            chrome.tr(code, "own-name"),
            href="?" + urlencode({**query, "lang": code}),
            lang=code,
            aria_current="true" if code == lang else None,
        )
        for code in LANGUAGES
    )
    return h("nav.tabs", links, aria_label=chrome.tr(lang, "language"))


def _qr(lang: str, invitation: Invitation) -> Markup | None:
    if not invitation.shared_url:
        return None
    code = segno.make(f"{invitation.shared_url}join?code={invitation.code}", micro=False)
    return h("img.cl-qr", src=code.svg_data_uri(omitsize=True, light="#fff", border=3), alt=tr(lang, "qr"))


def _how(lang: str, invitation: Invitation) -> Markup:
    address = (invitation.shared_url or invitation.local_url).removesuffix("/")
    return h(
        "div.stack",
        h(
            "div",
            h("p.eyebrow", tr(lang, "scan" if invitation.shared_url else "open")),
            h("p.cl-address", address),
        ),
        h("div", h("p.eyebrow", tr(lang, "code")), h("p.cl-code", invitation.code)),
        None if invitation.shared_url else notice(tr(lang, "local-only"), kind="warn"),
    )


def _list(lang: str, name: str, items: list[Markup]) -> Markup:
    body = h("ul.plain.cl-list", items) if items else h("p.muted", tr(lang, f"{name}.none"))
    title = h("h2", tr(lang, name, n=len(items)))
    return h("section.card.stack", title, body, id=f"cl-{name}", data_refresh=True)


def _learner(lang: str, row: sqlite3.Row) -> Markup:
    quiet = int(time.time() - row["seen"]) // 60
    chips: list[Child] = [
        h("span.chip.bad", tr(lang, "stuck", n=row["misses"])) if row["misses"] >= _STUCK_AFTER else None,
        h("span.chip", tr(lang, "quiet", n=quiet) if quiet < 60 else tr(lang, "away"))
        if quiet >= _QUIET_MINUTES
        else None,
    ]
    done = tr(lang, "progress", n=row["done"]) if row["done"] else ""
    where = " · ".join(filter(None, (labels.game(row["game"], lang), labels.place(row, lang), done)))
    score = tr(lang, "score", right=row["right"], n=row["answers"]) if row["answers"] else None
    remove = h(
        "form",
        h("input", type="hidden", name="remove", value=row["id"]),
        h(
            "button.btn.quiet.round",
            icon("trash"),
            type="submit",
            aria_label=tr(lang, "remove", name=row["nickname"]),
        ),
        method="post",
        action=f"teacher?lang={lang}",
        data_confirm=tr(lang, "remove.confirm", name=row["nickname"]),
    )
    return h(
        "li.cl-learner",
        h("div.row", h("strong", h("bdi", row["nickname"])), chips),
        h("p.small.muted.cl-where", where or tr(lang, "home")),
        h(
            "div.stack.tight.cl-score",
            score and (meter(row["right"], row["answers"], score), h("p.small", score)),
        ),
        remove,
    )


def _rule(lang: str, row: sqlite3.Row) -> Markup:
    title, text = labels.rule(row["id"], lang)
    return _trouble(lang, row, title, row["met"], h("p", text))


def _question(lang: str, row: sqlite3.Row) -> Markup:
    where, words = labels.question(row["game"], row["id"], lang)
    return _trouble(lang, row, where, row["learners"], h("p", words))


def _mistake(lang: str, row: sqlite3.Row, learners: int) -> Markup:
    belief, truth = labels.mistake(row["game"], row["id"], lang)
    return _trouble(
        lang,
        row,
        h("q", belief),
        learners,
        join(h("p", h("strong", tr(lang, "in-fact")), " ", truth), h("p.small.muted", row["who"])),
    )


def _trouble(lang: str, row: sqlite3.Row, title: Child, among: int, detail: Markup) -> Markup:
    count = tr(lang, "troubled", n=row["troubled"], among=among)
    head = h("span.grow", title, h("span.cl-under.small.muted", labels.game(row["game"], lang), " · ", count))
    folded = fold(head, h("div.stack.tight", detail), id=f"cl-{row['game']}-{row['id']}")
    return h("li.cl-trouble", folded, meter(row["troubled"], among, count))
