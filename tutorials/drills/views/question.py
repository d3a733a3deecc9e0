"""Drawing a question, and the verdict on its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import rulebook
from tutorials.drills.questions import NOBODY, Question
from tutorials.drills.run import Run
from tutorials.drills.syllabus import words
from tutorials.drills.views.parts import belief, beside, move_line, recalled, rule_of, step, tr, verdict
from widgets.components import button, notice, typed_answer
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
        interactive=False,
        prompt=answered and question.game.over,
        classic=screen.classic,
    )
    if answered:
        rule = rule_of(screen.game, run.matched) if run.matched else _rule(question, run.given or "")
        dock = verdict(screen, run, _sentences(screen, run), _reasons(question, lang), rule)
    else:
        dock = _answers(screen, question)
    return step(screen, run, _say(screen, question), table(question.game, view), dock)


def text(question: Question, lang: str) -> str:
    game = question.game.id
    return words(game)(lang, question.kind.id, game=game, **question.ask.facts)


def spoken(screen: Drills, run: Run) -> str:
    return " ".join([*_sentences(screen, run), *_reasons(screen.question, screen.lang)])


def _say(screen: Drills, question: Question) -> Child:
    game, ask, lang = question.game, question.ask, screen.lang
    said = h(
        "div.grow.stack.tight",
        recalled(screen, game, game.events),
        [move_line(game, move, lang) for move in ask.then[: ask.told]],
        h("p", h("b", text(question, lang)), data_question=question.kind.id),
    )
    return beside(screen, game, said, ask.piece)


def _rule(question: Question, given: str) -> str:
    """The rule that forbids a move which was ticked, or else the one that the question is about."""
    ticked = given.split(",") if question.form == "moves" else []
    refusals = (question.game.why_not(move) for move in question.ask.options if move in ticked)
    known = {rule.id for rule in rulebook.rules(question.game.id)}
    return next((each.rule for each in refusals if each and each.rule in known), question.rules[0])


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
        form = typed_answer(named["aria_label"], tr(lang, "submit"))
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
    notes = (rulebook.rule(rule).note(lang) for rule in question.readings(run.given or ""))
    elsewhere = [tr(lang, "other-reading", note=note) for note in notes if note][:1]
    if not run.matched:
        return [wrong, *elsewhere]
    again = [tr(lang, "pattern")] if run.matched in screen.trainer.diagnosis.named() else []
    return [wrong, belief(screen.game, run.matched, lang, told=True), *again, *elsewhere]


def _reasons(question: Question, lang: str) -> list[str]:
    """The engine's own account: its refusals, and the events of the rules in question."""
    game, ask = question.game, question.ask
    refusals = [refusal.text(lang) for move in ask.options if (refusal := game.why_not(move))]
    if question.form == "moves":
        allowed = [game.describe(move, lang) for move in question.truth.split(",") if move]
        return [tr(lang, "allowed", moves=" · ".join(allowed))] * bool(allowed) + list(
            dict.fromkeys(refusals)
        )
    if ask.because:
        refusals.append(words(game.id)(lang, ask.because, game=game.id, **ask.facts))
    if ask.why:
        return [*refusals, *(event.text(lang) for event in ask.why(question.outcome))][:REASONS]
    player, events = ask.facts.get("player"), question.outcome.told(*question.kind.rules)
    if good := ask.facts.get("good"):
        events = [e for e in events if (e.thing or e.facts.get("good", good)) == good]
    own = [e for e in events if e.player == player] or [e for e in events if e.facts.get("other") == player]
    return [*refusals, *(event.text(lang) for event in own or events * (not ask.because))][:REASONS]
