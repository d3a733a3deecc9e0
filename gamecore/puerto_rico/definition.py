"""Puerto Rico 1897, as the library of games sees it."""

from gamecore.puerto_rico.misplays import MISPLAYS
from gamecore.puerto_rico.modules.variants import MODULES, READINGS, with_module_verbs
from gamecore.puerto_rico.pieces import Figures
from gamecore.puerto_rico.printings import PRINTINGS, SETTINGS
from gamecore.puerto_rico.rules import Rules
from gamecore.puerto_rico.state import ID
from gamecore.variants import Definition

GAME = Definition(
    id=ID,
    players=range(2, 6),
    variants=(*PRINTINGS, *MODULES, *READINGS, *MISPLAYS),
    settings=SETTINGS,
    verbs=with_module_verbs(
        {
            "role": ("role",),
            "draw": ("planter",),
            "plant": ("planter",),
            "staff": ("recruiter",),
            "build": ("builder",),
            "extra": ("craftsman",),
            "sell": ("trader",),
            "ship": ("captain",),
            "keep": ("storage",),
        }
    ),
    figures=Figures,
    rules=Rules,
)
