"""All that the modules add to the game's definition."""

from collections.abc import Mapping
from dataclasses import replace

from gamecore.puerto_rico.modules import citizens, festival, new_buildings, smuggler
from gamecore.puerto_rico.modules.bot.citizens import CitizensTactics
from gamecore.puerto_rico.modules.bot.festival import FestivalTactics
from gamecore.puerto_rico.modules.bot.new_buildings import NewBuildingsTactics
from gamecore.puerto_rico.modules.bot.smuggler import SmugglerTactics

MODULES = tuple(
    replace(module, parts=(*module.parts, tactics))
    for module, tactics in (
        (new_buildings.MODULE, NewBuildingsTactics),
        (citizens.MODULE, CitizensTactics),
        (smuggler.MODULE, SmugglerTactics),
        (festival.MODULE, FestivalTactics),
    )
)
READINGS = (*new_buildings.READINGS, *citizens.READINGS, *smuggler.READINGS, *festival.READINGS)


def with_module_verbs(verbs: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    merged = dict(verbs)
    for more in (new_buildings.VERBS, citizens.VERBS, smuggler.VERBS, festival.VERBS):
        for verb, phases in more.items():
            merged[verb] = merged.get(verb, ()) + phases
    return merged
