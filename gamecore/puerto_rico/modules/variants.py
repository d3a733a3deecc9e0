"""All that the modules add to the game's definition."""

from collections.abc import Mapping

from gamecore.puerto_rico.modules import citizens, festival, new_buildings, smuggler

MODULES = (new_buildings.MODULE, citizens.MODULE, smuggler.MODULE, festival.MODULE)
READINGS = (*new_buildings.READINGS, *citizens.READINGS, *smuggler.READINGS, *festival.READINGS)


def with_module_verbs(verbs: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    merged = dict(verbs)
    for more in (new_buildings.VERBS, citizens.VERBS, smuggler.VERBS, festival.VERBS):
        for verb, phases in more.items():
            merged[verb] = merged.get(verb, ()) + phases
    return merged
