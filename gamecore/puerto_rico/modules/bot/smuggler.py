"""What the Smuggler could take, and so what the role is worth."""

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.puerto_rico.bot.growing import Worth
from gamecore.puerto_rico.modules.bot.common import ModuleTactics
from gamecore.puerto_rico.modules.smuggler import MOST_KEPT, RANSOM, SMUGGLER, captured, holder, surplus
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State


class SmugglerTactics(ModuleTactics):
    def loot(self, s: State, player: Player, left: float) -> list[Rating]:
        coin, rivals = self.coin(left), [other for other in s.players if other is not player]
        ratings: list[Rating] = []
        for ship in s.ships:
            if kept := min(MOST_KEPT, ship.load):
                worth = (0.65 * kept + 0.2 * self.prices[ship.good]) * (0.5 if s.last_round else 1)
                ratings.append(
                    (worth, f"raid {ship.size}", "smuggle-raid", {"good": ship.good, "count": kept})
                )
        if s.shop:
            ratings.append((float(len(s.shop)), "plunder", "smuggle-plunder", {"count": len(s.shop)}))
        if kept := min(MOST_KEPT, surplus(s), sum(player.slots.values()) - sum(player.staff.values())):
            ratings.append((kept * self.worker(left), "poach", "smuggle-poach", {"count": kept}))
        choosers = self.figures.roles_per_round - len({*s.taken, SMUGGLER})
        free = [role for role in s.roles if role not in s.taken and role != SMUGGLER]
        chosen = 0.7 * choosers / len(free)  # the others are loath to pay the ransom
        for role in free:
            played = getattr(self, f"weigh_{self.rules.roles[role].name}")(s, player, rivals, left)[0]
            worth = s.roles[role] * coin + chosen * RANSOM * coin + (1 - chosen) * played
            ratings.append((worth, f"capture {role}", "smuggle-capture", {"role": role}))
        return ratings

    def rate_smuggler(self, s: State) -> list[Rating]:
        return self.loot(s, s.player, self.rounds_left(s))

    def rate_poach(self, s: State) -> list[Rating]:
        return self.rate_placing(s, "place-free")

    def weigh_smuggler(self, s: State, player: Player, rivals: list[Player], left: float) -> Worth:
        return max([rating[0] for rating in self.loot(s, player, left)]), "role-smuggler", NO_FACTS

    def rate_role(self, s: State) -> list[Rating]:
        """A captured role pays a rival, and the Smuggler will have it played in any case."""
        share = 1 if holder(s) is s.player else 1 / (len(s.players) - 1)
        loss, held = 0.5 * share * RANSOM * self.coin(self.rounds_left(s)), f"role {captured(s)}"
        return [(worth - loss * (m == held), m, why, facts) for worth, m, why, facts in super().rate_role(s)]
