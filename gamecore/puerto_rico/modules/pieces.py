"""The buildings that the modules bring, and the rule that says what each one does."""

from typing import Final

from gamecore.puerto_rico.pieces import BUILDINGS, LARGE_PRODUCTION, Building, commercial, large

NEW_BUILDINGS: Final = {
    commercial("canal", cost=1, points=1): "PR-new-10",
    commercial("lumberyard", cost=2, points=1): "PR-new-11",
    commercial("black-market", cost=2, points=1): "PR-new-12",
    commercial("storehouse", cost=3, points=1): "PR-new-13",
    commercial("bohio", cost=4, points=2, slots=2): "PR-new-14",
    commercial("trading-post", cost=5, points=2): "PR-new-15",
    commercial("church", cost=5, points=2): "PR-new-16",
    commercial("small-wharf", cost=6, points=2): "PR-new-17",
    commercial("lighthouse", cost=7, points=3): "PR-new-18",
    commercial("distillery", cost=8, points=3): "PR-new-19",
    commercial("publishing-house", cost=8, points=3): "PR-new-5",
    commercial("assembly-hall", cost=9, points=3): "PR-new-20",
    large("cathedral"): "PR-new-21",
    large("statue", points=8, slots=0): "PR-new-22",
}
CITIZEN_BUILDINGS: Final = {
    commercial("zoning-office", cost=2, points=1): "PR-citizens-8",
    commercial("chapel", cost=3, points=1): "PR-citizens-9",
    commercial("park-authority", cost=4, points=2): "PR-citizens-10",
    commercial("notary", cost=5, points=2): "PR-citizens-11",
    commercial("pension-office", cost=6, points=2): "PR-citizens-12",
    commercial("villa", cost=7, points=3): "PR-citizens-13",
    Building("tailor-shop", LARGE_PRODUCTION, 8, 3, slots=1, size=1, quarry_limit=3): "PR-citizens-14",
    large("town-square"): "PR-citizens-15",
}
MODULE_BUILDINGS: Final = {"new-buildings": NEW_BUILDINGS, "citizens": CITIZEN_BUILDINGS}
ALL_BUILDINGS: Final = (*BUILDINGS, *NEW_BUILDINGS, *CITIZEN_BUILDINGS)
COSTS: Final = {building.id: building.cost for building in ALL_BUILDINGS}  # as printed
