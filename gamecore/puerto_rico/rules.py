"""The rules of one game: its figures and its parts, with the variants that are on stacked upon them."""

from typing import Any, TypeVar, cast

from gamecore.puerto_rico.adventurer import Adventurer
from gamecore.puerto_rico.builder import Builder
from gamecore.puerto_rico.captain import Captain
from gamecore.puerto_rico.craftsman import Craftsman
from gamecore.puerto_rico.pieces import ADVENTURERS, Figures
from gamecore.puerto_rico.planter import Planter
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.recruiter import Recruiter
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.round import Round
from gamecore.puerto_rico.scoring import Scoring
from gamecore.puerto_rico.setup import Setup
from gamecore.puerto_rico.storage import Storage
from gamecore.puerto_rico.trader import Trader
from gamecore.variants import Chosen, Definition

R = TypeVar("R", bound=Role)


class Rules:
    def __init__(self, game: Definition, players: int, chosen: Chosen) -> None:
        figures, parts = game.apply(players, chosen)
        self.game = game
        self.chosen = chosen
        self.parts = parts
        self.figures: Figures = figures
        self.player: type[Player] = parts.stack(Player)
        self.setup: Setup = parts.stack(Setup)(figures)
        self.round: Round = parts.stack(Round)(figures)
        self.planter: Planter = parts.stack(Planter)(figures)
        self.recruiter: Recruiter = parts.stack(Recruiter)(figures)
        self.builder: Builder = parts.stack(Builder)(figures)
        self.craftsman: Craftsman = parts.stack(Craftsman)(figures)
        self.trader: Trader = parts.stack(Trader)(figures)
        self.captain: Captain = parts.stack(Captain)(figures)
        self.storage: Storage = parts.stack(Storage)(figures)
        self.adventurer: Adventurer = parts.stack(Adventurer)(figures)
        self.scoring: Scoring = parts.stack(Scoring)(figures)
        roles: list[Role] = [
            self.planter,
            self.recruiter,
            self.builder,
            self.craftsman,
            self.trader,
            self.captain,
        ]
        self.roles: dict[str, Role] = {role.name: role for role in roles}
        for tile in ADVENTURERS:
            self.roles[tile] = self.adventurer
        self._phases: dict[type, Role] = {}
        for part in parts.layers(Role):
            if Role in part.__bases__:  # a new role, not a change to an old one
                self.roles[vars(part)["name"]] = self.phase(part)  # compiled, `.name` would be Phase's

    def phase(self, base: type[R]) -> R:
        """A phase that a variant brings, with the parts of the other variants stacked upon it."""
        if base not in self._phases:
            self._phases[base] = self.parts.stack(base)(self.figures)
        return cast("R", self._phases[base])

    def options(self) -> dict[str, Any]:
        return self.game.write_options(self.chosen)
