"""A form that is drawn as it is read: each call adds a control, and returns the fact that it holds.

So a fact that is not asked for can have no part in the answer.
"""

from __future__ import annotations

import unicodedata
import zlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore.text import catalogue
from tutorials.referee.parts import game_words
from widgets.components import MAX_NAME, button, field, fold, stepper, switch, tabs
from widgets.html import Child, h
from widgets.icons import icon
from widgets.table.parts import Piece, Words, called, pawn

TABLE = "table."  # starts the key of a fact that all the referee's pages share
tr = Words(Path(__file__).parent, "referee")


class Form:
    """`values` is what has been entered. One that a control does not offer counts as not entered."""

    def __init__(self, game: str, lang: str, values: Mapping[str, str], scope: str, classic: bool) -> None:
        self.game, self.lang, self.classic = game, lang, classic
        self.offers: dict[str, Collection[str] | None] = {}  # what each key accepts; None for a name
        self._values, self._scope = values, scope
        self._facts: list[object] = []
        self._sections: list[tuple[str, list[Child]]] = [("", [])]
        self._shown = True

    def say(self, message: str, **facts: Any) -> str:
        """One of the game's own messages, or else one that all games share."""
        own = game_words(self.game)
        if own.has(self.lang, message):
            return own(self.lang, message, **facts)
        return tr(self.lang, message, game=self.game, **facts)

    def called(self, thing: str, form: str = "") -> str:
        return called(self.game, thing, self.lang, form)

    def key(self, key: str) -> str:
        return key if key.startswith(TABLE) else f"{self._scope}.{key}"

    def _read(self, key: str, offered: Collection[str], default: str) -> str:
        self.offers[self.key(key)] = offered
        value = self._values.get(self.key(key), default)
        return value if value in offered else default

    def _fact(self, key: str, offered: Collection[str], default: str) -> str:
        self._facts.append((key, value := self._read(key, offered, default)))
        return value

    def entered(self, *keys: str) -> bool:
        """Whether any of these facts has been given, and not just left as it was."""
        return any(self.key(key) in self._values for key in keys)

    # Layout

    def section(self, title: str = "", hint: str = "") -> None:
        if self._shown:
            self._sections.append((title, [h("p.small.muted", hint)] if hint else []))

    def add(self, *children: Child) -> None:
        if self._shown:
            self._sections[-1][1].extend(children)

    def render(self) -> list[Markup]:
        return [
            h("section.card.stack.ref-section", h("h2", title) if title else None, rows, data_key=f"part-{n}")
            for n, (title, rows) in enumerate(self._sections)
            if rows
        ]

    # Controls

    def count(
        self,
        key: str,
        label: str,
        picture: Child,
        high: int,
        *,
        default: int = 0,
        low: int = 0,
        hint: str = "",
        typed: bool = False,
    ) -> int:
        """A stepper. With `typed`, the number can be typed too."""
        n = int(self._fact(key, [str(n) for n in range(low, high + 1)], str(max(default, low))))
        if self._shown:
            control = stepper(label, n, "set", self.key(key), self.lang, low, high)
            if typed:
                box = h("input", name=self.key(key), value=n or "", **_DIGITS, aria_label=label)
                boxed = h("form", box, data_act="type", data_live="type")
                control = control.replace(h("output", n), boxed)
            words = h("span.grow", label, h("small.muted", hint) if hint else None)
            self.add(h("div.ref-row", h("span.ref-art", picture), words, control, data_key=self.key(key)))
        return n

    def flag(self, key: str, label: Child, default: bool = False) -> bool:
        on = self._fact(key, ("0", "1"), str(int(default))) == "1"
        self.add(switch(label, "set", f"{self.key(key)}:{int(not on)}", on))
        return on

    def choice(self, key: str, label: str, options: Mapping[str, Child], default: str = "") -> str:
        """One of a few, side by side."""
        chosen = self._fact(key, options, default or next(iter(options)))
        prefix = self.key(key)
        strip = tabs(((f"{prefix}:{k}", v) for k, v in options.items()), f"{prefix}:{chosen}", "set", label)
        self.add(h("div.stack.tight", h("b.small", label), strip))
        return chosen

    def pick(self, key: str, label: str, pieces: Mapping[str, Piece], look: str, default: str = "") -> str:
        """One of these pieces. `look` is the class of their grid."""
        chosen = self._fact(key, pieces, default or next(iter(pieces)))
        self._grid(label, look, [self._tile(key, id, piece, id == chosen) for id, piece in pieces.items()])
        return chosen

    def several(self, key: str, label: str, pieces: Mapping[str, Piece], look: str) -> list[str]:
        """Any of these pieces."""
        on = [id for id in pieces if self._fact(f"{key}.{id}", ("0", "1"), "0") == "1"]
        tiles = (self._tile(f"{key}.{id}", int(id not in on), p, id in on) for id, p in pieces.items())
        self._grid(label, look, list(tiles) if self._shown else [])
        return on

    def tally(self, key: str, label: str, pieces: Mapping[str, tuple[Piece, int]], look: str) -> list[str]:
        """Each tap on a piece adds a copy, up to its limit. Those entered get a stepper below."""
        counts, tiles = {}, []
        for id, (piece, most) in pieces.items():
            counts[id] = n = int(self._read(f"{key}.{id}", [str(n) for n in range(most + 1)], "0"))
            if self._shown:
                tiles.append(self._tile(f"{key}.{id}", n + 1 if n < most else 0, piece, n > 0, f"×{n}"))
        self._grid(label, look, tiles)
        for id, n in counts.items():
            if n:
                self.count(f"{key}.{id}", self.called(id), None, pieces[id][1])
        return [id for id, n in counts.items() for _ in range(n)]

    def _tile(self, key: str, value: object, piece: Piece, on: bool, mark: str = "") -> Markup:
        return h(
            "button.ref-pick",
            h("span", piece.face, class_=piece.classes),
            h("span.ref-mark", mark or icon("check")) if on else None,
            type="button",
            data_act="set",
            data_value=f"{self.key(key)}:{value}",
            aria_pressed=str(on).lower(),
            aria_label=f"{piece.said} {mark}" if on and mark else piece.said,
        )

    def _grid(self, label: str, look: str, tiles: list[Markup]) -> None:
        if tiles:
            self.add(h("div.ref-grid", tiles, class_=look, role="group", aria_label=label))

    def tick(self, key: str, about: object, *children: Child) -> tuple[Markup, bool]:
        """A box to tick. It clears itself when what it is `about` changes."""
        mark = _digest(about)
        on = self._read(key, ("", mark), "") == mark
        sent = {"data_act": "set", "data_value": f"{self.key(key)}:{'' if on else mark}"}
        state = {"role": "checkbox", "aria_checked": str(on).lower()}
        box = h("span.ref-box", icon("check") if on else None)
        return h("button.ref-tick", box, h("span.grow", children), type="button", **sent, **state), on

    def decide(self, moves: Mapping[str, str], label: str) -> tuple[str, Markup]:
        """A player's choice, if it has been made, and its buttons. It lapses when an earlier fact changes."""
        key = f"move.{sum(f'{self._scope}.move.' in key for key in self.offers)}"
        marks = {f"{_digest(self._facts)} {move}": move for move in moves}
        chosen = self._fact(key, ("", *marks), "")
        options = [
            (f"{self.key(key)}:{'' if mark == chosen else mark}", moves[move]) for mark, move in marks.items()
        ]
        buttons = tabs(options, f"{self.key(key)}:", "set", label)
        return marks.get(chosen, ""), h("div.ref-choices", buttons)

    # The table

    def players(self) -> int:
        game = gamecore.definition(self.game)
        counts, usual = game.players, game.usual_players
        return int(
            self.choice(f"{TABLE}players", self.say("players"), {str(n): n for n in counts}, str(usual))
        )

    def options(self, *wanted: str) -> dict[str, Any]:
        """Switches for these modules and readings, folded away. A module's readings come with it."""
        game, words = gamecore.definition(self.game), catalogue(self.game, "options*")
        variants = {variant.id: variant for variant in game.variants}
        rows, on = self._sections[-1][1], list[str]()
        start = len(rows)
        for id in wanted:
            if variants[id].module in ("", *on):
                label = words(self.lang, id), h("small.muted", words(self.lang, f"{id}.about"))
                if self.flag(f"{TABLE}{id}", label):
                    on.append(id)
        named = h("small.muted", ", ".join(words(self.lang, id) for id in on)) if on else None
        modular = any(variants[id].kind == "module" for id in wanted)
        title = h("span", self.say("modules" if modular else "variants"), named)
        rows[start:] = [fold(title, h("div.stack", rows[start:]), class_="ref-options", data_key="options")]
        return game.write_options(tuple((id, True) for id in on))

    def seats(self, count: int, named: bool = False) -> Iterator[tuple[int, str]]:
        """Each seat and its player's name. Only the controls of the seat whose tab is open are drawn."""
        typed = [clean(self._values.get(self.key(f"{n}.name"), "")) if named else "" for n in range(count)]
        names: list[str] = []
        for seat, name in enumerate(typed):
            names.append(name or next(x for x in ascii_uppercase[seat:] if x not in (*typed, *names)))
        shown = int(self._read("seat", [str(seat) for seat in range(count)], "0"))
        key = self.key("seat")
        labels = [
            (f"{key}:{n}", (pawn(n, name), h("span" if typed[n] else "span.sr", name)))
            for n, name in enumerate(names)
        ]
        strip = tabs(labels, f"{key}:{shown}", "set", self.say("players"))
        self.add(h("div.ref-seats", strip, data_reveal=f"seat-{shown}" if shown else None))
        for seat, name in enumerate(names):
            self._shown = seat == shown
            if named:
                self._name(self.key(f"{seat}.name"), name)
            yield seat, name
        self._shown = True
        if named and shown + 1 < count:
            onward = self.say("next-player", player=names[shown + 1])
            self.add(button(onward, "set", f"{key}:{shown + 1}", kind="block", art="right"))

    def _name(self, key: str, name: str) -> None:
        self.offers[key] = None
        typed = self._values.get(key, "")
        box = h("input", name=key, value=typed, placeholder=name, maxlength=MAX_NAME, autocomplete="off")
        self.add(h("form", field(self.say("name"), box), data_act="type", data_live="type", data_key=key))


_DIGITS = {"inputmode": "numeric", "placeholder": "0", "maxlength": 3, "autocomplete": "off"}


def clean(name: str) -> str:
    """A name on one line, without what cannot be printed."""
    printable = "".join(c if c.isprintable() else " " for c in unicodedata.normalize("NFC", name))
    return " ".join(printable.split())


def _digest(facts: object) -> str:
    return f"{zlib.crc32(repr(facts).encode()):08x}"
