"""Every legal move: what it does at once to each player, and how often it goes on to win."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from gamecore import Game, experiments
from gamecore.experiments import Comparison, Effects, MoveResult
from widgets.components import button, fold, notice
from widgets.html import h, join
from widgets.lab import marks
from widgets.lab.bench import Bench
from widgets.lab.panel import Panel
from widgets.lab.run import Run
from widgets.table import View, table


class Compare(Panel):
    art = "scales"

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.run = Run[Comparison](lang, "moves")
        self._moment: object = None
        self._drawn: dict[tuple[str, str, bool], Markup] = {}  # what no playout changes

    def job(self) -> Comparison:
        if self._moment != self.bench.moment:
            self._moment, self._drawn, self.run.job = self.bench.moment, {}, None
        run = self.run
        return run.job or run.start(
            experiments.compare(self.bench.tree.game, bot=run.bot, playouts=run.games, race=True)
        )

    def act(self, action: str, value: Any = None) -> None:
        if not self.run.handles(action):
            super().act(action, value)
        elif not self.bench.tree.game.over:
            self.job()
            self.run.act(action, value)

    def on_try(self, move: object) -> None:
        if move in self.bench.tree.game.legal_moves():
            self.bench.tree.play(str(move))
            self.bench.view = "table"

    def render(self) -> Markup:
        game, say = self.bench.tree.game, self.say
        if game.over:
            way = h("div", self.link("lines", "lines", "branch", "primary"))
            return h("div.stack", self.heading(say("compare")), notice(say("nothing-to-compare")), way)
        job, order = self.job(), game.legal_moves()
        results = job.results
        if self.run.running:  # nothing may slide from under a finger
            results.sort(key=lambda result: order.index(result.move))
        key = ("", self.lang, self.classic)
        if key not in self._drawn:
            picture = table(game, View(self.lang, interactive=False, classic=self.classic))
            self._drawn[key] = fold(say("the-table"), picture, class_="card lab-fold", data_key="table")
        ahead = self.bench.next_decision()
        rows = [
            self._row(game, result, bool(job.played), bool(ahead and ahead.moves[0] == result.move))
            for result in results
        ]
        return h(
            "div.stack",
            self.heading(say("compare"), say("compare-intro", player=game.to_move, round=game.round)),
            self.run.render(clear=bool(job.played and job.best)),
            h("ul.plain.stack", rows),
            self._drawn[key],
            self.run.method(say("compare-method")),
        )

    def _row(self, game: Game, result: MoveResult, counted: bool, played: bool) -> Markup:
        lang, words = self.lang, game.describe(result.move, self.lang)
        key = (result.move, lang, self.classic)
        if key not in self._drawn:
            self._drawn[key] = self._effects(game, result.effects)
        judged = counted and len(game.legal_moves()) > 1
        chips = (
            h("span.chip", self.say("was-played")) if played else None,
            marks.standing(result.standing, lang) if judged else None,
            h("span.small.muted", self._lead(result.lead.value)) if counted else None,
        )
        label = self.say("try"), h("span.sr", f" ({words})")
        return h(
            "li.card.lab-option",
            h(
                "div.row",
                h("div.grow", h("h3", words), h("div.row.lab-tags", chips)),
                button(label, "try", result.move, data_move=result.move),
            ),
            marks.chance(result.wins, lang, marks.tone(result.standing)) if counted else None,
            self._drawn[key],
            data_key=result.move,
            data_standing=result.standing,
        )

    def _lead(self, points: float) -> str:
        return self.say("final-lead", points=marks.number(points, self.lang, 1, sign=True))

    def _effects(self, game: Game, effects: Effects) -> Markup:
        lang, say = self.lang, self.say
        changed = [
            h("span.lab-effect", marks.who(game, seat), marks.gains(game.id, changes, lang))
            for seat, changes in enumerate(effects.changes)
            if changes
        ]
        rest = say("hidden") if effects.hidden else None if changed else say("no-effect")
        now = h(
            "span.lab-effects", h("span.small.muted", say("at-once")), changed, rest and h("span.small", rest)
        )
        told = [h("li", text) for event in effects.events if (text := event.text(lang))]
        return fold(now, h("ul.small", told)) if told else join(now)
