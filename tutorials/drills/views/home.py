"""The drills' front page, with the mastery map, and the page that ends a planned run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import rulebook
from tutorials.drills.memory import LEVELS
from tutorials.drills.run import Run
from tutorials.drills.syllabus import topic_title
from tutorials.drills.trainer import REFRESHER
from tutorials.drills.views.parts import belief, rule_of, tr
from widgets.components import button, fold, notice
from widgets.html import Child, h
from widgets.icons import icon

if TYPE_CHECKING:
    from tutorials.drills.screen import Drills


def home(screen: Drills) -> Markup:
    lang, trainer = screen.lang, screen.trainer
    due = len(trainer.due(screen.clock()))
    hero = h(
        "div.card.sea.stack.dr-hero",
        h("h2", tr(lang, "refresher")),
        h("p", tr(lang, "refresher.about", n=REFRESHER)),
        button(tr(lang, "begin"), "start", "refresher", kind="primary large", art="play"),
    )
    tools = [
        _tool("review", "clock", tr(lang, "review.due" if due else "review.none", n=due), lang, bool(due)),
        _tool("spot", "eye", tr(lang, "spot.about"), lang),
        _tool("check", "flag", tr(lang, "check.about", n=len(trainer.check())), lang),
    ]
    legend = h("p.row.small.muted", (h("span.dr-key", _dot(level), tr(lang, level)) for level in LEVELS))
    return h(
        "div.page.stack.loose.dr-home",
        h(
            "div.stack",
            h("h1", tr(lang, "title")),
            _diagnosed(screen),
            h("div.dr-ways", hero, h("div.stack", tools)),
        ),
        h(
            "section.stack",
            h("h2", tr(lang, "mastery")),
            h("p.muted", tr(lang, "mastery.about")),
            legend,
            h("div.grid.dr-topics", (_topic(screen, topic) for topic in trainer.syllabus.topics)),
        ),
        data_focus="drills",
        data_top=True,
    )


def result(screen: Drills, run: Run) -> Markup:
    lang, missed, check = screen.lang, list(dict.fromkeys(run.missed())), run.mode == "check"
    heading = ("ready" if run.ready() else "not-ready") if check else "all-right" if not missed else "done"
    banner = h(
        "div.ls-banner.sea",
        h("span.ls-medal", icon("gold-star" if heading in ("ready", "all-right") else "target", size="huge")),
        h("h1", tr(lang, heading), data_result=heading),
        h("p", tr(lang, "tally", right=sum(run.marks), total=len(run.marks))),
        h("p.small.muted", tr(lang, "check.mark")) if check else None,
        data_focus="result",
        data_top=True,
    )
    again = [
        button(topic_title(screen.game, subject, lang), "start", f"topic:{subject}", art="target")
        if check
        else h(
            "div.stack.tight", h("b", (rule := rulebook.rule(subject)).title(lang)), h("p", rule.text(lang))
        )
        for subject in missed
    ]
    remember = (
        h("div.card.stack", h("h2", tr(lang, "practise" if check else "remember")), again) if again else None
    )
    back = button(tr(lang, "leave"), "leave", kind="primary large")
    return h("div.page.stack", banner, _diagnosed(screen), remember, back)


def _tool(mode: str, art: str, about: str, lang: str, usable: bool = True) -> Markup:
    face = icon(art), h("span.grow", h("b", tr(lang, mode)), h("span.small.muted", about))
    if not usable:
        return h("div.card.sunken.hm-tool", face)
    return h("button.card.hm-tool", face, type="button", data_act="start", data_value=mode)


def _diagnosed(screen: Drills) -> Child:
    """The misconceptions that the answers bear out, each with the rule and a way to work on it."""
    lang, game, notices = screen.lang, screen.game, []
    for misplay in screen.trainer.diagnosis.named():
        topic = next(kind.topic for kind in screen.trainer.syllabus.kinds if misplay in kind.beliefs)
        body = h(
            "div.stack",
            h("p", h("b", tr(lang, "you-believe", belief=belief(game, misplay, lang)))),
            h("p", rulebook.rule(rule_of(game, misplay)).text(lang)),
            h("div", button(tr(lang, "work-on-it"), "start", f"topic:{topic}", art="target")),
        )
        notices.append(notice(body, kind="warn", data_diagnosis=misplay))
    return notices


def _dot(level: str) -> Markup:
    return h("i.dr-dot", class_=level, aria_hidden="true")


def _topic(screen: Drills, topic: str) -> Markup:
    lang, trainer, now = screen.lang, screen.trainer, screen.clock()
    levels = {rule: trainer.memory.level(rule, now) for rule in sorted(trainer.rules(topic), key=_in_book)}
    name = topic_title(screen.game, topic, lang)
    rules = [
        h(
            "button.dr-rule",
            _dot(level),
            h("span.grow", rulebook.rule(rule).title(lang)),
            h("span.small.muted", tr(lang, level)),
            type="button",
            data_act="start",
            data_value=f"rule:{rule}",
        )
        for rule, level in levels.items()
    ]
    known = sum(level in ("fair", "solid") for level in levels.values())
    summary = (
        h("span.dr-dots", map(_dot, levels.values())),
        h("span.sr", tr(lang, "known", n=known, total=len(levels))),
    )
    start = button(tr(lang, "drill"), "start", f"topic:{topic}", aria_label=f"{tr(lang, 'drill')}: {name}")
    return h(
        "div.card.dr-topic",
        h("div.row", icon(trainer.syllabus.topics[topic], screen.game, "big"), h("h3.grow", name), start),
        fold(summary, rules) if rules else None,
        data_key=topic,
    )


def _in_book(rule: str) -> tuple[str, int]:
    topic, _, number = rule.rpartition("-")
    return topic, int(number) if number.isdecimal() else 0
