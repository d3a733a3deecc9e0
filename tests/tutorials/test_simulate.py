"""`twoports simulate` gives what `gamecore.experiments` gives."""

import csv

import pytest

import gamecore
from gamecore import experiments, files
from tutorials.cli import main

MATCH = "tournament port-royal --games 4 --set points-target=3 --bots"


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = gamecore.new("port-royal", ["Zoé", "=B"], 1, {"points-target": 3})
    files.save("over.yaml", game.playout())
    game.play("draw")
    files.save("now.yaml", game)
    (tmp_path / "mine.py").write_text("def first(game):\n    return game.legal_moves()[0]\n")

    def run(line):
        return main(["simulate", *line.split(), "--workers", "1"]), *capsys.readouterr()

    return run


def test_house_rules_match_the_library(simulate):
    line = "house-rules port-royal --games 3 --seed 5 --base points-target=3 --csv -"
    status, out, _ = simulate(
        f"{line} --set costs.jack=1 --set misplays=fee-to-bank --set new-governor-waits"
    )
    options = {"costs": {"jack": 1}, "misplays": ["fee-to-bank"], "new-governor-waits": True}
    job = experiments.house_rules("port-royal", options, base={"points-target": 3}, games=3, seed=5)
    job.advance(60)
    assert (status, out) == (0, job.to_csv())


def test_a_tournament_with_a_bot_from_a_file(simulate, tmp_path):
    status, out, _ = simulate(f"{MATCH} greedy mine.py:first --csv sum.csv --each-game all.csv")
    assert status == 0 and "“greedy” won the most" in out and "seat" in out
    summary, games = (
        list(csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines()))
        for name in ("sum.csv", "all.csv")
    )
    assert [row["bot"] for row in summary] == ["greedy", "first"]
    assert [row["bot"] for row in games] == ["greedy", "first", "first", "greedy"] * 2


def test_worth_weighs_two_moves(simulate):
    status, out, _ = simulate("worth port-royal draw stop --games 3 --set points-target=3")
    assert status == 0 and "“Turn up a card” and “Stop and trade”" in out


def test_compare_and_review_read_a_file(simulate):
    status, out, _ = simulate("compare now.yaml --playouts 4 --lang fr")
    assert status == 0 and "draw" in out and "stop" in out and "Trop serré" in out
    status, out, _ = simulate("review over.yaml --seat zoe --playouts 2")
    assert status == 0 and "other_wins" in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tournament port-royl", "Did you mean “port-royal”"),
        (f"{MATCH} greedy gredy", "Did you mean “greedy”"),
        (f"{MATCH} greedy mine.py", "which function"),
        (f"{MATCH} greedy mine.py:second", "no function 'second'"),
        (f"{MATCH} greedy yours.py:first", "no file 'yours.py'"),
        (f"{MATCH} greedy random --set points-target=4", "given twice"),
        (f"{MATCH} greedy random --csv nowhere/out.csv", "cannot be saved"),
        (f"{MATCH} greedy random --csv .", "is a folder"),
        ("house-rules port-royal", "--set is needed"),
        ("house-rules port-royal --set points-target=many", "whole number from 1 to 18"),
        ("compare over.yaml", "game is over"),
        ("compare missing.yaml", "cannot be opened"),
        ("review over.yaml --seat Max", "“Max” is unknown"),
    ],
)
def test_a_mistake_gets_one_clear_line(simulate, line, cause):
    status, out, err = simulate(line)
    assert (status, out, err.count("\n")) == (1, "", 1) and cause in err


def test_a_failed_run_leaves_the_old_file(simulate, tmp_path):
    (tmp_path / "out.csv").write_text("old")
    assert simulate("compare over.yaml --csv out.csv")[0] == 1
    assert (tmp_path / "out.csv").read_text() == "old"
