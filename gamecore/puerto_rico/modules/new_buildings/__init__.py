"""Module I, New Buildings: 14 more commercial buildings, from which and the old ones 17 are drafted."""

from dataclasses import replace

from gamecore.puerto_rico.modules import draft
from gamecore.puerto_rico.modules.land import FOREST
from gamecore.puerto_rico.modules.new_buildings import (
    black_market,
    bohio,
    lumberyard,
    producing,
    publishing_house,
    shipping,
    town,
)
from gamecore.puerto_rico.modules.pieces import NEW_BUILDINGS
from gamecore.puerto_rico.pieces import Figures
from gamecore.variants import Variant

ID = "new-buildings"


def add_pieces(figures: Figures) -> None:
    figures.land_slots[FOREST] = 0
    for building in NEW_BUILDINGS:
        figures.add(building)


def give_statue_a_slot(figures: Figures) -> None:
    figures.buildings["statue"] = replace(figures.buildings["statue"], slots=1)


PARTS = (
    draft.DraftedMarket,
    draft.DraftedOnly,
    lumberyard.ForestSetup,
    lumberyard.ForestPlanter,
    lumberyard.ForestTrader,
    lumberyard.ForestDiscount,
    black_market.BuysOnCredit,
    producing.Canal,
    producing.Distillery,
    shipping.AssemblyHall,
    shipping.Lighthouse,
    shipping.UsesSmallWharf,
    shipping.Storehouse,
    town.TradingPost,
    town.Church,
    town.Statue,
    town.Cathedral,
    *publishing_house.PARTS,
    *bohio.PARTS,  # on top, so that a guest has moved before any other building acts
)
MODULE = Variant(ID, "module", "PR-new-1", PARTS, add_pieces)
READINGS = (
    Variant(
        "forests-need-lumberyard", "disputed", "PR-open-6", (lumberyard.ForestsNeedLumberyard,), module=ID
    ),
    Variant("hacienda-or-lumberyard", "disputed", "PR-open-7", (draft.HaciendaOrLumberyard,), module=ID),
    Variant("statue-has-a-slot", "disputed", "PR-open-8", adjust=give_statue_a_slot, module=ID),
    Variant(
        "two-different-extras", "disputed", "PR-open-9", (publishing_house.TwoDifferentGoods,), module=ID
    ),
    Variant(
        "distillery-without-extra", "disputed", "PR-open-10", (producing.DistilleryWithoutExtra,), module=ID
    ),
)
VERBS = {
    "draft": ("draft",),
    "plant": ("lumberyard",),
    "move": ("bohio",),
    "dismiss": ("black-market",),
    "return": ("black-market",),
    "ship": ("small-wharf",),
}
