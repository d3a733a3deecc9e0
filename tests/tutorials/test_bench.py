"""`twoports bench` runs and reports. How fast the engine is, no test asks."""

import re

import gamecore
from tutorials.cli import main


def test_bench_reports_each_measure_for_each_game(capsys):
    assert main(["bench", "--games", "5", "--rounds", "1"]) == 0
    report = capsys.readouterr().out
    for measure in ("random games", "score", "copy", "two cores", "peak memory"):
        assert len(re.findall(rf"^  {measure}\D+\d", report, re.MULTILINE)) == len(gamecore.games())
