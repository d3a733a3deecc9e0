"""A question with its true answer, and the answer that each misconception would give."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from random import Random

from gamecore import Game, IllegalMove, definition
from tutorials.drills.kinds import Ask, Kind, Outcome, Scene, played
from tutorials.drills.scenes import as_believed, from_opening, scenes
from tutorials.drills.syllabus import syllabus

NOBODY = "nobody"
MOST_BUTTONS = 10  # a number that may be larger is typed
GAMES = 12  # searched for a scene that meets the aim; after that, any scene will do
TRIES = 25  # the scenes of one game that are worked out


@dataclass(frozen=True)
class Question:
    """Answers are text: digits, `yes` or `no`, a name, or the chosen moves as `picked` joins them."""

    kind: Kind
    ask: Ask
    outcome: Outcome
    truth: str
    form: str  # number, flag, player or moves
    rules: tuple[str, ...]
    wrong: dict[str, str] = field(default_factory=dict)  # by misconception, where it changes the answer

    @property
    def game(self) -> Game:
        return self.outcome.before

    @property
    def choices(self) -> list[str]:
        """The buttons to offer: none for a number that is typed."""
        if self.form == "number":
            top = max(int(answer) for answer in (self.truth, *self.wrong.values()))
            return [str(n) for n in range(MOST_BUTTONS)] if top < MOST_BUTTONS else []
        if self.form == "player":
            return [*self.game.names, *[NOBODY] * self.game.over]
        return ["yes", "no"] if self.form == "flag" else list(self.ask.options)

    def slips(self) -> list[str]:
        """The wrong answers that a careless learner might give."""
        if self.form == "moves":
            right = set(self.truth.split(",")) - {""}
            return [picked(right ^ {move}) for move in self.choices]
        near = [str(int(self.truth) + off) for off in (-2, -1, 1, 2)] if not self.choices else self.choices
        return [answer for answer in near if answer != self.truth and not answer.startswith("-")]

    def believed(self, misplay: str) -> str | None:
        """What a believer would answer, or `None` if they would never have been asked."""
        believer = as_believed(self.game, misplay, self.kind.static)
        try:
            return _written(self.ask.read(played(believer, self.ask.then))) if believer else None
        except IllegalMove:
            return None

    def readings(self, answer: str) -> list[str]:
        """The rules that another printing, or the other side of a dispute, reads to give this answer."""
        others = (v for v in definition(self.game.id).variants if v.kind in ("printing", "disputed"))
        return [
            variant.rule
            for variant in others
            if variant.module in ("", self.kind.module)
            and not variant.adjust  # other figures are no excuse: ours are on the table
            and self.believed(variant.id) == answer
        ]


def picked(moves: set[str] | list[str]) -> str:
    return ",".join(sorted(moves))


@lru_cache(maxsize=8)
def make(game: str, kind_index: int, seed: int, aim: str = "") -> Question | None:
    """A question of one of the syllabus's kinds, or `None` if no scene for it turned up.

    If it can, it meets the `aim`: a misconception that must change the answer, or a rule to exercise.
    """
    kind, dice = syllabus(game).kinds[kind_index], Random(seed)
    by_answer: dict[str, tuple[Scene, Ask]] = {}
    for searched in range(GAMES):
        posed = ((scene, kind.pose(scene)) for scene in scenes(game, kind, dice))
        for scene, ask in islice(((scene, ask) for scene, ask in posed if ask), TRIES * (8 if aim else 1)):
            if aim and (question := _work_out(kind, scene, ask, aim)):
                return question
            if not (aim and by_answer):
                by_answer.setdefault(_written(ask.read(scene.outcome(*ask.then))), (scene, ask))
        if not aim and by_answer and (len(by_answer) > 1 or searched >= 2):
            break
    # A choice among answers, not among scenes, so that guessing the usual one does not pay.
    return _work_out(kind, *dice.choice(list(by_answer.values())), "") if by_answer else None


def _work_out(kind: Kind, scene: Scene, ask: Ask, aim: str) -> Question | None:
    outcome = scene.outcome(*ask.then)
    met = {event.rule for event in outcome.events}
    met |= {refusal.rule for move in ask.options if (refusal := scene.game.why_not(move))}
    rules = tuple(rule for n, rule in enumerate(kind.rules) if rule in met or not n)
    if aim and aim not in kind.beliefs and aim not in rules:
        return None
    outcome = played(from_opening(syllabus(scene.game.id), scene.game), ask.then)
    answer = ask.read(outcome)
    form = {bool: "flag", int: "number", str: "player", list: "moves"}[type(answer)]
    question = Question(kind, ask, outcome, _written(answer), form, rules)
    for belief in sorted(kind.beliefs, key=lambda belief: belief != aim):
        if (said := question.believed(belief)) not in (None, question.truth):
            question.wrong[belief] = str(said)
        elif belief == aim:
            return None
    return question


def _written(answer: int | bool | str | list[str]) -> str:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    return picked(answer) if isinstance(answer, list) else str(answer) or NOBODY
