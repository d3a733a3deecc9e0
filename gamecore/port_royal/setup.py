"""Positions, read and written. A new game is the position in which everything is left out."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from gamecore.errors import PositionError
from gamecore.port_royal.cards import CARDS, EXPEDITION, PERSON, SHIP, Figures
from gamecore.port_royal.state import ID, Player, State
from gamecore.reading import Reader, check_mover, left_over

if TYPE_CHECKING:
    from gamecore.port_royal.rules import Rules

read = Reader(ID)
Given = dict[str, Any]
KEYS = ["game", "seed", "shuffles", "round", "phase", "to_move", "players", "options"]
KEYS += ["active", "harbour", "drawn", "pending", "picks", "expeditions", "deck", "discard"]
PLAYER_KEYS = ["name", "coins", "cards", "purse"]


class Setup:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def keys(self) -> list[str]:
        return [*KEYS, *self.notes()]

    def notes(self) -> list[str]:
        """The numbers that variants keep in `State.notes`, and that a position must therefore hold."""
        return []

    def read(self, rules: "Rules", given: Given, entries: Given) -> State:
        players = [Player(name, seat, f"player:{seat}") for seat, name in enumerate(entries)]
        coins = [self.read_player(p, read.mapping(entries[p.name], p.name, PLAYER_KEYS)) for p in players]
        s = State(rules, list(entries), players, read.seed(given.get("seed")))
        s.shuffles = read.count(given.get("shuffles"), "shuffles", 0)
        s.round = read.count(given.get("round"), "round", 1, low=1)
        s.active = players[read.seat(given.get("active"), "active", s.names)]
        s.notes = {key: read.count(given[key], key, 0) for key in self.notes() if given.get(key) is not None}
        self.read_table(s, given)
        self.deal(s, coins)
        self.resume(s, given)
        check_mover(given.get("to_move"), s.player.name if s.legal else None, s.names)
        return s

    def cards(self, value: object, where: str, *types: str) -> list[str]:
        """A list of cards in play, of these types if any are named."""
        cards = read.names(value, where, CARDS)
        for id in cards:
            if id not in self.figures.cards:
                raise PositionError("not-in-play", where=where, value=id)
            if types and CARDS[id].type not in types:
                raise PositionError("wrong-place", where=where, value=id)
        return cards

    def read_player(self, player: Player, given: Given) -> int:
        """Returns the player's coins. `purse` may say which cards they are, but `coins` has the last word."""
        for id in self.cards(given.get("cards"), f"{player.name}.cards", PERSON, EXPEDITION):
            player.add(self.figures.cards[id])
        purse = self.cards(given.get("purse"), f"{player.name}.purse")
        coins = read.count(given.get("coins"), f"{player.name}.coins", len(purse) or self.figures.coins)
        player.purse = purse[:coins]
        return coins

    def read_table(self, s: State, given: Given) -> None:
        s.harbour = self.cards(given.get("harbour"), "harbour", SHIP, PERSON)
        s.drawn = read.flag(given.get("drawn"), "drawn", bool(s.harbour))
        s.expeditions = self.cards(given.get("expeditions"), "expeditions", EXPEDITION)
        s.deck = self.cards(given.get("deck"), "deck")
        s.discard = self.cards(given.get("discard"), "discard")
        if given.get("expeditions") is None:
            s.expeditions = [id for id in self.figures.first_expeditions if id not in self.listed(s)]
        colours = s.rules.discover.colours(s)
        for colour in colours:
            if colours.count(colour) > 1:
                raise PositionError("two-of-a-colour", value=colour)

    def listed(self, s: State) -> Counter[str]:
        held = [id for player in s.players for id in (*player.cards, *player.purse)]
        return Counter([*held, *s.harbour, *s.expeditions, *s.deck, *s.discard])

    def deal(self, s: State, coins: list[int]) -> None:
        """The cards that are not listed are shuffled, become the coins, and then go under the deck."""
        listed = self.listed(s)
        rest = [
            id
            for id, card in self.figures.cards.items()
            for _ in range(left_over(card.copies, listed[id], id))
        ]
        owed = [count - player.coins for player, count in zip(s.players, coins, strict=True)]
        if sum(owed) > len(rest):
            raise PositionError("too-few-cards", count=sum(owed), limit=len(rest))
        rest = s.shuffle(rest) if rest else rest
        for player, count in zip(s.players, owed, strict=True):
            player.purse += [rest.pop(0) for _ in range(count)]
        s.deck += rest

    def resume(self, s: State, given: Given) -> None:
        """Only a moment in Discover with no ship awaiting a decision, or the end, can be taken up."""
        stated = "discover" if given.get("phase") is None else given["phase"]
        phase = read.name(stated, "phase", ["discover", "trade", "over"])
        if phase == "trade" or given.get("pending") or given.get("picks"):
            raise PositionError("mid-phase", value="pending" if given.get("pending") else "trade")
        if phase == "discover":
            s.rules.discover.ask(s)

    def write(self, s: State) -> Given:
        return {
            "game": ID,
            "seed": s.seed,
            "shuffles": s.shuffles,
            "round": s.round,
            "phase": s.phase.name,
            "to_move": s.player.name if s.legal else None,
            "active": s.active.name,
            "players": [
                {"name": p.name, "coins": p.coins, "cards": p.cards.copy(), "purse": p.purse.copy()}
                for p in s.players
            ],
            "harbour": s.harbour.copy(),
            "drawn": s.drawn,
            "pending": s.pending or None,
            "picks": s.picks if s.phase is s.rules.trade else None,
            "expeditions": s.expeditions.copy(),
            "deck": s.deck.copy(),
            "discard": s.discard.copy(),
            "options": {"expedition-to-win": False, **s.rules.options()},
            **{key: s.notes[key] for key in self.notes() if key in s.notes},
        }

    def log(self, s: State) -> None:
        for player in s.players:
            s.log("ROY-setup-3", player.name, player.coins, "coins", "", "deck", player.place)
        for id in s.expeditions:
            s.log("ROY-setup-2", "", 1, "cards", id, "deck", "expeditions")
