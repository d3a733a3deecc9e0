"""After a coached game: the result, the moves that mattered most, the scores over time and the flows."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from gamecore import Game, experiments
from gamecore.experiments import Moment, Review
from widgets import charts
from widgets.components import tabs
from widgets.html import h
from widgets.lab import marks
from widgets.lab.kit import tr
from widgets.lab.opening import lab_button
from widgets.lab.panel import pick
from widgets.lab.run import Run
from widgets.screen import Screen
from widgets.table.score import result


class Debrief(Screen):
    """If a bot took over the seat, `relieved` counts the moves played before it did."""

    def __init__(self, game: Game, seat: int, lang: str, relieved: int | None = None) -> None:
        super().__init__(lang)
        self.game, self.seat, self._relieved = game, seat, relieved
        self.run = Run[Review](lang, "review", games=100)
        self._flows_of = seat
        self._charts: dict[tuple[str, int], Markup] = {}

    def job(self) -> Review:
        run = self.run
        return run.job or run.start(experiments.review(self.game, self.seat, bot=run.bot, playouts=run.games))

    def act(self, action: str, value: Any = None) -> None:
        if self.run.handles(action):
            self.job()
            self.run.act(action, value)
        elif action == "flows":
            self._flows_of = pick(value, range(len(self.game.names)), self._flows_of)

    def render(self) -> Markup:
        lang, moments = self.lang, self.job().results
        shown = [self._moment(moment) for moment in moments]
        return h(
            "div.stack.loose",
            result(self.game, lang),
            h(
                "section.stack",
                h("h2", tr(lang, "moments")),
                self.run.render(clear=any(moment.standing != "close" for moment in moments)),
                h("ol.plain.grid", shown) if shown else None,
                self.run.method(tr(lang, "moments-method")),
            ),
            self._pictures(),
        )

    def _moment(self, moment: Moment) -> Markup:
        game, lang = self.game, self.lang
        tag = marks.standing(moment.standing, lang, f"moment-{moment.standing}")
        own = self._relieved is None or moment.index < self._relieved
        moves = (
            ("you-played" if own else "bot-played", moment.move, moment.wins),
            ("instead-of", moment.other, moment.other_wins),
        )
        rows = [
            h(
                "div",
                h("p.small.muted", tr(lang, word)),
                h("p", h("b", game.describe(move, lang))),
                marks.chance(wins, lang),
            )
            for word, move, wins in moves
        ]
        head = h("div.row.spread", h("h3", tr(lang, "round", n=moment.round, game=game.id)), tag)
        return h(
            "li.card.stack",
            head,
            h("div.stack.grow", rows),
            lab_button(game, lang, "compare", moment.index, kind=""),
            data_moment=moment.index,
        )

    def _pictures(self) -> Markup:
        game, lang, key = self.game, self.lang, (self.lang, self._flows_of)
        if key not in self._charts:
            whose = tabs(
                [(s, marks.who(game, s)) for s in range(len(game.names))],
                self._flows_of,
                "flows",
                tr(lang, "whose-flows"),
            )
            flows = charts.chart("sankey", game, lang, player=game.names[self._flows_of])
            self._charts[key] = h(
                "div.lab-halves",
                h("div.card", charts.chart("scores", game, lang)),
                h("div.card.stack", whose, flows),
            )
        return self._charts[key]
