"""The table at one moment of a line. Any move can be played on it, and the line can be stepped through."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from gamecore import Event
from widgets.components import button, icon_button, notice
from widgets.html import h
from widgets.lab import marks
from widgets.lab.bench import Bench, bot_moves, describe
from widgets.lab.panel import Panel
from widgets.table.screen import TableScreen


class Board(Panel):
    art = "play"
    wide = True

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.table = TableScreen(bench.tree.game, lang, controls=False, guide=True, after_move=self._follow)
        self._shown: object = None

    def render(self) -> Markup:
        self.catch_up()
        return h("div.stack.lab-board", self._tools(), self._branched(), self.table.render(), self.stepper())

    def act(self, action: str, value: Any = None) -> None:
        self.catch_up()
        if action.startswith("board-"):
            super().act(action, value)
        else:
            self.table.act(action, value)

    def catch_up(self) -> None:
        """Put the tree's position on the table, if another view has moved it or the tree refused a move."""
        game = self.bench.tree.game
        if self._shown != self.bench.moment or self.table.game.moves != game.moves:
            since = next((d.at for d in self.bench.decisions() if d.until >= len(game.moves)), 0)
            past = game.at(since)
            self.table.load(game, [event for move in game.moves[since:] for event in past.play(move)])
            self._shown = self.bench.moment

    def _follow(self, move: str, _events: Sequence[Event]) -> None:
        self.bench.tree.play(move)
        self._shown = self.bench.moment

    def on_board_back(self, _value: object = None) -> None:
        tree = self.bench.tree
        self._go(max((d.at for d in self.bench.decisions() if d.at < tree.at), default=0))

    def on_board_on(self, _value: object = None) -> None:
        if ahead := self.bench.next_decision():
            self._go(ahead.until)

    def on_board_bot(self, span: object) -> None:
        if span in ("decision", "round", "game"):
            self.bench.play(bot_moves(self.bench.tree.game, str(span)))
            self._tell()

    def _go(self, at: int) -> None:
        self.bench.tree.go(self.bench.tree.line, at)
        self._tell()

    def _tell(self) -> None:
        self.catch_up()
        self.announce(" ".join(event.text(self.lang) for event in self.table.recent) or self.say("outset"))

    def _tools(self) -> Markup:
        say = self.say
        spans = () if self.bench.tree.game.over else ("decision", "round", "game")
        bots = [button(say(f"bot-{span}"), "board-bot", span) for span in spans]
        label = h("span.muted", say("bot-plays")) if bots else None
        return h(
            "div.row.spread.lab-tools",
            h("div.row", label, bots),
            icon_button("edit", say("edit"), "lab-view", "edit:here"),
        )

    def _branched(self) -> Markup | None:
        tree = self.bench.tree
        if tree.stopped:
            return notice(self.say("stopped", why=tree.stopped.text(self.lang)), kind="warn")
        if not tree.line or tree.at <= tree.fork(tree.line)[1]:
            return None
        told = h("span.grow", self.say("on-branch", n=tree.line + 1))
        return h("div.row.lab-branched", told, self.link("see-both", "pair", "scales"), data_key="branched")

    def stepper(self) -> Markup:
        """Back and on, either side of what was played here."""
        game, ahead, say = self.bench.tree.game, self.bench.next_decision(), self.say
        back = icon_button("left", say("back"), "board-back", aria_disabled=None if game.moves else "true")
        on = icon_button("right", say("on"), "board-on", aria_disabled=None if ahead else "true")
        told = h("span", h("small", say("line-end")))
        if ahead:
            played = h("span", h("small", say("played-here")), describe(game, ahead.moves, self.lang))
            told = h("span.lab-played", marks.who(game, ahead.seat), played)
        compare = None if game.over else self.link("view-compare", "compare", kind="primary")
        return h("div.lab-stepper.no-print", back, h("div.grow", told), on, compare, data_key="stepper")
