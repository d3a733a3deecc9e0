"""What every game is made of: a state, and phases that list, explain and play its moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from gamecore.chance import Dice, dice, shuffled
from gamecore.ledger import Event, Refusal, ScoreLine

PASS: Final = "pass"
S = TypeVar("S", bound="BaseState")


@mypyc_attr(allow_interpreted_subclasses=True)
class Phase(Generic[S]):
    """One phase of a game. It holds no state of its own, so all games with the same options share it."""

    name: str = "over"

    def play(self, s: S, move: str) -> None:
        """Play one of `s.legal`, and go on to the next decision."""
        raise NotImplementedError

    def why_not(self, s: S, words: list[str]) -> Refusal | None:
        """Explain a move that `s.legal` does not list. `None` accepts it, for `play_unlisted`."""
        return s.refuse("GEN-notation", move=" ".join(words))

    def play_unlisted(self, s: S, move: str) -> None:
        self.play(s, move)


OVER: Final[Phase[Any]] = Phase()


class Verb:
    """The moves of one verb, spelt once: `move["corn"]` is `sell corn`, and `thing` leads back."""

    def __init__(self, verb: str, things: Iterable[str]) -> None:
        self.move: dict[str, str] = {thing: f"{verb} {thing}" for thing in things}
        self.thing: dict[str, str] = {move: thing for thing, move in self.move.items()}


class BaseState:
    """The part of a table that every game has. Each game adds its pieces, and the methods at the end."""

    def __init__(self, game: str, names: list[str], seed: int) -> None:
        self.game = game
        self.names = names
        self.seed = seed
        self.shuffles = 0
        self.round = 1
        self.phase: Phase[Any] = OVER
        self.seat = 0  # who is to move
        self.legal: list[str] = []
        self.ledger: list[Event] | None = None  # switched off in simulation
        self.notes: dict[str, Any] = {}  # what variants remember; the values must be immutable

    def copy_base_to(self, twin: BaseState) -> None:
        twin.shuffles = self.shuffles
        twin.round = self.round
        twin.phase = self.phase
        twin.seat = self.seat
        twin.legal = self.legal.copy()
        twin.notes = self.notes.copy()

    def shuffle(self, pile: list[str]) -> list[str]:
        """The next shuffle of this game. It does not depend on the order in which the pile lay."""
        self.shuffles += 1
        return shuffled(sorted(pile), dice(self.seed, f"shuffle {self.shuffles}"))

    def end(self) -> None:
        self.phase = OVER
        self.legal = []

    def refuse(self, key: str, **facts: Any) -> Refusal:
        return Refusal(self.game, key, {"player": self.names[self.seat], **facts})

    def tell(self, key: str, player: str = "", **facts: Any) -> None:
        """Enter in the ledger something that moves no piece."""
        if self.ledger is not None:
            self.ledger.append(Event(self.game, key, player, facts=facts))

    def log(
        self,
        key: str,
        player: str,
        count: int,
        kind: str,
        thing: str,
        source: str,
        target: str,
        via: str = "",
    ) -> None:
        """Enter in the ledger that pieces have moved."""
        if self.ledger is not None:
            self.ledger.append(Event(self.game, key, player, count, kind, thing, source, target, via))

    def add_facts(self, **facts: Any) -> None:
        """Give the last event more figures to tell."""
        if self.ledger is not None:
            self.ledger[-1].facts.update(facts)

    def play_out(self, moves: list[str], roll: Dice) -> None:
        """Play uniformly random legal moves to the end, adding them to `moves`."""
        while legal := self.legal:
            move = legal[int(roll() * len(legal))]
            moves.append(move)
            self.phase.play(self, move)

    def copy(self) -> BaseState:
        raise NotImplementedError

    def position(self) -> dict[str, Any]:
        raise NotImplementedError

    def redeal(self, roll: Dice) -> None:
        """Shuffle all that is hidden. The result must not depend on how it lay."""
        raise NotImplementedError

    def as_seen(self, start: BaseState) -> BaseState:
        """What the player to move can tell of the others' secrets, having watched the game since `start`."""
        return self

    def log_setup(self) -> None:
        """Enter in the ledger what the players hold, as if it had just been handed out."""
        raise NotImplementedError

    def score_sheet(self) -> list[list[ScoreLine]]:
        raise NotImplementedError

    def tie_breaks(self) -> list[int]:
        raise NotImplementedError

    def winners(self) -> list[int]:
        raise NotImplementedError


def best(ranks: dict[int, tuple[int, int]]) -> list[int]:
    """The seats that share the highest rank."""
    top = max(ranks.values(), default=None)
    return [seat for seat, rank in ranks.items() if rank == top]
