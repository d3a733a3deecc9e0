"""Drawing a few moves with one mistake in them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutorials.drills.run import Run
from tutorials.drills.spot import Beat
from tutorials.drills.views.parts import belief, beside, move_line, recalled, step, tr, verdict
from widgets.components import button
from widgets.html import h
from widgets.icons import icon
from widgets.table import View, painter, table

if TYPE_CHECKING:
    from tutorials.drills.screen import Drills


def draw(screen: Drills, run: Run) -> Markup:
    replay, lang, at = screen.replay, screen.lang, screen.beat
    beat, answered = replay.beats[at], run.given is not None
    game = beat.before
    live = [zone for zone in painter(game, View()).live_zones() if zone != "market"]
    concerned = ["mover", *(f"player:{e.player}" for e in beat.moved if e.player not in ("", game.to_move))]
    needed, piece = screen.trainer.syllabus.evidence(game, beat.events)
    zones = [*live, *needed, "purses", *concerned]
    view = View(lang, zones, interactive=False, prompt=False, classic=screen.classic)
    past = recalled(screen, game, replay.story(at))

    def marker(n: int) -> Markup:
        art = icon("warning", label=tr(lang, "the-mistake")) if answered and n == replay.wrong else None
        more = {"aria_pressed": str(n == at).lower(), "aria_label": tr(lang, "move-number", n=n + 1)}
        return h("button", art or n + 1, type="button", data_act="beat", data_value=n, **more)

    lines = h("ul.plain.small", (h("li", line) for line in _lines(beat, lang)))
    played = h("div.grow.stack.tight", move_line(game, beat.move, lang), lines)
    say = (
        h("p.small.muted", tr(lang, "spot-how")),
        h("div.tabs", map(marker, range(len(replay.beats))), role="group", aria_label=tr(lang, "spot")),
        h("div.stack.tight", past, beside(screen, game, played, piece), aria_live="polite"),
    )
    if answered:
        dock = verdict(screen, run, _sentences(screen, run), _reasons(screen), replay.rule)
    else:
        onward = button(
            tr(lang, "looks-fine"), "beat", (at + 1) % len(replay.beats), kind="grow", art="right"
        )
        dock = [
            h(
                "div.ls-buttons",
                button(tr(lang, "accuse"), "accuse", kind="primary grow", art="warning"),
                onward,
            )
        ]
    return step(
        screen, run, say, [h("p.eyebrow", tr(lang, "before-move", n=at + 1)), table(game, view)], dock
    )


def spoken(screen: Drills, run: Run) -> str:
    return " ".join([*_sentences(screen, run), *_reasons(screen)])


def _lines(beat: Beat, lang: str) -> list[str]:
    return [event.text(lang) for event in beat.shown]


def _sentences(screen: Drills, run: Run) -> list[str]:
    replay, lang = screen.replay, screen.lang
    first = tr(lang, "spotted") if run.marks[-1] else tr(lang, "not-spotted", n=replay.wrong + 1)
    return [first, tr(lang, "they-believed", belief=belief(screen.game, replay.misplay, lang))]


def _reasons(screen: Drills) -> list[str]:
    replay, lang = screen.replay, screen.lang
    if replay.truth is None:
        return [replay.refusal.text(lang)] if replay.refusal else []
    seen, due = _lines(replay.beats[replay.wrong], lang), _lines(replay.truth, lang)
    lacking = [tr(lang, "should-have", line=line) for line in due if line not in seen]
    return lacking or [tr(lang, "should-not", line=line) for line in seen if line not in due]
