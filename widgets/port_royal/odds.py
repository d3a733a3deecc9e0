"""The exact odds of drawing on, beside a harbour that can be played."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from markupsafe import Markup

from gamecore import Game
from gamecore.port_royal import odds
from widgets.components import fold, notice, tabs
from widgets.html import Child, h
from widgets.lab import marks
from widgets.lab.bench import Bench
from widgets.lab.board import Board
from widgets.lab.panel import pick
from widgets.port_royal.pieces import face

CARDS = 6


class Odds(Board):
    art = "target"

    def __init__(self, bench: Bench, lang: str) -> None:
        super().__init__(bench, lang)
        self.table.show(zones=("harbour", "expeditions", "purses"))
        self._repel = odds.POLICIES[0]
        self._worked: tuple[Any, list[odds.Outlook]] = (None, [])

    def on_board_repel(self, policy: object) -> None:
        self._repel = pick(policy, odds.POLICIES, self._repel)

    def render(self) -> Markup:
        self.catch_up()
        game = self.bench.tree.game
        edit = h("div", self.link("edit", "edit:here", "edit", "quiet"))
        first, rest = (
            (self._next_card(game), self._ahead(game))
            if game.phase == "discover"
            else (notice(self.say("no-odds")), None)
        )
        columns = (
            h("div.odds-next", first),
            h("div.odds-table", self.table.render()),
            h("div.stack", rest, edit),
        )
        return h(
            "div.stack.lab-board",
            h("h2.sr", self.say("view-odds")),
            h("div.lab-odds", columns),
            self.stepper(),
        )

    def _next_card(self, game: Game) -> Markup:
        ships, among = odds.threats(game, self._repel)
        deadly, player = sum(ships.values()), game.state.active
        risk = self._share(Fraction(deadly, among or 1))
        counted = self.say("odds-count", deadly=deadly, among=among, player=player.name, swords=player.swords)
        return h(
            "div.card.lab-risk",
            h("b", risk),
            h("p", h("b", self.say("odds-next")), h("small", counted)),
            data_risk=f"{deadly}/{among}",
        )

    def _ahead(self, game: Game) -> Child:
        say, key = self.say, (self.bench.moment, self._repel)
        if self._worked[0] != key:
            self._worked = key, odds.outlook(game, CARDS, self._repel)
        head = h("tr", [h("th", say(f"odds-{column}"), scope="col") for column in odds.Outlook._fields])
        rows = [
            h(
                "tr",
                h("th", cards, scope="row"),
                [h("td", self._share(p), style=f"--share:{float(p):.0%}", title=str(p)) for p in chances],
            )
            for cards, *chances in self._worked[1]
        ]
        policies = tabs(
            [(p, say(f"repel-{p}")) for p in odds.POLICIES], self._repel, "board-repel", say("repels")
        )
        cards = game.rules.figures.cards
        ships = [
            h("div.roy-spot", face(cards[id], self.lang).picture(), h("span.chip", f"×{copies}"))
            for id, copies in odds.threats(game, self._repel).ships.items()
        ]
        return (
            h(
                "div.card.stack",
                h("h3", say("odds-ahead")),
                h("table.data.lab-outlook", h("thead", head), h("tbody", rows)),
            ),
            h("div.field", h("span", say("repels")), policies),
            fold(say("odds-ships"), h("div.roy-crew", ships), class_="card lab-fold") if ships else None,
            h("p.small.muted", say("odds-assume")),
        )

    def _share(self, chance: Fraction) -> str:
        """A chance that is neither none nor certain is never rounded to either."""
        shown = min(max(float(chance), 0.001), 0.999) if 0 < chance < 1 else float(chance)
        sign = "" if shown == float(chance) else "< " if shown < 0.5 else "> "
        return sign + marks.percent(shown, self.lang, int(0 < chance < 1))
