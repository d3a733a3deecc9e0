"""Module IV, the Festival: three goals, each of which pays the first player to meet it."""

from gamecore.puerto_rico.modules.festival import goals, rewards
from gamecore.variants import Variant

ID = goals.FESTIVAL
PARTS = (
    goals.FestivalSetup,
    goals.GoalsAfterTheDraft,
    rewards.FestivalPlanter,
    rewards.FestivalTrader,
    rewards.ProductionGoal,
    rewards.BuildingGoal,
)
MODULE = Variant(ID, "module", "PR-festival-1", PARTS)
READINGS = (
    Variant("goal-without-extra", "disputed", "PR-open-10", (rewards.GoalWithoutExtra,), module=ID),
    Variant("no-production-building-goal", "disputed", "PR-open-15", (goals.NoProductionGoal,), module=ID),
)
VERBS = {"staff": (ID,)}
