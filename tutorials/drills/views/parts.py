"""What the drills' pages share. A question is laid out as a lesson's step is, with the same styles."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import Event, Game, definition, rulebook
from gamecore.text import Catalogue, catalogue
from tutorials.drills.run import ENDLESS, Run
from tutorials.drills.syllabus import topic_title
from widgets.components import button, fold, icon_button, notice
from widgets.html import Child, h
from widgets.table.parts import pawn

if TYPE_CHECKING:
    from tutorials.drills.screen import Drills

tr = Catalogue(Path(__file__).parents[1], "drills")
TRACK = 10  # the latest answers that an endless run shows


def title(screen: Drills, run: Run) -> str:
    if run.mode == "topic":
        return topic_title(screen.game, run.plan[0], screen.lang)
    return rulebook.rule(run.plan[0]).title(screen.lang) if run.mode == "rule" else tr(screen.lang, run.mode)


def step(screen: Drills, run: Run, say: Child, table: Child, *dock: Child) -> Markup:
    """The heading, the words, the table, and the dock with the next thing to do."""
    lang, key = screen.lang, f"{run.seed} {run.number}"
    if run.mode in ENDLESS:
        marks, size = run.marks[-TRACK:], TRACK
        where = tr(lang, "tally", right=sum(run.marks), total=len(run.marks)) if run.marks else ""
    else:
        marks, size, where = (
            run.marks,
            len(run.plan),
            tr(lang, "number", n=run.number + 1, total=len(run.plan)),
        )
    track = [h("i", class_="done" if right else "missed") for right in marks] + [h("i")] * (size - len(marks))
    head = h(
        "div.ls-head",
        icon_button("left", tr(lang, "leave"), "leave"),
        h(
            "div.grow.dr-title",
            h("div.row.spread", h("h1", title(screen, run)), h("span.small.muted", where)),
            h("div.ls-track", track, aria_hidden="true"),
        ),
    )
    return h(
        "div.ls.dr.page.wide",
        head,
        h("div.ls-say.card.stack", say, data_key=key, data_focus=key, data_top=True, data_drill=run.mode),
        h("div.ls-table.stack", table, data_key=f"table {key}"),
        h("div.ls-dock", dock, data_key="dock"),
        data_tick=60 if run.given is not None and not screen.prepared else None,
    )


def verdict(screen: Drills, run: Run, sentences: list[str], reasons: list[str], rule_id: str) -> list[Markup]:
    """Right or wrong, and why; then the way on."""
    lang, rule, kind = screen.lang, rulebook.rule(rule_id), "good" if run.marks[-1] else "bad"
    note = rule.note(lang)
    working = h("ul.plain.small", (h("li", reason) for reason in reasons)) if reasons else None
    ruling = h("p", rule.text(lang), h("i", " ", note) if note else None)
    explained = reasons or len(sentences) > 1 or run.marks[-1]
    body = h(
        "div.ls-reason",
        h(
            "div.grow",
            h("p", h("b", sentences[0]), " ", " ".join(sentences[1:])),
            working,
            fold(tr(lang, "the-rule", title=rule.title(lang)), ruling, open=not explained),
        ),
    )
    label, moment = tr(lang, "see-result" if run.complete else "next"), f"{run.seed} {run.number} answered"
    onward = button(label, "next", kind="primary grow", data_focus=moment, data_next=True)
    return [notice(body, kind=kind, data_verdict=kind), h("div.ls-buttons", onward)]


def recalled(screen: Drills, game: Game, story: list[Event]) -> Markup | None:
    """Whose role or turn it is, and what the player to move has done in it that the table does not show."""
    syllabus = screen.trainer.syllabus
    retold = syllabus.retold.get(game.phase, ())
    past = [*syllabus.setting(game), *[e for e in story if e.key in retold and e.player == game.to_move]]
    return h("p.small.muted", " ".join(event.text(screen.lang) for event in past)) if past else None


def beside(screen: Drills, game: Game, said: Child, piece: str) -> Markup:
    """Words, with the card or tile that they speak of."""
    drawn = screen.trainer.syllabus.draw(game, piece, screen.lang).picture() if piece else None
    return h("div.dr-say", said, h("div.tb.dr-piece", drawn) if drawn else None)


def move_line(game: Game, move: str, lang: str) -> Markup:
    return h(
        "p.dr-move", pawn(game.seat, game.to_move), h("span.sr", game.to_move), game.describe(move, lang)
    )


def belief(game: str, misplay: str, lang: str, told: bool = False) -> str:
    return catalogue(game, "options*")(lang, f"{misplay}.told" if told else misplay)


def rule_of(game: str, misplay: str) -> str:
    return next(variant.rule for variant in definition(game).variants if variant.id == misplay)
