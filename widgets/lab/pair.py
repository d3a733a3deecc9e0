"""Two lines side by side: where they part, how the players end up, and what flowed on the way."""

from __future__ import annotations

from markupsafe import Markup

from gamecore import Game
from widgets import charts
from widgets.components import button, chip, fold, notice, tabs
from widgets.html import Child, h
from widgets.lab import marks
from widgets.lab.bench import Bench, bot_moves, describe
from widgets.lab.panel import Panel, pick
from widgets.table import View, table

SPANS = ("round", "game")
SHOWN = 4  # decisions listed after the lines part


class Pair(Panel):
    wide = True

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self._lines = [0, 1]
        self._flows = False
        self._span = "round"

    def enter(self, value: str) -> None:
        tree = self.bench.tree
        line = tree.line or len(tree.lines) - 1
        self._lines = [tree.fork(line)[0], line]

    @property
    def lines(self) -> list[int]:
        count = len(self.bench.tree.lines)
        return self._lines if max(self._lines) < count and len(set(self._lines)) == 2 else [0, count - 1]

    def render(self) -> Markup:
        tree, say = self.bench.tree, self.say
        if len(tree.lines) < 2:
            way = h("div", self.link("lines", "lines", "branch", "primary"))
            return h("div.stack", self.heading(say("pair")), notice(say("one-line")), way)
        since = tree.shared(*self.lines)
        ends = [self._horizon(line) or tree.end(line) for line in self.lines]
        spans = [(span, say(f"until-{span}", round=self._fork_round())) for span in SPANS]
        heads = [self._head(side, ends[side], since) for side in (0, 1)]
        tables = [
            fold(
                say("table-of", n=line + 1),
                table(end, View(self.lang, interactive=False, classic=self.classic)),
            )
            for line, end in zip(self.lines, ends, strict=True)
        ]
        return h(
            "div.stack.lab-pair",
            self.heading(say("pair"), say("pair-intro")),
            tabs(spans, self._span, "span", say("until")),
            self._unequal(),
            h("div.lab-two", heads),
            h("div.grid", [self._differences(ends, seat) for seat in range(len(ends[0].names))]),
            h("div", button(say("compare-fork"), "fork", art="scales")),
            self._charts(ends, since),
            h("div.lab-halves.card.lab-fold", tables),
        )

    def on_side(self, value: object) -> None:
        side, _, line = str(value).partition(":")
        lines, index = self.lines.copy(), pick(side, (0, 1), 0)
        chosen = pick(line, range(len(self.bench.tree.lines)), lines[index])
        if chosen == lines[1 - index]:
            lines.reverse()
        lines[index] = chosen
        self._lines = lines

    def on_finish(self, _value: object = None) -> None:
        tree = self.bench.tree
        for line in self.lines:
            if self._horizon(line) is None:
                tree.go(line)
                self.bench.play(bot_moves(tree.game, self._span))

    def on_span(self, span: object) -> None:
        self._span = pick(span, SPANS, self._span)

    def on_fork(self, _value: object = None) -> None:
        tree = self.bench.tree
        tree.go(self.lines[0], tree.shared(*self.lines))
        self.bench.view = "compare"

    def on_flows(self, _value: object = None) -> None:
        self._flows = True

    def _fork_round(self) -> int:
        tree = self.bench.tree
        return tree.end(self.lines[0]).at(tree.shared(*self.lines)).round

    def _horizon(self, line: int) -> Game | None:
        """The line at the end of the round in which the two part, or of the game, if it gets so far."""
        end = self.bench.tree.end(line)
        if self._span == "round" and end.round > (last := self._fork_round()):
            return end.at(next((d.at for d in self.bench.decisions(line) if d.round > last), len(end.moves)))
        return end if end.over else None

    def _head(self, side: int, end: Game, since: int) -> Markup:
        tree, line = self.bench.tree, self.lines[side]
        later = [d for d in self.bench.decisions(line) if since < d.until <= len(end.moves)]
        steps = [
            h("li", marks.who(end, d.seat), h("span", describe(end, d.moves, self.lang)))
            for d in later[:SHOWN]
        ]
        more = h("p.small.muted", self.say("and-more", n=len(later) - SHOWN)) if later[SHOWN:] else None
        choices = [chip(n + 1, "side", f"{side}:{n}", n == line) for n in range(len(tree.lines))]
        title = self.say("line", n=line + 1)
        chooser = h("div.row", choices, role="group", aria_label=title) if len(choices) > 2 else None
        winners = self.say("won-by", names=", ".join(end.winners()))
        state = h("p", h("b", winners)) if end.over else None
        return h("section.card.stack", h("h3", title), chooser, h("ol.plain.grow", steps), more, state)

    def _unequal(self) -> Markup | None:
        if all(self._horizon(line) for line in self.lines):
            return None
        finish = button(self.say("finish-both"), "finish", art="bot", kind="primary")
        return notice(h("div.stack", self.say("unequal"), h("div", finish)), kind="warn", data_key="unequal")

    def _differences(self, ends: list[Game], seat: int) -> Markup:
        held = [{"points": e.scores()[seat], **self.kit.holdings(e.state.players[seat])} for e in ends]
        rows = []
        for id in dict.fromkeys([*held[0], *held[1]]):
            one, other = (counts.get(id, 0) for counts in held)
            if one != other or id == "points":
                art, name = marks.thing(self.game_id, id, self.lang)
                gap = h(
                    "span.lab-gain",
                    marks.number(other - one, self.lang, sign=True),
                    class_="loss" * (other < one),
                )
                cells = h("td", one), h("td", other), h("td", gap if one != other else "=")
                rows.append(
                    h(
                        "tr",
                        h("th", art, " ", self.say("score") if id == "points" else name, scope="row"),
                        cells,
                    )
                )
        numbers = [
            h("th", h("span.lab-number", n + 1, role="img", aria_label=self.say("line", n=n + 1)))
            for n in self.lines
        ]
        head = h(
            "tr", h("th", h("span.row", marks.who(ends[0], seat))), numbers, h("th.small", self.say("gap"))
        )
        return h("div.card.lab-sheet", h("table.data", h("thead", head), h("tbody", rows)))

    def _charts(self, ends: list[Game], since: int) -> Child:
        if not self._flows:
            return h("div", button(self.say("show-flows"), "flows", art="chart"))
        figures = [
            h(
                "div.card",
                h("p.eyebrow", self.say("line", n=line + 1)),
                charts.chart("sankey", end, self.lang, since=since, setup=False),
            )
            for line, end in zip(self.lines, ends, strict=True)
        ]
        return h("div.lab-halves", figures)
