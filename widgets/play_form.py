"""The form that sets up a free game: seats, modules, printings and the deal."""

from __future__ import annotations

import re
from pathlib import Path
from string import ascii_uppercase

from markupsafe import Markup

import gamecore
from gamecore.text import Catalogue, catalogue
from gamecore.variants import Definition, Variant
from widgets.components import MAX_NAME, field, fold, tabs
from widgets.html import Child, h
from widgets.table.parts import game_words, pawn

tr = Catalogue(Path(__file__).parent, "play")
HUMAN = "human"
KINDS = (HUMAN, *gamecore.bots.NAMES)


class SetUpError(ValueError):
    """The form cannot make a game. `cause` is a message of `play.ftl`."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def text(self, lang: str) -> str:
        return tr(lang, self.cause)


class SetUpForm:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.players = definition.usual_players
        self.fields = {"guide": "on"}  # as last sent
        self._modules = definition.of_kind("module")
        self._readings = definition.of_kind("printing", "disputed", "house")
        self._printings = [variant for variant in self._readings if not variant.module]

    def take(self, sent: object) -> None:
        if isinstance(sent, dict):
            switches = ["guide", "open-chips", *(variant.id for variant in self._modules + self._readings)]
            seats = [f"{part}{n}" for part in ("name", "kind") for n in range(self.definition.players[-1])]
            self.fields |= dict.fromkeys(switches, "")  # a box that is not ticked is not sent
            for key in ("seed", *switches, *seats):
                if isinstance(sent.get(key), str):
                    self.fields[key] = sent[key][:MAX_NAME]

    def seat(self, count: object) -> None:
        self.players = next((n for n in self.definition.players if str(n) == count), self.players)

    def ticked(self, key: str) -> bool:
        return bool(self.fields.get(key))

    def _is_on(self, variant: Variant) -> bool:
        return self.ticked(variant.id) and (not variant.module or self.ticked(variant.module))

    def kind(self, seat: int) -> str:
        kind = self.fields.get(f"kind{seat}", "")
        return kind if kind in KINDS else "greedy" if seat else HUMAN

    def name(self, seat: int, lang: str) -> str:
        return " ".join(self.fields.get(f"name{seat}", "").split()) or self._usual_name(seat, lang)

    def new_game(self, lang: str) -> gamecore.Game:
        """Raises `SetUpError` or `gamecore.InputError`."""
        seed = self.fields.get("seed", "").strip()
        if not re.fullmatch(r"[0-9]{0,9}", seed):
            raise SetUpError("bad-seed")
        names = [self.name(seat, lang) for seat in range(self.players)]
        chosen = tuple((v.id, True) for v in self.definition.variants if self._is_on(v))
        options = self.definition.write_options(chosen)
        try:
            return gamecore.new(self.definition.id, names, int(seed) if seed else None, options)
        except gamecore.InputError as error:
            raise SetUpError("same-name") if error.cause == "given-twice" else error from None

    def draw(self, lang: str) -> Child:
        counts = [(n, n) for n in self.definition.players]
        who = h(
            "div.card.stack",
            h("h2", tr(lang, "players")),
            tabs(counts, self.players, "play-players", tr(lang, "players")),
            (self._seat(seat, lang) for seat in range(self.players)),
            h("p.small.muted", tr(lang, "order")),
        )
        words, seed = game_words(self.definition.id), self.fields.get("seed", "")
        deal = h("input", name="seed", value=seed, inputmode="numeric", maxlength=9, autocomplete="off")
        options = (
            self._tick("guide", tr(lang, "guide")),
            self._tick("open-chips", words(lang, "open-chips")) if words.has(lang, "open-chips") else None,
            (self._variant(variant, lang) for variant in self._printings),
            field(tr(lang, "seed"), deal, tr(lang, "seed-hint")),
        )
        modules = [self._module(module, lang) for module in self._modules]
        return (
            who,
            self._fold(tr(lang, "modules"), self._modules, modules) if modules else None,
            self._fold(tr(lang, "options"), self._printings, options),
        )

    def _fold(self, title: str, variants: list[Variant], body: Child) -> Markup:
        on = sum(self.ticked(variant.id) for variant in variants)
        return fold((title, h("span.chip.on", on) if on else None), body, class_="card play-options")

    def _usual_name(self, seat: int, lang: str) -> str:
        return tr(lang, "seat" if self.kind(seat) == HUMAN else "seat-bot", n=ascii_uppercase[seat])

    def _seat(self, seat: int, lang: str) -> Markup:
        kind = self.kind(seat)
        name = h(
            "input",
            name=f"name{seat}",
            value=self.fields.get(f"name{seat}", ""),
            placeholder=self._usual_name(seat, lang),
            maxlength=MAX_NAME,
            aria_label=tr(lang, "seat-name", n=ascii_uppercase[seat]),
            autocomplete="off",
        )
        choices = (h("option", tr(lang, f"kind-{each}"), value=each, selected=each == kind) for each in KINDS)
        select = h(
            "select", choices, name=f"kind{seat}", aria_label=tr(lang, "seat-kind", n=ascii_uppercase[seat])
        )
        marker = pawn(seat, self.name(seat, lang), kind != HUMAN)
        return h("div.play-seat", marker, name, select, data_key=f"seat{seat}")

    def _tick(self, key: str, label: Child) -> Markup:
        return h("label.check", h("input", type="checkbox", name=key, checked=self.ticked(key)), label)

    def _module(self, module: Variant, lang: str) -> Markup:
        """Once a module is on, the other readings of its rules unfold beneath it."""
        readings = [self._variant(each, lang) for each in self._readings if each.module == module.id]
        more = fold(tr(lang, "readings"), readings, class_="play-readings", hidden=not self.ticked(module.id))
        return h("div", self._variant(module, lang), more if readings else None)

    def _variant(self, variant: Variant, lang: str) -> Markup:
        words = catalogue(self.definition.id, "options*")
        about = h("span.small.muted", words(lang, f"{variant.id}.about"))
        return self._tick(variant.id, h("span.stack.tight", h("b", words(lang, variant.id)), about))
