"""How well each rule is remembered, and when to review it: one FSRS card for each."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from fsrs import Card, Rating, Scheduler, State

from tutorials.app.context import LATEST

HORIZON = timedelta(days=7)  # mastery is the chance of recalling a rule this far ahead
LEVELS = ("new", "weak", "fair", "solid")
_FAIR, _SOLID = 0.75, 0.9
_scheduler = Scheduler(learning_steps=(), relearning_steps=(timedelta(minutes=10),), enable_fuzzing=False)


class Memory:
    """Times are seconds since the epoch."""

    def __init__(self) -> None:
        self.cards: dict[str, Card] = {}

    def review(self, rule: str, correct: bool, now: float) -> None:
        card = self.cards.get(rule) or Card(card_id=0, due=_moment(now))
        when = max(_moment(now), card.last_review or _moment(now))
        self.cards[rule], _ = _scheduler.review_card(card, Rating.Good if correct else Rating.Again, when)

    def recall(self, rule: str, now: float) -> float:
        card = self.cards.get(rule)
        return _scheduler.get_card_retrievability(card, _moment(now) + HORIZON) if card else 0

    def level(self, rule: str, now: float) -> str:
        if rule not in self.cards:
            return "new"
        recall = self.recall(rule, now)
        return "solid" if recall >= _SOLID else "fair" if recall >= _FAIR else "weak"

    def due(self, rules: Iterable[str], now: float) -> list[str]:
        """Those whose review is due, the longest overdue first."""
        found = [rule for rule in rules if rule in self.cards and self.cards[rule].due <= _moment(now)]
        return sorted(found, key=lambda rule: self.cards[rule].due)

    def weakest(self, rules: Iterable[str], now: float) -> list[str]:
        """The rules that have gone wrong or faded, then those never tried, then the rest."""
        return sorted(rules, key=lambda rule: self.recall(rule, now) if rule in self.cards else _FAIR)

    def save(self) -> dict[str, list[float]]:
        return {
            rule: [
                int(card.state),
                round(card.stability or 0, 4),
                round(card.difficulty or 0, 4),
                round(card.due.timestamp()),
                round((card.last_review or card.due).timestamp()),
            ]
            for rule, card in self.cards.items()
        }

    @classmethod
    def restored(cls, saved: dict[str, Any]) -> Memory:
        memory = cls()
        for rule, (state, stability, difficulty, due, last) in saved.items():
            if not (0 < stability < 1e6 and 1 <= difficulty <= 10 and State(state) != State.Learning):
                raise ValueError(f"the card of {rule} is damaged")
            step = 0 if state == State.Relearning else None
            memory.cards[rule] = Card(
                0, State(state), step, stability, difficulty, _moment(due), _moment(last)
            )
        return memory


def _moment(seconds: float) -> datetime:
    if not 0 <= seconds < LATEST:
        raise ValueError(f"{seconds} is not a time")
    return datetime.fromtimestamp(seconds, UTC)
