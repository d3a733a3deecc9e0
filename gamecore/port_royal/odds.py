"""Exact odds of Discover, as fractions, from what the players can see.

The deck and everyone's coins are one pool of unseen cards, each as likely as any other to come next. Nothing
is remembered of the piles as they were before an earlier reshuffle. A deck that runs out while the player
draws on is made anew from the discards, as in the game, with the coins that taxes move on the way.

Every card turned up counts as one, taxes and expeditions too. The player claims no expedition meanwhile, and
repels as `repel` says: `duplicates` (only a ship that would bust), `always` (whenever possible) or `never`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gamecore.game import Game
from gamecore.port_royal.cards import COLOURS, SHIP, TAX, Card
from gamecore.port_royal.state import ID, State

__all__ = ["Outlook", "Threats", "bust", "colours", "outlook", "threats"]

MAX_CARDS = 10
POLICIES = ("duplicates", "always", "never")


class Threats(NamedTuple):
    """The next card is one of `among`, and these `ships` (with their copies) would bust."""

    ships: dict[str, int]
    among: int


class Outlook(NamedTuple):
    """The chances of having bust, and of having reached four or five colours, within so many `cards`."""

    cards: int
    bust: Fraction
    fourth: Fraction
    fifth: Fraction


def bust(game: Game, within: int = 1, repel: str = "duplicates") -> Fraction:
    """The chance of a bust for a player who turns up `within` more cards."""
    return outlook(game, within, repel)[-1].bust


def colours(game: Game, count: int, within: int = 1, repel: str = "duplicates") -> Fraction:
    """The chance that the harbour shows 4 or 5 colours within so many cards, before any bust."""
    if count not in (4, 5):
        raise ValueError(f"count must be 4 or 5, not {count!r}")
    last = outlook(game, within, repel)[-1]
    return last.fourth if count == 4 else last.fifth


def threats(game: Game, repel: str = "duplicates") -> Threats:
    """The cards behind `bust(game)`. A ship that awaits a decision is dealt with first."""
    turn = _Turn(game, repel)
    s, present = turn.s, turn.s.rules.discover.colours(turn.s)
    discard = s.discard.copy()
    if s.pending:
        ship = turn.cards[s.pending]
        if turn.letter(ship, present) == AWAY:
            discard.append(ship.id)
        else:
            present.append(ship.colour)
    pool = s.unseen() if s.deck else sorted(discard)
    deadly = Counter(id for id in pool if turn.letter(turn.cards[id], present) == BUST)
    return Threats(dict(deadly), len(pool))


def outlook(game: Game, cards: int = 6, repel: str = "duplicates") -> list[Outlook]:
    """One `Outlook` for each of the next cards."""
    if isinstance(cards, bool) or not isinstance(cards, int) or not 1 <= cards <= MAX_CARDS:
        raise ValueError(f"the number of cards must be a whole number from 1 to {MAX_CARDS}, not {cards!r}")
    turn = _Turn(game, repel)
    tables = {turn.ready(turn.opening(), cards): Fraction(1)}
    found = []
    for drawn in range(1, cards + 1):
        left = cards - drawn
        after: dict[_Table, Fraction] = defaultdict(Fraction)
        for table, chance in tables.items():
            for following, share in turn.draw(table):
                after[turn.ready(following, left) if left else following.outcome()] += chance * share
        tables = after
        ends: dict[_Table, Fraction] = defaultdict(Fraction)
        for table, chance in tables.items():
            ends[table.outcome()] += chance
        lost = sum((chance for end, chance in ends.items() if end.bust), Fraction())
        fourth, fifth = (sum((p for end, p in ends.items() if end.colours >= n), Fraction()) for n in (4, 5))
        found.append(Outlook(drawn, lost, fourth, fifth))
    return found


# Cards that act alike share a letter, and a pile is a sorted string of them: so alike futures are added up.
STAYS, AWAY, BUST = ".", "-", "!"  # lies on the table; goes to the discards; ends the turn
NEW = "ABCDE"  # a ship of a colour not yet in the harbour; in lower case if a second one could be repelled
TAXES = {"tax-swords": "s", "tax-points": "t"}
HARMLESS = str.maketrans(dict.fromkeys([AWAY, *TAXES.values()], STAYS))
HIDDEN = 0x100  # `chr(HIDDEN + n)` is a card that is still face down, out of `pools[n]`


class _Table(NamedTuple):
    colours: int
    bust: bool = False
    pools: tuple[str, ...] = ()  # the unseen cards now, and then the cards of each reshuffle
    deck: int = 0  # cards left, out of the last pool
    discard: str = ""
    purses: tuple[str, ...] = ()  # none if the deck is sure to last: then discards and coins do not matter

    def outcome(self) -> "_Table":
        return _Table(self.colours, self.bust)

    def refilled(self) -> "_Table":
        if self.deck or not self.discard:
            return self
        return self._replace(pools=(*self.pools, self.discard), deck=len(self.discard), discard="")

    def discarding(self, letters: str) -> "_Table":
        return self._replace(discard=_pile(self.discard + letters)) if self.purses else self


class _Turn:
    """The rest of the active player's Discover phase."""

    def __init__(self, game: Game, repel: str) -> None:
        if game.id != ID or game.phase != "discover":
            raise ValueError(f"odds need Port Royal's Discover phase, not {game.id} in phase {game.phase!r}")
        if repel not in POLICIES:
            raise ValueError(f"repel must be one of {', '.join(POLICIES)}, not {repel!r}")
        self.s: State = game.state
        self.cards = self.s.rules.figures.cards
        self.repel = repel
        self.taxes = {letter: self.cards[id] for id, letter in TAXES.items()}
        self.tax_cards = sum(card.copies for card in self.taxes.values())
        favoured = self.s.rules.tax.favoured
        self.largest_bonus = max(card.coins * len(favoured(self.s, card)) for card in self.taxes.values())

    def letter(self, card: Card, present: list[str]) -> str:
        if card.type != SHIP:
            return TAXES[card.id] if card.type == TAX else STAYS
        s = self.s
        repellable = self.repel != "never" and not s.rules.discover.repel_obstacle(s, s.active, card)
        if card.colour in present:
            return AWAY if repellable else BUST
        if repellable and self.repel == "always":
            return AWAY
        letter = NEW[COLOURS.index(card.colour)]
        return letter.lower() if repellable else letter

    def opening(self) -> _Table:
        s, present = self.s, self.s.rules.discover.colours(self.s)
        letters = {id: self.letter(card, present) for id, card in self.cards.items()}
        pool, discard = (_pile("".join([letters[id] for id in ids])) for ids in (s.unseen(), s.discard))
        purses = tuple(chr(HIDDEN) * player.coins for player in s.players)
        table = _Table(len(present), False, (pool,), len(s.deck), discard, purses)
        return self.place(table, letters[s.pending]) if s.pending else table

    def ready(self, table: _Table, cards: int) -> _Table:
        """The table with a deck to draw from, and without whatever cannot matter within so many cards."""
        table = table.refilled()
        if not table.purses or table.deck < cards + min(cards - 1, self.tax_cards) * self.largest_bonus:
            return table
        mixed = any(ord(letter) >= HIDDEN for letter in table.pools[-1])
        pools = tuple(_pile(pool.translate(HARMLESS)) for pool in table.pools[0 if mixed else -1 :])
        return _Table(table.colours, False, pools, cards)

    def draw(self, table: _Table) -> Iterator[tuple[_Table, Fraction]]:
        """Each table that one more card may lead to, and its chance."""
        if not table.deck:  # bust, or nothing left to draw
            yield table, Fraction(1)
            return
        for letter, pools, share in _reveal(table.pools, len(table.pools) - 1):
            yield self.place(table._replace(pools=pools, deck=table.deck - 1), letter), share

    def place(self, table: _Table, letter: str) -> _Table:
        if letter == STAYS:
            return table
        if letter == AWAY:
            return table.discarding(AWAY)
        if letter == BUST:
            return _Table(table.colours, bust=True)
        if letter in self.taxes:
            return self.levy(table, self.taxes[letter]).discarding(letter)
        seconds = str.maketrans({letter.upper(): BUST, letter.lower(): AWAY if table.purses else STAYS})
        pools = tuple(_pile(pool.translate(seconds)) for pool in table.pools)
        discard = _pile(table.discard.translate(seconds))
        return table._replace(colours=table.colours + 1, pools=pools, discard=discard)

    def levy(self, table: _Table, card: Card) -> _Table:
        """A tax changes the odds only by the cards that it moves, face down, as coins."""
        s, purses = self.s, list(table.purses)
        for player in s.players:
            payer = player.copy()
            payer.purse = list(purses[player.seat])
            if due := s.rules.tax.due(payer):
                table = table.discarding(purses[player.seat][-due:])
                purses[player.seat] = purses[player.seat][:-due]
        for player in s.rules.tax.favoured(s, card):
            for _ in range(card.coins):
                table = table.refilled()
                if table.deck:
                    table = table._replace(deck=table.deck - 1)
                    purses[player.seat] += chr(HIDDEN + len(table.pools) - 1)
        return table._replace(purses=tuple(purses))


def _pile(letters: str) -> str:
    return "".join(sorted(letters))


def _reveal(pools: tuple[str, ...], n: int) -> Iterator[tuple[str, tuple[str, ...], Fraction]]:
    """Each letter that a card out of `pools[n]` may turn out to be, the pools without it, and its chance."""
    for letter, copies in Counter(pools[n]).items():
        left = (*pools[:n], pools[n].replace(letter, "", 1), *pools[n + 1 :])
        share = Fraction(copies, len(pools[n]))
        if ord(letter) < HIDDEN:
            yield letter, left, share
        else:
            for inner, rest, part in _reveal(left, ord(letter) - HIDDEN):
                yield inner, rest, share * part
