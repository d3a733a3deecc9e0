"""The coached game: one person against bots, with hints that give a reason, and a review at the end."""

from __future__ import annotations

from collections.abc import Mapping
from string import ascii_uppercase
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Game, files
from gamecore.bots import Advice
from gamecore.text import catalogue
from widgets.components import button, fold, icon_button, notice, switch, tabs
from widgets.html import Child, h
from widgets.icons import icon
from widgets.lab.bench import bot_moves, describe, usual_players
from widgets.lab.debrief import Debrief
from widgets.lab.kept import Kept
from widgets.lab.kit import kit, tr
from widgets.lab.opening import lab_button
from widgets.lab.panel import pick
from widgets.screen import Screen
from widgets.table.parts import called
from widgets.table.screen import TableScreen

FORMAT = 1


class Coach(Kept):
    """`Coach("port-royal", "fr")` asks who plays. `Coach(game)` plays on a copy, in the seat to move."""

    def __init__(self, game: Game | str, lang: str = "en") -> None:
        super().__init__(lang)
        self._definition = gamecore.definition(game.id if isinstance(game, Game) else game)
        self._players, self._seat, self._rival = usual_players(self._definition.id), 0, "greedy"
        self._modules: list[str] = []
        self._table: TableScreen | None = None
        self._debrief: Debrief | None = None
        self._lab: Screen | None = None  # in a notebook, where a link leads to no other page
        self._hint: list[Advice] = []
        self._relieved: int | None = None  # the moves played before a bot took over the player's seat
        self._choosing = True
        if isinstance(game, Game):
            self._sit(game.copy(), game.seat or 0, self._rival)
        else:
            self.slot = f"coach/{self._definition.id}"

    @property
    def game(self) -> Game | None:
        """The game as it now stands, once it has begun."""
        return self._table.game.copy() if self._table else None

    def _sit(self, game: Game, seat: int, rival: str) -> None:
        bots = {other: rival for other in range(len(game.names)) if other != seat}
        self._table = TableScreen(game, self.lang, bots=bots, classic=self.classic, guide=True, secret=True)
        self._players, self._seat, self._rival = len(game.names), seat, rival
        self._mine = seat, rival  # the form may change while this game is still in hand
        self._choosing, self._debrief, self._hint, self._relieved = False, None, [], None

    def act(self, action: str, value: Any = None) -> None:
        if action not in ("tick", "coach-follow", "table-history"):
            self._hint = []
        if action.startswith("coach-"):
            super().act(action, value)
        elif self._lab:
            self._lab.act(action, value)
        elif self._table and not self._choosing:
            (self._review(self._table) if self._table.game.over else self._table).act(action, value)

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        if query.get("page") == "lab":
            from widgets.lab.screen import Lab

            self._lab = Lab(self._definition.id)
            self._lab.dress(self.lang, self.classic)
            self._lab.navigate(query, fragment)

    def save(self) -> dict[str, Any]:
        if self._table is None:
            return {}
        (seat, rival), table = self._mine, self._table.save()
        return {"format": FORMAT, "table": table, "seat": seat, "rival": rival, "relieved": self._relieved}

    def restore(self, saved: dict[str, Any]) -> None:
        if saved.get("format") != FORMAT or saved.get("rival") not in gamecore.bots.NAMES:
            raise ValueError(f"this is not a coached game of format {FORMAT}")
        trial = TableScreen(gamecore.new(self._definition.id))
        trial.restore(saved.get("table", {}))
        seat = pick(saved.get("seat"), range(len(trial.game.names)), None)
        if trial.game.id != self._definition.id or seat is None:
            raise ValueError(f"this is not a seat in a game of {self._definition.id}")
        self._sit(trial.game, seat, saved["rival"])
        assert self._table is not None
        self._table.restore(saved["table"])
        self._relieved = pick(saved.get("relieved"), range(len(trial.game.moves)), None)

    # Before the game

    def on_coach_players(self, count: object) -> None:
        self._players = pick(count, self._definition.players, self._players)
        self._seat = min(self._seat, self._players - 1)

    def on_coach_seat(self, seat: object) -> None:
        self._seat = pick(seat, range(self._players), self._seat)

    def on_coach_rival(self, bot: object) -> None:
        self._rival = pick(bot, gamecore.bots.NAMES, self._rival)

    def on_coach_module(self, id: object) -> None:
        modules = [variant.id for variant in self._definition.of_kind("module")]
        self._modules = [module for module in modules if (module in self._modules) != (module == id)]

    def on_coach_start(self, _value: object = None) -> None:
        names = [tr(self.lang, "coach-bot", n=letter) for letter in ascii_uppercase[: self._players]]
        names[self._seat] = tr(self.lang, "coach-you")
        options = self._definition.write_options(tuple((module, True) for module in self._modules))
        self._sit(gamecore.new(self._definition.id, names, None, options), self._seat, self._rival)

    def on_coach_new(self, _value: object = None) -> None:
        self._choosing = True

    def on_coach_resume(self, _value: object = None) -> None:
        self._choosing, self._lab = self._table is None, None

    # During it

    def on_coach_hint(self, _value: object = None) -> None:
        """A run of small moves, such as placing workers, is advised as a whole, by rule of thumb."""
        if self._table is None or self._table.game.over or self._table.bot_to_move:
            return
        ahead = self._table.game.copy()
        moves = bot_moves(ahead, "decision")
        bot = "greedy" if moves[0].split()[0] in kit(ahead.id).runs else "strong"
        for _ in moves:
            self._hint.append(gamecore.bots.hint(ahead, bot, seed=1))
            ahead.push(self._hint[-1].move)
        self.announce(" ".join([describe(ahead, self._advised(), self.lang) + ".", *self._reasons()]))

    def on_coach_follow(self, _value: object = None) -> None:
        if self._table and self._hint:
            self._table.play(*self._advised())
        self._hint = []

    def on_coach_finish(self, _value: object = None) -> None:
        if self._table and not self._table.game.over:
            self._relieved = len(self._table.game.moves)
            self._table.play(*bot_moves(self._table.game, "game"))

    def on_coach_undo(self, _value: object = None) -> None:
        if self._table:
            self._table.on_undo()
            self._relieved = self._debrief = None

    def on_coach_export(self, _value: object = None) -> None:
        if self._table:
            self.download(
                f"{self._definition.id}.yaml", files.dumps(self._table.game.record()), "application/yaml"
            )

    def _advised(self) -> list[str]:
        return [advice.move for advice in self._hint]

    def _reasons(self) -> list[str]:
        return list(dict.fromkeys(advice.text(self.lang) for advice in self._hint))[:3]

    def _review(self, table: TableScreen) -> Debrief:
        if self._debrief is None or self._debrief.game.moves != table.game.moves:
            self._debrief = Debrief(table.game.copy(), self._mine[0], self.lang, self._relieved)
        return self._debrief

    # Drawing

    def render(self) -> Markup:
        lang, table = self.lang, self._table
        if self._lab:
            back = button(tr(lang, "coach-resume"), "coach-resume", art="left", kind="quiet")
            return h("div", back, self._lab.render(), data_key="lab")
        if table is None or self._choosing:
            return h("div.page.stack", self._form(), data_key="form", data_focus="form", data_top=True)
        stage = "review" if table.game.over else "game"
        body = self._after(table) if table.game.over else self._during(table)
        title = h("h1.sr", tr(lang, "coach"))
        return h(
            "div.page.stack.lab.wide",
            title,
            body,
            data_key=stage,
            data_coach=stage,
            data_focus=stage,
            data_top=True,
        )

    def _during(self, table: TableScreen) -> Child:
        lang = self.lang
        table.show(highlight=self._advised())
        tools = (
            button(tr(lang, "coach-finish"), "coach-finish", art="bot", kind="quiet"),
            button(tr(lang, "coach-new"), "coach-new", art="restart", kind="quiet"),
        )
        waiting = "true" if table.bot_to_move else None
        help: Child = (
            button(tr(lang, "coach-hint"), "coach-hint", art="hint", kind="grow", aria_disabled=waiting),
            lab_button(table.game, lang, "table" if waiting else "compare"),
        )
        advice = None
        if self._hint:
            said = (
                h("p", h("b", describe(table.game, self._advised(), lang))),
                [h("p.small", r) for r in self._reasons()],
            )
            advice = notice(said, data_hint=self._hint[0].move, data_key="advice")
            label, move = tr(lang, "coach-follow"), self._advised()[-1]
            follow = button(label, "coach-follow", kind="primary grow", art="play", data_move=move)
            help = follow, icon_button("cross", tr(lang, "dismiss"), "coach-dismiss")
        dock = h("div.lab-stepper.coach.no-print", advice, help, data_key="coach")
        return h("div.stack.lab-board", table.render(), dock), h("div.row.centre", tools)

    def _after(self, table: TableScreen) -> Child:
        lang = self.lang
        tools = (
            button(tr(lang, "coach-again"), "coach-new", art="restart", kind="primary"),
            lab_button(table.game, lang, "lines", kind=""),
            button(tr(lang, "download"), "coach-export", art="download", kind="quiet"),
            button(tr(lang, "coach-undo"), "coach-undo", art="undo", kind="quiet"),
        )
        return self._review(table).render(), h("div.row.centre", tools)

    def _form(self) -> Child:
        lang, game = self.lang, self._definition.id

        def ask(name: str, choices: Mapping[Any, Child], chosen: object) -> Markup:
            label = tr(lang, f"coach-{name}")
            return h("div.field", h("span", label), tabs(choices.items(), chosen, f"coach-{name}", label))

        title = (
            h("p.eyebrow", called(game, "title", lang)),
            h("h1", tr(lang, "coach")),
            h("p", tr(lang, "coach-pitch")),
        )
        words = catalogue(game, "options*")
        modules = [
            switch(words(lang, v.id), "coach-module", v.id, v.id in self._modules)
            for v in self._definition.of_kind("module")
        ]
        in_hand = button(tr(lang, "coach-resume"), "coach-resume", art="left") if self._table else None
        return (
            h("div.sea.play-head", icon(game, size="huge"), h("div", title)),
            in_hand,
            h(
                "div.card.stack",
                ask("players", {n: n for n in self._definition.players}, self._players),
                ask("seat", {n: n + 1 for n in range(self._players)}, self._seat),
                ask("rival", {bot: tr(lang, f"rival-{bot}") for bot in gamecore.bots.NAMES}, self._rival),
                h("p.small.muted", tr(lang, f"rival-{self._rival}.about")),
                fold(tr(lang, "shelf-module"), modules) if modules else None,
            ),
            button(tr(lang, "coach-start"), "coach-start", kind="primary large block", art="play"),
        )
