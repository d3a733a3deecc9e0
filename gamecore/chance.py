"""Chance that comes out the same on every Python version.

Python promises a stable sequence for `Random.random` alone, so nothing here uses `shuffle` or `choice`.
Stored records depend on every detail of this file.
"""

from collections.abc import Callable
from random import Random
from typing import Final, TypeVar

T = TypeVar("T")
Dice = Callable[[], float]
SEEDS: Final = 2**31  # the seeds that the engine makes up are below this


def dice(seed: int, purpose: str) -> Dice:
    """A source of numbers from 0 up to 1. Different purposes give unrelated sequences."""
    return Random(f"{seed}/{purpose}").random


def shuffled(items: list[T], roll: Dice) -> list[T]:
    """A Fisher-Yates shuffle of a copy."""
    result = items.copy()
    for last in range(len(result) - 1, 0, -1):
        other = int(roll() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result
