"""Laying out a position: a tap in the box puts a piece on the table, and one on the table takes it away."""

from __future__ import annotations

from contextlib import suppress
from string import ascii_uppercase
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Game, InputError, PositionError
from gamecore.text import catalogue
from gamecore.tree import Tree
from widgets.components import MAX_NAME, button, fold, icon_button, notice, switch, tabs
from widgets.html import Child, h
from widgets.icons import icon
from widgets.lab import marks
from widgets.lab.bench import Bench, usual_players
from widgets.lab.draft import Change, Draft, Keys, Path, culprit
from widgets.lab.panel import Panel, pick
from widgets.palette import seat_colour
from widgets.table.parts import Piece, pawn


class Editor(Panel):
    """A *place* is `game`, a seat's number, or one of `shared()`. A subclass draws each, and its box."""

    wide = True
    alone = True
    keys = Keys()

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.place = "game"
        self._draft: Draft | None = None
        self._copied = False  # the draft began as the lab's position
        self._edits: dict[str, tuple[Path, tuple[Change, ...]]] = {}
        self._refused: InputError | None = None

    @property
    def draft(self) -> Draft:
        return self._draft or self._begin(copied=not self.bench.empty)

    @property
    def game(self) -> Game:
        return self.draft.game

    # What a game provides.

    def shared(self) -> list[str]:
        raise NotImplementedError

    def draw(self, place: str) -> Child:
        raise NotImplementedError

    def box(self, place: str) -> Child:
        raise NotImplementedError

    def draw_seat(self, seat: int) -> Child:
        raise NotImplementedError

    def seat_box(self, seat: int) -> Child:
        raise NotImplementedError

    def finished(self) -> Game:
        """The game that the draft stands for."""
        return self.game

    # Tools for subclasses.

    def get(self, *path: str | int) -> Any:
        return self.draft.get(*path)

    def edit(self, path: Path, name: object, *changes: Change) -> str:
        """Offer to change what is at `path`, by the first of `changes` that the engine accepts."""
        key = f"{'/'.join(map(str, path))} {name}"
        self._edits[key] = (path, changes)
        return key

    def step(self, path: Path, by: int, low: int = 0) -> str:
        return self.edit(path, f"{by:+}", lambda n: max(low, (n or 0) + by))

    def tap(self, piece: Piece, key: str, verb: str, look: str = "") -> Markup:
        label = self.say(verb, piece=piece.said)
        return piece.button(look, {"data_act": "edit", "data_value": key, "aria_label": label})

    def adds(self, piece: Piece, path: Path, *items: str, look: str = "") -> Markup:
        """A piece in the box, which puts the first of `items` that fits at the end of a list."""
        key = self.edit(path, f"+{items[-1]}", *map(_appending, items))
        return self.tap(piece, key, "put", look)

    def removes(self, piece: Piece, path: Path, index: int) -> Markup:
        key = self.edit(path, f"-{index}", lambda held: held[:index] + held[index + 1 :])
        return self.tap(piece, key, "take")

    def counter(
        self, path: Path, label: str, art: str, steps: tuple[int, ...] = (1, 5), low: int = 0
    ) -> Markup:
        def step(by: int) -> Markup:
            text = marks.number(by, self.lang, sign=True)
            return button(text, "edit", self.step(path, by, low), kind="round", aria_label=f"{label} {text}")

        count = h("output.amount", icon(art, self.game_id) if art else None, self.get(*path) or 0)
        buttons = h("span.stepper", step(-1), count, map(step, steps))
        return h("div.lab-counter", h("span.grow", label), buttons, role="group", aria_label=label)

    def shelf(self, label: str, *pieces: Child, look: str = "") -> Markup:
        parts = h("p", label, aria_hidden="true"), h("div", pieces)
        return h("div.lab-shelf", parts, class_=look, role="group", aria_label=label)

    def holds(self, seat: int, path: Path, label: str, optional: bool = False) -> Markup:
        """A switch that gives this player something that only one can have."""
        name = self.game.names[seat]
        key = self.edit(path, seat, lambda holder: None if optional and holder == name else name)
        return switch(label, "edit", key, self.get(*path) == name)

    # Keeping the draft.

    def enter(self, value: str) -> None:
        """`here` starts from the lab's position. `mine` goes on with the user's own table, or a bare one."""
        self._refused = None
        if value == "here" or (value == "mine" and (self._draft is None or self._copied)):
            self._begin(copied=value == "here")

    def _begin(self, copied: bool) -> Draft:
        """The table that was being laid out is one undo away."""
        game = self.bench.tree.game if copied else gamecore.new(self.game_id, usual_players(self.game_id))
        draft = Draft(game, self.keys, self.keys.dealt if copied else ())
        draft.earlier = [self._draft.said] if self._draft else []
        self._draft, self._copied, self.place = draft, copied, "0" if copied else "game"
        return draft

    def save(self) -> dict[str, Any]:
        return {"draft": self._draft.said, "place": self.place, "copied": self._copied} if self._draft else {}

    def restore(self, saved: dict[str, Any]) -> None:
        said: Any = saved.get("draft")
        game = gamecore.from_position(said)
        if game.id != self.game_id:
            raise ValueError(f"this is a table of {game.id}, not of {self.game_id}")
        self._draft = Draft(game, self.keys, [key for key in self.keys.dealt if key in said])
        self._copied = saved.get("copied") is True
        self.on_place(saved.get("place"))

    # Taps.

    def act(self, action: str, value: Any = None) -> None:
        self._refused, self.draft.rewound = None, False
        try:
            super().act(action, value)
        except PositionError as error:
            self._refused = error
        self.place = pick(self.place, self._places(), "game")

    def on_edit(self, key: object) -> None:
        self.render()
        if isinstance(key, str) and key in self._edits:
            path, (*preferred, last) = self._edits[key]
            self.place = str(path[1]) if path[0] == "players" else self.place
            for change in preferred:
                with suppress(PositionError):
                    self.draft.change(path, change)
                    return
            self.draft.change(path, last)

    def on_place(self, place: object) -> None:
        self.place = pick(place, self._places(), self.place)

    def on_undo(self, _value: object = None) -> None:
        self.draft.undo()

    def on_clear(self, _value: object = None) -> None:
        self.draft.clear()

    def on_players(self, count: object) -> None:
        size = len(self.game.names)
        if (wanted := pick(count, gamecore.definition(self.game_id).players, size)) != size:
            self.draft.resize(wanted)

    def on_names(self, form: object) -> None:
        if isinstance(form, dict):
            seats = range(len(self.game.names))
            self.draft.rename([str(form.get(f"name{seat}", ""))[:MAX_NAME].strip() for seat in seats])

    def on_variant(self, id: object) -> None:
        definition, chosen = gamecore.definition(self.game_id), dict(self.game.rules.chosen)
        if id in [variant.id for variant in definition.variants]:
            if not chosen.pop(id, None):
                chosen[id] = True
            self.draft.set_options(definition.write_options(tuple(chosen.items())))

    def on_done(self, _value: object = None) -> None:
        self.bench.open(Tree(self.finished()))

    # Drawing.

    def _places(self) -> list[str]:
        return ["game", *map(str, range(len(self.game.names))), *self.shared()]

    def _label(self, place: str) -> Child:
        return marks.who(self.game, int(place)) if place.isdigit() else self.say(f"place-{place}")

    def render(self) -> Markup:
        self._edits, places = {}, self._places()
        chooser = tabs([(p, self._label(p)) for p in places], self.place, "place", self.say("places"))
        rewound = notice(self.say("rewound"), data_key="rewound") if self.draft.rewound else None
        top = h("div.tb", h("div.tb-top.lab-top", map(self._zone, places)))
        desk = h("div.lab-desk", top, self._box(), data_key="desk")
        title = h("h2.sr", self.say("lay-out"))
        return h("div.stack.lab-editor", title, h("div.lab-places", chooser), rewound, desk)

    def _zone(self, place: str) -> Markup:
        here, seated = place == self.place, place.isdigit()
        body = (
            self.draw_seat(int(place)) if seated else self._setting() if place == "game" else self.draw(place)
        )
        tap = {"type": "button", "data_act": "place", "data_value": place, "aria_pressed": str(here).lower()}
        head = h("button.tb-title", self._label(place), **tap)
        colour = f"--seat:{seat_colour(int(place))}" if seated else None
        return h(
            "section.tb-zone.stack.lab-zone", head, body, class_="here" * here, style=colour, data_key=place
        )

    def _setting(self) -> Child:
        say, definition = self.say, gamecore.definition(self.game_id)
        words, on = catalogue(self.game_id, "options*"), dict(self.game.rules.chosen)

        def switches(*kinds: str) -> list[Markup]:
            offered = [v for v in definition.of_kind(*kinds) if v.kind != "misplay" or v.id in on]
            return [switch(words(self.lang, v.id), "variant", v.id, v.id in on) for v in offered]

        modules = switches("module")
        return (
            h("p.small", say("editor-intro")),
            self.players(len(self.game.names)),
            h(
                "form.stack.tight",
                map(self._name, range(len(self.game.names))),
                data_act="names",
                data_live=True,
            ),
            fold(say("shelf-module"), modules) if modules else None,
            fold(say("shelf-printing"), switches("misplay", "printing", "disputed"), data_key="printings"),
            h("div", button(say("clear-table"), "clear", art="trash", kind="quiet")),
        )

    def _name(self, seat: int) -> Markup:
        players = self.draft.said["players"]
        untouched = [player.get("name") for player in players] == list(ascii_uppercase[: len(players)])
        words = {"placeholder": self.say("name"), "aria_label": self.say("name-of", n=seat + 1)}
        value = "" if untouched else players[seat].get("name") or ""
        box = h(
            "input.grow", name=f"name{seat}", value=value, maxlength=MAX_NAME, autocomplete="off", **words
        )
        return h("label.row", pawn(seat, self.game.names[seat]), box)

    def _box(self) -> Markup:
        say, place, places = self.say, self.place, self._places()
        parts: list[Child] = []
        if self._refused:
            parts.append(notice(self._why(self._refused), kind="bad", role="alert", data_key="refused"))
        if pieces := place != "game" and (self.seat_box(int(place)) if place.isdigit() else self.box(place)):
            parts.append(h("div.lab-tray", pieces, data_key=place, role="group", aria_label=say("box")))
        following = places[places.index(place) + 1 :]
        buttons = (
            icon_button("cross", say("dismiss"), "lab-view", "start" if self.bench.empty else "table"),
            icon_button("undo", say("undo"), "undo", aria_disabled=None if self.draft.earlier else "true"),
            button((say("next"), icon("right")), "place", following[0], kind="grow") if following else None,
            button(say("done"), "done", kind="primary grow"),
        )
        return h("div.lab-box", parts, h("div.row", buttons, data_key="buttons"))

    def _why(self, error: InputError) -> str:
        """The engine's refusal in the table's words, since its own speak of a file's keys."""
        where = str(error.facts.get("where", "")).rpartition(".")[2]
        cause = error.cause.replace("misspelt", "unknown")
        for key in filter(self.knows, (f"refused-{cause}-{where}", f"refused-{cause}")):
            return self.say(key, thing=self.called(culprit(error)), limit=error.facts.get("limit", 0))
        return error.text(self.lang)


def _appending(item: str) -> Change:
    return lambda held: [*(held or ()), item]
