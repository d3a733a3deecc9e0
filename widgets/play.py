"""Free play: choose the seats and the printing, then play from set-up to the final score."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import files
from widgets.components import button, notice, tabs, upload
from widgets.html import Child, h
from widgets.icons import icon
from widgets.play_form import HUMAN, KINDS, SetUpError, SetUpForm, tr
from widgets.screen import Screen, Upload
from widgets.table.parts import called
from widgets.table.screen import TableScreen

CHARTS = ("scores", "sankey")


class Play(Screen):
    """One game, for people who share the screen and for bots. `.table` is the game in hand, once begun.

    `tool(game, lang)` draws one more button to go under the table.
    """

    def __init__(
        self, game: str, lang: str = "en", *, tool: Callable[[gamecore.Game, str], Child] | None = None
    ) -> None:
        super().__init__(lang)
        self._tool = tool
        self.definition = gamecore.definition(game)
        self.table: TableScreen | None = None
        self._form = SetUpForm(self.definition)
        self._setting_up = True
        self._chart = ""
        self._problem: gamecore.InputError | SetUpError | None = None

    def render(self) -> Markup:
        if self.table is None or self._setting_up:
            body, layout, key = self._set_up(), "div.page.stack.play", "set-up"
        else:
            body, layout, key = self._game(self.table), "div.page.wide.stack.play", "game"
        return h(layout, body, data_key=key, data_focus=key, data_top=True)

    def act(self, action: str, value: Any = None) -> None:
        self._problem = None
        if action.startswith("play-"):
            super().act(action, value)
        elif self.table is not None and not self._setting_up:
            self.table.act(action, value)

    def save(self) -> dict[str, Any]:
        saved: dict[str, Any] = {"format": 1, "players": self._form.players, "form": dict(self._form.fields)}
        if self.table is not None:
            view, bots = self.table.view, self.table.bots
            seats = [bots.get(seat, HUMAN) for seat in range(len(self.table.game.names))]
            saved |= {"table": self.table.save(), "seats": seats, "guide": view.guide, "secret": view.secret}
        return saved

    def restore(self, saved: dict[str, Any]) -> None:
        if not isinstance(saved, dict) or saved.get("format") != 1:
            raise ValueError("this is not a saved game of format 1")
        table = None
        if "table" in saved:
            guide, secret, seats = saved.get("guide") is True, saved.get("secret") is True, saved.get("seats")
            table = self._table(gamecore.new(self.definition.id), [], guide, secret)
            table.restore(saved["table"])
            if table.game.id != self.definition.id:
                raise ValueError(f"this is a saved game of {table.game.id}, not of {self.definition.id}")
            seats = seats if isinstance(seats, list) else []
            if len(seats) != len(table.game.names) or any(seat not in KINDS for seat in seats):
                raise ValueError(f"the saved game needs one of {', '.join(KINDS)} for each seat")
            table.bots = _bots(seats)
        self.table, self._setting_up = table, table is None
        self._form.take(saved.get("form"))
        self._form.seat(str(saved.get("players")))

    def on_play_form(self, form: object) -> None:
        self._form.take(form)

    def on_play_players(self, count: object) -> None:
        self._form.seat(count)

    def on_play_start(self, form: object = None) -> None:
        self._form.take(form)
        try:
            self._begin(self._form.new_game(self.lang))
        except (gamecore.InputError, SetUpError) as error:
            self._problem = error

    def on_play_open(self, file: object) -> None:
        """Go on from a record or a position. The form says which seats the bots take."""
        if not isinstance(file, Upload):
            return
        try:
            game = files.to_game(files.parse(file.data))
        except gamecore.InputError as error:
            self._problem = error
            return
        if game.id == self.definition.id:
            self._begin(game)
        else:
            self._problem = SetUpError("other-game")

    def on_play_new(self, _value: object = None) -> None:
        self._setting_up = True

    def on_play_resume(self, _value: object = None) -> None:
        self._setting_up = self.table is None

    def on_play_chart(self, name: object) -> None:
        self._chart = name if isinstance(name, str) and name in CHARTS and name != self._chart else ""

    def on_play_export(self, _value: object = None) -> None:
        if self.table is not None:
            record = files.dumps(self.table.game.record(), as_json=True)
            self.download(f"{self.definition.id}.json", record, "application/json")

    def _begin(self, game: gamecore.Game) -> None:
        kinds = [self._form.kind(seat) for seat in range(len(game.names))]
        self.table = self._table(game, kinds, self._form.ticked("guide"), not self._form.ticked("open-chips"))
        self._setting_up, self._chart = False, ""

    def _table(self, game: gamecore.Game, kinds: list[str], guide: bool, secret: bool) -> TableScreen:
        bots = _bots(kinds)
        return TableScreen(game, self.lang, bots=bots, classic=self.classic, guide=guide, secret=secret)

    def _game(self, table: TableScreen) -> Child:
        lang, over = self.lang, table.game.over
        label, look = ("again", "primary") if over else ("new", "quiet")
        tools = h(
            "div.row.centre.no-print",
            button(tr(lang, label), "play-new", kind=look, art="restart"),
            button(tr(lang, "export"), "play-export", kind="quiet", art="download"),
            self._tool(table.game, lang) if self._tool else None,
            data_key="tools",
        )
        title = h("h1.sr", tr(lang, "title"))
        if over:
            return title, table.render(after_result=(self._charts(table.game), tools))
        return title, table.render(), tools

    def _charts(self, game: gamecore.Game) -> Markup:
        lang, drawn = self.lang, None
        if self._chart:
            from widgets import charts

            drawn = charts.chart(self._chart, game, lang)
        choices = [(name, (icon("chart"), tr(lang, f"chart-{name}"))) for name in CHARTS]
        return h(
            "div.card.stack.play-charts", tabs(choices, self._chart, "play-chart", tr(lang, "charts")), drawn
        )

    def _set_up(self) -> Child:
        lang, game = self.lang, self.definition.id
        heading = h("p.eyebrow", called(game, "title", lang)), h("h1", tr(lang, "title"))
        playing = self.table is not None and not self.table.game.over
        fault = None
        if self._problem:
            fault = notice(self._problem.text(lang), kind="bad", role="alert", data_reveal="fault")
        start = button(tr(lang, "start"), kind="primary large block", art="play", type="submit")
        return (
            h("div.sea.play-head", icon(game, size="huge"), h("div", heading, h("p", tr(lang, "intro")))),
            button(tr(lang, "resume"), "play-resume", art="left") if playing else None,
            h(
                "form.stack",
                self._form.draw(lang),
                fault,
                start,
                data_act="play-start",
                data_live="play-form",
            ),
            upload(tr(lang, "open"), "play-open", ".json,.yaml,.yml"),
        )


def _bots(kinds: list[str]) -> dict[int, Any]:
    return {seat: kind for seat, kind in enumerate(kinds) if kind != HUMAN}
