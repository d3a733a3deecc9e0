"""The tree: its lines, and every decision of one of them, to go back to."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from widgets.components import button, fold, icon_button, notice
from widgets.html import Child, h
from widgets.icons import icon
from widgets.lab import marks
from widgets.lab.bench import Bench, Decision, describe
from widgets.lab.panel import Panel, pick


class Lines(Panel):
    art = "branch"

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self._doomed: int | None = None  # the line whose removal awaits a second tap

    def enter(self, value: str) -> None:
        self._doomed = None

    def render(self) -> Markup:
        tree, say = self.bench.tree, self.say
        if not any(tree.lines):
            way = self.link("view-table", "table", "play", "primary")
            return h("div.stack", self.heading(say("lines")), notice(say("no-moves")), h("div", way))
        lines = None
        if len(tree.lines) > 1:
            cards = [self._line(line) for line in range(len(tree.lines))]
            lines = h("div.stack.tight", cards), self.link("see-both", "pair", "scales", "primary")
        return h("div.stack", self.heading(say("lines"), say("lines-intro")), lines, self._rounds())

    def on_line(self, line: object) -> None:
        tree, self._doomed = self.bench.tree, None
        tree.go(pick(line, range(len(tree.lines)), tree.line))

    def on_go(self, where: object) -> None:
        tree = self.bench.tree
        line, _, at = str(where).partition(":")
        chosen = pick(line, range(len(tree.lines)), tree.line)
        tree.go(chosen, pick(at, range(len(tree.lines[chosen])), None))
        self.bench.view = "table"

    def on_remove(self, line: object) -> None:
        chosen = pick(line, range(1, len(self.bench.tree.lines)), None)
        if chosen is not None and chosen == self._doomed:
            self.bench.tree.remove(chosen)
            chosen = None
        self._doomed = chosen

    def _line(self, line: int) -> Markup:
        tree, say = self.bench.tree, self.say
        end = tree.end(line)
        scores = " · ".join(f"{name} {score}" for name, score in zip(end.names, end.scores(), strict=True))
        state = say("line-over" if end.over else "line-open", round=end.round, scores=scores)
        face = (
            h("span.lab-number", line + 1),
            h("span.grow", h("b", line_title(self, line)), h("small", state)),
        )
        pressed = "true" if line == tree.line else "false"
        choose = h("button.grow", face, type="button", data_act="line", data_value=line, aria_pressed=pressed)
        remove = icon_button("trash", say("remove-line", n=line + 1), "remove", line) if line else None
        if line == self._doomed:
            remove = button(say("really"), "remove", line, kind="danger", art="trash")
        return h("div.lab-line", choose, remove, data_key=f"line{line}")

    def _rounds(self) -> Child:
        tree = self.bench.tree
        others: dict[int, list[int]] = {}
        for line, moves in enumerate(tree.lines):
            if (shared := tree.shared(line, tree.line)) < len(moves):
                others.setdefault(shared, []).append(line)
        folds = []
        for number, group in groupby(self.bench.decisions(), lambda decision: decision.round):
            decisions = list(group)
            forks = [
                line for at in range(decisions[0].at, decisions[-1].until) for line in others.get(at, ())
            ]
            summary = self.say("round", n=number), icon("branch", label=self.say("forks")) if forks else None
            rows = h("ol.plain", [self._decision(decision, others) for decision in decisions])
            here = decisions[0].at <= min(tree.at, len(tree.lines[tree.line]) - 1) < decisions[-1].until
            folds.append(fold(summary, rows, open=here, data_key=f"round{number}"))
        end = button(self.say("line-end"), "go", f"{tree.line}:end", kind="quiet", art="flag")
        return h(
            "div.card.lab-rounds", folds, end, aria_label=self.say("line", n=tree.line + 1), role="group"
        )

    def _decision(self, decision: Decision, others: dict[int, list[int]]) -> Markup:
        tree, game = self.bench.tree, self.bench.tree.game
        here = "step" if decision.at <= tree.at < decision.until else None
        face = marks.who(game, decision.seat), h("span", describe(game, decision.moves, self.lang))
        tap = {"type": "button", "data_act": "go"}
        rows = [h("button.lab-move", face, data_value=f"{tree.line}:{decision.at}", aria_current=here, **tap)]
        for at in range(decision.at, decision.until):
            for line in others.get(at, ()):
                other = (
                    h("span.lab-number", line + 1),
                    h("span", game.describe(tree.lines[line][at], self.lang)),
                )
                rows.append(
                    h("button.lab-move.other", icon("branch"), other, data_value=f"{line}:{at + 1}", **tap)
                )
        return h("li", rows)


def line_title(panel: Panel, line: int) -> str:
    """A line is known by the move with which it leaves an earlier one."""
    tree = panel.bench.tree
    at = tree.fork(line)[1]
    decision = next((d for d in panel.bench.decisions(line) if d.until > at), None)
    if not line or decision is None:
        return panel.say("line", n=line + 1) if line else panel.say("first-line")
    game = tree.end(line)
    move = game.describe(tree.lines[line][at], panel.lang)
    return panel.say("branch", round=decision.round, player=game.names[decision.seat], move=move)
