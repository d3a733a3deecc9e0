"""Which misconception, if any, explains a learner's answers.

For each one we keep the log-likelihood ratio of "holds it" against "holds none", for a learner who slips one
time in ten. It moves only on questions whose answer that misconception changes.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from math import log

from tutorials.drills.questions import Question

SLIP = 0.1
NAMED = 5.0  # odds of about 150 to 1: more than two coincidences on yes or no questions
LEAD = 2.0  # with this much less evidence than another, a misconception is not its equal
FLOOR, CEILING = log(0.3), log(1000)  # so that a change of mind shows within a few questions


@dataclass
class Diagnosis:
    evidence: dict[str, float] = field(default_factory=dict)
    probed: dict[str, int] = field(default_factory=dict)

    def hear(self, question: Question, answer: str) -> list[str]:
        """Weigh an answer, and give the misconceptions that match it, the likeliest first.

        An answer that several would give counts for the likeliest, and cannot by itself name one of equals.
        """
        weight = log((1 - SLIP) / (SLIP / len(question.slips())))
        before = {belief: self.evidence.get(belief, 0) for belief in question.wrong}
        matches = [belief for belief, said in question.wrong.items() if said == answer]
        matches.sort(key=lambda belief: -before[belief])
        leaders = [belief for belief in matches if before[belief] > before[matches[0]] - LEAD]
        for belief, was in before.items():
            change = weight if belief in leaders else -weight if answer == question.truth else 0
            most = max(was, NAMED) if len(leaders) > 1 else CEILING
            self.evidence[belief] = min(most, max(FLOOR, was + change))
            self.probed[belief] = self.probed.get(belief, 0) + 1
        return matches

    def named(self) -> list[str]:
        """The misconceptions that the answers bear out, the surest first."""
        sure = [belief for belief, weight in self.evidence.items() if weight > NAMED]
        return sorted(sure, key=lambda belief: -self.evidence[belief])

    def suspects(self, among: Collection[str]) -> list[str]:
        """Those with some evidence, but not yet enough."""
        return [belief for belief in among if 0 < self.evidence.get(belief, 0) <= NAMED]

    def least_probed(self, among: Collection[str]) -> list[str]:
        fewest = min((self.probed.get(belief, 0) for belief in among), default=0)
        return [belief for belief in among if self.probed.get(belief, 0) == fewest]
