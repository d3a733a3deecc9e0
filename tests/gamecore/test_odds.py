"""The exact odds, against brute force through the engine itself."""

from collections import Counter
from fractions import Fraction

import pytest

import gamecore
from gamecore.port_royal import odds
from gamecore.port_royal.cards import CARDS, FIVE_PLAYER_EXPEDITION


def table(**position):
    return gamecore.from_position({"game": "port-royal", "players": 2, **position})


def endgame(deck, purses, discard, harbour, crew=()):
    """A table with only these cards in play: all the rest are out of the way."""
    game = table(players=[{"cards": list(crew)}, {}], harbour=harbour, drawn=True, options={"taxed-from": 10})
    game.state.deck, game.state.discard = list(deck), list(discard)
    for player, purse in zip(game.state.players, purses, strict=True):
        player.purse = list(purse)
    game.state.rules.discover.ask(game.state)
    return game


class Undecided(Exception):
    """The engine has reached for a card whose face has not been chosen yet."""


def brute_force(game, cards, repel, monkeypatch):
    """Play the real engine on every way in which the hidden cards may lie, one choice at a time.

    A hidden card is a `?` until it is turned up. Taking from a mixed pile consumes one of `choices`.
    """
    state_class, totals = type(game.state), Counter()

    def play(choices):
        twin, script = game.copy(), iter(choices)
        s, pool = twin.state, game.state.unseen()
        s.deck = ["?"] * len(s.deck)
        for player in s.players:
            player.purse = ["?"] * player.coins
        turning = []

        def choose(pile):
            card = next(script, None) if len(set(pile)) > 1 else pile[0]
            if card is None:
                raise Undecided(Counter(pile))
            pile.remove(card)
            return card

        def draw(_):
            if not s.deck:
                s.deck, s.discard = s.discard, []
            card = choose(s.deck)
            return choose(pool) if turning and turning.pop() and card == "?" else card

        monkeypatch.setattr(state_class, "draw", draw)
        most = len(s.rules.discover.colours(s))
        for drawn in range(cards + 1):
            events = []
            if drawn and "draw" in twin.legal_moves():
                turning.append(True)
                events += twin.play("draw")
            if s.pending:
                second = CARDS[s.pending].colour in s.rules.discover.colours(s)
                chase = repel == "always" or (repel == "duplicates" and second)
                events += twin.play("repel" if chase else "admit")
            if any(event.key == "ROY-discover-5" for event in events):
                return True, most
            most = len(s.rules.discover.colours(s))
        return False, most

    def explore(choices, chance):
        try:
            bust, most = play(choices)
        except Undecided as fork:
            for card, copies in fork.args[0].items():
                explore([*choices, card], chance * Fraction(copies, fork.args[0].total()))
        else:
            totals.update(bust=chance * bust, fourth=chance * (most >= 4), fifth=chance * (most >= 5))

    explore([], Fraction(1))
    monkeypatch.undo()
    return odds.Outlook(cards, totals["bust"], totals["fourth"], totals["fifth"])


THREE = ["blue-2s-3c", "red-3s-2c", "green-1s-1c"]
SMALL = ["blue-1s-1c", "yellow-1s-1c", "black-skull-3c", "tax-swords", "priest+priest", "yellow-4s-3c"]


def pending(card):
    game = endgame([card, *SMALL], [["red-6s-3c"], []], [], THREE, ["pirate-5"])
    game.play("draw")
    assert game.state.pending == card
    return game


SCENES = {
    "a whole deck": (lambda: table(players=[{"cards": ["pirate-5"]}, {}], harbour=THREE), 1),
    "a deck that lasts": (
        lambda: endgame(SMALL + ["priest"] * 3, [["red-6s-3c"], []], [], THREE, ["sailor-3"]),
        3,
    ),
    "a reshuffle": (lambda: endgame(SMALL[:2], [SMALL[2:4], []], SMALL[4:], THREE, ["sailor-3"]), 4),
    "an empty deck": (lambda: endgame([], [SMALL[:2], []], SMALL[2:], THREE), 3),
    "nothing left": (lambda: endgame([], [SMALL[:2], []], [], THREE), 2),
    "taxed coins come back": (
        lambda: endgame(
            ["tax-points"], [["red-6s-3c"] * 7 + ["black-2s-1c", "tax-swords"], ["priest"] * 10], [], THREE
        ),
        3,
    ),
    "a duplicate awaits": (lambda: pending("blue-2s-2c"), 2),
    "a new colour awaits": (lambda: pending("yellow-2s-2c"), 2),
}


@pytest.mark.parametrize("repel", odds.POLICIES)
@pytest.mark.parametrize("scene", SCENES)
def test_odds_agree_with_brute_force(scene, repel, monkeypatch):
    make, cards = SCENES[scene]
    game = make()
    expected = [brute_force(game, n, repel, monkeypatch) for n in range(1, cards + 1)]
    assert odds.outlook(game, cards, repel) == expected


def test_two_colours_and_no_sword():
    game = table(harbour=["blue-2s-3c", "red-skull-4c"])
    unseen = sum(card.copies for id, card in CARDS.items() if id != FIVE_PLAYER_EXPEDITION) - 2
    assert odds.bust(game) == Fraction(18, unseen)
    assert odds.colours(game, 4, within=1) == 0
    assert odds.colours(game, 4, within=2) == Fraction(30 * 20, unseen * (unseen - 1))


@pytest.mark.parametrize("scene", [name for name in SCENES if name != "nothing left"])
def test_threats_count_the_next_card(scene):
    game = SCENES[scene][0]()
    ships, among = odds.threats(game)
    assert Fraction(sum(ships.values()), among) == odds.bust(game)


def test_hidden_cards_tell_nothing():
    game = table(harbour=THREE, deck=["blue-5s-4c"])
    assert odds.outlook(game) == odds.outlook(game.redeal(seed=5))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: odds.bust(game, within=0), "from 1 to"),
        (lambda game: odds.bust(game, within=odds.MAX_CARDS + 1), "from 1 to"),
        (lambda game: odds.bust(game, repel="often"), "duplicates, always, never"),
        (lambda game: odds.colours(game, 3), "4 or 5"),
        (lambda game: odds.bust(game.playout()), "Discover"),
        (lambda game: odds.bust(gamecore.new("puerto-rico", players=3)), "Port Royal"),
    ],
)
def test_a_bad_question_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(table())
