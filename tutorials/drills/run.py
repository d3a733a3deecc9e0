"""One sitting: a topic, a rule, a review, the refresher, the final check, or spotting mistakes."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any

from tutorials.drills.trainer import Recipe, Trainer

ENDLESS = ("topic", "rule", "spot")
PLANNED = ("review", "refresher", "check")
PASS_MARK = 0.85
ATTEMPTS = 30


@dataclass
class Run:
    """`plan` holds the subject of each question: a rule, or for a topic and the check a topic.

    An endless run has one subject. `given` is the answer to the question in hand, once there is one.
    """

    mode: str
    plan: list[str]
    seed: int
    marks: list[bool] = field(default_factory=list)
    recipe: Recipe | None = None
    given: str | None = None
    matched: str = ""
    finished: bool = False

    @property
    def number(self) -> int:
        """The place of the question in hand, from 0."""
        return len(self.marks) - (self.given is not None)

    @property
    def complete(self) -> bool:
        return self.mode in PLANNED and len(self.marks) >= len(self.plan)

    def following(self, trainer: Trainer) -> Recipe:
        """The next question to ask. It depends on the answers so far, and on nothing else."""
        dice, subject = Random(f"{self.seed}/{len(self.marks)}"), self.plan[len(self.marks) % len(self.plan)]
        if self.mode == "spot":
            return Recipe(0, dice.randrange(10**9))
        for _ in range(ATTEMPTS):
            if self.mode == "topic":
                recipe = trainer.on_topic(subject, dice)
            elif self.mode == "check":
                recipe = trainer.on_topic(subject, dice, plain=0)
            else:
                recipe = trainer.on_rule(subject, dice)
            if trainer.question(recipe):
                return recipe
        raise RuntimeError(f"no game reached a question on {subject}")

    def missed(self) -> list[str]:
        """The subjects of a planned run's wrong answers, once for each."""
        return [subject for subject, right in zip(self.plan, self.marks, strict=False) if not right]

    def ready(self) -> bool:
        """The final check's verdict: nearly all right, and no topic wrong twice."""
        missed = self.missed()
        return (
            self.complete
            and len(missed) == len(set(missed))
            and sum(self.marks) >= PASS_MARK * len(self.plan)
        )

    def save(self) -> dict[str, Any]:
        return asdict(self) | {"recipe": self.recipe and list(self.recipe)}

    @classmethod
    def restored(cls, saved: dict[str, Any], trainer: Trainer) -> Run:
        run = cls(**saved)
        run.recipe = Recipe(*saved["recipe"])
        index, seed, aim = run.recipe
        sound = (
            run.plan
            and all(subject in subjects(run.mode, trainer) for subject in run.plan)
            and [*map(type, (run.plan, run.marks, run.seed, index, seed, aim))]
            == [list, list, int, int, int, str]
            and all(type(mark) is bool for mark in [*run.marks, run.finished])
            and 0 <= index < len(trainer.syllabus.kinds)
            and run.matched in ("", *trainer.beliefs())
            and (run.given is None or (type(run.given) is str and run.marks))
            and (run.mode in ENDLESS or run.number < len(run.plan))
        )
        if not sound:
            raise ValueError("the exercise in hand is damaged")
        return run


def subjects(mode: str, trainer: Trainer) -> list[str]:
    """What a run of this mode can be about."""
    if mode in ("topic", "check"):
        return list(trainer.syllabus.topics)
    return [""] if mode == "spot" else trainer.all_rules() if mode in (*ENDLESS, *PLANNED) else []
