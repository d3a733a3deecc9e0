"""Is it worth its price? Bots' games are finished twice from the same moment: buying it, and not."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

import gamecore
from gamecore import experiments
from gamecore.experiments import Value
from gamecore.experiments import Worth as Valuation
from widgets.components import stepper
from widgets.html import h
from widgets.lab import marks
from widgets.lab.bench import Bench, usual_players
from widgets.lab.options import usual
from widgets.lab.panel import Panel, pick
from widgets.lab.run import Run
from widgets.table.parts import Piece

COSTS = "costs"  # the setting that holds the prices


class Worth(Panel):
    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.definition = gamecore.definition(self.game_id)
        self.run = Run[Valuation](lang, "worth")
        self._costs = next(setting for setting in self.definition.settings if setting.id == COSTS)
        self._players = usual_players(self.game_id)
        self._ware = ""
        self._cost: int | None = None  # if it is not the printed one

    def enter(self, value: str) -> None:
        self.on_ware(value)

    def act(self, action: str, value: Any = None) -> None:
        (self.run.act if self.run.handles(action) else super().act)(action, value)

    def save(self) -> dict[str, Any]:
        return {"ware": self._ware, "cost": self._cost, "players": self._players} if self._ware else {}

    def restore(self, saved: dict[str, Any]) -> None:
        self.on_players(saved.get("players"))
        self.on_ware(saved.get("ware"))
        self.on_cost(saved.get("cost"))

    def on_ware(self, ware: object) -> None:
        self._ware, self._cost, self.run.job = pick(ware, self._catalogue(), ""), None, None

    def on_cost(self, value: object) -> None:
        prices = range(self._costs.low, self._costs.high + 1)
        self._cost, self.run.job = pick(str(value).rpartition(":")[2], prices, self._cost), None

    def on_players(self, count: object) -> None:
        self._players, self.run.job = pick(count, self.definition.players, self._players), None

    def _catalogue(self) -> dict[str, tuple[Piece, dict[str, Any]]]:
        """Each ware, with the options under which it is in play: none, or a module's."""
        found: dict[str, tuple[Piece, dict[str, Any]]] = {}
        modules = [self.definition.write_options(((v.id, True),)) for v in self.definition.of_kind("module")]
        for options in ({}, *modules):
            figures, _ = self.definition.apply(self._players, self.definition.read_options(options))
            for id, piece in self.kit.wares(figures, self.lang).items():
                found.setdefault(id, (piece, options))
        return found

    def render(self) -> Markup:
        say, catalogue = self.say, self._catalogue()
        if not self._ware:
            wares = [
                piece.button("", {"data_act": "ware", "data_value": id, "aria_label": piece.said})
                for id, (piece, _) in catalogue.items()
            ]
            return h(
                "div.stack",
                self.heading(say("worth"), say("worth-pick")),
                h("div.lab-wares", wares),
                data_key="wares",
            )
        ware, run, options = self._ware, self.run, catalogue[self._ware][1]
        modules = self.definition.read_options(options)
        printed = (
            usual(self.game_id, self._players, COSTS, ware, modules) if ware in self._costs.keys else None
        )
        price = None
        if printed is not None:
            cost = printed if self._cost is None else self._cost
            options = options | {COSTS: {ware: cost}}
            control = stepper(say("price"), cost, "cost", "", self.lang, self._costs.low, self._costs.high)
            price = h(
                "div.lab-figure",
                h("span.grow", h("b", say("price")), h("small", say("usually", n=printed))),
                control,
            )
        figures, _ = self.definition.apply(self._players, self.definition.read_options(options))
        job = run.job or run.start(
            experiments.worth(
                self.game_id,
                f"{self.kit.buy} {ware}",
                players=self._players,
                options=options,
                bot=run.bot,
                games=run.games,
            )
        )
        values = job.results if job.played > 2 else []
        piece = self.kit.wares(figures, self.lang)[ware].picture()
        return h(
            "div.stack",
            self.heading(say("worth"), say("worth-intro")),
            h(
                "div.card.lab-ware",
                piece,
                h("div.stack.grow", price, self.link("other-ware", "worth", "list", "quiet")),
            ),
            run.render(clear=bool(values) and values[0].standing != "close"),
            [self._stage(value) for value in values],
            self.players(self._players),
            run.method(say("worth-method")),
            data_key="result",
            data_focus=f"worth {ware}",
            data_top=True,
        )

    def _stage(self, value: Value) -> Markup:
        say, lang = self.say, self.lang
        title = h("h3", say(f"stage-{value.stage}"), " ", h("small.muted", say("n-games", n=value.games)))
        return h(
            "section.card.stack.tight",
            h("div.row.spread", title, marks.standing(value.standing, lang, f"worth-{value.standing}")),
            h("p.small", say("with-it")),
            marks.chance(value.wins, lang, marks.tone(value.standing)),
            h("p.small", say("without-it")),
            marks.chance(value.other_wins, lang),
            data_key=value.stage,
        )
