"""Browse: every piece and every rule, each at its own address with an example to try."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from markupsafe import Markup

from gamecore import rulebook
from gamecore.names import fold as folded
from gamecore.names import nearest, spellings
from gamecore.rulebook import Example, Rule
from gamecore.text import LANGUAGES
from tutorials import pages
from tutorials.app.context import Context
from tutorials.referee.answers import caveat
from tutorials.referee.answers import tr as ask_tr
from tutorials.referee.desk import Desk
from tutorials.referee.example import ExampleScreen
from tutorials.referee.form import tr
from tutorials.referee.parts import game_words, part
from tutorials.referee.ruling import cited, wording
from widgets.components import chip, fold, icon_button, notice, tabs
from widgets.html import Child, h
from widgets.icons import icon
from widgets.table.parts import called

MAX_SEARCH = 60  # characters


@dataclass(frozen=True)
class Entry:
    """A piece. `group-<group>`, `figure-<figure>` and `remark` are messages of the game's `referee.ftl`."""

    id: str
    group: str
    figures: Mapping[str, int]
    rules: tuple[str, ...]  # the first says what it does
    example: Example
    remark: str = ""
    kind: str = ""  # what it is called, if several pieces share that name


@cache
def entries(game: str) -> dict[str, Entry]:
    return {entry.id: entry for entry in part(game, "browse").entries()}


@cache
def _rule_words(rule_id: str, lang: str) -> str:
    rule = rulebook.rule(rule_id)
    return folded(f"{rule.id} {rule.title(lang)} {rule.text(lang)} {rule.note(lang)}")


def find_pieces(game: str, typed: str, lang: str) -> list[str]:
    """By name in any language or edition; failing that by effect, or by the nearest name."""
    words, known = [folded(word) for word in typed.split()], entries(game)
    named = [id for id in known if all(word in " ".join(spellings(game, id)) for word in words)]
    found = named or [id for id, e in known.items() if all(w in _rule_words(e.rules[0], lang) for w in words)]
    return found or list(filter(None, [nearest(game, typed, known)]))


class Browse(Desk):
    """`Browse("puerto-rico", "ko")` lists the pieces. `piece="wharf"` or `rule="PR-captain-2"` opens one."""

    page = "browse"

    def __init__(
        self, game: str, lang: str = "en", *, piece: str = "", rule: str = "", context: Context | None = None
    ) -> None:
        super().__init__(game, lang, context=context)
        self._rules = {rule.id: rule for rule in rulebook.rules(self.game)}
        if piece and piece not in entries(self.game):
            raise ValueError(f"unknown piece {piece!r}: use one of {', '.join(entries(self.game))}")
        if rule and rule not in self._rules:
            raise ValueError(f"no rule {rule!r} in the rule book of {self.game}")
        self._book, self._left = False, ""
        self._show(piece or rule)

    def _show(self, id: str) -> None:
        """Open a piece or a rule; anything else leads to the list."""
        entry, rule = entries(self.game).get(id), self._rules.get(id)
        self._open, self._missing = id if entry or rule else "", bool(id and not entry and not rule)
        self._example = None
        if entry or rule:
            self._book = rule is not None
            shown = self._rules[entry.rules[0] if entry else id]
            self._example = ExampleScreen(shown, self.lang, entry.example if entry else None)
            self._example.dress(self.lang, self.classic)

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        self._book, self._left = query.get("view") == "rules", self._open
        self._show(query.get("piece", "").replace(" ", "+") or query.get("rule", ""))

    def address(self) -> dict[str, str] | None:
        if self._alone:
            return None
        if self._open:
            return {"rule" if self._book else "piece": self._open}
        return {"view": "rules" if self._book else ""}

    def title(self) -> str:
        if self._open in self._rules:
            return self._rules[self._open].title(self.lang)
        return self._open and called(self.game, self._open, self.lang)

    # Taps

    def act(self, action: str, value: Any = None) -> None:
        if action.startswith("browse-"):
            super().act(action, value)
        elif self._example is not None:
            self._example.act(action, value)

    def on_browse_open(self, id: object) -> None:
        self._left = self._open
        self._show(id if isinstance(id, str) else "")

    def on_browse_view(self, view: object) -> None:
        self._book, self._left = view == "rules", ""

    def on_browse_search(self, typed: object) -> None:
        if isinstance(typed, str) and len(typed) <= MAX_SEARCH:
            self._values["search"], self._values["group"], self._left = typed, "", ""

    def on_browse_group(self, group: object) -> None:
        if group in self._groups():
            self._values["group"] = "" if group == self._values.get("group") else str(group)
            self._values["search"] = self._left = ""

    # The lists

    def _groups(self) -> list[str]:
        return list(dict.fromkeys(entry.group for entry in entries(self.game).values()))

    def _body(self) -> Markup:
        if self._example is not None:
            return self._detail(self._example)
        lang, typed = self.lang, self._values.get("search", "")
        views = [("pieces", game_words(self.game)(lang, "pieces")), ("rules", tr(lang, "rules"))]
        label = tr(lang, "search-rules" if self._book else "search-pieces")
        sent = {"data_act": "browse-search", "maxlength": MAX_SEARCH, "autocomplete": "off"}
        found = self._topics(typed) if self._book else self._pieces(typed)
        return h(
            "div.page.ref.stack.ref-browse",
            h("h1", pages.title(self.page, lang)),
            notice(tr(lang, "no-such-page"), kind="warn") if self._missing else None,
            tabs(views, "rules" if self._book else "pieces", "browse-view", pages.title(self.page, lang)),
            h("input", type="search", name="q", value=typed, placeholder=label, aria_label=label, **sent),
            None if self._book else self._filters(),
            found or notice(tr(lang, "nothing-found"), role="status"),
            data_key="list",
        )

    def _filters(self) -> Markup:
        words, on = game_words(self.game), self._values.get("group")
        return h(
            "div.row",
            (chip(words(self.lang, f"group-{g}"), "browse-group", g, g == on) for g in self._groups()),
        )

    def _opener(self, tag: str, id: str, *children: Child) -> Markup:
        back_here = f"left-{id}" if id == self._left else None
        return h(tag, children, type="button", data_act="browse-open", data_value=id, data_focus=back_here)

    def _pieces(self, typed: str) -> list[Markup]:
        lang, own, only = self.lang, part(self.game, "browse"), self._values.get("group")
        groups: dict[str, list[Markup]] = {}
        for id in find_pieces(self.game, typed, lang):
            group = entries(self.game)[id].group
            if only == group or only not in self._groups():
                picture = own.picture(id, lang, self.classic)
                groups.setdefault(group, []).append(self._opener("button.ref-pick", id, picture))
        words = game_words(self.game)
        return [
            h(
                "section.stack",
                h("h2", words(lang, f"group-{group}")),
                h("div.ref-grid", tiles, class_=own.LOOK),
            )
            for group, tiles in groups.items()
        ]

    def _line(self, rule: Rule) -> Markup:
        doubt = caveat(rule, self.lang)
        words = h("span.grow", rule.title(self.lang), h("small.muted", doubt) if doubt else None)
        return h("li", self._opener("button", rule.id, words, icon("right")))

    def _topics(self, typed: str) -> Markup | None:
        lang, words = self.lang, [folded(word) for word in typed.split()]
        topics: dict[str, list[Rule]] = {}
        for rule in self._rules.values():
            if all(word in _rule_words(rule.id, lang) for word in words):
                topics.setdefault(rule.topic, []).append(rule)
        folds = []
        for topic, rules in topics.items():
            title, listed = rulebook.topic_name(self.game, topic, lang), map(self._line, rules)
            opened = bool(words) or any(rule.id == self._left for rule in rules)
            folds.append(
                fold(title, h("ul.plain.ask-list", listed), open=opened, data_key=f"{topic}-{opened}")
            )
        return h("div.card.ref-topics", folds) if folds else None

    # One piece, or one rule

    def _detail(self, example: ExampleScreen) -> Markup:
        lang, id = self.lang, self._open
        back = icon_button("left", tr(lang, "back-to-list"), "browse-open")
        head = h("div.ref-head", back, h("h1.grow", self.title(), data_focus=id, data_top=True))
        words = self._rule(self._rules[id]) if self._book else self._piece(entries(self.game)[id])
        shown = h("section.stack.ask-example", h("h2", ask_tr(lang, "example")), example.render())
        return h("div.page.ref.ask.wide.answered", h("div.stack", head, words), shown, data_key=id)

    def _rule(self, rule: Rule) -> Child:
        lang = self.lang
        topic = h("p.eyebrow", rulebook.topic_name(self.game, rule.topic, lang))
        module = h("p", h("span.chip", ask_tr(lang, "module"))) if rule.module else None
        ids = list(self._rules)
        near = ids[max(0, ids.index(rule.id) - 1) : ids.index(rule.id) + 2]
        return (
            h("section.card.stack.ask-ruling", topic, module, wording(rule, lang), data_rule=rule.id),
            h("h2.eyebrow", tr(lang, "nearby")),
            h("ul.plain.ask-list", (self._line(self._rules[id]) for id in near if id != rule.id)),
        )

    def _piece(self, entry: Entry) -> Child:
        lang, words = self.lang, game_words(self.game)
        figures = [
            h("tr", h("th", words(lang, f"figure-{figure}"), scope="row"), h("td", n))
            for figure, n in entry.figures.items()
        ]
        picture = part(self.game, "browse").picture(entry.id, lang, self.classic)
        effect = h(
            "section.card.stack.ask-ruling",
            h("p.eyebrow", words(lang, f"group-{entry.group}")),
            h("div.ref-piece", picture, h("table.data", h("tbody", figures))),
            wording(self._rules[entry.rules[0]], lang),
            h("div", (cited(id, lang) for id in entry.rules[1:])),
            data_piece=entry.id,
        )
        remark = h("p.small.muted", words(lang, entry.remark)) if entry.remark else None
        return effect, h("section.card.stack.ref-names", self._names(entry.id), remark)

    def _names(self, id: str) -> Markup:
        lang = self.lang
        now, old = ({x: called(self.game, id, x, form) for x in LANGUAGES} for form in ("", "classic"))
        editions = [tr(lang, "name")]
        if old != now:
            editions = [called(self.game, "title", lang), tr(lang, "classic")]
        rows = [
            h(
                "tr",
                h("th", tr(lang, f"language-{x}"), scope="row"),
                h("td", now[x], lang=x),
                h("td", old[x] if old[x] != now[x] else "–", lang=x) if old != now else None,
            )
            for x in LANGUAGES
        ]
        head = h("tr", (h("th", title, scope="col") for title in (tr(lang, "language"), *editions)))
        return h("table.data", h("thead", head), h("tbody", rows))
