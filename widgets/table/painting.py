"""What is common to drawing any game's table. Each game subclasses `Painter` in `widgets/<game>/table.py`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore.notation import describe
from widgets.components import button
from widgets.html import Child, h
from widgets.icons import icon
from widgets.palette import seat_colour
from widgets.table.parts import Piece, called, classic_name, game_words, pawn, tr
from widgets.table.score import result

if TYPE_CHECKING:
    from gamecore import Event, Game


@dataclass(frozen=True)
class View:
    """How to show a game."""

    lang: str = "en"
    zones: Collection[str] | None = None  # show only these; see `widgets.table.zones`
    highlight: Collection[str] = ()  # zones, things, moves or `player:NAME` to point at
    changed: Sequence[Event] = ()  # mark what these events touched
    interactive: bool = True
    guide: bool = False  # tell legal moves from illegal ones, and show prices after discounts
    prompt: bool = True  # say whose turn it is and what to do, and at the end who won
    secret: bool = False  # hide what players keep face down, except the viewer's
    viewer: str | None = None
    classic: bool = False  # an older edition's names beside the present ones
    offer: Collection[str] = ()  # more moves to give a button, legal or not
    bots: Collection[int] = ()  # the seats to mark as bots
    folded: bool = False  # every seat starts as a summary, however wide the table
    draft: Sequence[str] | None = None  # moves of the turn in hand that are shown but not yet played


class Painter:
    """Draws one table once. A subclass says what the zones are, and what a player's seat holds."""

    routine: frozenset[str] = frozenset()  # the keys of events that a short account can do without

    def __init__(self, game: Game, view: View) -> None:
        self.game = game
        self.view = view
        self.lang = view.lang
        self.words = game_words(game.id)
        self.playing = view.interactive and not game.over
        self.legal = game.legal_moves() if self.playing else []
        self.offered: set[str] = set()
        self.mover = game.seat or 0
        moved = [
            (e, what) for e in view.changed if e.count for what in (("", ""), (e.kind, ""), (e.kind, e.thing))
        ]
        self._arrivals = {(event.target, *what) for event, what in moved}
        self._departures = {(event.source, *what) for event, what in moved}

    # What a game provides.

    def zones(self) -> dict[str, Callable[[], Markup | None]]:
        """The shared parts of the table, by name, in the order they are laid out."""
        raise NotImplementedError

    def live_zones(self) -> Collection[str]:
        """Where this phase is played: those zones come first on a phone. `mover` is the mover's seat."""
        return ()

    def summary(self, seat: int) -> Child:
        """What shows of a player while their seat is folded."""
        raise NotImplementedError

    def board(self, seat: int) -> Child:
        raise NotImplementedError

    def phase_name(self) -> str:
        return self.called(self.game.phase, "phase")

    def prompt(self) -> str:
        key = f"prompt-{self.game.phase}"
        return self.say(key) if self.words.has(self.lang, key) else tr(self.lang, "choose")

    def usual_moves(self) -> Collection[str]:
        """Moves that get a button in this phase even when they are illegal, so that one can ask why."""
        return ()

    def boards_matter(self) -> bool:
        """Whether this moment can only be understood with the players' boards open."""
        return True

    def last_round(self) -> bool:
        return False

    def first_draft(self) -> list[str] | None:
        """If this turn is many small moves that are best confirmed together, those to start from."""
        return None

    # Tools for subclasses.

    def say(self, message: str, **args: object) -> str:
        return self.words(self.lang, message, **args)

    def called(self, thing: str, form: str = "") -> str:
        return called(self.game.id, thing, self.lang, form)

    def during(self, phase: str) -> bool:
        return self.game.phase == phase

    def arrived(self, place: str, kind: str = "", thing: str = "") -> bool:
        """Whether pieces have just come to a place of the ledger: any, or those of one kind or name."""
        return (place, kind, thing) in self._arrivals

    def touched(self, place: str, kind: str = "", thing: str = "") -> bool:
        """Whether such pieces have just come or gone."""
        return (place, kind, thing) in self._arrivals or (place, kind, thing) in self._departures

    def label(self, move: str) -> str:
        return _described(self.game.id, move, self.lang)

    def marks(self, *names: str, new: bool = False) -> str:
        """The classes of something that a hint may point at by one of these names, or that has changed."""
        hinted = any(name in self.view.highlight for name in names)
        return " ".join(filter(None, ("hint" if hinted else "", "new" if new else "")))

    def put(
        self, piece: Piece, move: str | None = None, *, thing: str = "", now: bool = True, new: bool = False
    ) -> Markup:
        """A piece on the table: a button if it has a move. If its phase is not `now`, Tab passes it by."""
        if move is None or not self.playing:
            return piece.picture(self.marks(thing, new=new))
        self.offered.add(move)
        look = ("no" if self.view.guide and move not in self.legal else "go") if now else ""
        action = self.label(move)
        said = action if piece.said in action else f"{action}. {piece.said}"
        attributes = {
            "data_move": move,
            "aria_label": said if now else piece.said,
            "tabindex": None if now else -1,
            "data_reveal": f"{move} {len(self.game.moves)}" if move in self.view.highlight else None,
        }
        return piece.button(f"{look} {self.marks(thing, move, new=new)}", attributes)

    def move_button(self, move: str, *face: Child, kind: str = "") -> Markup:
        self.offered.add(move)
        look = "no" if self.view.guide and move not in self.legal else kind
        said = self.label(move)
        kind = f"{look} {self.marks(move)}".strip()
        return button(face or said, kind=kind, data_move=move, aria_label=said if face else None)

    def figure(self, n: int | str, art: str, thing: str, new: bool = False) -> Markup:
        """A count beside its icon; `?` is one that lies face down."""
        said = tr(self.lang, "secret" if n == "?" else "figure", thing=self.called(thing), n=n)
        marks = self.marks(new=new)
        return h(
            "span.amount", icon(art, self.game.id), n, class_=marks, role="img", aria_label=said, title=said
        )

    def zone(
        self,
        zone: str,
        *body: Child,
        title: str = "",
        aside: Child = None,
        look: str = "",
        fold: bool = False,
    ) -> Markup:
        """A titled part of the table. With `fold`, it is shut on a phone while play is elsewhere."""
        live = zone in self.live_zones()
        classes = " ".join(filter(None, (look, "live" if live else "", self.marks(zone))))
        old = classic_name(self.game.id, title or zone, self.lang, self.view.classic)
        head = self.called(title or zone), old, h("small", aside) if aside else None
        common = {"class_": classes, "data_zone": zone, "data_key": zone, "data_reveal": self._reveal(live)}
        if fold and self.view.zones is None and not live:
            shown = bool(self.view.highlight)
            return h("details.tb-zone.fold", h("summary.tb-title", head), *body, open=shown, **common)
        return h("div.tb-zone", h("p.tb-title", head), *body, role="group", aria_label=head[0], **common)

    def hides(self, seat: int) -> bool:
        """Whether this player's face-down things are hidden from whoever is looking."""
        return self.view.secret and not self.game.over and self.game.names[seat] != self.view.viewer

    # The whole.

    def paint(self, after_result: Child = None) -> Markup:
        game, top = self.game, self._top()
        moves = self._other_moves()
        if not self.view.prompt:
            return self._whole(top, moves)
        return self._whole((result(game, self.lang), after_result) if game.over else self._bar(moves), top)

    def paint_apart(self) -> tuple[Markup | None, Markup | None]:
        """The table, and apart from it what the player to move is asked to do, for a page to place."""
        top = self._top()
        ending = result(self.game, self.lang) if self.game.over and self.view.prompt else None
        turn = (
            h("div.tb-turn", h("p.tb-prompt", self.prompt()), self._other_moves()) if self.playing else None
        )
        return self._whole(ending, top) if ending or top else None, turn

    def _whole(self, *parts: Child) -> Markup:
        return h("div.tb", parts, role="group", aria_label=tr(self.lang, "table"), data_phase=self.game.phase)

    def _top(self) -> Markup | None:
        game = self.game
        shared = [drawn for zone, draw in self.zones().items() if self.shows(zone) and (drawn := draw())]
        seats = [self._seat(seat) for seat in range(len(game.names)) if self._shows_seat(seat)]
        picked = None if self.view.zones is None else "picked"
        columns = h("div.tb-shared", shared) if shared else None, h("div.tb-seats", seats) if seats else None
        return h("div.tb-top", columns, class_=picked) if shared or seats else None

    def shows(self, *names: str) -> bool:
        return self.view.zones is None or any(name in self.view.zones for name in names)

    def _shows_seat(self, seat: int) -> bool:
        mover = "mover" if seat == self.mover else ""
        return self.shows("players", "purses", f"player:{self.game.names[seat]}", mover)

    def _reveal(self, live: bool) -> str | None:
        wanted = live and self.playing and self.view.prompt and self.view.zones is None
        return f"{self.game.phase} {self.game.seat}" if wanted else None

    def _seat(self, seat: int) -> Markup:
        game, view = self.game, self.view
        player = game.names[seat]
        moving = not game.over and seat == game.seat
        waiting = not game.over and game.seat in view.bots and view.viewer is not None
        first = player == view.viewer if waiting else moving
        live = moving and "mover" in self.live_zones()
        named = view.zones is not None and f"player:{player}" in view.zones
        shut = view.folded or not self.shows("players", f"player:{player}", "mover" if moving else "")
        first &= live or not (shut or named)  # seats that a page has asked for keep their order
        marks = self.marks(f"player:{player}", "players", "purses", "mover" if moving else "")
        turn = h("span.sr", tr(self.lang, "to-move")) if moving else None
        who = h(
            "span.tb-who", h("span.tb-name" if player[1:] else "span.sr", player), turn, self.summary(seat)
        )
        return h(
            "details.tb-zone.tb-seat.fold",
            h("summary", pawn(seat, player, seat in view.bots), who),
            self.board(seat),
            class_=" ".join(
                filter(None, ("moving" * moving, "first" * first, "live" * live, "shut" * shut, marks))
            ),
            style=f"--seat:{seat_colour(seat)}",
            open=first or (not shut and (named or f"player:{player}" in view.highlight)),
            data_zone=f"player:{player}",
            data_key=f"seat{seat}{'+' * first}",
            data_reveal=self._reveal(live),
        )

    def _other_moves(self) -> Markup | None:
        """A button for each move that no piece has offered, so that no position is a dead end."""
        if not self.playing:
            return None
        if self.view.draft is not None and not self.legal:
            done = button(
                tr(self.lang, "done"),
                "table-done",
                kind="primary",
                art="check",
                data_move=self.view.draft[-1],
            )
            return h("div.tb-moves", done)
        wanted = dict.fromkeys([*self.legal, *self.view.offer, *self.usual_moves()])
        buttons = [self.move_button(move) for move in wanted if move not in self.offered]
        return h("div.tb-moves", buttons) if buttons else None

    def _bar(self, moves: Markup | None) -> Markup:
        game, lang = self.game, self.lang
        player, bot = game.names[self.mover], self.mover in self.view.bots
        heading = h("b", f"{player} · {self.phase_name()}")
        last = h("span.chip.warn", icon("flag"), tr(lang, "last-round")) if self.last_round() else None
        advice = tr(lang, "thinking") if bot else self.prompt() if self.playing else None
        return h(
            "div.tb-bar", pawn(self.mover, player, bot), h("p.tb-prompt", heading, last, " ", advice), moves
        )


@lru_cache(maxsize=2048)
def _described(game: str, move: str, lang: str) -> str:
    """A move in words. One that has no message yet is spelt out with the names of its things."""
    try:
        return describe(game, move, lang)
    except KeyError:
        return " · ".join(called(game, word, lang) for word in move.split())
