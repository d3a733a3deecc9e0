"""A table that can be played: taps, refusals, narration, undo, and bots that take their turns."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Event, Game, Refusal
from widgets.components import notice
from widgets.html import Child, h
from widgets.screen import Screen
from widgets.table import View, check_zones, folds, painter
from widgets.table.parts import tr
from widgets.table.story import refusal_notice, story

Bot = str | Callable[[Game], str]
BOT_PAUSE = 800  # ms for a person to see what a bot has done
BOT_SLICE = 0.2  # seconds that a bot may spend on a run of small moves before the page repaints


class TableScreen(Screen):
    """Plays on `game`, or after an undo on an earlier copy of it: the present one is always `.game`.

    Other keywords are the fields of `View`. `bots` gives seats, by index or name, to bots. `controls` shows
    undo, redo and the history; `narrate`, what happened and why a move was refused. With `arrange`, a turn of
    many small moves starts from the last arrangement and is confirmed at once. `intercept(move)` sees each
    tap first, and returns true to stop it there; `after_move(move, events)` hears of every move, a bot's too.
    """

    recent: list[Event]  # all that has happened since a person last decided
    refusal: Refusal | None
    _draft: list[str] | None

    def __init__(
        self,
        game: Game,
        lang: str = "en",
        *,
        bots: Mapping[Any, Bot] | None = None,
        controls: bool = True,
        narrate: bool = True,
        arrange: bool = True,
        classic: bool = False,
        intercept: Callable[[str], bool | None] | None = None,
        after_move: Callable[[str, Sequence[Event]], None] | None = None,
        **view: Any,
    ) -> None:
        super().__init__(lang)
        self.classic = classic
        self.view = View(**view)
        self.bots = {_seat_of(game, seat): bot for seat, bot in (bots or {}).items()}
        self.controls, self.narrate, self.arrange = controls, narrate, arrange
        self.intercept, self.after_move = intercept, after_move
        self._history_open = False
        self.load(game)

    def load(self, game: Game, changed: Sequence[Event] = ()) -> None:
        """Show another game, with nothing to undo. `changed` are the events to mark and narrate."""
        self._stops: list[int] = []  # how many moves had been played before each decision of a person
        self._undone: list[list[str]] = []
        self._arrive(game, changed)

    def show(self, **view: Any) -> None:
        """Change some fields of the view: `show(highlight=["shop"])`."""
        self.view = replace(self.view, **view)

    def play(self, *moves: str) -> list[Event]:
        """Make a person's decision. If the engine refuses it, nothing changes and `.refusal` says why."""
        trial = self.game.copy() if len(moves) > 1 else self.game
        for move in moves:
            self.refusal = trial.why_not(move)
            if self.refusal is not None:
                self._say(self.refusal.text(self.lang))
                return []
            if trial is not self.game:
                trial.play(move)
        self._stops.append(len(self.game.moves))
        self._undone.clear()
        self.recent = []
        return self._advance(moves)

    @property
    def bot_to_move(self) -> bool:
        return not self.game.over and self.game.seat in self.bots

    def render(self, after_result: Child = None) -> Markup:
        """`after_result` goes between the final score and the table."""
        view = replace(
            self.view,
            lang=self.lang,
            classic=self.classic,
            changed=self.view.changed or self.recent,
            interactive=self.view.interactive and not self.bot_to_move,
            viewer=self.view.viewer or self._viewer(),
            bots=tuple(self.bots),
            draft=self._draft if self.view.interactive and not self.bot_to_move else None,
        )
        tick = BOT_PAUSE if self.bot_to_move else None
        return h("div.tb-screen", painter(self.game, view).paint(after_result), self._dock(), data_tick=tick)

    def save(self) -> dict[str, Any]:
        return {"format": 1, "record": self.game.record(), "stops": list(self._stops)}

    def restore(self, saved: dict[str, Any]) -> None:
        if (
            not isinstance(saved, dict)
            or saved.get("format") != 1
            or not isinstance(saved.get("record"), dict)
        ):
            raise ValueError("this is not a saved table of format 1")
        game, stops = gamecore.from_record(saved["record"]), saved.get("stops", [])
        if not isinstance(stops, list) or not all(type(stop) is int and stop >= 0 for stop in stops):
            raise ValueError("the saved table's `stops` must be a list of move counts")
        self.load(game)
        self._stops = sorted({stop for stop in stops if stop < len(game.moves)})
        if self._stops:
            self.recent = [event for events in game.history[self._stops[-1] :] for event in events]

    # Taps.

    def on_move(self, move: object) -> None:
        if not isinstance(move, str) or not self.view.interactive or self.bot_to_move:
            return
        if self._draft is not None and move.split()[:1] == self.game.legal_moves()[0].split()[:1]:
            self._add_to_draft(self._draft, move)
        elif not (self.intercept and self.intercept(move)):
            self.play(move)

    def on_table_lift(self, moves: object) -> None:
        """Take back from the draft these moves, given with commas between."""
        if self._draft is not None and isinstance(moves, str):
            self._draft = list((Counter(self._draft) - Counter(moves.split(","))).elements())
            self.refusal = None

    def on_table_done(self, _value: object) -> None:
        if not self._draft or not self.view.interactive or self.bot_to_move:
            return
        if moves := [move for move in list(self._draft) if not (self.intercept and self.intercept(move))]:
            self.play(*moves)

    def on_table_dismiss(self, _value: object) -> None:
        self.refusal = None

    def on_table_history(self, _value: object) -> None:
        self._history_open = not self._history_open

    def on_undo(self, _value: object = None) -> None:
        """Go back to before the last decision of a person, taking back the bots' answers with it."""
        if self.controls and self._stops:
            stop = self._stops.pop()
            self._undone.append(list(self.game.moves[stop:]))
            self._arrive(self.game.at(stop), ())

    def on_redo(self, _value: object = None) -> None:
        if self.controls and self._undone:
            self._stops.append(len(self.game.moves))
            self.recent = []
            self._advance(self._undone.pop())

    def on_tick(self, _value: object = None) -> None:
        """Let a bot make one move, or a run of the small moves that a person would confirm together."""
        turn, began = (self.game.phase, self.game.seat), time.monotonic()
        while self.bot_to_move:
            small = self._draft is not None
            bot = self.bots[self.game.seat or 0]
            choose = gamecore.bots.get(bot, seed=len(self.game.moves)) if isinstance(bot, str) else bot
            self._advance([choose(self.game)])
            if not small or (self.game.phase, self.game.seat) != turn or time.monotonic() - began > BOT_SLICE:
                break

    # Bookkeeping.

    def _arrive(self, game: Game, recent: Sequence[Event]) -> None:
        self.game = game
        self.recent = list(recent)
        self.refusal = None
        drafting = self.arrange and not game.over
        self._draft = painter(game, View(interactive=False)).first_draft() if drafting else None

    def _advance(self, moves: Sequence[str]) -> list[Event]:
        played = [(move, self.game.play(move)) for move in moves]
        events = [event for _, caused in played for event in caused]
        self._arrive(self.game, [*self.recent, *events])
        self._say(" ".join(event.text(self.lang) for event in events))
        if self.after_move is not None:
            for move, caused in played:
                self.after_move(move, caused)
        return events

    def _add_to_draft(self, draft: list[str], move: str) -> None:
        ahead = self.game.copy()
        for drafted in draft:
            ahead.play(drafted)
        if (ahead.phase, ahead.seat) == (self.game.phase, self.game.seat):
            self.refusal = ahead.why_not(move)
            if self.refusal is None:
                draft.append(move)
            else:
                self._say(self.refusal.text(self.lang))

    def _say(self, text: str) -> None:
        if self.narrate and text:
            self.announce(text)

    def _viewer(self) -> str | None:
        """Who is looking: the only person at the table, or else the person to move."""
        people = [name for seat, name in enumerate(self.game.names) if seat not in self.bots]
        if len(people) == 1:
            return people[0]
        return self.game.to_move if self.game.to_move in people else None

    def _dock(self) -> Markup | None:
        refused = refusal_notice(self.refusal, self.lang) if self.narrate and self.refusal else None
        if self.game.stopped and not refused:
            why = self.game.stopped.text(self.lang)
            refused = notice(tr(self.lang, "stopped", n=len(self.game.unplayed)), " ", why, kind="warn")
        told = None
        if self.controls or (self.narrate and self.recent):
            can = (bool(self._stops), bool(self._undone)) if self.controls else None
            recent = self.recent if self.narrate else []
            told = story(self.game, recent, self.lang, can, self._history_open, self._viewer())
        return h("div.tb-dock.no-print", refused, told) if refused or told else None


class Table(TableScreen):
    """A game to play in a notebook: `Table(game, lang="fr", bots={"B": "greedy"})`.

    It plays on a copy, so running the cell again starts again. `.game` is the game as it now stands.
    """

    def __init__(self, game: Game, lang: str = "en", **options: Any) -> None:
        if not isinstance(game, Game):
            raise TypeError(
                f"a Table shows a game, such as gamecore.new(...) gives, not a {type(game).__name__}"
            )
        options["zones"] = check_zones(game, options.get("zones"))
        usual: dict[str, Any] = {"guide": True, "folded": folds(game, options["zones"])}
        super().__init__(game.copy(), lang, **(usual | options))
        for bot in self.bots.values():
            if isinstance(bot, str):
                gamecore.bots.get(bot)  # a wrong name fails here, not at the bot's first turn

    def play(self, *moves: str) -> list[Event]:
        events = super().play(*moves)
        self.refresh()
        return events

    def show(self, **view: Any) -> None:
        super().show(**view)
        self.refresh()


def _seat_of(game: Game, seat: object) -> int:
    if isinstance(seat, str) and seat in game.names:
        return list(game.names).index(seat)
    if isinstance(seat, int) and 0 <= seat < len(game.names):
        return seat
    raise ValueError(f"no seat {seat!r} for a bot: the players are {', '.join(game.names)}")
