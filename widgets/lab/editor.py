"""Laying out a position. A tap in the box puts a piece on the table, and a tap on the table takes one away.

The draft is a position with only what the user has said. The engine fills in the rest after every tap, and a
tap that it refuses changes nothing, so the table on show is always a legal one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import reduce
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Game, InputError, PositionError
from gamecore.text import catalogue
from gamecore.tree import Tree
from widgets.components import button, icon_button, notice, switch, tabs
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.lab import marks
from widgets.lab.bench import Bench
from widgets.lab.panel import Panel, pick
from widgets.palette import seat_colour
from widgets.table_parts import Piece, pawn

Position = dict[str, Any]
Path = tuple[str | int, ...]
Change = Callable[[Any], Any]
MAX_UNDO = 200
MAX_NAME = 20


class Editor(Panel):
    """A game's subclass draws each place and its box, and names the keys below."""

    wide = True
    derived: tuple[str, ...] = ()  # hidden, or following from the rest: never kept in a draft
    sized: tuple[str, ...] = ()  # depend on the number of players
    dealt: tuple[str, ...] = ()  # left to chance unless the user, or the game they came from, says otherwise
    seated: tuple[Path, ...] = ()  # hold a player's name

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.draft: Position = {}
        self.game = bench.tree.game
        self.place = "game"
        self._shown: Position = {}
        self._edits: dict[str, tuple[Path, tuple[Change, ...]]] = {}
        self._undo: list[Position] = []
        self._refused: InputError | None = None
        self._rewound = False

    # What a game provides.

    def shared(self) -> list[str]:
        """The places that are nobody's seat."""
        return ["middle"]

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
        """What lies at a place of the position, whether the user said so or the engine filled it in."""
        return reduce(
            lambda at, key: at[key] if isinstance(at, list) else (at or {}).get(key), path, self._shown
        )

    def edit(self, path: Path, name: object, *changes: Change) -> str:
        """Offer to change what is at `path`, by the first of `changes` that the engine accepts."""
        key = f"{'/'.join(map(str, path))} {name}"
        self._edits[key] = (path, changes)
        return key

    def tap(self, piece: Piece, key: str, verb: str, look: str = "") -> Markup:
        label = self.say(verb, piece=piece.said)
        return piece.button(look, {"data_act": "edit", "data_value": key, "aria_label": label})

    def adds(self, piece: Piece, path: Path, *items: str, look: str = "") -> Markup:
        """A piece in the box, which puts the first of `items` that fits at the end of a list."""
        changes = [lambda held, item=item: [*(held or ()), item] for item in items]
        return self.tap(piece, self.edit(path, f"+{items[-1]}", *changes), "put", look)

    def removes(self, piece: Piece, path: Path, index: int) -> Markup:
        return self.tap(
            piece, self.edit(path, f"-{index}", lambda held: held[:index] + held[index + 1 :]), "take"
        )

    def counter(
        self, path: Path, label: str, art: str, steps: tuple[int, ...] = (-1, 1, 5), low: int = 0
    ) -> Markup:
        def step(by: int) -> Markup:
            key = self.edit(path, f"{by:+}", lambda n: max(low, (n or 0) + by))
            text = marks.number(by, self.lang, sign=True)
            return button(text, "edit", key, kind="round", aria_label=f"{label} {text}")

        count = h("output.amount", icon(art, self.game_id) if art else None, self.get(*path) or 0)
        buttons = step(steps[0]), count, [step(by) for by in steps[1:]]
        return h(
            "div.lab-counter",
            h("span.grow", label),
            h("span.stepper", buttons),
            role="group",
            aria_label=label,
        )

    def shelf(self, label: Child, *pieces: Child, look: str = "") -> Markup:
        return h("div.lab-shelf", h("p", label), h("div", pieces, class_=look))

    def holds(self, seat: int, path: Path, label: str, optional: bool = False) -> Markup:
        """A switch that gives this player something that only one can have."""
        name = self.game.names[seat]
        key = self.edit(path, seat, lambda holder: None if optional and holder == name else name)
        return switch(label, "edit", key, self.get(*path) == name)

    # The draft.

    def enter(self, value: str) -> None:
        """Go on with the table that was being laid out, or with `here` start from the lab's position."""
        if value == "here" or not self.draft:
            self._begin(self.bench.tree.game, () if self.bench.empty else self.dealt)

    def _begin(self, game: Game, dealt: Iterable[str]) -> None:
        """Start from the latest moment that can be a position, and keep only what differs from the set-up."""
        for at in range(len(game.moves), -1, -1):
            position = game.at(at).position()
            if position["phase"] != "over" and _loads(position):
                break
        kept = {key: position[key] for key in ("game", "seed", "options")}
        plain = gamecore.from_position(kept | {"players": game.names}).position()
        dropped = ("phase", "to_move", "shuffles", *self.derived)

        def own(given: Position, usual: Position) -> Position:
            return {
                key: value for key, value in given.items() if key not in dropped and value != usual.get(key)
            }

        players = [
            {"name": p["name"], **own(p, q)}
            for p, q in zip(position["players"], plain["players"], strict=True)
        ]
        kept |= {key: position[key] for key in dealt if key in position}
        self._adopt(
            {k: v for k, v in own(position, plain).items() if k not in self.dealt}
            | kept
            | {"players": players},
            remember=True,
        )
        self._rewound, self.place = at < len(game.moves), "0" if game.moves else "game"

    def _adopt(self, draft: Position, remember: bool = False) -> None:
        """A piece that has run out is taken from the discards. If this raises, nothing has changed."""
        while True:
            try:
                game = gamecore.from_position(draft)
                break
            except PositionError as error:
                discard = list(draft.get("discard") or ()) if isinstance(draft.get("discard"), list) else []
                short = _thing(error) if error.cause == "too-many" else discard and discard[-1]
                grew = len(discard) > len(self.draft.get("discard", discard))
                if error.cause not in ("too-many", "too-few-cards") or short not in discard or grew:
                    raise
                discard.remove(short)
                draft = draft | {"discard": discard}
        if remember and self.draft and draft != self.draft:
            self._undo = [*self._undo[-MAX_UNDO:], self.draft]
        filled = game.position()
        players = [given | said for given, said in zip(filled["players"], draft["players"], strict=True)]
        filled |= dict.fromkeys(self.dealt)
        draft = {key: value for key, value in draft.items() if value is not None}
        self.draft, self.game, self._shown = draft, game, filled | draft | {"players": players}
        self.place = pick(self.place, self._places(), "game")

    def _try(self, *drafts: Position) -> None:
        for draft in drafts:
            try:
                self._adopt(draft, remember=True)
            except PositionError as error:
                self._refused = error
            else:
                self._refused = None
                return

    def _changed(self, path: Path, change: Change) -> Position:
        draft = deepcopy(self.draft)
        depth = 2 if path[0] == "players" else 0
        holder = draft["players"][path[1]] if depth else draft
        holder[path[depth]] = deepcopy(self.get(*path[: depth + 1]))
        for key in path[depth:-1]:
            holder[key] = holder.get(key) or {}
            holder = holder[key]
        holder[path[-1]] = change(self.get(*path))
        return draft

    def save(self) -> dict[str, Any]:
        return {"draft": self.draft, "place": self.place} if self.draft else {}

    def restore(self, saved: dict[str, Any]) -> None:
        draft: Any = saved.get("draft")
        game = gamecore.from_position(draft)
        if game.id != self.game_id:
            raise ValueError(f"this is a table of {game.id}, not of {self.game_id}")
        self._begin(game, [key for key in self.dealt if key in draft])
        self._undo = []
        self.place = pick(saved.get("place"), self._places(), "game")

    # Taps.

    def act(self, action: str, value: Any = None) -> None:
        self.enter("")
        self._refused, self._rewound = None, False
        super().act(action, value)

    def on_edit(self, key: object) -> None:
        self.render()
        if isinstance(key, str) and key in self._edits:
            path, changes = self._edits[key]
            self._try(*(self._changed(path, change) for change in changes))
            if path[0] == "players":
                self.place = str(path[1])

    def on_place(self, place: object) -> None:
        self.place = pick(place, self._places(), self.place)

    def on_undo(self, _value: object = None) -> None:
        if self._undo:
            self._adopt(self._undo.pop())

    def on_clear(self, _value: object = None) -> None:
        kept = {key: self.draft[key] for key in ("game", "seed", "options")}
        self._try(kept | {"players": [{"name": name} for name in self.game.names]})

    def on_players(self, count: object) -> None:
        size = pick(count, gamecore.definition(self.game_id).players, len(self.game.names))
        if size != len(self.game.names):
            draft = {key: value for key, value in self.draft.items() if key not in self.sized}
            self._reseat(draft, [*self.draft["players"], *({} for _ in range(size))][:size])

    def on_names(self, form: object) -> None:
        if isinstance(form, dict):
            typed = [
                str(form.get(f"name{seat}", ""))[:MAX_NAME].strip() for seat in range(len(self.game.names))
            ]
            named = [
                player | {"name": name or None}
                for player, name in zip(self.draft["players"], typed, strict=True)
            ]
            self._reseat(self.draft, named)

    def _reseat(self, draft: Position, players: list[Position]) -> None:
        """Whatever named a player follows their seat."""
        try:
            names = gamecore.new(self.game_id, [player.get("name") or {} for player in players], 0).names
        except PositionError as error:
            self._refused = error
            return
        draft, renamed = deepcopy(draft), dict(zip(self.game.names, names, strict=False))
        for *way, key in self.seated:
            holder: Any = reduce(lambda at, step: at.get(step) or {}, way, draft)
            if key in holder:
                holder[key] = renamed.get(holder[key])
        self._try(draft | {"players": players})

    def on_variant(self, id: object) -> None:
        definition, chosen = gamecore.definition(self.game_id), dict(self.game.rules.chosen)
        if id in [variant.id for variant in definition.variants]:
            if not chosen.pop(id, None):
                chosen[id] = True
            options = definition.write_options(tuple(chosen.items()))
            known = gamecore.new(self.game_id, len(self.game.names), 0, options).position()
            players = [
                {k: v for k, v in p.items() if k in known["players"][0]} for p in self.draft["players"]
            ]
            draft = {key: value for key, value in self.draft.items() if key in known}
            self._try(draft | {"options": options, "players": players})

    def on_done(self, _value: object = None) -> None:
        self.bench.open(Tree(self.finished()))

    # Drawing.

    def _places(self) -> list[str]:
        return ["game", *map(str, range(len(self.game.names))), *self.shared()]

    def render(self) -> Markup:
        self.enter("")
        self._edits, say, names = {}, self.say, self.game.names
        labels: dict[str, Child] = {place: say(f"place-{place}") for place in ("game", *self.shared())}
        labels |= {str(seat): (pawn(seat, name), h("span.sr", name)) for seat, name in enumerate(names)}
        places = tabs(
            [(place, labels[place]) for place in self._places()], self.place, "place", say("places")
        )
        rewound = notice(say("rewound"), data_key="rewound") if self._rewound else None
        top = h("div.tb", h("div.tb-top.lab-top", [self._zone(place) for place in self._places()]))
        return h(
            "div.stack.lab-editor",
            h("h2.sr", say("lay-out")),
            h("div.lab-places", places),
            rewound,
            h("div.lab-desk", top, self._box(), data_key="desk"),
        )

    def _zone(self, place: str) -> Markup:
        seat = int(place) if place.isdigit() else None
        if seat is None:
            title, body = (
                join(self.say(f"place-{place}")),
                self._setting() if place == "game" else self.draw(place),
            )
        else:
            title, body = join(marks.who(self.game, seat)), self.draw_seat(seat)
        here = place == self.place
        head = h(
            "button.tb-title",
            title,
            type="button",
            data_act="place",
            data_value=place,
            aria_pressed=str(here).lower(),
        )
        colour = None if seat is None else f"--seat:{seat_colour(seat)}"
        return h(
            "section.tb-zone.stack.lab-zone",
            head,
            body,
            class_="here" * here,
            style=colour,
            data_key=place,
            data_place=place,
        )

    def _setting(self) -> Child:
        say, game, definition = self.say, self.game, gamecore.definition(self.game_id)
        counts = tabs(
            [(n, say("n-players", n=n)) for n in definition.players],
            len(game.names),
            "players",
            say("players"),
        )
        inputs = [
            h(
                "label.row",
                pawn(seat, name),
                h(
                    "input.grow",
                    name=f"name{seat}",
                    value=name if name[1:] or name != "ABCDEFGHIJ"[seat] else "",
                    placeholder=say("name"),
                    aria_label=say("name-of", n=seat + 1),
                    maxlength=MAX_NAME,
                    autocomplete="off",
                ),
            )
            for seat, name in enumerate(game.names)
        ]
        words, on = catalogue(self.game_id, "options*"), dict(game.rules.chosen)
        offered = [
            v for v in definition.variants if v.kind in ("module", "printing", "disputed") or v.id in on
        ]
        offered.sort(key=lambda variant: variant.kind != "module")
        switches = [switch(words(self.lang, v.id), "variant", v.id, v.id in on) for v in offered]
        return (
            h("p.small", say("editor-intro")),
            counts,
            h("form.stack.tight", inputs, data_act="names", data_live=True),
            h("details.fold", h("summary", say("variants")), switches),
            h("div", button(say("clear-table"), "clear", art="trash", kind="quiet")),
        )

    def _box(self) -> Markup:
        say, place, places = self.say, self.place, self._places()
        pieces = (
            None if place == "game" else self.seat_box(int(place)) if place.isdigit() else self.box(place)
        )
        tray = (
            h("div.lab-tray", pieces, data_key=place.isdigit() or place, role="group", aria_label=say("box"))
            if pieces
            else None
        )
        refused = (
            notice(self._why(self._refused), kind="bad", role="alert", data_key="refused")
            if self._refused
            else None
        )
        following = places[places.index(place) + 1 :]
        undo = icon_button("undo", say("undo"), "undo", aria_disabled=None if self._undo else "true")
        onward = (
            button((say("next"), icon("right")), "place", following[0], kind="grow") if following else None
        )
        done = button(say("done"), "done", kind="primary grow", art="check")
        return h("div.lab-box", refused, tray, h("div.row", undo, onward, done, data_key="buttons"))

    def _why(self, error: InputError) -> str:
        """The engine's refusal in the table's words, since its own speak of a file's keys."""
        where = str(error.facts.get("where", "")).rpartition(".")[2]
        keys = [f"refused-{error.cause}-{where}", f"refused-{error.cause}"]
        for key in filter(self.knows, keys):
            return self.say(key, thing=self.called(_thing(error)), limit=error.facts.get("limit", 0))
        return error.text(self.lang)


def _thing(error: InputError) -> str:
    return str(error.facts.get("thing") or error.facts.get("value") or "-").split()[0]


def _loads(position: Position) -> bool:
    try:
        gamecore.from_position(position)
    except PositionError:
        return False
    return True
