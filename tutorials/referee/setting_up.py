"""Set up: an illustrated checklist for this many players."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from gamecore import rulebook
from tutorials import pages
from tutorials.referee.desk import FormDesk
from tutorials.referee.form import Form
from tutorials.referee.parts import part
from tutorials.referee.ruling import Ruling, cited
from widgets.components import meter
from widgets.html import Child, h


class Item(NamedTuple):
    """One thing to do. Its words are the game's message `do-<id>` with these `facts`, or else the rule's."""

    id: str
    rule: str
    picture: Child
    facts: Mapping[str, object] | None = None
    about: object = None  # the figures that only its picture shows


class SetUp(FormDesk):
    """`SetUp("puerto-rico", "fr")`: choose the players and the modules, and tick off each piece."""

    page = "setup"

    def _fill(self, form: Form) -> Ruling:
        items: list[Item] = part(self.game, "setup").checklist(form)
        rows, ticks = [], []
        for item in items:
            facts = item.facts
            text = (
                rulebook.rule(item.rule).text(self.lang)
                if facts is None
                else form.say(f"do-{item.id}", **facts)
            )
            box, on = form.tick(
                item.id, (facts, item.about), h("span.ref-do", text), h("span.ref-show", item.picture)
            )
            rows.append(h("li", box, cited(item.rule, self.lang), data_key=item.id))
            ticks.append(on)
        form.section()
        form.add(h("ol.plain.ref-list", rows))
        said = form.say("ready") if all(ticks) else form.say("ticked", done=sum(ticks), total=len(ticks))
        return Ruling([said], detail=meter(sum(ticks), len(ticks), said))

    def _body(self) -> Markup:
        form, answer = self._filled()
        assert isinstance(answer, Ruling)
        bar = h("div.sea.ref-bar", h("div.grow.stack.tight.ref-lines", h("p", answer.verdict), answer.detail))
        return h(
            "div.page.ref.stack",
            h("h1", pages.title(self.page, self.lang)),
            form.render(),
            h("div.ref-verdict", bar, role="status"),
            h("div", self._clear_button()),
        )
