"""One learner of one game: what they know, what they seem to believe, and what to ask them next."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from gamecore import definition
from tutorials.app.context import Answer
from tutorials.drills.diagnosis import Diagnosis
from tutorials.drills.kinds import Kind
from tutorials.drills.memory import Memory
from tutorials.drills.questions import Question, make
from tutorials.drills.syllabus import syllabus

PLAIN = 0.25  # the share of a topic's questions that aim at no misconception, while none is suspected
REFRESHER = 10  # questions: five minutes at half a minute each
MOST_REVIEWS = 20
CHECK_PER_TOPIC = 2


class Recipe(NamedTuple):
    """All that is needed to make a question again."""

    kind: int
    seed: int
    aim: str = ""


class Trainer:
    def __init__(self, game: str) -> None:
        self.game = game
        self.syllabus = syllabus(game)
        self.memory = Memory()
        self.diagnosis = Diagnosis()
        self.heard_until = 0.0  # the time of the last answer in a lesson that has been counted

    def kinds(self, topic: str = "") -> dict[int, Kind]:
        """A topic's kinds, or those of the base game, by their place in the syllabus."""
        kinds = enumerate(self.syllabus.kinds)
        return {n: kind for n, kind in kinds if (kind.topic == topic if topic else not kind.module)}

    def rules(self, topic: str = "") -> list[str]:
        """The rules that can be drilled. A module's are listed once they have come up."""
        kinds = self.kinds(topic).values()
        found = (
            rule for kind in kinds for rule in kind.rules if not kind.module or rule in self.memory.cards
        )
        return list(dict.fromkeys(found))

    def all_rules(self) -> list[str]:
        return list(dict.fromkeys(rule for topic in self.syllabus.topics for rule in self.rules(topic)))

    def beliefs(self, topic: str = "") -> list[str]:
        return list(dict.fromkeys(belief for kind in self.kinds(topic).values() for belief in kind.beliefs))

    def question(self, recipe: Recipe) -> Question | None:
        return make(self.game, *recipe)

    # Choosing

    def on_topic(self, topic: str, dice: Random, plain: float = PLAIN) -> Recipe:
        """Follow up a suspicion; or else, mostly, try the misconception that has been tried least."""
        beliefs, kinds = self.beliefs(topic), self.kinds(topic)
        aims = suspects = self.diagnosis.suspects(beliefs)
        if not aims and dice.random() >= plain:
            uncured = [belief for belief in self.diagnosis.named() if belief in beliefs]
            aims = self.diagnosis.least_probed(beliefs) + uncured
        aim = dice.choice(aims) if aims else ""
        fit = [(n, aim) for n, kind in kinds.items() if not aim or aim in kind.beliefs]
        apart = {n: set(kind.beliefs) & set(suspects) for n, kind in kinds.items()}
        telling = [(n, min(found)) for n, found in apart.items() if len(found) == 1]  # tells suspects apart
        index, aim = dice.choice(telling or fit)
        return Recipe(index, dice.randrange(10**9), aim)

    def on_rule(self, rule: str, dice: Random) -> Recipe:
        """A question that exercises the rule, and springs its trap if it has one."""
        kinds = {n: kind for n, kind in enumerate(self.syllabus.kinds) if rule in kind.rules}
        index = dice.choice(list(kinds))
        traps = [v.id for v in definition(self.game).of_kind("misplay") if v.id in kinds[index].beliefs]
        sprung = traps and rule == kinds[index].rules[0] and dice.random() >= PLAIN
        return Recipe(index, dice.randrange(10**9), dice.choice(traps) if sprung else rule)

    def due(self, now: float) -> list[str]:
        return self.memory.due(self.all_rules(), now)[:MOST_REVIEWS]

    def weakest(self, now: float, dice: Random) -> list[str]:
        """The rules for a refresher. Of those never tried, the ones that people get wrong come first."""
        rules = self.all_rules()
        dice.shuffle(rules)
        trapped = {variant.rule for variant in definition(self.game).of_kind("misplay")}
        return self.memory.weakest(sorted(rules, key=lambda rule: rule not in trapped), now)[:REFRESHER]

    def check(self) -> list[str]:
        """The topics of the final check's questions."""
        return list(dict.fromkeys(kind.topic for kind in self.kinds().values())) * CHECK_PER_TOPIC

    # Hearing

    def hear(self, question: Question, answer: str, now: float) -> str:
        """Count an answer, and give the misconception that matches it, if one does."""
        matches = self.diagnosis.hear(question, answer)
        for rule in question.rules:
            self.memory.review(rule, answer == question.truth, now)
        return matches[0] if matches else ""

    def hear_lessons(self, answers: Iterable[Answer]) -> None:
        """Count the first attempt at each step of a lesson, once."""
        drilled, since = set(self.rules()), self.heard_until
        for answer in answers:
            if answer.game == self.game and answer.when > since and not answer.question.startswith("drills/"):
                self.heard_until = max(self.heard_until, answer.when)
                for rule in () if answer.helped and answer.correct else drilled.intersection(answer.rules):
                    self.memory.review(rule, answer.correct, answer.when)

    # Keeping

    def save(self) -> dict[str, Any]:
        evidence, probed = self.diagnosis.evidence, self.diagnosis.probed
        beliefs = {belief: [round(weight, 3), probed[belief]] for belief, weight in evidence.items()}
        return {"cards": self.memory.save(), "beliefs": beliefs, "heard_until": self.heard_until}

    @classmethod
    def restored(cls, game: str, saved: dict[str, Any]) -> Trainer:
        trainer = cls(game)
        trainer.memory = Memory.restored(saved["cards"])
        trainer.heard_until = float(saved["heard_until"])
        for belief, (weight, probed) in saved["beliefs"].items():
            if belief not in trainer.beliefs() or not math.isfinite(weight):
                raise ValueError(f"the evidence on {belief} is damaged")
            trainer.diagnosis.evidence[belief], trainer.diagnosis.probed[belief] = float(weight), int(probed)
        return trainer
