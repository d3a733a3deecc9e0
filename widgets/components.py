"""Small pieces of interface that every page shares. Their styles are in `static/components.css`."""

from collections.abc import Iterable
from pathlib import Path

from markupsafe import Markup

from gamecore.text import Catalogue
from widgets.html import Child, h
from widgets.icons import icon

MAX_NAME = 20  # characters in a field for a player's name

_tr = Catalogue(Path(__file__).parent, "components")
_NOTICE_ICONS = {"info": "info", "good": "check", "bad": "cross", "warn": "warning"}


def button(
    label: Child,
    act: str | None = None,
    value: object = None,
    *,
    kind: str = "",
    art: str = "",
    **more: object,
) -> Markup:
    """A button that sends `act`. `kind` is any of `primary quiet danger large block`; `art` names an icon."""
    picture = icon(art) if art else None
    more = {"type": "button", "data_act": act, "data_value": value, **more}
    return h("button.btn", picture, label, class_=kind, **more)


def icon_button(art: str, label: str, act: str, value: object = None, **more: object) -> Markup:
    """A round button with only a picture; `label` is for screen readers and the tooltip."""
    return button(None, act, value, kind="round", art=art, aria_label=label, title=label, **more)


def upload(label: Child, act: str, accept: str = "") -> Markup:
    """A button that opens a file. `act` gets an `Upload`."""
    chooser = h("input.sr", type="file", data_upload=act, accept=accept or None)
    return h("label.btn.upload", icon("upload"), label, chooser)


def notice(*children: Child, kind: str = "info", art: str = "", **more: object) -> Markup:
    """A message with an icon. `kind` is `info`, `good`, `bad` or `warn`; `art` names another icon."""
    return h("div.notice", icon(art or _NOTICE_ICONS[kind]), h("div", *children), class_=kind, **more)


def tabs(choices: Iterable[tuple[object, Child]], chosen: object, act: str, label: str) -> Markup:
    """One choice among a few `(value, label)` pairs, side by side."""
    buttons = (
        h("button", text, type="button", data_act=act, data_value=value, aria_pressed=_flag(value == chosen))
        for value, text in choices
    )
    return h("div.tabs", buttons, role="group", aria_label=label)


def chip(label: Child, act: str, value: object, on: bool, **more: object) -> Markup:
    """A pill that is on or off."""
    return h(
        "button.chip", label, type="button", data_act=act, data_value=value, aria_pressed=_flag(on), **more
    )


def switch(label: Child, act: str, value: object, on: bool) -> Markup:
    """A labelled switch."""
    state = {"role": "switch", "aria_checked": _flag(on)}
    return h("button.check.switch", h("span", label), type="button", data_act=act, data_value=value, **state)


def stepper(label: str, n: int, act: str, key: str, lang: str, low: int = 0, high: int = 99) -> Markup:
    """Minus, a number, plus. It sends `act` with the value `"<key>:<the new number>"`."""

    def step(art: str, to: int) -> Markup:
        said = _tr(lang, f"step-{art}", label=label)
        stuck = None if low <= to <= high else "true"
        return icon_button(art, said, act, f"{key}:{min(max(to, low), high)}", aria_disabled=stuck)

    parts = step("minus", n - 1), h("output", n), step("plus", n + 1)
    return h("span.stepper", parts, role="group", aria_label=label)


def field(label: Child, control: Markup, hint: Child = None) -> Markup:
    """An input or select with its label above it."""
    return h("label.field", h("span", label), control, h("span.small.muted", hint) if hint else None)


def typed_answer(label: str, send: str, **more: object) -> Markup:
    """A number to type, and a button that sends it to the action `answer`."""
    typed = h(
        "input", name="answer", inputmode="numeric", autocomplete="off", aria_label=label, placeholder=label
    )
    return h("form.ls-typed", typed, button(send, kind="primary", type="submit"), data_act="answer", **more)


def fold(summary: Child, *children: Child, **more: object) -> Markup:
    """A section that opens."""
    return h("details.fold", h("summary", summary), *children, **more)


def meter(done: float, total: float, label: str) -> Markup:
    """A progress bar."""
    percent = round(100 * done / total) if total else 0
    bar = h("span", style=f"width:{percent}%")
    return h("div.meter", bar, role="progressbar", aria_label=label, aria_valuenow=percent)


def amount(n: int | str, art: str, label: str = "", game: str = "") -> Markup:
    """An icon and a number. `label` says it all in words, such as "3 coins", for screen readers."""
    said = {"role": "img", "aria_label": label, "title": label} if label else {}
    return h("span.amount", icon(art, game), n, **said)


def _flag(on: bool) -> str:
    return "true" if on else "false"
