"""The lab as a whole: its tabs, its address, and keeping the work."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import Game, InputError, RecordError, links
from gamecore.reading import Reader
from gamecore.tree import Tree
from widgets.components import button, icon_button, notice
from widgets.html import h
from widgets.icons import icon
from widgets.lab.bench import Bench, usual_players
from widgets.lab.board import Board
from widgets.lab.compare import Compare
from widgets.lab.house import Rules
from widgets.lab.kept import Kept
from widgets.lab.kit import kit, tr
from widgets.lab.lines import Lines
from widgets.lab.pair import Pair
from widgets.lab.panel import Panel
from widgets.lab.share import Share
from widgets.lab.start import Start
from widgets.lab.worth import Worth
from widgets.screen import Visit

FORMAT = 1
_UNDER = {"pair": "lines", "rules": "start", "worth": "start"}  # the tab of a view with none


class Lab(Kept):
    """The what-if lab: `Lab(game)`, `Lab(tree, "fr")`, or `Lab("port-royal", view="edit")`.

    A game is copied. `.game` is the position on the table, and `.tree` has every line that was tried.
    """

    def __init__(self, game: Game | Tree | str, lang: str = "en", *, view: str | None = None) -> None:
        super().__init__(lang)
        if not isinstance(game, Game | Tree | str):
            raise TypeError(f"a Lab opens a game, a Tree or a game's id, not {type(game).__name__}")
        if isinstance(game, str):
            self._furnish(Bench(Tree(gamecore.new(game, usual_players(game))), blank=True))
            self.slot = f"lab/{self._bench.game_id}"
        else:
            self._furnish(Bench(game if isinstance(game, Tree) else Tree(game)))
        if view is not None:
            if view.partition(":")[0] not in self._panels:
                raise ValueError(f"unknown view {view!r}: use one of {', '.join(self._panels)}")
            self.on_lab_view(view)

    def _furnish(self, bench: Bench) -> None:
        own = kit(bench.game_id)
        views: dict[str, type[Panel]] = {"start": Start, "table": Board, "lines": Lines, "compare": Compare}
        views |= {
            **own.panels,
            "share": Share,
            "edit": own.editor,
            "pair": Pair,
            "rules": Rules,
            "worth": Worth,
        }
        self._bench = bench
        self._panels = {name: panel(bench, self.lang) for name, panel in views.items()}
        for panel in self._panels.values():
            panel.dress(self.lang, self.classic)

    @property
    def tree(self) -> Tree:
        return self._bench.tree

    @property
    def view(self) -> str:
        return self._bench.view

    @property
    def game(self) -> Game:
        return self._bench.tree.game

    def act(self, action: str, value: Any = None) -> None:
        bench = self._bench
        if action != "tick":
            bench.problem = None
        try:
            if action.startswith("lab-"):
                super().act(action, value)
            else:
                self._panels[bench.view].act(action, value)
        except InputError as error:
            bench.problem = error

    def on_lab_view(self, view: object) -> None:
        name, _, value = str(view).partition(":")
        if name in self._panels:
            self._bench.view = name
            self._panels[name].enter(value)

    def on_lab_previous(self, _value: object = None) -> None:
        if previous := self._bench.previous:
            self._bench.previous = None
            self._bench.open(previous)

    def navigate(self, query: Mapping[str, str], fragment: str = "") -> None:
        view = query.get("view", "")
        view = view if view in self._panels else "table" if fragment else "start"
        share, self._bench.problem = self._panels["share"], None
        assert isinstance(share, Share)
        self._bench.view = view
        try:
            if fragment:
                share.take(links.unpack(fragment), view)
        except InputError as error:
            self._bench.problem = error

    def arrive(self, visit: Visit) -> None:
        view = self.view
        super().arrive(visit)
        self._bench.view = view
        if self.slot and visit.fragment and visit.query.get("game") == self._bench.game_id:
            self.navigate(visit.query, visit.fragment)

    def save(self) -> dict[str, Any]:
        bench = self._bench
        views = {name: saved for name, panel in self._panels.items() if (saved := panel.save())}
        previous = bench.previous and bench.previous.data()
        return {
            "format": FORMAT,
            "tree": bench.tree.data(),
            "blank": bench.blank,
            "previous": previous,
            "views": views,
        }

    def restore(self, saved: dict[str, Any]) -> None:
        read = Reader("")
        given = read.mapping(saved, "lab", ("format", "tree", "blank", "previous", "views"))
        read.count(given.get("format", 0), "format", 0, FORMAT, FORMAT)
        bench = Bench(self._own(given.get("tree")), given.get("blank") is True)
        bench.previous = self._own(given["previous"]) if given.get("previous") else None
        before = self._bench, self._panels
        self._furnish(bench)
        try:
            for name, state in read.mapping(given.get("views"), "views", self._panels).items():
                if not isinstance(state, dict):
                    raise RecordError("not-a-mapping", where=name, value="…")
                self._panels[name].restore(state)
        except ValueError:
            self._bench, self._panels = before
            raise

    def _own(self, data: object) -> Tree:
        tree = Tree.from_data(data)
        if tree.game.id != self._bench.game_id:
            raise ValueError(f"this is saved work on {tree.game.id}, not on {self._bench.game_id}")
        return tree

    def render(self) -> Markup:
        bench, lang = self._bench, self.lang
        panel = self._panels[bench.view]
        body = h(
            "div",
            panel.render(),
            data_key=bench.view,
            data_view=bench.view,
            data_focus=bench.view,
            data_top=True,
        )
        previous = None
        if bench.previous and bench.view in ("start", "share"):
            back = button(tr(lang, "previous"), "lab-previous", kind="quiet", art="undo")
            previous = h("div.row.centre", back, data_key="previous")
        parts = (
            h("h1.sr", tr(lang, "title")),
            None if panel.alone else self._tabs(),
            self._problem(),
            body,
            previous,
        )
        return h("div.page.stack.lab", parts, class_="wide" * panel.wide)

    def _tabs(self) -> Markup:
        here = _UNDER.get(self._bench.view, self._bench.view)
        buttons = [
            h(
                "button",
                icon(panel.art),
                h("span", panel.say(f"view-{name}")),
                type="button",
                data_act="lab-view",
                data_value=name,
                aria_current="page" if name == here else None,
            )
            for name, panel in self._panels.items()
            if panel.art
        ]
        return h("nav.tabs.lab-tabs.no-print", buttons, aria_label=tr(self.lang, "title"), data_key="tabs")

    def _problem(self) -> Markup | None:
        if (problem := self._bench.problem) is None:
            return None
        told = h("div.grow", h("p", problem.text(self.lang)), h("p.small", tr(self.lang, "work-kept")))
        close = icon_button("cross", tr(self.lang, "dismiss"), "lab-dismiss")
        return notice(
            h("div.tb-refusal", told, close),
            kind="bad",
            role="alert",
            data_key="problem",
            data_reveal=problem.text(),
        )
