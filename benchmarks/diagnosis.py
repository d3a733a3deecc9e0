"""Measure the drills' diagnosis on simulated learners.

    python benchmarks/diagnosis.py [LEARNERS]

Each learner holds one misconception, or none, and answers 12 questions on its topic. A learner's answer is
the engine's under that misplay, except that one time in ten it is a wrong answer drawn at random.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import gamecore
from tutorials.drills.run import Run
from tutorials.drills.trainer import Trainer

QUESTIONS, SLIP = 12, 0.1


def named(game: str, topic: str, belief: str, seed: int) -> list[str]:
    """The misconceptions that are ever named, in order."""
    trainer, dice = Trainer(game), Random(f"{topic}/{belief}/{seed}")
    run, found = Run("topic", [topic], dice.randrange(10**9)), []
    for _ in range(QUESTIONS):
        question = trainer.question(run.following(trainer))
        answer = question.believed(belief) if belief else None
        answer = question.truth if answer is None else answer
        if dice.random() < SLIP:
            answer = dice.choice([other for other in [*question.slips(), question.truth] if other != answer])
        trainer.hear(question, answer, 0)
        run.marks.append(answer == question.truth)
        found += [each for each in trainer.diagnosis.named() if each not in found]
        if belief and found:
            break
    return found


def main(learners: int) -> None:
    cases = []
    for game in gamecore.games():
        trainer = Trainer(game)
        home = {belief: kind.topic for kind in trainer.kinds().values() for belief in kind.beliefs}
        cases += [(game, topic, belief) for belief, topic in home.items()]
        cases += [(game, topic, "") for topic in dict.fromkeys(home.values())]
    jobs = [(*case, seed) for case in cases for seed in range(learners * (1 if case[2] else 2))]
    with ProcessPoolExecutor() as pool:
        results = list(zip(jobs, pool.map(named, *zip(*jobs, strict=True), chunksize=5), strict=True))
    holders = [(belief, found) for (_, _, belief, _), found in results if belief]
    missed = Counter(belief for belief, found in holders if found != [belief])
    clean = [found for (_, _, belief, _), found in results if not belief]
    right = len(holders) - missed.total()
    print(f"Named rightly, first and alone: {right} of {len(holders)} ({right / len(holders):.1%})")
    print(
        f"Wrongly accused: {sum(map(bool, clean))} of {len(clean)} ({sum(map(bool, clean)) / len(clean):.1%})"
    )
    print(
        f"Most missed, of {learners} each:", ", ".join(f"{belief} {n}" for belief, n in missed.most_common(6))
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
