"""Module II, Citizens: a second kind of worker, worth a point, and 8 buildings that make use of it."""

from gamecore.puerto_rico.modules import draft
from gamecore.puerto_rico.modules.citizens import estates, recruiting, setup, town
from gamecore.puerto_rico.modules.pieces import CITIZEN_BUILDINGS
from gamecore.puerto_rico.pieces import Figures
from gamecore.variants import Variant

ID = "citizens"
ALL_WORKERS = 100


def add_pieces(figures: Figures) -> None:
    figures.workers = ALL_WORKERS - figures.register
    for building in CITIZEN_BUILDINGS:
        figures.add(building)
    figures.copies["tailor-shop"] = figures.copies["villa"]  # as many as of the commercial ones


def usual_workers(figures: Figures) -> None:
    figures.workers = Figures(figures.players).workers


def two_tailor_shops(figures: Figures) -> None:
    figures.copies["tailor-shop"] = 2


class DraftsCitizenBuildings(draft.Draft):
    def candidates(self) -> list[str]:
        return [*[building.id for building in CITIZEN_BUILDINGS], *super().candidates()]


PARTS = (
    setup.CitizenSetup,
    recruiting.CitizenRecruiter,
    recruiting.CitizenPlanter,
    recruiting.CitizenBuilder,
    estates.ZoningOffice,
    estates.VisitsParks,
    town.ChapelAndTailorShop,
    town.Notary,
    town.PensionsFirst,
    town.Villa,
    town.CitizensScore,
)
DRAFT_PARTS = (draft.DraftedMarket, draft.DraftedOnly, DraftsCitizenBuildings)
MODULE = Variant(ID, "module", "PR-citizens-1", PARTS, add_pieces)
READINGS = (
    Variant("draft-citizen-buildings", "disputed", "PR-open-1", DRAFT_PARTS, module=ID),
    Variant("usual-workers", "disputed", "PR-open-2", adjust=usual_workers, module=ID),
    Variant("two-tailor-shops", "disputed", "PR-open-3", adjust=two_tailor_shops, module=ID),
    Variant("city-hall-counts-tailor", "disputed", "PR-open-4", (town.CityHallCountsTailorShop,), module=ID),
)
VERBS = {
    "recruit": ("deal",),
    "buy": ("trader",),
    "discard": ("trader", "park-authority"),
    "return": ("pension-office",),
}
