"""A game in progress: the one object that lessons, tables, bots and readers hold."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from gamecore import notation
from gamecore.chance import SEEDS, dice
from gamecore.core import BaseState
from gamecore.errors import IllegalMove
from gamecore.ledger import Event, Refusal, ScoreLine
from gamecore.library import definition

RECORD_FORMAT = 1


class Game:
    """Made by `gamecore.new`, `from_position` or `from_record`."""

    def __init__(self, start: BaseState, state: BaseState | None = None) -> None:
        self._start = start  # never changed, so copies share it
        self._state = start.copy() if state is None else state
        self._moves: list[str] = []
        self._told: list[list[Event]] = []  # each move's events, as far as they have been worked out
        self._redeals: tuple[tuple[int, int], ...] = ()  # (moves played before it, seed)
        self.unplayed: tuple[str, ...] = ()  # of a record that today's rules stop short
        self.stopped: Refusal | None = None  # why they do

    # Looking

    @property
    def id(self) -> str:
        return self._state.game

    @property
    def names(self) -> list[str]:
        return self._state.names.copy()

    @property
    def phase(self) -> str:
        return self._state.phase.name

    @property
    def over(self) -> bool:
        return not self._state.legal

    @property
    def seat(self) -> int | None:
        """The seat of the player to move, counted from 0."""
        return self._state.seat if self._state.legal else None

    @property
    def to_move(self) -> str | None:
        return self._state.names[self._state.seat] if self._state.legal else None

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return self._moves.copy()

    @property
    def state(self) -> Any:
        """The game's own `State`, to be read only. Unlike `position()`, it may change between releases."""
        return self._state

    @property
    def seen(self) -> Any:
        """`state`, with what other players keep face down as the player to move must guess it."""
        return self._state.as_seen(self._start)

    @property
    def rules(self) -> Any:
        """The game's own `Rules`: its figures, and a part for each phase. It may change as `state` may."""
        return self.state.rules

    def position(self) -> dict[str, Any]:
        return self._state.position()

    def legal_moves(self) -> list[str]:
        return self._state.legal.copy()

    def why_not(self, move: str) -> Refusal | None:
        return notation.refusal(self._state, move)

    def read_move(self, typed: str) -> str:
        """A move as someone typed it (`Build Grande Raffinerie de Sucre`), in the notation."""
        return notation.read(self._state, typed)

    def describe(self, move: str, lang: str = "en") -> str:
        """A move in words."""
        return notation.describe(self.id, move, lang)

    def score_sheet(self) -> list[list[ScoreLine]]:
        """Each player's score, item by item, as if the game ended now."""
        return self._state.score_sheet()

    def scores(self) -> list[int]:
        return [sum(line.points for line in sheet) for sheet in self._state.score_sheet()]

    def tie_breaks(self) -> list[int]:
        """For each player, the number that settles a tie."""
        return self._state.tie_breaks()

    def winners(self) -> list[str]:
        return [self._state.names[seat] for seat in self._state.winners()]

    # Playing

    def play(self, move: str) -> list[Event]:
        """Play a move and return its events. Raises `IllegalMove`, and then changes nothing."""
        events: list[Event] = []
        self._state.ledger = events
        try:
            self.push(move)
        finally:
            self._state.ledger = None
        if len(self._told) == len(self._moves) - 1:
            self._told.append(events.copy())
        return events

    def push(self, move: str) -> None:
        """Play a move without working out its events, which is faster."""
        state = self._state
        if isinstance(move, str) and move in state.legal:
            state.phase.play(state, move)
        elif refusal := notation.refusal(state, move):
            raise IllegalMove(refusal)
        else:
            state.phase.play_unlisted(state, move)
        self._moves.append(move)
        if self.unplayed:
            self.unplayed, self.stopped = (), None

    def copy(self) -> Game:
        twin = Game(self._start, self._state.copy())
        twin._moves = self._moves.copy()
        twin._told = self._told.copy()
        twin._redeals = self._redeals
        twin.unplayed, twin.stopped = self.unplayed, self.stopped
        return twin

    def redeal(self, seed: int = 0) -> Game:
        """The same table with its face-down things dealt again, and new shuffles to come."""
        twin = self.copy()
        twin._redeal(seed)
        return twin

    def _redeal(self, seed: int) -> None:
        roll = dice(seed, "redeal")
        self._state.seed = int(roll() * SEEDS)
        self._state.redeal(roll)
        self._redeals += ((len(self._moves), seed),)

    def playout(self, seed: int = 0) -> Game:
        """How this game ends if every move from here is drawn by lot. The game itself is left alone."""
        twin = self.copy()
        twin.unplayed, twin.stopped = (), None
        twin._state.play_out(twin._moves, dice(seed, "playout"))
        return twin

    # Looking back

    @property
    def history(self) -> list[list[Event]]:
        """The events of each move so far."""
        if len(self._told) < len(self._moves):
            self._told = self._replay(len(self._moves), told=True)._told
        return [events.copy() for events in self._told]

    @property
    def events(self) -> list[Event]:
        """The events of all moves so far, in one list."""
        return [event for events in self.history for event in events]

    @property
    def setup_events(self) -> list[Event]:
        """What the players held before the first move, as events."""
        start = self._start.copy()
        start.ledger = []
        start.log_setup()
        return start.ledger

    def at(self, moves: int) -> Game:
        """A copy as it was after that many moves. A negative number counts back: `at(-1)` undoes one."""
        if not -len(self._moves) <= moves <= len(self._moves):
            raise IndexError(f"the game has {len(self._moves)} moves, so there is no moment {moves}")
        past = self._replay(moves if moves >= 0 else len(self._moves) + moves, told=False)
        past._told = self._told[: len(past._moves)]
        return past

    def _replay(self, moves: int, told: bool) -> Game:
        return next(islice(replay(self, told), moves, None))

    def record(self) -> dict[str, Any]:
        """The first position and every move since, for `gamecore.from_record`."""
        record = {"format": RECORD_FORMAT, "position": self._start.position(), "moves": self.moves}
        if self._redeals:
            record["redeals"] = [list(redeal) for redeal in self._redeals]
        if self.unplayed:
            record |= {"moves": [*self._moves, *self.unplayed], "revision": 0}
        elif (revision := definition(self.id).revision) > 1:
            record["revision"] = revision
        return record

    # Python's protocols

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        from gamecore.opening import from_record

        return from_record, (self.record(),)

    def __repr__(self) -> str:
        turn = "over" if self.over else f"{self.phase} phase, {self.to_move} to move"
        return f"<{self.id} for {', '.join(self.names)}: round {self.round}, {turn}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Drawn by whatever is installed as the `twoports.display` entry point."""
        from importlib.metadata import entry_points

        painter = next(iter(entry_points(group="twoports.display")), None)
        return painter.load()(self, **options) if painter else {"text/plain": repr(self)}


def replay(game: Game, told: bool = False) -> Iterator[Game]:
    """The game before each move, and after the last. Each is good only until the next is asked for."""
    past, moves = Game(game._start), game.moves
    for played in range(len(moves) + 1):
        for moment, seed in game._redeals:
            if moment == played:
                past._redeal(seed)
        yield past
        if played < len(moves):
            (past.play if told else past.push)(moves[played])
