"""The ledger, read as flows: what reached each player and why, and where it went from there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from gamecore.game import replay
from widgets.charts.house import Moment, called, rule_title, score_source, style_of, tr

if TYPE_CHECKING:
    from gamecore import Event, Game

KINDS = ("cards", "coins", "goods", "workers", "points", "land", "buildings")
SPANS = ("game", "round", "phase")
IN, OUT = "in", "out"
_BY_THING = ("goods", "land", "buildings")  # these are better known by what they are than by how they came


class Flow(NamedTuple):
    """Things that came `IN` to a place, or went `OUT` of it. `rest` marks what only balances the two."""

    hub: str
    side: str
    label: str
    thing: str = ""
    rest: bool = False


def stretch(game: Game, span: str, round: int | None, since: int, until: int | None) -> range:
    """The moves to show, by their indexes."""
    played = len(game.moves)
    until = played if until is None else until
    if span not in SPANS:
        raise ValueError(f"span must be one of {', '.join(SPANS)}, not {span!r}")
    if type(since) is not int or type(until) is not int or not 0 <= since <= until <= played:
        raise ValueError(
            f"since and until must count moves, in order, from 0 to {played}: not {since!r} and {until!r}"
        )
    if span == "game" and round is None:
        return range(since, until)
    moments = [Moment(past.round, past.phase, past.seat) for past in replay(game)]
    if round is not None:
        first, last = moments[0].round, moments[-1].round
        if type(round) is not int or not first <= round <= last:
            raise ValueError(f"round must be from {first} to {last}, not {round!r}")
    elif span == "round":
        round = moments[max(0, until - 1)].round
    chosen = [n for n in range(since, until) if round in (None, moments[n].round)]
    if not chosen:
        return range(until, until)
    opens = style_of(game.id).opens_phase
    starts = [n for n in chosen[1:] if span == "phase" and opens(moments[n - 1], moments[n])]
    return range(max(starts, default=chosen[0]), chosen[-1] + 1)


def flows(game: Game, moves: range, setup: bool, kind: str, player: int | None, lang: str) -> Counter[Flow]:
    """One kind's flows, through each player or through the places that the game names for it."""
    style = style_of(game.id)
    seats = range(len(game.names)) if player is None else [player]
    hubs = list(style.hubs.get(kind) or [f"player:{seat}" for seat in seats])
    handed = game.setup_events if setup else []
    if not moves and player is None:
        hubs += [event.target for event in handed if event.kind == kind and event.target not in hubs]
    found: Counter[Flow] = Counter()
    for event in (*handed, *(event for told in game.history[moves.start : moves.stop] for event in told)):
        if event.kind == kind and event.count > 0 and event.source != event.target:
            for hub, side in ((event.target, IN), (event.source, OUT)):
                if hub in hubs:
                    thing = event.thing if kind in (*_BY_THING, "cards") else ""
                    found[Flow(hub, side, _label(event, side, lang), thing)] += event.count
    if kind == "points":
        found += _scored(game, moves, seats, lang)
    found += Counter(dict(_balance(game.id, found, kind, lang)))
    return Counter(dict(sorted(found.items(), key=lambda item: hubs.index(item[0].hub))))


def place_name(game_id: str, place: str, lang: str) -> str:
    """A place in the ledger, other than a player."""
    word, _, which = place.partition(":")
    words = style_of(game_id).words
    if words.has(lang, f"place-{word}"):
        return words(lang, f"place-{word}", which=which)
    return called(game_id, which, lang) or called(game_id, word, lang)


def _label(event: Event, side: str, lang: str) -> str:
    """The game's own word for this flow; failing that, as for a module's, the best name that it carries."""
    words, key = style_of(event.game).words, event.key.replace(".", "-")
    if side == IN and event.kind in _BY_THING and (thing := called(event.game, event.thing, lang)):
        return thing
    for message in (f"flow-{key}-{side}", f"flow-{key}", f"flow-{event.rule}"):
        if words.has(lang, message):
            return words(lang, message)
    cause = "" if event.via == event.thing else called(event.game, event.via, lang, "short")
    far = event.source if side == IN else event.target
    telling = event.kind != "coins" and event.kind != "points" and not far.startswith("player:")
    return cause or (place_name(event.game, far, lang) if telling else "") or rule_title(event.rule, lang)


def _scored(game: Game, moves: range, seats: Iterable[int], lang: str) -> Counter[Flow]:
    """Points that are printed on a piece move with it, so they are read from the score sheet."""
    logged = style_of(game.id).logged_scores
    before, after = (game.at(n).score_sheet() for n in (moves.start, moves.stop))
    found: Counter[Flow] = Counter()
    for seat in seats:
        change: Counter[tuple[str, str]] = Counter()
        for sign, sheet in ((-1, before[seat]), (1, after[seat])):
            for line in sheet:
                if line.source not in logged:
                    change[score_source(game.id, line.source, line.rule, lang), line.thing] += (
                        sign * line.points
                    )
        for (label, _), points in change.items():
            found[Flow(f"player:{seat}", IN if points > 0 else OUT, label)] += abs(points)
    return found


def _balance(game_id: str, found: Counter[Flow], kind: str, lang: str) -> Iterator[tuple[Flow, int]]:
    """What was there before, or is still there, so that as much leaves each hub as reaches it."""
    sides, kept = {flow.side for flow in found}, "gained" if kind == "points" else "kept"
    net: Counter[tuple[str, str]] = Counter()
    for flow, count in found.items():
        net[flow.hub, flow.thing] += count if flow.side == IN else -count
    for (hub, thing), count in net.items():
        if count > 0 and OUT in sides:
            yield (
                Flow(hub, OUT, tr(lang, kept if hub.startswith("player:") else "still-there"), thing, True),
                count,
            )
        elif count < 0 and kind in _BY_THING:
            yield Flow(hub, IN, tr(lang, "in-stock", thing=called(game_id, thing, lang)), thing, True), -count
        elif count < 0:
            yield Flow(hub, IN, tr(lang, "before"), thing, True), -count
