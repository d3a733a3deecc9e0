"""Free play: choose the seats and the printing, then play from set-up to the final score."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import rulebook
from gamecore.text import Catalogue
from widgets.components import button, field, fold, notice, tabs
from widgets.html import h
from widgets.icons import icon
from widgets.screen import Screen
from widgets.table_parts import called, game_words, pawn
from widgets.table_screen import TableScreen

__all__ = ["PlayScreen"]

tr = Catalogue(Path(__file__).parent, "play")
HUMAN = "human"
MAX_NAME = 20  # characters
OFFERED = ("module", "printing", "disputed")  # the kinds of variant that players may switch on here


class PlayScreen(Screen):
    """One game, for people who share the screen and for bots. `.table` is the game in hand, once begun."""

    def __init__(self, game: str, lang: str = "en") -> None:
        super().__init__(lang)
        self.definition = gamecore.definition(game)
        self.table: TableScreen | None = None
        self._setting_up = True
        self._players = min(max(3, self.definition.players[0]), self.definition.players[-1])
        self._form = {"guide": "on"}  # the set-up form's fields, as last sent
        self._problem: gamecore.InputError | str = ""

    def render(self) -> Markup:
        if self.table is None or self._setting_up:
            return h(
                "div.page.stack.play", self._set_up(), data_key="set-up", data_focus="set-up", data_top=True
            )
        over = self.table.game.over
        new = button(
            tr(self.lang, "again" if over else "new"),
            "play-new",
            kind="primary" if over else "quiet",
            art="restart",
        )
        export = button(tr(self.lang, "export"), "play-export", kind="quiet", art="download")
        tools = h("div.row.centre.no-print", new, export, data_key="tools")
        title = h("h1.sr", tr(self.lang, "title"))
        parts = (tools, self.table.render()) if over else (self.table.render(), tools)
        return h("div.page.wide.stack.play", title, parts, data_key="game", data_focus="game", data_top=True)

    def act(self, action: str, value: Any = None) -> None:
        if action.startswith("play-"):
            super().act(action, value)
        elif self.table is not None and not self._setting_up:
            self.table.act(action, value)

    def save(self) -> dict[str, Any]:
        saved: dict[str, Any] = {"format": 1, "players": self._players, "form": self._form}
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
            table = self._table(
                gamecore.new(self.definition.id), [], saved.get("guide") is True, saved.get("secret") is True
            )
            table.restore(saved["table"])
            seats = saved.get("seats")
            if table.game.id != self.definition.id:
                raise ValueError(f"this is a saved game of {table.game.id}, not of {self.definition.id}")
            if (
                not isinstance(seats, list)
                or len(seats) != len(table.game.names)
                or any(s not in _kinds() for s in seats)
            ):
                raise ValueError(f"the saved game needs one of {', '.join(_kinds())} for each seat")
            table.bots = _bots(seats)
        self.table, self._setting_up = table, table is None
        self.on_play_form(saved.get("form"))
        self.on_play_players(str(saved.get("players")))

    def on_play_form(self, form: object) -> None:
        if isinstance(form, dict):
            self._form |= dict.fromkeys(self._switches(), "")  # a box that is not ticked is not sent
            known = {"seed", *self._switches()}
            known |= {
                f"{part}{seat}" for part in ("name", "kind") for seat in range(self.definition.players[-1])
            }
            self._form |= {
                key: text[:MAX_NAME] for key, text in form.items() if key in known and isinstance(text, str)
            }
            self._problem = ""

    def on_play_players(self, count: object) -> None:
        self._players = next((n for n in self.definition.players if str(n) == count), self._players)

    def on_play_start(self, form: object = None) -> None:
        self.on_play_form(form)
        seats, seed = range(self._players), self._form.get("seed", "").strip()
        if not re.fullmatch(r"[0-9]{0,9}", seed):
            self._problem = "bad-seed"
            return
        names = [
            " ".join(self._form.get(f"name{seat}", "").split()) or self._usual_name(seat) for seat in seats
        ]
        chosen = tuple((v.id, True) for v in self.definition.of_kind(*OFFERED) if self._form.get(v.id))
        try:
            game = gamecore.new(
                self.definition.id, names, int(seed) if seed else None, self.definition.write_options(chosen)
            )
        except gamecore.InputError as error:
            self._problem = "same-name" if error.cause == "given-twice" else error
            return
        kinds = [self._kind(seat) for seat in seats]
        self.table = self._table(game, kinds, bool(self._form.get("guide")), not self._form.get("open-chips"))
        self._setting_up = False

    def on_play_new(self, _value: object = None) -> None:
        self._setting_up = True

    def on_play_resume(self, _value: object = None) -> None:
        self._setting_up = self.table is None

    def on_play_export(self, _value: object = None) -> None:
        if self.table is not None:
            record = json.dumps(self.table.game.record(), ensure_ascii=False, indent=1)
            self.download(f"{self.definition.id}.json", record, "application/json")

    def _table(self, game: gamecore.Game, kinds: list[str], guide: bool, secret: bool) -> TableScreen:
        return TableScreen(
            game, self.lang, bots=_bots(kinds), classic=self.classic, guide=guide, secret=secret
        )

    def _switches(self) -> list[str]:
        return ["guide", "open-chips", *(variant.id for variant in self.definition.of_kind(*OFFERED))]

    def _kind(self, seat: int) -> str:
        usual = HUMAN if seat == 0 else "greedy" if "greedy" in _kinds() else _kinds()[1]
        kind = self._form.get(f"kind{seat}", usual)
        return kind if kind in _kinds() else usual

    def _usual_name(self, seat: int) -> str:
        return tr(self.lang, "seat" if self._kind(seat) == HUMAN else "seat-bot", n=seat + 1)

    def _set_up(self) -> list[Markup | None]:
        lang, game = self.lang, self.definition.id
        heading = h(
            "div",
            h("p.eyebrow", called(game, "title", lang)),
            h("h1", tr(lang, "title")),
            h("p", tr(lang, "intro")),
        )
        resume = (
            button(tr(lang, "resume"), "play-resume", art="left")
            if self.table and not self.table.game.over
            else None
        )
        counts = tabs(
            [(n, n) for n in self.definition.players], self._players, "play-players", tr(lang, "players")
        )
        seats = [self._seat(seat) for seat in range(self._players)]
        who = h(
            "div.card.stack",
            h("h2", tr(lang, "players")),
            counts,
            seats,
            h("p.small.muted", tr(lang, "order")),
        )
        seed = h(
            "input",
            name="seed",
            value=self._form.get("seed", ""),
            inputmode="numeric",
            maxlength=9,
            autocomplete="off",
        )
        options = [self._tick("guide", tr(lang, "guide"))]
        if game_words(game).has(lang, "open-chips"):
            options.append(self._tick("open-chips", game_words(game)(lang, "open-chips")))
        options += [self._tick(v.id, self._option(v.id, v.rule)) for v in self.definition.of_kind(*OFFERED)]
        more = fold(
            tr(lang, "options"),
            options,
            field(tr(lang, "seed"), seed, tr(lang, "seed-hint")),
            class_="card play-options",
        )
        problem = self._problem and (
            tr(lang, self._problem) if isinstance(self._problem, str) else self._problem.text(lang)
        )
        start = button(tr(lang, "start"), kind="primary large block", art="play", type="submit")
        fault = notice(problem, kind="bad", role="alert", data_key="problem") if problem else None
        form = h("form.stack", who, more, fault, start, data_act="play-start", data_live="play-form")
        return [h("div.sea.play-head", icon(game, size="huge"), heading), resume, form]

    def _seat(self, seat: int) -> Markup:
        lang, kind, usual = self.lang, self._kind(seat), self._usual_name(seat)
        typed = self._form.get(f"name{seat}", "")
        label = tr(lang, "seat-name", n=seat + 1)
        name = h(
            "input",
            name=f"name{seat}",
            value=typed,
            placeholder=usual,
            maxlength=MAX_NAME,
            aria_label=label,
            autocomplete="off",
        )
        choices = [
            h(
                "option",
                tr(lang, f"kind-{k}") if tr.has(lang, f"kind-{k}") else k,
                value=k,
                selected=k == kind,
            )
            for k in _kinds()
        ]
        select = h("select", choices, name=f"kind{seat}", aria_label=tr(lang, "seat-kind", n=seat + 1))
        return h(
            "div.play-seat",
            pawn(seat, typed.strip() or usual, kind != HUMAN),
            name,
            select,
            data_key=f"seat{seat}",
        )

    def _tick(self, key: str, label: str) -> Markup:
        return h(
            "label.check", h("input", type="checkbox", name=key, checked=bool(self._form.get(key))), label
        )

    def _option(self, variant: str, rule: str) -> str:
        words, key = game_words(self.definition.id), f"option-{variant}"
        return words(self.lang, key) if words.has(self.lang, key) else rulebook.rule(rule).title(self.lang)


def _kinds() -> tuple[str, ...]:
    return (HUMAN, *gamecore.bots.NAMES)


def _bots(kinds: list[str]) -> dict[int, Any]:
    return {seat: kind for seat, kind in enumerate(kinds) if kind != HUMAN}
