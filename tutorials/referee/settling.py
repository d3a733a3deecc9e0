"""Settle it: the usual disputes, each a short form that the engine answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from tutorials import pages
from tutorials.app.context import Context
from tutorials.referee.desk import FormDesk
from tutorials.referee.form import Form, tr
from tutorials.referee.parts import game_words, part
from tutorials.referee.ruling import Ruling
from widgets.components import icon_button
from widgets.html import h
from widgets.icons import icon


class Dispute(NamedTuple):
    """Its question is the game's message of the same id, with an `.about`."""

    icon: str
    rule_on: Callable[[Form], Ruling]
    rules: tuple[str, ...]  # Ask leads here from these rules, or from a whole family: "PR-trader-"

    def applies(self, rule: str) -> bool:
        return rule in self.rules or rule.rstrip("0123456789") in self.rules


class Settle(FormDesk):
    """`Settle("puerto-rico", "fr")` lists the game's disputes; `dispute="price"` opens one."""

    page = "settle"

    def __init__(
        self, game: str, lang: str = "en", *, dispute: str = "", context: Context | None = None
    ) -> None:
        super().__init__(game, lang, context=context)
        self._disputes: dict[str, Dispute] = part(self.game, "settle").DISPUTES
        if dispute and dispute not in self._disputes:
            raise ValueError(f"unknown dispute {dispute!r}: use one of {', '.join(self._disputes)}")
        self._scope = dispute

    def _fill(self, form: Form) -> Ruling:
        return self._disputes[self._scope].rule_on(form) if self._scope else Ruling([])

    def on_dispute(self, dispute: Any) -> None:
        self._scope = dispute if isinstance(dispute, str) and dispute in self._disputes else ""
        self._jumps, self._cleared = 0, None

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self.on_dispute(query.get("dispute"))

    def address(self) -> dict[str, str] | None:
        return None if self._alone else {"dispute": self._scope}

    def _body(self) -> Markup:
        lang, words = self.lang, game_words(self.game)
        if self._scope:
            return self._sheet(words(lang, self._scope), icon_button("left", tr(lang, "disputes"), "dispute"))
        cards = [
            h(
                "button.card.ref-dispute",
                icon(dispute.icon, self.game, "big"),
                h("span.grow", h("b", words(lang, id)), h("small.muted", words(lang, f"{id}.about"))),
                icon("right"),
                type="button",
                data_act="dispute",
                data_value=id,
            )
            for id, dispute in self._disputes.items()
        ]
        return h("div.page.ref.stack", h("h1", pages.title(self.page, lang)), cards)
