"""What a move does at once, read from its events."""

from collections import Counter
from typing import Final, NamedTuple

from gamecore.experiments.playing import legal, mover
from gamecore.game import Game
from gamecore.ledger import Event

FACE_DOWN: Final = ("deck", "stack")
COUNTED_TOGETHER: Final = ("coins", "workers", "land")


class Effects(NamedTuple):
    """`changes` has, for each seat, what it gains or loses; `points` is the change in its score.

    If the move turns up something `hidden`, both `changes` and `events` stop there.
    """

    changes: list[dict[str, int]]
    hidden: bool
    events: list[Event]


def effects(game: Game, move: str) -> Effects:
    """The exact effect of a move on every player, up to the next decision. The game is not changed."""
    mover(game)
    after = game.redeal()
    events = after.play(legal(game, move))
    seen = next((n for n, e in enumerate(events) if e.thing and e.source in FACE_DOWN), len(events))
    places = {f"player:{seat}": Counter[str]() for seat in range(len(game.names))}
    for event in events[: seen + 1]:  # a tile that is drawn is land, whichever it is
        thing = event.kind if event.kind in COUNTED_TOGETHER else event.thing or event.kind
        for place, change in ((event.source, -event.count), (event.target, event.count)):
            if place in places:
                places[place][thing] += change
    for changes, old, new in zip(places.values(), game.scores(), after.scores(), strict=True):
        changes["points"] = new - old
    told = [{thing: n for thing, n in changes.items() if n} for changes in places.values()]
    return Effects(told, seen < len(events), events[:seen])
