"""Builder: each player may build one building. Quarries and the chooser's advantage lower its price."""

from mypy_extensions import mypyc_attr

from gamecore.core import PASS, Verb
from gamecore.ledger import Refusal
from gamecore.puerto_rico.pieces import QUARRY, Building, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.role import Role
from gamecore.puerto_rico.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Builder(Role):
    name = "builder"

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.verb = Verb("build", figures.buildings)
        self.by_cost = sorted(figures.buildings.values(), key=lambda building: building.cost)

    def advantage(self, s: State, player: Player) -> int:
        return 1 if player is s.chooser else 0

    def quarry_discount(self, player: Player, building: Building) -> int:
        return min(player.staffs(QUARRY), building.quarry_limit)

    def discount(self, s: State, player: Player, building: Building) -> int:
        return self.quarry_discount(player, building) + self.advantage(s, player)

    def price(self, s: State, player: Player, building: str) -> int:
        tile = self.figures.buildings[building]
        return max(0, tile.cost - self.discount(s, player, tile))

    def reach(self, s: State, player: Player) -> int:
        """No building that costs more than this is within the player's means, so `moves` looks no further."""
        return player.coins + player.staffs(QUARRY) + self.advantage(s, player)

    def can_pay(self, s: State, player: Player, building: Building) -> bool:
        return (
            building.cost <= player.coins
            or building.cost - self.discount(s, player, building) <= player.coins
        )

    def obstacle(self, s: State, player: Player, building: Building) -> str:
        if player.buildings.count(building.id) >= self.figures.copies_per_player:
            return "PR-builder-5"
        if not s.market[building.id]:
            return "PR-builder-1.sold-out"
        if player.city + building.size > self.figures.city_spaces:
            return "PR-builder-6"
        return "" if self.can_pay(s, player, building) else "PR-builder-1.price"

    def moves(self, s: State, player: Player) -> list[str]:
        moves, reach = [], self.reach(s, player)
        for building in self.by_cost:
            if building.cost > reach:
                break
            if not self.obstacle(s, player, building):
                moves.append(self.verb.move[building.id])
        moves.append(PASS)
        return moves

    def bill(self, s: State, player: Player, building: Building) -> dict[str, object]:
        """How a price comes about, for telling."""
        return {
            "building": building.id,
            "cost": building.cost,
            "quarries": self.quarry_discount(player, building),
            "limit": building.quarry_limit,
            "advantage": self.advantage(s, player),
            "price": self.price(s, player, building.id),
        }

    def why_not(self, s: State, words: list[str]) -> Refusal | None:
        match words:
            case ["build", name] | ["build", name, "bare"] if name in self.verb.move:
                player, building = s.player, self.figures.buildings[name]
                bare = "" if player.staffs("school") else "PR-round-4.bare"
                facts = {"coins": player.coins, "free": self.figures.city_spaces - player.city}
                obstacle = self.obstacle(s, player, building) or bare
                return self.verdict(
                    s, obstacle, size=building.size, **facts, **self.bill(s, player, building)
                )
        return super().why_not(s, words)

    def why_skipped(self, s: State, player: Player) -> str:
        return "PR-builder-6.skip" if player.city >= self.figures.city_spaces else "PR-builder-1.skip"

    def perform(self, s: State, player: Player, move: str) -> None:
        self.build(s, player, self.figures.buildings[self.verb.thing[move]])

    def build(self, s: State, player: Player, building: Building) -> None:
        schooled = player.staffs("school")
        s.market[building.id] -= 1
        s.log("PR-builder-1", player.name, 1, "buildings", building.id, "market", player.place)
        self.charge(s, player, building)
        player.add_building(building)
        if schooled:
            self.free_worker(s, player, building.id, "PR-builder-7", "PR-builder-8", "school")
        if player.city == self.figures.city_spaces:
            s.last_round = True
            s.tell("PR-builder-9", player.name, spaces=player.city)

    def charge(self, s: State, player: Player, building: Building) -> None:
        if s.ledger is not None:
            if self.advantage(s, player):
                s.tell("PR-builder-2", player.name, **self.bill(s, player, building))
            if quarries := player.staffs(QUARRY):
                s.tell("PR-builder-3", player.name, staffed=quarries, **self.bill(s, player, building))
        s.charge(player, self.price(s, player, building.id), "PR-builder-4", building.id)
