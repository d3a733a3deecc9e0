"""What to do with goods: which extra one to take, and what to sell, load and keep."""

from gamecore.bots.tactics import NO_FACTS, Rating
from gamecore.core import PASS
from gamecore.puerto_rico.bot.growing import Growing
from gamecore.puerto_rico.captain import WHARF
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State
from gamecore.puerto_rico.storage import read_keep
from gamecore.puerto_rico.trader import MARKET_COINS


class Goods(Growing):
    def rate_craftsman(self, s: State) -> list[Rating]:
        goods, ratings = self.rules.craftsman.verb.thing, []
        for move in s.legal:
            if good := goods.get(move):
                ship = self.rules.captain.carrier(s, good)
                room = ship.size - ship.load if ship else 0
                if room > s.player.goods[good]:
                    ratings.append((2.3, move, "extra-ship", {"good": good}))
                else:
                    ratings.append((1 + 0.14 * self.prices[good], move, "extra-good", {"good": good}))
        return ratings

    def takings(self, player: Player, good: str) -> int:
        """What a sale pays, the chooser's coin aside."""
        return self.prices[good] + sum([MARKET_COINS.get(m, 0) for m in self.rules.trader.markets(player)])

    def rate_trader(self, s: State) -> list[Rating]:
        player, trader, coin = s.player, self.rules.trader, self.coin(self.rounds_left(s))
        ratings: list[Rating] = [(0.59, PASS, "sell-pass", NO_FACTS)]
        for move in s.legal:
            if good := trader.verb.thing.get(move):
                coins = self.takings(player, good) + trader.advantage(s, player)
                ratings.append((2 * coins * coin - 0.13, move, "sell-good", {"good": good, "coins": coins}))
        return ratings

    def rate_captain(self, s: State) -> list[Rating]:
        player, cargo = s.player, self.rules.captain.cargo
        rivals = [other for other in s.players if other is not player]
        ratings: list[Rating] = [(0.0, PASS, "ship-pass", NO_FACTS)]
        for move in s.legal:
            if move in cargo:
                good, index = cargo[move]
                ship, held = s.ships[index], player.goods[good]
                room, theirs = ship.size - ship.load, sum([other.goods[good] for other in rivals])
                count = min(held, room)
                facts = {"good": good, "count": count}
                if not ship.load:  # claim it now, but leave little room for the others
                    worth = count + 1.4 - 0.54 * min(theirs, room - count) - 0.15 * self.prices[good]
                    ratings.append((worth + 2, move, "ship-claim" if theirs else "ship-block", facts))
                elif theirs + held > room and theirs:
                    ratings.append((count + 2.6, move, "ship-race", facts))
                else:
                    ratings.append((1 + 0.34 * count, move, "ship-load", facts))
            elif move.endswith(f" {WHARF}") and (good := move.split()[1]) in player.goods:
                count = player.goods[good]  # last, for what the cargo ships will not take
                ratings.append((0.51 * count, move, "ship-wharf", {"good": good, "count": count}))
        return ratings

    def rate_storage(self, s: State) -> list[Rating]:
        ratings: list[Rating] = []
        for move in s.legal:
            if kept := read_keep(move):
                worth = sum(
                    [2 * n + 0.51 * self.prices[good] * (good not in s.shop) for good, n in kept.items()]
                )
                count = sum(kept.values())
                ratings.append((worth, move, "keep-many" if count > 1 else "keep-one", {"count": count}))
        return ratings

    def loadable(self, s: State, player: Player) -> tuple[int, int]:
        """The barrels and the loads that the player could ship, if nobody else took the room."""
        barrels = loads = 0
        homeless = []
        for good, held in player.goods.items():
            if held:
                ship = self.rules.captain.carrier(s, good)
                if ship is None:
                    homeless.append(held)
                elif ship.load < ship.size:
                    barrels += min(held, ship.size - ship.load)
                    loads += 1
        if homeless:
            empty = sorted([ship.size for ship in s.ships if not ship.load], reverse=True)
            for held, size in zip(sorted(homeless, reverse=True), empty, strict=False):
                barrels += min(held, size)
                loads += 1
        if player.staffs(WHARF) and (rest := sum(player.goods.values()) - barrels):
            return barrels + min(rest, max(player.goods.values())), loads + 1
        return barrels, loads
