"""Common misplays: each plays the game as someone would who holds one wrong belief."""

from gamecore.port_royal.cards import COLOURS, SHIP, Card
from gamecore.port_royal.discover import Discover
from gamecore.port_royal.ending import Ending
from gamecore.port_royal.expeditions import Expeditions
from gamecore.port_royal.persons import Persons
from gamecore.port_royal.printings import ExpeditionToWin
from gamecore.port_royal.setup import Setup
from gamecore.port_royal.state import Player, State
from gamecore.port_royal.tax import Tax
from gamecore.port_royal.trade import Trade
from gamecore.variants import misplay


class SwordsAreSpent(Discover):
    """Swords that have repelled a ship are gone until the player's next turn."""

    def begin(self, s: State, player: Player) -> None:
        s.notes.pop("spent_swords", None)
        super().begin(s, player)

    def swords(self, s: State, player: Player) -> int:
        return super().swords(s, player) - int(s.notes.get("spent_swords", 0))

    def repel(self, s: State, player: Player, ship: Card) -> None:
        s.notes["spent_swords"] = s.notes.get("spent_swords", 0) + ship.swords
        super().repel(s, player, ship)


class SpentSwordsAreNoted(Setup):
    def notes(self) -> list[str]:
        return [*super().notes(), "spent_swords"]


class MoreSwordsRepelAnyShip(Discover):
    """It takes more swords than the ship shows, and a skull ship shows none."""

    def repel_obstacle(self, s: State, player: Player, ship: Card) -> str:
        return "" if self.swords(s, player) > ship.swords else "ROY-discover-3.swords"


class BustClearsExpeditions(Discover):
    def bust(self, s: State) -> None:
        for card in s.expeditions:
            s.throw_away(card, "expeditions", "ROY-discover-5.discard")
        s.expeditions = []
        super().bust(s)


class BuyAllYouCan(Trade):
    def base_picks(self, s: State, player: Player) -> int:
        return max(1, len(s.harbour))


class PicksCountCards(Trade):
    def base_picks(self, s: State, player: Player) -> int:
        return self.figures.picks[min(len(s.harbour), len(COLOURS))] if player is s.active else 1


class FeeToBank(Trade):
    def obstacle(self, s: State, player: Player, card: Card) -> str:
        short = card.type == SHIP and player.coins < self.fee(s, player)
        return super().obstacle(s, player, card) or ("ROY-trade-3.ship" if short else "")

    def pay_fee(self, s: State, player: Player, fee: int) -> None:
        s.charge(player, fee, "ROY-trade-3.discarded")


class PowersOnlyWhenActive(Persons):
    def count(self, s: State, player: Player, kind: str) -> int:
        return super().count(s, player, kind) if player is s.active else 0


class CopiesDoNotStack(Persons):
    def count(self, s: State, player: Player, kind: str) -> int:
        return min(1, super().count(s, player, kind))


class TraderAnyShip(Persons):
    def trader_coins(self, s: State, player: Player, ship: Card) -> int:
        return sum(self.count(s, player, colour) for colour in COLOURS)


class JesterOnOwnBustOnly(Persons):
    def on_bust(self, s: State, player: Player) -> None:
        if player is s.active:
            super().on_bust(s, player)

    def on_empty_harbour(self, s: State, player: Player) -> None:
        """Nothing."""


class AdmiralRemembers(Persons):
    """The Admiral pays if the harbour held enough cards when the active player stopped."""

    def on_chance_to_take(self, s: State, player: Player) -> None:
        if player is s.active:
            s.notes["busy"] = super().harbour_is_busy(s)
        super().on_chance_to_take(s, player)

    def harbour_is_busy(self, s: State) -> bool:
        return bool(s.notes.get("busy"))


class TaxOnlyAbove(Tax):
    def due(self, player: Player) -> int:
        return super().due(player) if player.coins > self.figures.taxed_from else 0


class NoBonusInATie(Tax):
    def favoured(self, s: State, card: Card) -> list[Player]:
        favoured = super().favoured(s, card)
        return favoured if len(favoured) == 1 else []


class ClaimUsesAPick(Expeditions):
    def obstacle(self, s: State, player: Player) -> str:
        return super().obstacle(s, player) or ("" if s.notes.get("trading") and s.picks else "ROY-trade-1")

    def claim(self, s: State, player: Player, move: str) -> None:
        s.picks -= 1
        super().claim(s, player, move)


class ClaimsWaitForTrade(Trade):
    def begin(self, s: State) -> None:
        s.notes["trading"] = True
        super().begin(s)

    def next_player(self, s: State, player: Player) -> None:
        s.notes.pop("trading", None)
        super().next_player(s, player)


class CrewStays(Expeditions):
    def send(self, s: State, player: Player, person: Card) -> None:
        """Nothing."""


class FirstToTwelveWins(Trade):
    def go_on(self, s: State, player: Player) -> None:
        if s.rules.ending.finishers(s):
            s.rules.ending.end_turn(s)
        else:
            super().go_on(s, player)


class StopAtOnce(Ending):
    def stops_now(self, s: State) -> bool:
        return True


class EveryoneGetsALastTurn(Ending):
    def stops_now(self, s: State) -> bool:
        return bool(s.active.seat == s.notes.setdefault("last_seat", (s.active.seat - 1) % len(s.players)))


class LastSeatIsNoted(Setup):
    def notes(self) -> list[str]:
        return [*super().notes(), "last_seat"]


MISPLAYS = (
    misplay("swords-are-spent", "ROY-discover-3", SwordsAreSpent, SpentSwordsAreNoted),
    misplay("repel-any-ship", "ROY-discover-3", MoreSwordsRepelAnyShip),
    misplay("bust-clears-everything", "ROY-discover-5", BustClearsExpeditions),
    misplay("buy-all-you-can", "ROY-trade-1", BuyAllYouCan),
    misplay("picks-count-cards", "ROY-trade-1", PicksCountCards),
    misplay("fee-to-bank", "ROY-trade-3", FeeToBank),
    misplay("powers-only-when-active", "ROY-trade-4", PowersOnlyWhenActive),
    misplay("copies-do-not-stack", "ROY-person-2", CopiesDoNotStack),
    misplay("trader-any-ship", "ROY-person-1", TraderAnyShip),
    misplay("jester-half-rule", "ROY-person-4", JesterOnOwnBustOnly),
    misplay("admiral-timing", "ROY-person-3", AdmiralRemembers),
    misplay("tax-threshold", "ROY-discover-7", TaxOnlyAbove),
    misplay("tax-bonus-ties", "ROY-discover-7", NoBonusInATie),
    misplay("expedition-uses-a-pick", "ROY-expedition-2", ClaimUsesAPick, ClaimsWaitForTrade),
    misplay("expedition-keeps-crew", "ROY-expedition-1", CrewStays),
    misplay("first-to-twelve-wins", "ROY-end-1", FirstToTwelveWins, StopAtOnce),
    misplay("everyone-gets-last-turn", "ROY-end-1", EveryoneGetsALastTurn, LastSeatIsNoted),
    misplay("expedition-needed-to-win", "ROY-end-3", ExpeditionToWin),
)
