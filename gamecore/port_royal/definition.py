"""Port Royal, as the library of games sees it."""

from gamecore.port_royal.cards import Figures
from gamecore.port_royal.misplays import MISPLAYS
from gamecore.port_royal.printings import PRINTINGS, SETTINGS
from gamecore.port_royal.rules import Rules
from gamecore.port_royal.state import ID
from gamecore.variants import Definition

GAME = Definition(
    id=ID,
    players=range(2, 6),
    variants=(*PRINTINGS, *MISPLAYS),
    settings=SETTINGS,
    verbs={
        "draw": ("discover",),
        "stop": ("discover",),
        "repel": ("discover",),
        "admit": ("discover",),
        "take": ("trade",),
        "claim": ("discover", "trade"),
    },
    figures=Figures,
    rules=Rules,
)
