"""The rules of one game: its figures and its parts, with the variants that are on stacked upon them."""

from typing import Any

from gamecore.port_royal.cards import Figures
from gamecore.port_royal.discover import Discover
from gamecore.port_royal.ending import Ending
from gamecore.port_royal.expeditions import Expeditions
from gamecore.port_royal.persons import Persons
from gamecore.port_royal.setup import Setup
from gamecore.port_royal.tax import Tax
from gamecore.port_royal.trade import Trade
from gamecore.variants import Chosen, Definition


class Rules:
    def __init__(self, game: Definition, players: int, chosen: Chosen) -> None:
        figures, parts = game.apply(players, chosen)
        self.game = game
        self.chosen = chosen
        self.figures: Figures = figures
        self.setup: Setup = parts.stack(Setup)(figures)
        self.discover: Discover = parts.stack(Discover)(figures)
        self.tax: Tax = parts.stack(Tax)(figures)
        self.trade: Trade = parts.stack(Trade)(figures)
        self.persons: Persons = parts.stack(Persons)(figures)
        self.expeditions: Expeditions = parts.stack(Expeditions)(figures)
        self.ending: Ending = parts.stack(Ending)(figures)

    def options(self) -> dict[str, Any]:
        return self.game.write_options(self.chosen)
