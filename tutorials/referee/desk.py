"""What the referee's screens share: the strip that links them, and keeping what has been entered."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

import gamecore
from tutorials import pages
from tutorials.app.context import Context
from tutorials.referee import ruling
from tutorials.referee.form import TABLE, Form, tr
from tutorials.referee.ruling import Ruling
from widgets.components import MAX_NAME, button, notice
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.screen import Screen, Visit

FORMAT = 1
MAX_VALUES = 1000
MAX_VALUE = 100  # characters in a key or a value


def strip(context: Context, here: str) -> Markup:
    """Links to the referee's pages, in the game in hand."""
    links = [
        h(
            "a",
            icon(entry.icon),
            tr(context.lang, f"tab-{entry.id}"),
            href=context.link(page=entry.id),
            aria_current="page" if entry.id == here else None,
        )
        for entry in pages.entries("table", context.lang, context.game)
    ]
    return h("div.page.ref-strip.no-print", h("nav.tabs", links, aria_label=tr(context.lang, "referee")))


class Desk(Screen):
    """One of the referee's screens. Without a `context` it stands alone, and keeps its own slots."""

    page = ""

    def __init__(self, game: str, lang: str = "en", *, context: Context | None = None) -> None:
        super().__init__(lang)
        self.game = gamecore.definition(game).id
        self._alone = context is None
        self._context = context or Context(self.game, lang)
        self._values: dict[str, str] = {}

    def _body(self) -> Markup:
        raise NotImplementedError

    def render(self) -> Markup:
        return join(None if self._alone else strip(self._context, self.page), self._body())

    def save(self) -> dict[str, Any]:
        return {"format": FORMAT, "values": dict(self._values)} if self._values else {}

    def restore(self, saved: dict[str, Any]) -> None:
        self._values = read_values(saved) if saved != {} else {}

    def arrive(self, visit: Visit) -> None:
        self._context.absorb(visit.stored)
        self._context.restore(self._slot, self.restore)

    def absorb(self, stored: Mapping[str, Any]) -> None:
        self._context.absorb(stored)

    def slots(self) -> Mapping[str, Any]:
        if self.save() != self._context.read(self._slot):
            self._context.write(self._slot, self.save() or None)
        return self._context.flush()

    @property
    def _slot(self) -> str:
        return f"{self.page}/{self.game}"


def read_values(saved: object) -> dict[str, str]:
    """The entries in a stored slot. Raises `ValueError` if it is damaged."""
    values = saved.get("values") if isinstance(saved, dict) and saved.get("format") == FORMAT else None
    if not isinstance(values, dict) or len(values) > MAX_VALUES:
        raise ValueError(f"this is not a saved form of format {FORMAT}")
    for text in (*values, *values.values()):
        if (
            not isinstance(text, str)
            or len(text) > MAX_VALUE
            or text != text.encode(errors="replace").decode()
        ):
            raise ValueError(f"a saved form holds only texts of up to {MAX_VALUE} characters")
    return dict(values)


class FormDesk(Desk):
    """A form, with its answer kept in view. The number of players and the modules are shared by all."""

    _scope = "form"
    _problem: tuple[str, dict[str, Any]] | None = None
    _cleared: dict[str, str] | None = None
    _jumps = 0  # taps in a row on the button that leads to the steps
    _last: tuple[object, Form, Ruling | str] | None = None

    def _fill(self, form: Form) -> Ruling:
        raise NotImplementedError

    def _table(self) -> dict[str, str]:
        try:
            return read_values(self._context.read(f"table/{self.game}"))
        except ValueError:
            return {}

    def _filled(self) -> tuple[Form, Ruling | str]:
        state = (self.game, self.lang, self._values | self._table(), self._scope, self.classic)
        if self._last is None or self._last[0] != state:
            form = Form(*state)
            self._last = state, form, ruling.settled(form, self._fill)
        return self._last[1:]

    def act(self, action: str, value: Any = None) -> None:
        self._problem, self._jumps = None, self._jumps if action == "why" else 0
        super().act(action, value)

    def on_set(self, entry: object) -> None:
        key, _, value = str(entry).partition(":")
        if value in (self._filled()[0].offers.get(key) or ()):
            self._enter(key, value)

    def on_type(self, fields: object) -> None:
        offers = self._filled()[0].offers
        for key, typed in fields.items() if isinstance(fields, dict) else ():
            if key not in offers or not isinstance(typed, str):
                continue
            number = unicodedata.normalize("NFKC", typed[:MAX_VALUE]).strip().lstrip("0") or "0"
            if (offered := offers[key]) is None and len(typed) > MAX_NAME:
                self._problem = "long-name", {"limit": MAX_NAME}
            elif offered is None or number in offered:
                self._enter(key, typed if offered is None else number)
            else:
                self._problem = "not-a-number", {"low": next(iter(offered)), "high": list(offered)[-1]}

    def _enter(self, key: str, value: str) -> None:
        self._cleared = None
        if key.startswith(TABLE):
            self._context.write(
                f"table/{self.game}", {"format": FORMAT, "values": self._table() | {key: value}}
            )
        else:
            self._values[key] = value

    def _entered(self) -> dict[str, str]:
        return {key: value for key, value in self._values.items() if key.startswith(f"{self._scope}.")}

    def on_clear(self, _value: object = None) -> None:
        self._cleared = self._entered()
        self._values = {key: value for key, value in self._values.items() if key not in self._cleared}

    def on_unclear(self, _value: object = None) -> None:
        self._values |= self._cleared or {}
        self._cleared = None

    def on_why(self, _value: object = None) -> None:
        self._jumps += 1

    def _clear_button(self) -> Markup | None:
        if self._cleared:
            return button(tr(self.lang, "unclear"), "unclear", kind="quiet", art="undo")
        off = None if self._entered() else "true"
        return button(tr(self.lang, "clear"), "clear", kind="quiet", art="restart", aria_disabled=off)

    def _sheet(self, title: str, back: Child = None, more: str = "why") -> Markup:
        """The form, its verdict, and under the heading `more` what leads to it."""
        lang, (form, answer) = self.lang, self._filled()
        if self._problem:
            answer = tr(lang, self._problem[0], **self._problem[1])
        reasons = None
        if isinstance(answer, str):
            bar = notice(answer, kind="warn", data_impossible=True)
        else:
            if answer.steps or answer.detail:
                focus = f"why-{self._jumps}" if self._jumps else None
                listed = ruling.steps(answer.steps, lang, focus if answer.waiting else None)
                jump = {"data_focus": focus, "tabindex": -1} if focus and not answer.waiting else {}
                heading = h("h2", tr(lang, f"{more}.heading"))
                reasons = h("section.card.stack.ref-reasons", heading, answer.detail, listed, **jump)
            said = [h("p", line) for line in answer.verdict]
            lines = h("div.grow.ref-lines", ruling.disputed(answer, lang), said, tabindex=0)
            onward = button(tr(lang, "choose" if answer.waiting else more), "why") if reasons else None
            bar = h("div.sea.ref-bar", lines, onward)
        head = h("div.ref-head", back, h("h1.grow", title, data_focus=self._scope, data_top=True))
        verdict = h("div.ref-verdict", bar, role="status")
        facts = h("div.stack.ref-form", form.render(), h("div", self._clear_button()))
        return h(
            "div.page.ref.ref-sheet", head, facts, h("div.ref-answer", verdict, reasons), data_key=self._scope
        )
