"""Saving the work as a link or a file, and opening one."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import FileError, PositionError, files, links
from gamecore.text import name
from gamecore.tree import Tree
from widgets.components import button, field, notice, tabs, upload
from widgets.html import h
from widgets.lab.bench import Bench
from widgets.lab.opening import lab_href
from widgets.lab.panel import Panel, pick
from widgets.screen import Upload

PARTS = ("tree", "game", "position")


class Share(Panel):
    art = "link"

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self._part = "tree"
        self._foreign: Tree | None = None  # just opened, but of another game

    def enter(self, value: str) -> None:
        self._foreign = None

    def data(self) -> dict[str, Any]:
        """A moment that cannot be a position, such as the middle of a phase, is saved as a record."""
        tree = self.bench.tree
        if self._part == "tree":
            return tree.data()
        return self._position() or tree.game.record()

    def _position(self) -> dict[str, Any] | None:
        if self._part != "position":
            return None
        try:
            return gamecore.from_position(self.bench.tree.game.position()).position()
        except PositionError:
            return None

    def on_part(self, part: object) -> None:
        self._part = pick(part, PARTS, self._part)

    def on_download(self, _value: object = None) -> None:
        self.download(f"{self.game_id}-{self._part}.yaml", files.dumps(self.data()), "application/yaml")

    def on_upload(self, file: object) -> None:
        if isinstance(file, Upload):
            self.take(Tree.from_data(files.parse(file.data)))

    def on_paste(self, form: object) -> None:
        """A link, or the text of a file."""
        text = form.get("text") if isinstance(form, dict) else None
        if isinstance(text, str):
            typed = text.lstrip().startswith("{") or any(key in text.lower() for key in ("game:", "players:"))
            self.take(Tree.from_data(files.parse(text)) if typed else links.unpack(text))

    def take(self, tree: Tree, view: str = "table") -> None:
        if tree.game.id == self.game_id:
            self.bench.open(tree, view)
        else:
            self._foreign, self.bench.view = tree, "share"

    def render(self) -> Markup:
        say = self.say
        parts = tabs([(part, say(f"part-{part}")) for part in PARTS], self._part, "part", say("what-to-save"))
        mid_phase = self._part == "position" and self._position() is None
        about = h("p.small.muted", say("mid-phase" if mid_phase else f"part-{self._part}.about"))
        download = button(say("download"), "download", art="download")
        saving = h("h3", say("save")), parts, about, h("div.lab-actions", self._link(), download)
        box = h("textarea", name="text", rows=3, spellcheck="false", autocapitalize="off", required=True)
        paste = h(
            "form.stack", field(say("paste"), box), button(say("open"), type="submit"), data_act="paste"
        )
        opening = h("h3", say("open-file")), upload(say("choose-file"), "upload"), paste
        return h(
            "div.stack",
            self.heading(say("share"), say("share-intro")),
            self._elsewhere(),
            h("section.card.stack", saving),
            h("section.card.stack", opening),
        )

    def _link(self) -> Markup:
        try:
            href = f"?page=lab&game={self.game_id}&view=table#{links.pack(self.data())}"
        except FileError as error:
            return notice(error.text(self.lang), kind="warn")
        return button(self.say("copy-link"), kind="primary", art="link", data_copy_link=href)

    def _elsewhere(self) -> Markup | None:
        if self._foreign is None:
            return None
        title = name(self._foreign.game.id, "title", self.lang)
        try:
            way = h("a.btn", self.say("open-there"), href=lab_href(self._foreign, self.lang))
        except FileError:
            way = None
        return notice(
            h("div.stack", self.say("other-game", title=title), h("div", way)), kind="warn", role="alert"
        )
