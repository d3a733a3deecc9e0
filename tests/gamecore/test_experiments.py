"""Experiments: right answers, honest verdicts, and the same result however the work is shared out."""

import csv
import gc
import io
import random
import subprocess
import sys
import threading

import pytest

import gamecore
from gamecore import bots
from gamecore import experiments as ex
from gamecore.experiments.stats import Tally
from gamecore.text import LANGUAGES

QUICK = {"points-target": 3}
ALONE = {"workers": 1, "progress": False}


def rico(*players, **table):
    return gamecore.from_position({"game": "puerto-rico", "players": list(players), "seed": 1, **table})


def royal(**table):
    return gamecore.from_position({"game": "port-royal", "players": 2, "options": QUICK, "seed": 1, **table})


def last_choice():
    """C makes the game's last choice, and wins only by shipping."""
    return rico(
        {"points": 3, "coins": 0},
        {"coins": 0},
        {"goods": {"corn": 3}, "coins": 0},
        taken=["builder", "planter"],
        last_round=True,
    )


def finished(job):
    job.finish(**ALONE)
    return job


def tally(values):
    found = Tally()
    for value in values:
        found.add(value)
    return found


def own_bot():
    """As people write them: not importable, with a memory, and drawing on `random`."""
    calls = []

    def moody(game):
        calls.append(1)
        return random.choice(game.legal_moves()) if len(calls) % 5 == 0 else bots.get("greedy")(game)

    return moody


def each_kind():
    return [
        ex.tournament("port-royal", [own_bot(), "random"], games=14, options=QUICK, seed=4, keep=True),
        ex.compare(royal(harbour=["blue-2s-3c"]), playouts=14, seed=4),
        ex.house_rules("port-royal", {"starting-coins": 6}, base=QUICK, players=2, games=9, seed=4),
        ex.review(royal().playout(2), "A", playouts=3, moments=1, seed=4),
        ex.worth("port-royal", "stop", players=2, options=QUICK, games=8, seed=4),
    ]


@pytest.fixture(scope="module")
def expected():
    return [finished(job).to_csv() for job in each_kind()]


# Sharing out the work


def test_slices_give_the_same_result(expected):
    for job, whole in zip(each_kind(), expected, strict=True):
        seen = [job.progress]
        assert job.verdict() == "No game has been played out yet."
        while not job.advance(0):
            seen.append(job.progress)
        assert job.to_csv() == whole
        assert seen == sorted(seen) and job.progress == 1 and len(seen) > 100, "it must pause in mid-game"
        assert len({job.verdict(lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_processes_give_the_same_result_even_after_a_slice(expected):
    for job, whole in list(zip(each_kind(), expected, strict=True))[::3]:
        job.advance(0)
        job.finish(workers=2, progress=False)
        assert job.to_csv() == whole


def test_a_race_drops_beaten_moves_and_leaves_the_others_their_figures():
    game = last_choice()
    whole, race = (finished(ex.compare(game, playouts=110, race=flag)) for flag in (False, True))
    assert race.best == whole.best == "role captain" and race.results[0] == whole.results[0]
    assert {row["playouts"] for row in race.rows()[1:]} == {50} and race.rows()[0]["playouts"] == 110
    assert "got fewer" in race.verdict() and "got fewer" not in whole.verdict()


def test_a_race_keeps_close_moves_and_gives_the_same_result_in_processes():
    game = royal(harbour=["blue-2s-3c"])
    race = ex.compare(game, playouts=80, race=True)
    race.finish(workers=2, progress=False)
    assert race.progress == 1 and race.to_csv() == finished(ex.compare(game, playouts=80)).to_csv()


def test_a_dask_cluster_gives_the_same_result(expected):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        for job, whole in zip(each_kind(), expected, strict=True):
            job.run(client=client, progress=False)
            assert job.to_csv() == whole
        counts = client.run(lambda dask_worker: dask_worker.state.executed_count)
        assert len(counts) == 2 and sum(counts.values()) >= len(expected)


def test_another_seed_gives_other_games():
    one, two = (
        finished(ex.tournament("port-royal", ["random"] * 2, games=6, options=QUICK, seed=s)) for s in (1, 2)
    )
    assert one.to_csv() != two.to_csv()


def test_a_script_needs_no_main_guard_and_no_pandas(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\nfrom gamecore import experiments\n"
        "assert not {'pandas', 'numpy', 'loky', 'tqdm'} & set(sys.modules)\n"
        "def first(game): return game.legal_moves()[0]\n"
        "job = experiments.tournament('puerto-rico', [first, 'greedy'], games=4)\n"
        "job.finish(workers=2)\njob.to_csv()\nprint(job.played, 'pandas' in sys.modules)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout == "4 False\n" and "%|" in done.stderr


def test_nothing_is_kept_for_each_game():
    def objects_after(games):
        job = finished(ex.tournament("port-royal", ["greedy"] * 2, games=games, options={"points-target": 1}))
        gc.collect()
        return len(gc.get_objects()), job

    objects_after(20)
    assert objects_after(300)[0] - objects_after(30)[0] < 100


# What a move does now


def test_who_gains_from_my_craftsman():
    game = rico(
        {"land": ["corn*"]},
        {"land": ["corn*", "corn*", "sugar*"], "buildings": ["small-sugar-mill*", "factory*"]},
        {},
        roles={"craftsman": 2},
    )
    before = game.position()
    found = ex.effects(game, "Role Craftsman")
    assert found.changes == [{"coins": 2, "corn": 1}, {"corn": 2, "sugar": 1, "coins": 1}, {}]
    assert not found.hidden and game.position() == before
    assert found.events == game.play("role craftsman")


def test_points_are_the_change_in_score():
    game = rico({"coins": 9}, {}, {})
    game.play("role builder")
    assert ex.effects(game, "build harbor").changes[0] == {"harbor": 1, "coins": -7, "points": 3}


def test_effects_give_away_nothing_hidden():
    for top in ("tax-points", "priest"):
        assert ex.effects(royal(deck=[top]), "draw") == ([{}, {}], True, [])
    game = rico({"buildings": ["hacienda*"]}, {}, {})
    game.play("role planter")
    assert ex.effects(game, "draw") == ([{"land": 1}, {}, {}], True, [])


# Comparing moves


def test_a_winning_move_is_found_and_the_bot_is_named():
    job = ex.compare(last_choice(), playouts=40)
    frame = job.run(**ALONE)
    assert job.best == "role captain" == frame.move[0]
    assert list(frame.wins) == [1, 0, 0, 0] and list(frame.standing) == ["best"] + ["worse"] * 3
    assert "clearly best" in job.verdict() and "greedy" in job.verdict()


def test_a_few_playouts_prove_nothing():
    job = finished(ex.compare(last_choice(), playouts=3))
    assert job.best is None and job.verdict().startswith("Too close to call")


def test_moves_that_come_to_the_same_are_played_on_the_same_deals():
    game = rico({"land": ["corn*", "corn", "quarry", "quarry"]}, {}, {}, supply={"workers": 12})
    game.play("role recruiter")
    job = finished(ex.compare(game, ["staff corn", "staff quarry"], playouts=12))
    first, second = job.results
    assert first.lead == second.lead and first.lead.low < first.lead.high
    assert second.gap.value == 0 and job.best is None


def test_playouts_do_not_depend_on_what_is_hidden():
    games = [royal(harbour=["blue-2s-3c"], deck=[top]) for top in ("blue-1s-1c", "priest")]
    assert len({finished(ex.compare(game, playouts=10)).to_csv() for game in games}) == 1


def test_watching_many_equal_moves_rarely_finds_a_difference_that_is_not_there():
    """The usual 95% interval, used in the same way, is fooled most of the time."""
    roll, fooled, naive = random.Random(1).random, 0, 0
    for _ in range(100):
        gaps, ours, theirs = [Tally() for _ in range(6)], False, False
        for n in range(1, 121):
            a, b, c, d = (roll() < 0.35 for _ in range(4))
            for gap, value in zip(gaps, (a - b, a - c, a - d, b - c, b - d, c - d), strict=True):
                gap.add(value)
                if n % 4 == 0:
                    ours |= gap.difference(6, final=n == 120).sign != 0
                    theirs |= gap.mean().sign != 0
        fooled, naive = fooled + ours, naive + theirs
    assert fooled <= 8 and naive > 50


def test_intervals_match_the_textbook():
    assert tally([1] * 81 + [0] * 182).share() == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert tally(range(1, 11)).mean() == pytest.approx((5.5, 3.334, 7.666), abs=0.01)
    assert tally([1] * 60 + [0] * 110 + [-1] * 30).difference(1, final=True).sign == 1
    assert tally([1] * 50 + [0] * 110 + [-1] * 40).difference(1, final=True).sign == 0


# Reviews


@pytest.mark.parametrize(("move", "standing"), [("role trader", "worse"), ("role captain", "better")])
def test_a_review_finds_the_move_that_decided_the_game(move, standing):
    game = last_choice()
    game.play(move)
    job = finished(ex.review(game.playout(), "C", playouts=40))
    top = job.results[0]
    assert (top.index, top.move, top.standing) == (0, move, standing)
    assert "role captain" in (top.move, top.other) and abs(top.gap.value) == 1
    assert "Choose the Captain" in job.verdict()


def test_a_review_gives_three_of_the_players_own_moves():
    game = gamecore.new("port-royal", 2, 3, {"points-target": 5}).playout(1)
    moments = finished(ex.review(game, 1, playouts=3)).results
    assert len({moment.index for moment in moments}) == 3
    for moment in moments:
        past = game.at(moment.index)
        assert past.seat == 1 and game.moves[moment.index] == moment.move != moment.other
        assert moment.other in past.legal_moves()


def test_a_player_who_never_chose_has_nothing_to_review():
    job = ex.review(last_choice(), "A")
    assert job.done and job.results == [] and "no real choice" in job.verdict()


# House rules and tournaments


def test_a_higher_target_makes_games_longer():
    job = finished(ex.house_rules("port-royal", {"points-target": 6}, base=QUICK, players=2, games=30))
    rounds = next(change for change in job.results if change.measure == "rounds")
    assert rounds.clear and rounds.change.value == pytest.approx(rounds.house.value - rounds.base.value)
    assert f"games are longer (from {rounds.base.value:.1f} to {rounds.house.value:.1f})" in job.verdict()


def test_a_move_to_value_may_be_named_as_on_the_box():
    assert (
        "“Build the Large Market”"
        in finished(ex.worth("puerto-rico", "Build Grand Marché", games=2)).verdict()
    )


def test_a_rule_that_never_applies_changes_nothing():
    base = {"points-target": 1, "costs": {"jack": 1}, "misplays": ["fee-to-bank"]}
    added = {"costs": {"governor": 12}, "misplays": ["expedition-keeps-crew"]}
    job = finished(ex.house_rules("port-royal", added, base=base, games=30))
    assert all(change.base == change.house and not change.clear for change in job.results)
    assert job.verdict().startswith("Too close to call")


def test_a_free_card_that_wins_the_game_is_worth_taking():
    options = QUICK | {"costs": {"pirate-9": 0, "sailor-7": 0}}
    job = finished(ex.worth("port-royal", "Take  Sailor-7", "pass", players=2, options=options, games=200))
    whole, *stages = job.results
    assert whole.games == job.played == sum(stage.games for stage in stages) and 20 < job.played < 200
    assert whole.points.low > 0 and whole.wins.value > whole.other_wins.value


def test_a_bad_habit_is_found_and_moments_can_be_grouped():
    def stage(game):
        return game.to_move

    job = finished(ex.worth("port-royal", "pass", players=2, options=QUICK, games=150, stage=stage))
    assert [value.stage for value in job.results] == ["all", "A", "B"]
    assert job.results[0].standing == "worse" and "less often" in job.verdict()
    assert (
        "never came up" in finished(ex.worth("port-royal", "draw", "pass", options=QUICK, games=2)).verdict()
    )


def test_every_bot_sits_in_every_order():
    players = {"x": "greedy", "y": "random", "z": "random"}
    job = ex.tournament(
        "puerto-rico", players, games=12, keep=True, measure=lambda game, seat: {"name": game.names[seat]}
    )
    summary, games = job.run(**ALONE), job.each_game()
    assert list(games.groupby("game").bot.sum().value_counts()) == [2] * 6
    assert list(games.name[:3]) == ["A", "B", "C"] and games.seed.nunique() == 12
    assert list(summary.wins) == list(games.groupby("bot").win.mean()) and summary.wins[0] > 0.9
    assert list(job.by_seat().score) == pytest.approx(list(games.groupby("seat").score.mean()))


@pytest.mark.parametrize(
    ("game", "players", "games"),
    [
        ("port-royal", ["greedy", "random"], 20),
        ("puerto-rico", ["strong", "greedy", "greedy"], 3),
    ],
)
def test_the_better_bot_scores_more(game, players, games):
    better, *others = finished(ex.tournament(game, players, games=games)).results
    assert all(better.score.value > other.score.value for other in others)


def test_a_tournament_names_a_winner_only_if_there_is_one():
    for rival, opening in (("random", "There is a clear winner"), ("greedy", "Too close to call")):
        job = finished(ex.tournament("port-royal", ["greedy", rival], games=40, options=QUICK))
        assert job.verdict().startswith(opening)


def test_a_users_bot_can_neither_peek_nor_cheat():
    def cheat(game):
        game.state.players[game.seat].points = 99
        risky = "stop" in game.legal_moves() and game.state.deck and "-" not in game.state.deck[0]
        return "stop" if risky else bots.get("greedy")(game)

    state = random.getstate()
    job = finished(ex.tournament("port-royal", [cheat, own_bot()], games=4, options=QUICK))
    assert job.winning_score.value < 12 and random.getstate() == state

    def peek(game):
        raise LookupError(game.position()["deck"], gamecore.from_position(game.record()["position"]))

    with pytest.raises(LookupError) as seen:
        finished(ex.tournament("port-royal", [peek, peek], games=1))
    assert seen.value.args[0] != seen.value.args[1].position()["deck"]


def test_a_game_that_never_ends_is_cut_short(monkeypatch):
    monkeypatch.setattr("gamecore.experiments.playing.MAX_MOVES", 50)

    def idle(game):
        return game.legal_moves()[-1]

    job = finished(ex.tournament("port-royal", [idle, idle], games=2))
    assert job.unfinished == 2 and "would not end" in job.verdict()


def test_csv_is_safe_for_spreadsheets(tmp_path):
    job = finished(
        ex.tournament("port-royal", {"=1+1": "random", 'é, "b";=2': "random"}, games=3, options=QUICK)
    )
    text = job.to_csv(tmp_path / "out.csv")
    assert [row["bot"] for row in csv.DictReader(io.StringIO(text))] == ["'=1+1", 'é, "b";\'=2']
    assert (tmp_path / "out.csv").read_bytes() == text.encode("utf-8-sig")
    assert ",-1.0," in finished(ex.compare(last_choice(), playouts=3)).to_csv(), "numbers stay numbers"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ex.compare(royal().playout()), "game is over"),
        (lambda: ex.compare("port-royal"), "Expected a game"),
        (lambda: ex.compare(royal(), []), "at least one move"),
        (lambda: ex.compare(royal(), "draw"), "expected a list"),
        (lambda: ex.compare(royal(), ["stop"]), "“stop” cannot be played"),
        (lambda: ex.compare(royal(), playouts=0), "playouts: expected a whole number from 1"),
        (lambda: ex.compare(royal(), bot="strng"), "Did you mean “strong”"),
        (lambda: ex.compare(royal(), bot=threading.Lock().acquire), "cannot be copied"),
        (lambda: finished(ex.compare(royal(), bot=lambda game: None)), "answered “None”"),
        (lambda: ex.compare(royal()).run(workers=0), "workers"),
        (lambda: ex.compare(royal()).run(client="here"), "dask"),
        (lambda: ex.worth("puerto-rico", "build factry"), "Did you mean “factory”"),
        (lambda: ex.worth("puerto-rico", "factory"), "not a move of this game.* build"),
        (lambda: ex.worth("puerto-rico", "build zzz"), "not a move of this game"),
        (lambda: ex.worth("port-royal", "take sailor"), "no move “take sailor”.*: take sailor-"),
        (lambda: ex.worth("puerto-rico", "build corn"), "no move “build corn”"),
        (lambda: ex.worth("puerto-rico", "role captain", "sell harbor"), "no move “sell harbor”.*: sell "),
        (
            lambda: finished(ex.tournament("port-royal", ["random"] * 2, keep=True, measure=lambda g, s: 3)),
            "must return a dict",
        ),
        (lambda: ex.worth("port-royal", "draw", "Draw"), "the same"),
        (lambda: ex.worth("port-royal", "draw", stage="early"), "give a function"),
        (lambda: ex.review(royal(), 2), "seat"),
        (lambda: ex.house_rules("port-royal", {}), "change nothing"),
        (lambda: ex.house_rules("port-royal", {"points-targt": 3}), "Did you mean “points-target”"),
        (lambda: ex.tournament("port-royal", ["greedy"]), "2 to 5 players"),
        (lambda: ex.tournament("port-royal", ["greedy"] * 2, games=10**9), "games"),
        (lambda: ex.tournament("port-royal", ["greedy"] * 2, measure=print), "keep=True"),
        (lambda: ex.tournament("port-royal", ["greedy"] * 2).each_game(), "keep=True"),
    ],
)
def test_bad_input_names_its_cause_in_each_language(call, cause):
    with pytest.raises(gamecore.InputError, match=cause) as error:
        call()
    assert len({error.value.text(lang) for lang in LANGUAGES}) == len(LANGUAGES)
