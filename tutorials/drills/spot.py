"""Spot the mistake: a few moves of real play, in exactly one of which a misplay breaks a rule."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import gamecore
from gamecore import Event, Game, Refusal
from tutorials.drills.kinds import Kind, Scene
from tutorials.drills.scenes import as_believed, from_opening, next_move, scenes
from tutorials.drills.syllabus import syllabus

LENGTH = 4
ATTEMPTS = 60  # misplays tried for one replay
GAMES, TRIES = 4, 20  # the games searched for one misplay, and the scenes tried in each
MOST_LINES = 6  # a move that does more than this is too much to check


@dataclass(frozen=True)
class Beat:
    before: Game
    move: str
    events: list[Event]

    @property
    def moved(self) -> list[Event]:
        """What someone watching would see: the pieces that change hands."""
        return [
            e for e in self.events if e.count and e.source != e.target and (e.player or e.kind == "goods")
        ]

    @property
    def shown(self) -> list[Event]:
        moved, remarks = self.moved, syllabus(self.before.id).remarks
        return [event for event in self.events if event in moved or event.key in remarks]


@dataclass(frozen=True)
class Replay:
    """`beats[wrong]` breaks a rule: the engine refuses that move, or plays it as `truth`."""

    beats: list[Beat]
    wrong: int
    misplay: str
    rule: str
    refusal: Refusal | None
    truth: Beat | None

    def story(self, beat: int) -> list[Event]:
        """What had happened before a beat, in the same role or turn."""
        before = self.beats[beat].before
        drills = syllabus(before.id)
        if beat == 0:
            return from_opening(drills, before).events
        return [] if drills.opens(before) else self.story(beat - 1) + self.beats[beat - 1].events


@lru_cache(maxsize=4)
def make(game: str, seed: int) -> Replay:
    dice, kinds = Random(seed), syllabus(game).kinds
    misplays = [v for v in gamecore.definition(game).of_kind("misplay") if v.id not in syllabus(game).unseen]
    for _ in range(ATTEMPTS):
        misplay = dice.choice(misplays)
        kind = dice.choice([kind for kind in kinds if misplay.id in kind.beliefs])
        if found := find(game, misplay.id, misplay.rule, kind, dice):
            return found
    raise RuntimeError(f"no misplay of {game} could be shown in a replay")


def find(game: str, misplay: str, rule: str, kind: Kind, dice: Random) -> Replay | None:
    for _ in range(0 if kind.phases == ("over",) else GAMES):
        suited = (scene for scene in scenes(game, kind, dice) if scene.move and kind.pose(scene))
        for scene, _ in zip(suited, range(TRIES), strict=False):
            if found := _stage(scene, misplay, rule):
                return found
    return None


def _stage(scene: Scene, misplay: str, rule: str) -> Replay | None:
    game, dice = scene.game, scene.dice
    believer = as_believed(from_opening(syllabus(game.id), game), misplay)
    if believer is None or believer.over:
        return None
    illegal = [move for move in believer.legal_moves() if game.why_not(move)]
    move = dice.choice(illegal) if illegal else scene.move
    if move not in believer.legal_moves():
        return None
    slip = Beat(game, move, believer.play(move))
    real = game.copy()
    truth = None if illegal else Beat(game, move, real.play(move))
    if truth and (
        _tally(truth) == _tally(slip) or (real.phase, real.seat) != (believer.phase, believer.seat)
    ):
        return None  # nothing to see, or no one move to blame
    later = _by_the_rules(believer, game, dice.randrange(LENGTH), dice)
    played = len(game.moves)
    earlier = range(max(0, played - (LENGTH - 1 - len(later))), played)
    pasts = [(game.at(n), game.moves[n]) for n in earlier]
    beats = [*(Beat(past, made, past.copy().play(made)) for past, made in pasts), slip, *later]
    if len(beats) < LENGTH or any(len(beat.moved) > MOST_LINES for beat in beats):
        return None
    return Replay(beats, len(earlier), misplay, rule, game.why_not(move), truth)


def _tally(beat: Beat) -> list[tuple[str, str, str, str, int]]:
    return sorted((e.kind, e.thing, e.source, e.target, e.count) for e in beat.moved)


def _by_the_rules(believer: Game, real: Game, moves: int, dice: Random) -> list[Beat]:
    """Go on from the believer's table under the real rules, so that no second mistake is made."""
    game = believer.copy()
    beats: list[Beat] = []
    if game.over or type(game.state.player) is not type(real.state.player):
        return []
    game.state.rules = real.rules
    game.state.phase, game.state.legal = syllabus(game.id).resume(game.state)
    while len(beats) < moves and not game.over:
        before, move = game.copy(), next_move(game, dice)
        beats.append(Beat(before, move, game.play(move)))
    return beats
