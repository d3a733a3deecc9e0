"""What-if questions, answered by many games between bots.

Each function returns an `Experiment` at once, with nothing played yet. `run()` plays it all and returns a
DataFrame; `advance(seconds)` plays a slice. A seed gives the same result however the work is shared out.
"""

from gamecore.experiments.comparing import Comparison, MoveResult, compare
from gamecore.experiments.experiment import Experiment
from gamecore.experiments.house import Change, HouseRules, house_rules
from gamecore.experiments.immediate import Effects, effects
from gamecore.experiments.reviewing import Moment, Review, review
from gamecore.experiments.stats import Estimate
from gamecore.experiments.tournaments import Standing, Tournament, tournament
from gamecore.experiments.valuing import Value, Worth, worth
from gamecore.experiments.wording import ExperimentError

__all__ = [
    "Change",
    "Comparison",
    "Effects",
    "Estimate",
    "Experiment",
    "ExperimentError",
    "HouseRules",
    "Moment",
    "MoveResult",
    "Review",
    "Standing",
    "Tournament",
    "Value",
    "Worth",
    "compare",
    "effects",
    "house_rules",
    "review",
    "tournament",
    "worth",
]
