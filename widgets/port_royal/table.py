"""Port Royal's table: the deck on the quay, the harbour, the expeditions and each player's cards."""

from __future__ import annotations

from collections.abc import Callable, Collection

from markupsafe import Markup

from gamecore import Game
from gamecore.port_royal.cards import COLOURS, SHIP, TAX
from gamecore.port_royal.state import ID, State
from widgets.html import Child, h, join
from widgets.icons import icon
from widgets.port_royal.pieces import face, sign
from widgets.table.painting import Painter, View
from widgets.table.parts import Piece, pawn, tr

CROWDED = 6  # with more cards than this, the harbour draws them smaller
BUSY = 3  # and on a phone, with more than this
_TILTS = (-2.5, 1.5, -1, 2.5, -1.5, 1)
_ROUTINE = """discover-1.stop discover-3.skull discover-3.swords discover-5.discard discover-7.discard
    trade-1.done trade-2.sails trade-2.price trade-3.discard person-2"""


class PortRoyal(Painter):
    routine = frozenset(f"ROY-{key}" for key in _ROUTINE.split())

    def __init__(self, game: Game, view: View) -> None:
        super().__init__(game, view)
        self.state: State = game.state
        self.cards = self.state.rules.figures.cards

    def zones(self) -> dict[str, Callable[[], Markup | None]]:
        return {"harbour": self.harbour, "expeditions": self.expeditions}

    def live_zones(self) -> Collection[str]:
        claiming = any(move.startswith("claim ") for move in self.game.legal_moves())
        if claiming and self.during("trade") and not self.state.picks:
            return ("expeditions",)
        return ("harbour", "expeditions") if claiming else ("harbour",)

    def prompt(self) -> str:
        """The Expeditions may lie below the screen, so the guide says when one can be claimed."""
        usual = self._next_move()
        claiming = (
            self.view.guide and "expeditions" in self.live_zones() and usual != self.say("prompt-claim")
        )
        return f"{usual} {self.say('can-claim')}" if claiming else usual

    def _next_move(self) -> str:
        s = self.state
        if self.during("discover"):
            return self.say(
                "prompt-sighted" if s.pending else "prompt-discover" if s.drawn else "prompt-first"
            )
        if not s.picks or not s.harbour:
            return self.say("prompt-claim")
        if not self.view.guide:
            return self.say("prompt-take")
        fee = s.rules.trade.fee(s, s.player)
        return self.say("prompt-trade", n=s.picks) + (
            f" {self.say('fee', n=fee, player=s.active.name)}" if fee else ""
        )

    def last_round(self) -> bool:
        return bool(self.state.rules.ending.finishers(self.state))

    def summary(self, seat: int) -> Child:
        player = self.state.players[seat]
        first = icon("flag", label=self.called("start-player")) if seat == 0 else None
        hosting = player is self.state.active and self.during("trade")
        told = self.view.guide and seat == self.mover  # the prompt says whether there is a fee
        active = h("span.chip.warn", self.called("active")) if hosting and not told else None
        purse = (
            self.figure(player.swords, "swords", "swords"),
            self.figure(player.coins, "coin", "coins", new=self.touched(player.place, "coins")),
            self.figure(player.points, "point", "points", new=self.touched(player.place, "cards")),
        )
        faces = [icon(self.cards[id].kind, ID) for id in sorted(player.cards)]
        more = h("span.roy-more", active, h("span.roy-faces", faces) if faces else None)
        return first, h("span.tb-purse", purse), more

    def board(self, seat: int) -> Child:
        player = self.state.players[seat]
        if not player.cards:
            return h("p.tb-note.muted", self.say("no-crew"))
        return h("div.roy-crew", self._laid(sorted(player.cards), player.place))

    def harbour(self) -> Markup:
        s = self.state
        moves = [f"take {id}" for id in s.harbour]
        cards = self._laid(s.harbour, "harbour", moves, now=self.during("trade"))
        tags = [self._bargain(id) for id in s.harbour]
        gone = self._just_gone()
        water = self._water(cards, tags) if cards else None
        calm = None if water or gone or s.pending else h("div.roy-water", h("p.muted", self.say("calm")))
        body = self._quay(), self._sighting(), gone, water, calm
        return self.zone("harbour", body, aside=self._colours(), look="sea")

    def expeditions(self) -> Markup:
        """A card is itself the claim that spends the fewest Jacks; other ways to claim it lie below."""
        spots = []
        for id in self.state.expeditions:
            claims = sorted(
                (m for m in self.legal if m.startswith(f"claim {id} ")), key=lambda m: m.count("jack")
            )
            plain = " ".join(["claim", id, *sorted(self.cards[id].needs)])
            drawn, new = face(self.cards[id], self.lang), self.arrived("expeditions", "cards", id)
            card = self.put(drawn, claims[0] if claims else plain, thing=id, now=bool(claims), new=new)
            others = [self.move_button(move, *map(sign, move.split()[2:])) for move in claims[1:]]
            spots.append(h("div.roy-claims", card, others))
        return self.zone(
            "expeditions",
            h("div.roy-row", spots) if spots else h("p.tb-note.muted", self.say("no-expedition")),
        )

    def _laid(
        self, ids: list[str], place: str, moves: list[str] | None = None, now: bool = False
    ) -> list[Markup]:
        """Cards side by side. Of several alike, the last is the one that has just come."""
        newest = {id: n for n, id in enumerate(ids)}
        return [
            self.put(
                face(self.cards[id], self.lang),
                moves[n] if moves else None,
                thing=id,
                now=now,
                new=newest[id] == n and self.arrived(place, "cards", id),
            )
            for n, id in enumerate(ids)
        ]

    def _water(self, cards: list[Markup], tags: list[Markup | None] | None = None) -> Markup:
        spots = [
            h("div.roy-spot", card, tags[n] if tags else None, style=f"--tilt:{_TILTS[n % len(_TILTS)]}deg")
            for n, card in enumerate(cards)
        ]
        size = "crowded" if len(cards) > CROWDED or not tags else "busy" if len(cards) > BUSY else None
        return h("div.roy-water", spots, class_=size)

    def _bargain(self, id: str) -> Markup | None:
        """What taking a card does to the purse, with persons and the fee counted."""
        if not (self.view.guide and self.playing and self.during("trade") and self.state.picks):
            return None
        s, card, trade = self.state, self.cards[id], self.state.rules.trade
        fee = trade.fee(s, s.player)
        if card.type == SHIP:
            return h("span.chip.good", self.say("you-gain", n=trade.income(s, s.player, card) - fee))
        return h("span.chip", self.say("you-pay", n=trade.price(s, s.player, card) + fee))

    def _quay(self) -> Markup:
        s, drawing = self.state, self.playing and self.during("discover") and not self.state.pending
        said = tr(self.lang, "figure", thing=self.called("deck"), n=len(s.deck))
        back = join(icon("coin"), h("b", self.say("move-draw")) if drawing else None)
        deck = self.put(Piece("roy-card back", back, said), "draw", thing="deck", now=drawing)
        stop = self.move_button("stop", icon("hand", ID), self.say("move-stop")) if drawing else None
        discards = tr(self.lang, "figure", thing=self.called("discard"), n=len(s.discard))
        in_use = self.during("discover") and (drawing if self.playing else self.view.zones is None)
        piles = h("p.roy-piles", h("span", said), h("span", discards, class_=self.marks("discard")))
        return h(
            "div.roy-quay",
            deck,
            h("div.roy-choices", stop or self._means()),
            piles,
            class_=None if in_use else "idle",
        )

    def _means(self) -> Markup | None:
        """What the player to move decides by, beside the cards: swords against a ship, coins in trade."""
        player = self.state.player
        if not self.playing:
            return None
        swords = self.figure(player.swords, "swords", "swords")
        held = swords if self.state.pending else self.figure(player.coins, "coin", "coins")
        return h("span.roy-means", pawn(self.mover, player.name), held, role="group", aria_label=player.name)

    def _sighting(self) -> Markup | None:
        """The ship that waits outside the harbour to be repelled or let in."""
        if not self.state.pending:
            return None
        ship = self.put(face(self.cards[self.state.pending], self.lang), thing=self.state.pending, new=True)
        choices = []
        if self.playing:
            choices.append(self.move_button("repel", icon("swords"), self.say("move-repel"), kind="primary"))
            choices.append(self.move_button("admit", self.say("move-admit")))
        return h("div.roy-sighting", ship, h("div.stack", h("b", self.say("sighted")), choices))

    def _just_gone(self) -> Markup | None:
        """A bust or a tax is over as soon as its card is turned up, so show what the last draw brought."""
        events = list(self.view.changed)
        draws = [n for n, event in enumerate(events) if event.rule in ("ROY-discover-2", "ROY-discover-4")]
        since = events[draws[-1] :] if draws else []
        if any(event.key == "ROY-discover-1.stop" for event in since):
            return None
        lost = [event.thing for event in since if event.kind == "cards" and event.source == "harbour"]
        bust = any(event.rule == "ROY-discover-5" for event in since)
        if not bust and not (lost and self.cards[lost[0]].type == TAX):
            return None
        cards = [face(self.cards[id], self.lang) for id in lost]
        if not bust:
            return h("div.roy-sighting", cards[0].picture("new"), h("div", h("b", self.say("taxed"))))
        colour = self.cards[lost[-1]].colour if lost else ""
        clashing = [self.cards[id].type == SHIP and self.cards[id].colour == colour for id in lost]
        laid = [card.picture("new" if clash else "lost") for card, clash in zip(cards, clashing, strict=True)]
        return h("div.roy-gone", h("p", icon("burst", ID), " ", self.say("bust")), self._water(laid))

    def _colours(self) -> Markup:
        present = self.state.rules.discover.colours(self.state)
        kinds = {card.colour: card.kind for card in self.cards.values() if card.type == SHIP}
        dots = [h(f"span.on.roy-{colour}", icon(kinds[colour], ID)) for colour in present]
        dots += [h("span")] * (len(COLOURS) - len(present))
        return Piece("roy-colours", join(dots), self.say("colours", n=len(present))).picture()


PAINTER = PortRoyal
