"""Running means and their intervals, in constant memory."""

from math import inf, log, sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

Z: Final = NormalDist().inv_cdf(0.975)
RISK_AT_THE_END: Final = 0.04  # of any false claim; with the next, 5% in all
RISK_ON_THE_WAY: Final = 0.01
FEW: Final = 30  # below this many results, the end is treated as one more look on the way
TUNING: Final = 0.1  # makes the sequence of intervals tightest at around 150 results


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval lies on that side of zero, or else 0."""
        return (self.low > 0) - (self.high < 0)


class Tally:
    """The count, sum and sum of squares of some results."""

    def __init__(self) -> None:
        self.count = 0
        self.total = 0.0
        self.squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def average(self) -> float:
        return self.total / max(1, self.count)

    def share(self) -> Estimate:
        """For results from 0 to 1: Wilson's interval."""
        n, p = self.count, self.average
        centre = (self.total + Z * Z / 2) / (n + Z * Z)
        radius = Z * sqrt(max(0.0, n * p * (1 - p)) + Z * Z / 4) / (n + Z * Z)
        return Estimate(p, max(0.0, min(p, centre - radius)), min(1.0, max(p, centre + radius)))

    def mean(self) -> Estimate:
        """Student's interval, by the first terms of its series."""
        n, mean = self.count, self.average
        if n < 3:
            return Estimate(mean, -inf, inf)
        t = Z + (Z**3 + Z) / (4 * (n - 1)) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * (n - 1) ** 2)
        radius = t * sqrt(max(0.0, self.squares - n * mean * mean) / (n - 1) / n)
        return Estimate(mean, mean - radius, mean + radius)

    def difference(self, claims: int, final: bool, limit: float = inf) -> Estimate:
        """For paired differences: an interval that holds for all `claims` together, however often one looks.

        Before the planned end it is an asymptotic confidence sequence (Waudby-Smith and others). Two made-up
        results, 1 and -1, keep a short run of equal results from looking certain.
        """
        n = self.count + 2
        centre = self.total / n
        variance = max(0.0, self.squares + 2 - n * centre * centre) / (n - 1)
        if final and self.count >= FEW:
            width = NormalDist().inv_cdf(1 - RISK_AT_THE_END / claims / 2)
        else:
            grown = n * TUNING + 1
            width = sqrt(2 * grown / (n * TUNING) * log(sqrt(grown) * claims / RISK_ON_THE_WAY))
        radius, mean = width * sqrt(variance / n), self.average
        return Estimate(mean, max(-limit, min(mean, centre - radius)), min(limit, max(mean, centre + radius)))


class Fork:
    """Pairs of games that part at one move."""

    def __init__(self) -> None:
        self.wins, self.other_wins, self.gaps, self.leads = Tally(), Tally(), Tally(), Tally()

    def add(self, won: float, other_won: float) -> None:
        self.wins.add(won)
        self.other_wins.add(other_won)
        self.gaps.add(won - other_won)

    def judged(self, claims: int, final: bool) -> tuple[Estimate, Estimate, Estimate, str]:
        """Each move's wins, their gap, and whether the first is `better`, `worse` or too `close` to call."""
        gap = self.gaps.difference(claims, final, limit=1)
        return self.wins.share(), self.other_wins.share(), gap, ("close", "better", "worse")[gap.sign]
