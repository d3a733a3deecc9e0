"""The bots play legally under all rules, see nothing hidden, and can say why."""

import dataclasses
import re

import pytest

import gamecore
from gamecore import bots
from gamecore.bots.tactics import NO_FACTS, Tactics, tactics
from gamecore.game import Game
from gamecore.puerto_rico.bot import PuertoRicoTactics
from gamecore.text import LANGUAGES, catalogue
from gamecore.variants import LISTED, Variant


def variants():
    for game in gamecore.games():
        known = gamecore.definition(game)
        lists = {kind: key for key, kind in LISTED.items()}
        for v in known.variants:
            yield pytest.param(game, {lists[v.kind]: [v.id]} if v.kind in lists else {v.id: True}, id=v.id)
        for s in known.settings:
            for value in (s.low, s.high):
                yield pytest.param(
                    game, {s.id: {s.keys[0]: value} if s.keys else value}, id=f"{s.id}-{value}"
                )
        if modules := [v.id for v in known.of_kind("module")]:
            yield pytest.param(game, {"modules": modules}, id="all-modules")


def moments(game, seed=0):
    """The game at each move of greedy play."""
    bot = bots.get("greedy", seed)
    while not game.over:
        yield game
        assert len(game.moves) < 3000
        game.push(bot(game))


def rico(first, *others, **table):
    return gamecore.from_position({"game": "puerto-rico", "players": [first, *(others or [{}, {}])], **table})


def royal(first, second=None, **table):
    return gamecore.from_position({"game": "port-royal", "players": [first, second or {}], **table})


@pytest.mark.parametrize(("game_id", "options"), list(variants()))
def test_bots_play_legally_and_give_reasons_under_every_variant(game_id, options):
    seed = len(str(options))
    told = set()
    for game in moments(gamecore.new(game_id, 2 + seed % 4, seed, options), seed):
        advice = bots.hint(game, "strong" if len(game.moves) % 250 == seed else "greedy", seed)
        assert advice.move in game.legal_moves()
        if advice.reason not in told:
            told.add(advice.reason)
            assert len({advice.text(lang) for lang in LANGUAGES}) == len(LANGUAGES)
    assert game.over


@pytest.mark.parametrize("game_id", gamecore.games())
def test_every_reason_can_be_said_in_every_language(game_id):
    said = {}
    for seed in range(12):
        for game in moments(gamecore.new(game_id, 2 + seed % 4, seed), seed):
            for _, move, why, facts in tactics(game).ratings(game.state):
                said.setdefault(why, bots.Advice(game_id, move, why, facts, instead=move))
    assert len(said) > 20
    assert all(catalogue(game_id, "reasons*").has("en", why) for why in said)
    for advice in said.values():
        assert not re.search("[A-Za-z]{2}", advice.text("ko"))
        assert advice.text("fr") != advice.text("en")


@pytest.mark.parametrize("game_id", gamecore.games())
@pytest.mark.parametrize("name", bots.NAMES)
def test_changing_what_is_hidden_changes_no_move(game_id, name):
    tried = 0
    for game in moments(gamecore.new(game_id, 3, 5)):
        if len(game.legal_moves()) > 1 and len(game.moves) % (17 if name == "strong" else 2) == 0:
            twin, before = game.redeal(len(game.moves)), game.position()
            assert twin.position() != before
            assert bots.get(name, 3)(twin) == bots.get(name, 3)(game)
            assert game.position() == before
            tried += 1
    assert tried > 5


@pytest.mark.parametrize("name", ["greedy", "strong"])
def test_a_bot_does_not_know_that_the_next_card_busts(name):
    harbour = ["blue-1s-1c", "sailor-3"]
    games = [royal({}, harbour=harbour, deck=[top]) for top in ("blue-5s-4c", "red-skull-4c", "priest")]
    for seed in range(3):
        assert len({bots.get(name, seed)(game) for game in games}) == 1


@pytest.mark.parametrize("name", ["greedy", "strong"])
def test_bots_find_the_obvious_move(name):
    bot = bots.get(name)
    game = royal({"cards": ["sailor-3"]}, harbour=["blue-5s-4c"], deck=["blue-1s-1c"])
    game.play("draw")
    assert bot(game) == "repel"
    game = rico({"goods": {"coffee": 1, "fruit": 1}})
    game.play("role trader")
    assert bot(game) == "sell coffee"
    assert bot(rico({"goods": {"corn": 6}}, last_round=True)) == "role captain"


def test_strong_finds_the_win_that_greedy_misses():
    """C makes the game's last choice. Shipping looks richest, but lets A ship more."""
    rivals = {"coins": 0, "goods": {"corn": 4}}, {"coins": 0}
    game = rico(
        *rivals,
        {"coins": 0, "points": 1, "goods": {"sugar": 1}},
        taken=["builder", "trader"],
        last_round=True,
    )
    assert bots.get("greedy")(game) == "role captain"
    advice = bots.hint(game, "strong")
    assert advice.instead == "role captain" and "Choose the Captain" in advice.text("en")
    for move, winner in ((advice.move, "C"), (advice.instead, "A")):
        line = game.copy()
        line.play(move)
        assert line.playout().winners() == [winner]


def test_a_reason_has_the_numbers_of_the_position():
    game = rico({"goods": {"coffee": 1}, "buildings": ["small-market*"]})
    game.play("role trader")
    assert bots.hint(game).text("en") == "This sale brings you 6\u00a0coins."


def test_the_risk_that_greedy_quotes_is_the_exact_one():
    from gamecore.port_royal import odds

    quoted = 0
    for game in moments(gamecore.new("port-royal", 3, 2)):
        if risk := bots.hint(game).facts.get("risk"):
            assert risk == max(1, round(100 * float(odds.bust(game))))
            quoted += 1
    assert quoted > 20


def test_a_variant_teaches_the_bots_through_its_parts():
    class Pious(PuertoRicoTactics):
        def weigh_captain(self, s, player, rivals, left):
            return 99.0, "role-idle", NO_FACTS

    base = gamecore.definition("puerto-rico")
    bent = dataclasses.replace(base, variants=(Variant("pious", "house", "PR-round-1", (Pious,)),))
    for on in (True, False):
        game = Game(bent.load({"players": 3, "options": {"pious": on}}))
        assert (bots.get("greedy")(game) == "role captain") == on


def test_a_phase_that_the_tactics_do_not_know_gets_a_legal_move():
    game = gamecore.new("puerto-rico", 3, 1)
    clueless = Tactics(game.rules)
    assert clueless.choose(game.state, 0) == "role planter"
    game.play("role planter")
    assert clueless.choose(game.state, 0) == "pass"


def test_clear_errors():
    with pytest.raises(ValueError, match="Did you mean “greedy”"):
        bots.get("gredy")
    with pytest.raises(ValueError, match="seed"):
        bots.get("greedy", seed="x")
    for name in bots.NAMES:
        with pytest.raises(gamecore.IllegalMove, match="game is over"):
            bots.get(name)(gamecore.new("port-royal", 2, 1).playout())


@pytest.mark.parametrize("name", ["greedy", "strong"])
def test_changing_the_others_chips_changes_no_move(name):
    end, moves = gamecore.new("puerto-rico", 3, seed=2).playout(2), []
    for moment in [n for n, move in enumerate(end.moves) if move.startswith("role")][-12::2]:
        position = end.at(moment).position()
        rivals = [player for player in position["players"] if player["name"] != position["to_move"]]
        hidden = sum(player["points"] for player in rivals)
        for split in ((0, hidden), (hidden, 0), (0, 0)):
            rivals[0]["points"], rivals[1]["points"] = split
            game = gamecore.from_position(position)
            moves.append((gamecore.bots.get(name, seed=1)(game), [p.points for p in game.seen.players]))
    assert moves[0::3] == moves[1::3] == moves[2::3]


def test_chips_won_in_sight_are_counted():
    game = gamecore.new("puerto-rico", 3, seed=2).playout(2).at(-20)
    assert [player.points for player in game.seen.players] == [
        p["points"] for p in game.position()["players"]
    ]


@pytest.mark.parametrize("modules", [[], ["new-buildings", "citizens"]])
def test_the_coins_that_greedy_quotes_for_a_sale_are_those_that_it_pays(modules):
    seat = {
        "goods": {"coffee": 1},
        "buildings": ["small-market*", "large-market*", *["publishing-house*"] * bool(modules)],
    }
    position = {"game": "puerto-rico", "players": [seat, {}, {}], "options": {"modules": modules}}
    game = gamecore.from_position(position)
    game.play("role trader")
    advice = bots.hint(game)
    assert advice.facts["coins"] == sum(e.count for e in game.play(advice.move) if e.kind == "coins")
