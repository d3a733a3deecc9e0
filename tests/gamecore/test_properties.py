"""What holds at every moment of every game, checked over seeded random games."""

import json
import pickle
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import gamecore
from gamecore import IllegalMove

PR, ROYAL = "puerto-rico", "port-royal"
GOODS = ("corn", "fruit", "sugar", "tobacco", "coffee")


def tables():
    """Every number of players, every variant alone, and every combination of modules."""
    for game in gamecore.games():
        definition = gamecore.definition(game)
        for players in definition.players:
            for seed in range(3):
                yield pytest.param(game, players, seed, {}, id=f"{game}-{players}-seed{seed}")
        for n, variant in enumerate(definition.of_kind("printing", "disputed", "house", "misplay")):
            options = {"misplays": [variant.id]} if variant.kind == "misplay" else {variant.id: True}
            options |= {"modules": [variant.module]} if variant.module else {}
            yield pytest.param(game, 2 + n % 4, n, options, id=f"{game}-{variant.id}")
        modules = [variant.id for variant in definition.of_kind("module")]
        mixes = [mix for size in range(1, len(modules) + 1) for mix in combinations(modules, size)]
        for n, mix in enumerate(mixes):
            for players in (2 + n % 4, 2 + (n + 2) % 4):
                yield pytest.param(game, players, n, {"modules": list(mix)}, id=f"{'+'.join(mix)}-{players}")


everywhere = pytest.mark.parametrize(("game_id", "players", "seed", "options"), list(tables()))


def moments(game, seed):
    """Play at random, giving the events of the move just made before each new one, and after the last."""
    dice, events = Random(seed), []
    for _ in range(5000):
        yield events
        if game.over:
            return
        events = game.play(dice.choice(game.legal_moves()))
    pytest.fail("the game did not end")


def stars(tiles):
    return sum(tile.count("*") + tile.count("^") for tile in tiles)


def puerto_rico_pieces(position):
    """The pieces by place and kind, counted from the public position alone."""
    held = Counter({("register", "workers", ""): position["register"]})
    for seat, player in enumerate(position["players"]):
        place = f"player:{seat}"
        held[place, "coins", ""] = player["coins"]
        held[place, "points", ""] = player["points"]
        held[place, "workers", ""] = player["idle"] + stars(player["land"] + player["buildings"])
        held.update({(place, "goods", good): n for good, n in player["goods"].items()})
        land = [tile.rstrip("*^") for tile in player["land"] if tile != "forest"] + player.get("forests", [])
        held.update((place, "land", tile) for tile in land)
        held.update((place, "buildings", tile.rstrip("*^")) for tile in player["buildings"])
    for size, cargo in position["ships"].items():
        held.update({(f"ship:{size}", "goods", good): n for good, n in cargo.items()})
    held.update({(f"role:{role}", "coins", ""): n for role, n in position["roles"].items()})
    held.update(("shop", "goods", good) for good in position["shop"])
    held.update(("offer", "land", tile) for tile in position["offer"])
    held.update(("piles", "land", tile) for tile in position["stack"] + position["discard"])
    held.update({("supply", "goods", good): position["supply"][good] for good in GOODS})
    held["supply", "workers", ""] = position["supply"]["workers"] + position["supply"].get("citizens", 0)
    held["supply", "land", "quarry"] = position["supply"]["quarry"]
    if (festival := position.get("festival")) and festival["estate"]:
        held["festival", "land", festival["estate"]] = int("estate" not in festival["met"])
        held["festival", "buildings", festival["building"]] = int("building" not in festival["met"])
        held.update(
            ("festival", "goods", good) for good in festival["goods"] if "goods" not in festival["met"]
        )
    return held


def port_royal_pieces(position):
    held = Counter()
    for seat, player in enumerate(position["players"]):
        held[f"player:{seat}", "coins", ""] = player["coins"]
        held.update((f"player:{seat}", "cards", card) for card in player["cards"])
    held.update(("harbour", "cards", card) for card in [*position["harbour"], position["pending"]] if card)
    held.update(("expeditions", "cards", card) for card in position["expeditions"])
    return held


PIECES = {PR: puerto_rico_pieces, ROYAL: port_royal_pieces}
UNCOUNTED = {PR: {"bank", "market", "box"}, ROYAL: {"deck", "discard"}}


def enter(held, event):
    thing = "" if event.kind == "workers" else event.thing
    for place, change in ((event.source, -event.count), (event.target, event.count)):
        if place not in UNCOUNTED[event.game] and (place, event.kind) != ("supply", "points"):
            held["piles" if place in ("stack", "discard") else place, event.kind, thing] += change


@everywhere
def test_every_change_is_an_event(game_id, players, seed, options):
    """Pieces that only the events move end up where the position has them."""
    if "wharf-unloads-last" in options:
        watched = ("player:", "coins"), ("player:", "points"), ("player:", "goods"), ("supply", "goods")
    else:
        watched = None
    game = gamecore.new(game_id, players, seed, options)
    held = PIECES[game_id](game.position())

    def counted(pieces):
        kept = {key: n for key, n in pieces.items() if n}
        if watched is None:
            return kept
        return {k: n for k, n in kept.items() if (k[0].rstrip("01234"), k[1]) in watched}

    for events in moments(game, seed):
        for event in events:
            enter(held, event)
        assert counted(held) == counted(PIECES[game_id](game.position())), game.moves[-1:]
        assert min(held.values()) >= 0


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_no_piece_of_puerto_rico_is_made_or_lost(players):
    two = players == 2
    box = Counter({("workers", ""): {2: 42, 3: 58, 4: 79, 5: 100}[players], ("land", "quarry"): 8 - 3 * two})
    box.update({("land", good): n - 3 * two for good, n in zip(GOODS, (10, 12, 11, 9, 8), strict=True)})
    box.update({("goods", good): n - 2 * two for good, n in zip(GOODS, (10, 11, 11, 9, 9), strict=True)})
    for seed in range(5):
        game = gamecore.new(PR, players, seed)
        for _ in moments(game, seed):
            position, found = game.position(), Counter()
            for (_, kind, thing), n in puerto_rico_pieces(position).items():
                found[kind, thing] += n
            assert {key: found[key] for key in box} == box
            chips = {2: 65, 3: 75, 4: 100, 5: 126}[players]
            assert position["supply"]["points"] == max(0, chips - found["points", ""])


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_no_card_of_port_royal_is_made_or_lost(players):
    def cards(p):
        held = [card for player in p["players"] for card in player["cards"] + player["purse"]]
        table = p["harbour"] + p["expeditions"] + p["deck"] + p["discard"]
        return sorted(filter(None, [*held, *table, p["pending"]]))

    for seed in range(5):
        game = gamecore.new(ROYAL, players, seed)
        box = cards(game.position())
        assert len(box) == (120 if players == 5 else 119)
        for _ in moments(game, seed):
            assert cards(game.position()) == box


@pytest.mark.parametrize("game_id", gamecore.games())
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_playout_ends_with_a_winner(game_id, players):
    for seed in range(60):
        end = gamecore.new(game_id, players, seed).playout(seed)
        assert (end.legal_moves(), end.phase, end.to_move) == ([], "over", None)
        assert {end.scores()[end.names.index(name)] for name in end.winners()} == {max(end.scores())}


@everywhere
def test_why_not_agrees_with_legal_moves_and_a_refusal_changes_nothing(game_id, players, seed, options):
    game = gamecore.new(game_id, players, seed, options)
    known = sorted({"pass", "", "dance", *(m for n in range(4) for m in game.playout(n).moves)})
    dice = Random(seed)
    for _ in moments(game, seed):
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal)
        assert legal != ["pass"]
        assert all(game.why_not(move) is None for move in legal)
        if dice.random() < 0.1 or game.over:
            before = game.position(), game.record()
            verbs = {move.split()[0] for move in legal}
            near = [move for move in known if move.partition(" ")[0] in verbs]
            for move in {*near, *dice.sample(known, 6)} - {*legal}:
                refusal = game.why_not(move)
                if refusal is None:
                    assert move.startswith("keep") or move.endswith(" bare")
                    continue
                with pytest.raises(IllegalMove) as raised:
                    game.play(move)
                assert raised.value.rule == refusal.rule
            assert (game.position(), game.record(), game.legal_moves()) == (*before, legal)


@everywhere
def test_a_record_replays_through_json(game_id, players, seed, options):
    game = gamecore.new(game_id, players, seed, options)
    told = list(moments(game, seed))[1:]
    again = gamecore.from_record(json.loads(json.dumps(game.record())))
    assert again.position() == game.position()
    assert again.history == told


@everywhere
def test_a_position_goes_on_exactly_as_its_game_would(game_id, players, seed, options):
    game, dice, tried = gamecore.new(game_id, players, seed, options), Random(seed), 0
    for _ in moments(game, seed):
        position = game.position()
        resumable = position["phase"] in ("role", "discover") and not position.get("pending")
        if game.over or (resumable and dice.random() < 0.04):
            twin = gamecore.from_position(json.loads(json.dumps(position)))
            assert twin.position() == position
            assert twin.playout(5).position() == game.playout(5).position()
            tried += 1
    assert tried


@everywhere
def test_a_copy_shares_nothing(game_id, players, seed, options):
    game = gamecore.new(game_id, players, seed, options)
    for played, _ in enumerate(moments(game, seed)):
        if played % 53 == 7:
            before = game.position(), game.legal_moves()
            first = game.copy().playout(played)
            assert (game.position(), game.legal_moves()) == before
            assert gamecore.from_record(first.record()).position() == first.position()


@pytest.mark.parametrize("game_id", gamecore.games())
def test_a_redeal_changes_only_what_is_hidden_and_its_record_replays(game_id):
    def seen(position):
        players = [{k: v for k, v in player.items() if k != "purse"} for player in position["players"]]
        return {k: v for k, v in position.items() if k not in ("seed", "stack", "deck")} | {
            "players": players
        }

    game = gamecore.new(game_id, 3, seed=4).playout(4).at(40)
    dealt = game.redeal(seed=1)
    pile = "stack" if game_id == PR else "deck"
    assert seen(dealt.position()) == seen(game.position())
    assert dealt.position()[pile] != game.position()[pile]
    assert dealt.position() == game.redeal(seed=2).redeal(seed=1).position()
    end = dealt.playout(3)
    assert gamecore.from_record(end.record()).position() == end.position()
    assert pickle.loads(pickle.dumps(end)).position() == end.position()
    assert end.at(40).position() == dealt.position()
