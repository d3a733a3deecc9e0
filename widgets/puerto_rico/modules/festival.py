"""The Festival at the table: its three goals, and who has met them."""

from __future__ import annotations

from markupsafe import Markup

from gamecore.puerto_rico.modules import people
from gamecore.puerto_rico.modules.festival.goals import FESTIVAL, THREE, goals
from gamecore.puerto_rico.modules.festival.rewards import TO_PLACE
from gamecore.puerto_rico.state import ID
from gamecore.text import join as listed
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.puerto_rico import pieces
from widgets.puerto_rico.modules.painter import ModulePainter, Panel, Zones, inserted
from widgets.table.parts import Piece, pawn

REWARDS = {"estate": ("worker", "workers"), "goods": ("coin", "coins"), "building": ("point", "points")}


class Festival(ModulePainter):
    def zones(self) -> Zones:
        return inserted(super().zones(), {FESTIVAL: self.festival}, after=["roles"])

    def panels(self) -> dict[str, Panel]:
        return {**super().panels(), "workers": self.reward}

    def reward(self) -> Child:
        return (
            self.sites("staff", people.vacant(self.state.player), False, "place-head")
            if self.during(FESTIVAL)
            else None
        )

    def prompt(self) -> str:
        return (
            self.say("prompt-festival", n=self.state.notes[TO_PLACE])
            if self.during(FESTIVAL)
            else super().prompt()
        )

    def festival(self) -> Markup:
        drawn = goals(self.state)
        if not drawn.building:
            return self.zone(FESTIVAL, h("p.tb-note", self.say("goals-later")))
        estate = Piece(
            f"pr-estate pr-{drawn.estate}", join(icon(drawn.estate, ID), h("span.pr-count", f"×{THREE}")), ""
        )
        cards = (
            self.goal(
                "estate", h("span", estate.face, class_=estate.classes), self.called(drawn.estate, "estates")
            ),
            self.goal(
                "goods",
                join(map(pieces.cask, drawn.goods)),
                listed([self.called(g) for g in drawn.goods], self.lang),
            ),
            self.goal(
                "building",
                join(icon(self.art(drawn.building), ID), h("b", self.called(drawn.building))),
                self.called(drawn.building),
            ),
        )
        return self.zone(FESTIVAL, h("div.pr-goals", cards), aside=self.say("first-wins"))

    def goal(self, goal: str, wanted: Markup, things: str) -> Markup:
        art, reward = REWARDS[goal]
        seat = dict(goals(self.state).met).get(goal)
        said = self.say("goal-said", task=self.say(f"goal-{goal}"), things=things, n=THREE, reward=reward)
        winner = None
        if seat is not None:
            winner = pawn(seat, self.game.names[seat], seat in self.view.bots)
            said = f"{said}, {self.say('met-by', player=self.game.names[seat])}"
        face = join(
            h("small", self.say(f"goal-{goal}")),
            h("span", wanted),
            h("span.amount", f"+{THREE}", icon(art)),
            winner,
        )
        kind = {"estate": "land", "goods": "goods", "building": "buildings"}[goal]
        card = Piece("pr-goal met" if winner else "pr-goal", face, said)
        return self.put(card, thing=f"goal:{goal}", new=self.touched(FESTIVAL, kind))


PAINTER = Festival
