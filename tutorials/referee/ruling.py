"""What a form is answered with: a verdict, and the engine's steps to it, each under its rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from gamecore import Event, Game, PositionError, Refusal, rulebook
from gamecore.text import join
from tutorials.referee.answers import caveat
from tutorials.referee.answers import tr as ask_tr
from tutorials.referee.form import Form
from widgets.components import fold, notice
from widgets.html import Child, h
from widgets.icons import icon


class Impossible(ValueError):
    """These facts cannot occur together. The argument says why, in the reader's language."""


@dataclass
class Step:
    text: str
    rule: str = ""
    choices: Child = None
    refused: bool = False


@dataclass
class Ruling:
    """`verdict` stays in view. `waiting` means that a choice among the steps is still to be made."""

    verdict: list[str]
    steps: list[Step] = field(default_factory=list)
    detail: Child = None
    waiting: bool = False


def told(form: Form, things: Iterable[Event | Refusal]) -> list[Step]:
    steps = [Step(it.text(form.lang), it.rule, refused=isinstance(it, Refusal)) for it in things]
    return [step for step in steps if step.text]


def doubt(form: Form, rule: str) -> Step:
    """A disputed rule that bears on the answer, though no event cites it."""
    return Step(form.say("doubt"), rule)


def disputed(ruling: Ruling, lang: str) -> Markup | None:
    """A warning to keep beside the verdict, if it rests on a disputed rule."""
    rules = (rulebook.rule(step.rule) for step in ruling.steps if step.rule)
    rule = next((rule for rule in rules if rule.status == "disputed"), None)
    return h("span.chip.warn", caveat(rule, lang), h("span.sr", rule.title(lang))) if rule else None


def decide(form: Form, game: Game, ruling: Ruling, prompt: str, rule: str = "") -> str:
    """The mover's choice among their legal moves, or nothing while it is still to be made."""
    move, buttons = form.decide({move: game.describe(move, form.lang) for move in game.legal_moves()}, prompt)
    ruling.steps.append(Step(prompt, rule, buttons))
    if not move:
        ruling.verdict.append(prompt)
        ruling.waiting = True
    return move


def settled(form: Form, fill: Callable[[Form], Ruling]) -> Ruling | str:
    """The ruling on a form, or why there can be none."""
    try:
        return fill(form)
    except Impossible as error:
        return str(error)
    except PositionError as error:
        return _in_table_words(form, error)


def _in_table_words(form: Form, error: PositionError) -> str:
    """The engine words its errors for someone who is writing a file."""
    facts = error.facts
    figures = {key: facts[key] for key in ("count", "limit", "cost") if key in facts}
    match error.cause:
        case "too-many":
            return form.say("too-many", thing=form.called(facts["thing"].split()[0]), **figures)
        case "high-supply":
            return form.say("high-supply", thing=form.called(facts["thing"]), **figures)
        case "over-capacity":
            player, _, place = facts["where"].rpartition(".")
            return form.say(f"full-{place}", player=player, **figures)
        case "given-twice":
            return form.say("same-name", player=facts["value"])
        case "draft-places":
            rivals = join([form.called(id) for id in facts["choices"].split(", ")], form.lang)
            return form.say("draft-places", rivals=rivals, **figures)
        case "two-ships":
            return form.say("two-ships", thing=facts["value"])
        case "too-few-cards":
            return form.say("too-few-cards", **figures)
    return error.text(form.lang)


def wording(rule: rulebook.Rule, lang: str, text: str = "") -> list[Child]:
    """A rule's text, or `text` in its place, then any doubt about it, and its source."""
    unsure, note = caveat(rule, lang), rule.note(lang)
    warning = h("b", unsure) if unsure else None, h("p", note) if note else None
    return [
        h("p.ref-text", text or rule.text(lang)),
        notice(warning, kind="warn" if unsure else "info") if unsure or note else None,
        h("p.small.muted", icon("book"), " ", ask_tr(lang, "source", source=rule.source(lang))),
    ]


def cited(rule_id: str, lang: str) -> Markup:
    """A rule's title, which opens on its wording."""
    rule = rulebook.rule(rule_id)
    unsure = caveat(rule, lang)
    title = icon("book"), h("span", rule.title(lang)), h("span.chip.warn", unsure) if unsure else None
    return fold(title, h("div.stack", wording(rule, lang)), class_="ref-rule", data_rule=rule.id)


def steps(listed: Sequence[Step], lang: str, focus: str | None) -> Markup:
    """Steps in a row under the same rule cite it once. `focus` sends the reader to the last one."""
    items = []
    for step, after in zip(listed, [*listed[1:], None], strict=True):
        rule = cited(step.rule, lang) if step.rule and (after is None or after.rule != step.rule) else None
        here = {"data_focus": focus, "tabindex": -1} if focus and after is None else {}
        items.append(h("li.no" if step.refused else "li", h("p", step.text), step.choices, rule, **here))
    return h("ol.plain.ref-steps", items)
