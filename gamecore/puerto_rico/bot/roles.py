"""Choosing a role: what it does for the chooser, less what it does for the others, plus the coins on it."""

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.puerto_rico.bot.goods import Goods
from gamecore.puerto_rico.bot.growing import Worth
from gamecore.puerto_rico.pieces import GOODS, QUARRY
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

IDLE: Worth = (0.0, "role-idle", NO_FACTS)


class PuertoRicoTactics(Goods):
    """A role is weighed by the method `weigh_<its phase>`, if there is one."""

    def rate_role(self, s: State) -> list[Rating]:
        left, player, roles = self.rounds_left(s), s.player, self.rules.round.verb.thing
        coin, rivals = self.coin(left), [other for other in s.players if other is not player]
        ratings: list[Rating] = []
        for move in s.legal:
            if role := roles.get(move):
                weigh = getattr(self, f"weigh_{self.rules.roles[role].name}", None)
                worth, why, facts = weigh(s, player, rivals, left) if weigh else IDLE
                coins = s.roles.get(role, 0)
                if coins and coins * coin > 2 * worth:
                    why = "role-coins"
                ratings.append((worth + coins * coin, move, why, {"role": role, "tile": coins, **facts}))
        return ratings

    def weigh_adventurer(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        return self.coin(left), "role-adventurer", NO_FACTS

    def weigh_planter(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        if len(player.land) >= self.figures.land_spaces:
            return -0.57, "role-idle", NO_FACTS
        tiles = [*s.offer, QUARRY] if s.supply[QUARRY] else s.offer
        worth, land = max([(self.tile_worth(s, player, t, left)[0], t) for t in tiles], default=(0.0, ""))
        return (0.18 * worth, "role-planter", {"land": land}) if land else IDLE

    def weigh_recruiter(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        empty, share = self.vacancies(player), s.register / len(s.players)
        if left < 3:
            for building in player.buildings:
                if not player.staffs(building) and (bonus := self.rules.scoring.bonus(player, building)[1]):
                    return bonus / (1 + left), "role-bonus", {"building": building, "bonus": bonus}
        theirs = sum([max(0, min(self.vacancies(other), share)) for other in rivals]) / len(rivals)
        worth = (max(0, min(empty, share + 1)) - 0.49 * theirs) * (0.21 + 0.062 * left)
        return (worth, "role-recruiter", {"empty": empty}) if empty > 0 else (worth, "role-idle", NO_FACTS)

    def weigh_builder(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        builder, coin, potential = self.rules.builder, self.coin(left), self.potential(player)
        space, most, choice = self.figures.city_spaces - player.city, 0.0, ""
        reach = player.coins + player.staffs(QUARRY) + 1
        for building in builder.by_cost:
            if building.cost > reach:
                break
            if building.id not in player.slots and s.market.get(building.id) and building.size <= space:
                price = max(0, building.cost - builder.quarry_discount(player, building) - 1)
                if price <= player.coins:
                    use = self.building_worth(s, player, building, left, potential)[0]
                    if (worth := building.points + use - price * coin) > most:
                        most, choice = worth, building.id
        theirs = sum([min(10, other.coins + other.staffs(QUARRY)) for other in rivals]) / len(rivals)
        if not choice:
            return -0.098 * theirs, "role-idle", NO_FACTS
        urgency = 0.14 + 0.42 / (1 + left)
        return 0.74 * coin + urgency * (most - 0.22 * theirs), "role-builder", {"building": choice}

    def harvest(self, s: State, player: Player) -> tuple[float, int]:
        """What producing now would be worth to a player, and its barrels."""
        worth, barrels, kinds = 0.0, 0, 0
        for good in GOODS:
            if good in player.staff and (n := min(self.rules.craftsman.output(player, good), s.supply[good])):
                worth += 0.49 * n + (0.0 if player.goods[good] else 0.3 * self.prices[good])
                barrels += n
                kinds += 1
        return worth + (0.65 * max(0, kinds - 1) if player.staffs("factory") else 0), barrels

    def weigh_craftsman(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        mine, barrels = self.harvest(s, player)
        theirs = [self.harvest(s, other) for other in rivals]
        lead = mine - sum([worth for worth, _ in theirs]) / len(rivals)
        if not barrels:
            return 0.46 * lead, "role-idle", NO_FACTS
        facts = {"barrels": barrels, "theirs": max([n for _, n in theirs])}
        return (0.73 + 0.42 * lead) * (0.33 if s.last_round else 1), "role-craftsman", facts

    def best_sale(self, s: State, player: Player) -> tuple[int, str]:
        best = (0, "")
        for good, held in player.goods.items():
            if held and not self.rules.trader.obstacle(s, player, good):
                best = max(best, (self.takings(player, good), good))
        return best

    def weigh_trader(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        coins, good = self.best_sale(s, player)
        theirs = sum([self.best_sale(s, other)[0] for other in rivals]) / len(rivals)
        if not good:
            return -0.48 * theirs * self.coin(left), "role-idle", NO_FACTS
        return (0.75 * coins + 0.65 - 0.29 * theirs) * self.coin(left), "role-trader", {"good": good}

    def weigh_captain(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        barrels, loads = self.loadable(s, player)
        theirs = 0.0
        for other in rivals:
            their_barrels, their_loads = self.loadable(s, other)
            theirs += their_barrels + their_loads * other.staffs("harbor")
        lead = barrels + loads * player.staffs("harbor") - 0.4 * theirs / len(rivals)
        urgency = 0.36 + 0.51 / (1 + left)
        if not barrels:
            return urgency * lead, "role-idle", NO_FACTS
        unsold = 0.17 * self.best_sale(s, player)[0] * self.coin(left)
        return 0.9 + urgency * lead - unsold, "role-captain", {"barrels": barrels}
