"""House rules: choose options, then see what they do to the seats, the length and the scores."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import experiments
from gamecore.experiments import Change, HouseRules
from gamecore.tree import Tree
from gamecore.variants import Chosen
from widgets.components import button, notice
from widgets.html import Child, h
from widgets.lab import marks
from widgets.lab.bench import Bench, usual_players
from widgets.lab.options import Options
from widgets.lab.panel import Panel, pick
from widgets.lab.run import Run

SEAT_REACH = 0.25  # the ends of a seat's bar, in chances of winning
SHARE_REACH = 0.3  # and of any other bar, as a share of the usual figure


class Rules(Panel):
    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.options = Options(self.game_id, usual_players(self.game_id), lang)
        self.run = Run[HouseRules](lang, "house-rules")
        self._asked = False

    def enter(self, value: str) -> None:
        if value:
            self.options.on_options_shelf(value)
            self._asked = False

    def act(self, action: str, value: Any = None) -> None:
        if self.run.handles(action):
            self.run.act(action, value)
        elif action.startswith("options-"):
            self.options.act(action, value)
            self._asked = False
        else:
            super().act(action, value)

    def save(self) -> dict[str, Any]:
        return {"players": self.options.players, "options": self.options.written(), "asked": self._asked}

    def restore(self, saved: dict[str, Any]) -> None:
        self.options.load(saved.get("players"), saved.get("options"))
        if saved.get("asked") is True:
            self.on_ask()

    def on_players(self, count: object) -> None:
        options = self.options
        options.load(pick(count, options.definition.players, options.players), options.written())
        self.on_ask()

    def on_ask(self, _value: object = None) -> None:
        self._asked, self.run.job = False, None
        if self.options.chosen:
            self._start()
            self._asked = True

    def on_change(self, _value: object = None) -> None:
        self._asked = False

    def on_play(self, _value: object = None) -> None:
        self.bench.open(Tree(gamecore.new(self.game_id, self.options.players, None, self.options.written())))

    def _shared(self) -> Chosen:
        """Modules are what is being tried only if nothing else is: otherwise both sides play with them."""
        modules = self.options.modules()
        return modules if len(modules) < len(self.options.chosen) else ()

    def _start(self) -> HouseRules:
        run, options = self.run, self.options
        base = options.definition.write_options(self._shared())
        job = experiments.house_rules(
            self.game_id, options.written(), players=options.players, base=base, bot=run.bot, games=run.games
        )
        return run.start(job)

    def render(self) -> Markup:
        say, chosen = self.say, self.options.chosen
        if not self._asked:
            ask = button(
                say("did-it-matter", n=len(self.options.summary())),
                "ask",
                kind="primary large block",
                art="flask",
            )
            dock = h("div.lab-dock", ask, data_key="dock") if chosen else None
            return h(
                "div.stack",
                self.heading(say("rules"), say("rules-intro")),
                self.options.render(),
                dock,
                data_key="choose",
            )
        job = self.run.job or self._start()
        changed = h("ul", [h("li", line) for line in self.options.summary()])
        shared = h("p.small.muted", say("modules-both-ways")) if self._shared() else None
        return h(
            "div.stack",
            self.heading(say("rules-result")),
            h(
                "div.card.stack",
                changed,
                shared,
                h(
                    "div.row",
                    button(say("change-rules"), "change", art="edit"),
                    button(say("play-rules"), "play", art="play", kind="quiet"),
                ),
            ),
            self.run.render(clear=any(change.clear for change in job.results)),
            self._results(job) if job.played > 2 else None,
            self.players(self.options.players),
            self.run.method(say("rules-method")),
            data_key="result",
            data_focus="result",
            data_top=True,
        )

    def _results(self, job: HouseRules) -> Child:
        results, say = job.results, self.say
        untouched = job.done and not any(change.change.value for change in results)
        seats = [self._row(change) for change in results if change.seat is not None]
        others = [self._row(change) for change in results if change.seat is None]
        return (
            notice(say("never-arose"), kind="warn") if untouched else None,
            h("section.card.stack", h("h3", say("by-seat")), h("p.small.muted", say("by-seat-note")), seats),
            h("section.card.stack", h("h3", say("whole-game")), others),
        )

    def _row(self, change: Change) -> Markup:
        lang, gap = self.lang, change.change
        if change.seat is None:
            label, scale, reach = self.say(change.measure), 1, max(1.0, SHARE_REACH * change.base.value)
            before, after = (marks.number(figure.value, lang, 1) for figure in (change.base, change.house))
        else:
            label, scale, reach = self.say("seat", n=change.seat + 1), 100, SEAT_REACH
            before, after = (marks.percent(figure.value, lang) for figure in (change.base, change.house))
        places = int(scale == 1)
        if change.clear and not all(round(scale * n, places) for n in gap):  # or it would seem to reach zero
            places += 1
        value, low, high = (marks.number(scale * n, lang, places, sign=True) for n in gap)
        word = ("more" if gap.value > 0 else "less") if change.clear else "chance"
        return h(
            "div.lab-change",
            h(
                "p.row.spread",
                h("b", label),
                h("span.amount", self.say("from-to", before=before, after=after)),
            ),
            marks.swing(gap, reach, "clear" * change.clear),
            h("p.small.muted", self.say(f"change-{word}", value=value, low=low, high=high)),
        )
