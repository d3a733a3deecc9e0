"""Live controls for a function's arguments, large enough for a thumb."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any

from markupsafe import Markup

import gamecore
from tutorials.notebook.showing import draw, label, whose
from widgets import display
from widgets.components import notice, tabs
from widgets.html import h
from widgets.screen import Screen

MAX_CHOICES = 40


def explore(
    function: Callable[..., object],
    /,
    *,
    labels: Mapping[str, str] | None = None,
    zones: Iterable[str] | None = None,
    game: str = "",
    **choices: Iterable[Any],
) -> Screen:
    """A row of buttons for each keyword, and below them what `function` returns, drawn as `show` draws it.

    A keyword's choices are values, or a dict from labels to values. The function's own defaults are chosen
    first. `labels` has each row's heading, unless its keyword is the id of something in a game.
    """
    return _Explorer(function, labels or {}, zones, game, choices)


def _pairs(key: str, offered: Iterable[Any]) -> list[tuple[Any, Any]]:
    """Each choice's label and value."""
    if isinstance(offered, str) or not isinstance(offered, Iterable):
        raise TypeError(f"`{key}` needs a list of choices, such as {key}=[{offered!r}]")
    pairs = offered.items() if isinstance(offered, Mapping) else ((each, each) for each in offered)
    listed = list(islice(pairs, MAX_CHOICES + 1))
    if not 0 < len(listed) <= MAX_CHOICES:
        raise ValueError(f"`{key}` needs 1 to {MAX_CHOICES} choices")
    return listed


class _Explorer(Screen):
    def __init__(
        self,
        function: Callable[..., object],
        labels: Mapping[str, str],
        zones: Iterable[str] | None,
        game: str,
        choices: Mapping[str, Iterable[Any]],
    ) -> None:
        super().__init__(display.defaults.lang)
        self._function, self._zones = function, None if zones is None else list(zones)
        pairs = {key: _pairs(key, offered) for key, offered in choices.items()}
        self._game = game or whose(pairs)
        self._labels = {
            key: labels.get(key) or label(key.replace("_", "-"), self.lang, self._game) for key in choices
        }
        self._choices = {
            key: [(label(name, self.lang, self._game), value) for name, value in offered]
            for key, offered in pairs.items()
        }
        usual = {key: p.default for key, p in inspect.signature(function).parameters.items()}
        self._chosen = {
            key: next((n for n, (_, value) in enumerate(offered) if value == usual.get(key)), 0)
            for key, offered in self._choices.items()
        }
        self._result = self._call()

    def _call(self) -> Markup:
        try:
            result = self._function(**{key: self._choices[key][n][1] for key, n in self._chosen.items()})
        except gamecore.IllegalMove as error:
            result = error.refusal
        except gamecore.InputError as error:
            result = notice(error.text(self.lang), kind="bad")
        drawn = draw(result, self.lang, self._zones, self._game or whose(result))
        return h("div.stack", drawn, aria_live="polite")

    def on_choose(self, choice: object) -> None:
        for key, offered in self._choices.items():
            for n in range(len(offered)):
                if choice == f"{key}:{n}":
                    self._chosen[key] = n
                    self._result = self._call()

    def render(self) -> Markup:
        rows = (
            h(
                "div.field",
                h("span", self._labels[key]),
                tabs(
                    [(f"{key}:{n}", name) for n, (name, _) in enumerate(offered)],
                    f"{key}:{self._chosen[key]}",
                    "choose",
                    self._labels[key],
                ),
            )
            for key, offered in self._choices.items()
        )
        return h("div.page.stack.nb", h("div.card.stack", rows), self._result)
