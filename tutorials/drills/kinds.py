"""What a game's `courses/<game>/drills` package is written with: kinds of question, and their scenes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from gamecore import Event, Game
from widgets.table.parts import Piece


@dataclass(frozen=True)
class Scene:
    """A moment of a game that was really played, with the move that came next and what it led to."""

    game: Game
    move: str
    after: Game
    dice: Random

    @property
    def mover(self) -> Any:
        return self.game.state.player

    @property
    def players(self) -> list[Any]:
        return list(self.game.state.players)

    def outcome(self, *moves: str) -> Outcome:
        return played(self.game, moves)

    def legal(self, verb: str) -> list[str]:
        return [move for move in self.game.legal_moves() if move.split()[0] == verb]


@dataclass(frozen=True)
class Outcome:
    """A question played out, by the real rules or by somebody's belief."""

    before: Game
    after: Game
    events: list[Event]

    def moved(self, *rules: str, **fields: str) -> int:
        """How many things the events of these rules (or of any) moved, among those with these fields."""
        events = [event for event in self.events if not rules or event.rule in rules]
        return sum(e.count for e in events if all(getattr(e, key) == value for key, value in fields.items()))

    def told(self, *rules: str) -> list[Event]:
        return [event for event in self.events if event.rule in rules]

    def gain(self, player: Any, kind: str) -> int:
        return self.moved(kind=kind, target=player.place) - self.moved(kind=kind, source=player.place)


def played(game: Game, moves: Sequence[str]) -> Outcome:
    """A move that starts with `?` is played only if it is legal."""
    after, events = game.copy(), []
    for move in moves:
        if not move.startswith("?") or move[1:] in after.legal_moves():
            events += after.play(move.removeprefix("?"))
    return Outcome(game, after, events)


@dataclass(frozen=True)
class Ask:
    """One question. `read` takes its answer from the engine: a number, a flag, a name, or some `options`.

    The moves of `then` are `played` first, and the first `told` of them are told to the learner.
    `facts` fill in the text, `zones` are the parts of the table to show, and `piece` is drawn beside the
    text. The events of `then` explain the answer, unless `why` gives others.
    Where no event would, the message `because` does, with the same facts.
    """

    read: Callable[[Outcome], int | bool | str | list[str]]
    then: Sequence[str] = ()
    facts: dict[str, Any] = field(default_factory=dict)
    zones: Sequence[str] = ()
    options: Sequence[str] = ()
    piece: str = ""
    told: int = 1
    why: Callable[[Outcome], list[Event]] | None = None
    because: str = ""


Pose = Callable[[Scene], Ask | None]


def seat(player: Any) -> str:
    """The zone of a player's board."""
    return f"player:{player.name}"


def which(moves: Iterable[str], zones: Sequence[str], **facts: Any) -> Ask:
    """Ask which of these moves are legal."""
    options = list(dict.fromkeys(moves))
    return Ask(
        lambda o: [m for m in options if m in o.before.legal_moves()], (), facts, zones, options=options
    )


@dataclass(frozen=True)
class Kind:
    """A family of questions, worded by the message `id`. `pose` gives one, if the scene suits.

    The first of `rules` is always exercised, the others when they come into play. `beliefs` are the misplays
    that may change the answer. So that the right scenes come up, the players of the source games make any
    legal move that starts with one of `likes`, and none that starts with one of `shuns` if they can help it.
    A `static` question reads the rules' parts, and so is put to a believer on the very same table.
    A kind with a `module` is asked in games with that module, and has it as its topic.
    """

    id: str
    topic: str
    phases: tuple[str, ...]
    rules: tuple[str, ...]
    pose: Pose
    beliefs: tuple[str, ...] = ()
    likes: tuple[str, ...] = ()
    shuns: tuple[str, ...] = ()
    static: bool = False
    module: str = ""


class Kinds(list[Kind]):
    """The kinds of one file. `prefix` starts the ids of the game's rules."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def kind(
        self, topic: str, phases: str, rules: str, beliefs: str = "", **more: Any
    ) -> Callable[[Pose], Pose]:
        """Add the decorated function as a kind. The lists are words apart, and rules lack their prefix."""

        def add(pose: Pose) -> Pose:
            ids = tuple(f"{self.prefix}-{rule}" for rule in rules.split())
            name = pose.__name__.replace("_", "-")
            self.append(Kind(name, topic, tuple(phases.split()), ids, pose, (*beliefs.split(),), **more))
            return pose

        return add


@dataclass(frozen=True)
class Syllabus:
    """A game's drills. `topics` gives each topic's icon; its title is the message `topic-<id>`.

    `opens` says whether a moment starts a role or a turn, and so can be a position. `retold` gives,
    by phase, the keys of the events since then that a learner needs to know, and `setting` tells what else
    they do. `resume` gives the phase and the legal moves of a state under other rules.

    In a replay, `evidence` gives the zones and the piece that a move is judged by, and `remarks` are the keys
    of the events to tell although they move nothing. No replay is made of the `unseen` misplays.
    """

    game: str
    topics: dict[str, str]
    opens: Callable[[Game], bool]
    retold: Mapping[str, Sequence[str]]
    draw: Callable[[Game, str, str], Piece]
    resume: Callable[[Any], tuple[Any, list[str]]]
    setting: Callable[[Game], list[Event]]
    kinds: list[Kind]
    evidence: Callable[[Game, list[Event]], tuple[list[str], str]] = lambda *_: ([], "")
    remarks: Sequence[str] = ()
    unseen: Sequence[str] = ()
