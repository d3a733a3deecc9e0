"""Drawing a question, and the verdict on its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutorials.drills.questions import NOBODY, Question
from tutorials.drills.run import Run
from tutorials.drills.syllabus import words
from tutorials.drills.views.parts import belief, move_line, recalled, rule_of, step, tr, verdict
from widgets.components import button, notice
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.table import View, table
from widgets.table.parts import pawn

if TYPE_CHECKING:
    from tutorials.drills.screen import Drills

REASONS = 5


def draw(screen: Drills, run: Run) -> Markup:
    question, lang = screen.question, screen.lang
    answered = run.given is not None
    view = View(
        lang,
        zones=question.ask.zones,
        highlight=[] if question.ask.zones else [f"player:{question.ask.facts.get('player')}"],
        interactive=False,
        prompt=answered and question.game.over,
        classic=screen.classic,
    )
    if answered:
        rule = rule_of(screen.game, run.matched) if run.matched else question.rules[0]
        dock = verdict(screen, run, _sentences(screen, run), _reasons(question, lang), rule)
    else:
        dock = _answers(screen, question)
    return step(screen, run, _say(screen, question), table(question.game, view), dock)


def text(question: Question, lang: str) -> str:
    game = question.game.id
    wording = tr if question.kind.module else words(game)
    return wording(lang, question.kind.id, game=game, **question.ask.facts)


def spoken(screen: Drills, run: Run) -> str:
    return " ".join([*_sentences(screen, run), *_reasons(screen.question, screen.lang)])


def _say(screen: Drills, question: Question) -> Child:
    game, ask, lang, syllabus = question.game, question.ask, screen.lang, screen.trainer.syllabus
    said = h(
        "div.grow.stack.tight",
        recalled(
            screen, game, [e for e in game.events if e.player in (game.to_move, ask.facts.get("player"))]
        ),
        [move_line(game, move, lang) for move in ask.then[: ask.told]],
        h("p", h("b", text(question, lang)), data_question=question.kind.id),
    )
    piece = h("div.tb.dr-piece", syllabus.draw(game, ask.piece, lang).picture()) if ask.piece else None
    return h("div.dr-say", said, piece)


def _label(question: Question, answer: str, lang: str) -> str:
    return tr(lang, answer) if answer in ("yes", "no", NOBODY) else answer


def _answers(screen: Drills, question: Question) -> list[Markup]:
    lang, game = screen.lang, question.game
    named = {"role": "group", "aria_label": tr(lang, "your-answer")}
    if question.form == "moves":
        ticks = [
            h(
                "button.btn.dr-tick",
                h("span.dr-box", icon("check")),
                game.describe(move, lang),
                type="button",
                role="checkbox",
                aria_checked=str(move in screen.picks).lower(),
                data_act="pick",
                data_value=move,
            )
            for move in question.choices
        ]
        send = button(
            tr(lang, "submit" if screen.picks else "none"),
            "answer",
            kind="grow" + " primary" * bool(screen.picks),
        )
        return [h("div.dr-ticks", ticks, **named), h("div.ls-buttons", send)]
    if not question.choices:
        said = named["aria_label"]
        typed = h(
            "input", name="answer", inputmode="numeric", autocomplete="off", aria_label=said, placeholder=said
        )
        form = h(
            "form.ls-typed",
            typed,
            button(tr(lang, "submit"), kind="primary", type="submit"),
            data_act="answer",
        )
        return [notice(tr(lang, "whole-number"), kind="warn", role="alert")] * screen.unreadable + [form]

    def face(answer: str) -> Child:
        if question.form == "player" and answer != NOBODY:
            return join(pawn(game.names.index(answer), answer), h("span.sr", answer))
        return _label(question, answer, lang)

    buttons = [button(face(answer), "answer", answer) for answer in question.choices]
    return [h("div.ls-answers", buttons, class_="numbers" if question.form == "number" else None, **named)]


def _sentences(screen: Drills, run: Run) -> list[str]:
    question, lang = screen.question, screen.lang
    if run.marks[-1]:
        return [tr(lang, "right", n=run.number % 3)]
    wrong = (
        tr(lang, "wrong")
        if question.form == "moves"
        else tr(lang, "wrong-answer", answer=_label(question, question.truth, lang))
    )
    if not run.matched:
        return [wrong]
    again = [tr(lang, "pattern")] if run.matched in screen.trainer.diagnosis.named() else []
    return [wrong, belief(screen.game, run.matched, lang, told=True), *again]


def _reasons(question: Question, lang: str) -> list[str]:
    """The engine's own account: its refusals, and the events of the rules in question."""
    game, ask = question.game, question.ask
    refusals = [refusal.text(lang) for move in ask.options if (refusal := game.why_not(move))]
    if question.form == "moves":
        allowed = [game.describe(move, lang) for move in question.truth.split(",") if move]
        return [tr(lang, "allowed", moves=" · ".join(allowed))] * bool(allowed) + list(
            dict.fromkeys(refusals)
        )
    player = ask.facts.get("player")
    events = [e for e in (ask.why() if ask.why else question.outcome.events) if e.rule in question.kind.rules]
    if question.kind.module:
        events = [e for e in question.outcome.events if e.kind == ask.facts["thing"]]
    if good := ask.facts.get("good"):
        events = [e for e in events if (e.thing or e.facts.get("good", good)) == good]
    own = [e for e in events if e.player == player] or [e for e in events if e.facts.get("other") == player]
    return [*refusals, *dict.fromkeys(event.text(lang) for event in own or events)][:REASONS]
