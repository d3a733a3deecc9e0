"""The charts tell what the engine did, in every language, and keep users' names as text."""

import html
import json
import re
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest

import gamecore
from gamecore import experiments
from gamecore.port_royal import odds
from widgets import charts


@pytest.fixture(scope="module", params=("puerto-rico", "port-royal"))
def finished(request):
    return gamecore.new(request.param, players=3, seed=4).playout(seed=2)


def played(position, *moves):
    game = gamecore.from_position(position)
    for move in moves:
        game.play(move)
    return game


def drawn(name, game, lang="en", **options):
    page = charts.chart(name, game, lang, **options)
    return json.loads(html.unescape(re.search(r'data-figure="([^"]*)"', page)[1]))


def ribbons(figure, kind):
    (trace,) = [trace for trace in figure["data"] if trace["name"] == kind]
    names, link, found = trace["node"]["customdata"], trace["link"], Counter()
    for source, target, value in zip(link["source"], link["target"], link["value"], strict=True):
        found[names[source], names[target]] += value
    return found


def shipping():
    players = [{"goods": {"corn": 3}}, {"goods": {"sugar": 2}}, {}]
    return played({"game": "puerto-rico", "players": players}, "role captain", "ship corn 4", "ship sugar 5")


def test_a_captain_phase_turns_goods_into_points():
    figure = drawn("sankey", shipping())
    assert ribbons(figure, "goods") == {
        ("Corn in stock", "A"): 3,
        ("A", "4-hold ship"): 3,
        ("Sugar in stock", "B"): 2,
        ("B", "5-hold ship"): 2,
    }
    assert ribbons(figure, "points") == {
        ("Goods shipped", "A"): 3,
        ("Captain’s extra", "A"): 1,
        ("Goods shipped", "B"): 2,
    }


def test_a_stretch_leaves_out_the_rest():
    game = shipping()
    only_b = {("Goods shipped", "B"): 2}
    assert ribbons(drawn("sankey", game, since=2), "points") == only_b
    assert ribbons(drawn("sankey", game, player="B"), "points") == only_b
    assert ("Goods shipped", "B") not in ribbons(drawn("sankey", game, until=2), "points")
    game.play("role craftsman")
    assert drawn("sankey", game, span="phase")["data"] == []
    assert drawn("sankey", game, span="round")["data"] == drawn("sankey", shipping())["data"]


def test_a_fee_leaves_one_player_and_reaches_another():
    game = played(
        {"game": "port-royal", "players": 2, "harbour": ["blue-2s-3c"]}, "stop", "pass", "take blue-2s-3c"
    )
    assert ribbons(drawn("sankey", game), "coins") == {
        ("Ships", "B"): 3,
        ("B", "Fees paid"): 1,
        ("B", "Kept"): 2,
        ("Fees received", "A"): 1,
        ("A", "Kept"): 1,
    }


def test_a_whole_game_adds_up_to_the_purses_and_the_scores(finished):
    figure = drawn("sankey", finished)
    coins, points = ribbons(figure, "coins"), ribbons(figure, "points")
    for player, score in zip(finished.position()["players"], finished.scores(), strict=True):
        name = player["name"]
        assert coins[name, "Kept"] == player["coins"]
        assert sum(n for (_, target), n in points.items() if target == name) == score


def test_the_rounds_add_up_to_the_game(finished):
    game = finished.at(60)

    def income(**options):
        figure = drawn("sankey", game, kinds=["coins"], setup=False, **options)
        found = ribbons(figure, "coins") if figure["data"] else {}
        return sum(
            n for (source, target), n in found.items() if target in game.names and source != "From before"
        )

    assert sum(income(round=n) for n in range(1, game.round + 1)) == income() > 0


def test_no_ribbons_cross_between_players(finished):
    for trace in drawn("sankey", finished)["data"]:
        x, y = trace["node"]["x"], trace["node"]["y"]
        for (a, b), (c, d) in combinations(
            zip(trace["link"]["source"], trace["link"]["target"], strict=True), 2
        ):
            assert x[a] != x[c] or (y[a] - y[c]) * (y[b] - y[d]) >= 0


def test_a_game_with_every_module_adds_up_too():
    modules = [variant.id for variant in gamecore.definition("puerto-rico").of_kind("module")]
    game = gamecore.from_position(
        {"game": "puerto-rico", "players": 3, "options": {"modules": modules}}
    ).playout(1)
    figure = drawn("sankey", game, "ko")
    points = ribbons(figure, "points")
    assert [sum(n for ends, n in points.items() if ends[1] == name) for name in game.names] == game.scores()
    assert all(name for trace in figure["data"] for name in trace["node"]["customdata"])


def test_scores_end_at_the_final_score(finished):
    for name, score in zip(finished.names, finished.scores(), strict=True):
        bars = charts.scores(finished, player=name).data
        assert sum(bar.y[-1] for bar in bars) == score
        assert list(bars[0].x) == list(range(1, finished.round + 1))


@pytest.mark.parametrize(
    ("land", "mill", "supply", "figures", "stuck"),
    [
        (["sugar*", "sugar*"], "large-sugar-mill*", 9, [2, 1, 9, 1], [1]),
        (["sugar*", "sugar"], "large-sugar-mill**", 9, [1, 2, 9, 1], [0]),
        (["sugar*", "sugar*"], "large-sugar-mill**", 1, [2, 2, 1, 1], [2]),
        (["sugar*", "sugar*"], "large-sugar-mill**", 9, [2, 2, 9, 2], []),
    ],
)
def test_the_bottleneck_is_marked(land, mill, supply, figures, stuck):
    players = [{"land": land, "buildings": [mill]}, {}, {}]
    game = played({"game": "puerto-rico", "players": players, "supply": {"sugar": supply}})
    before, figure = game.position(), charts.production(game)
    assert list(figure.data[0].text) == [f"<b>{n}</b>" for n in figures]
    assert [note.x for note in figure.layout.annotations if note.text == "bottleneck"] == stuck
    assert game.position() == before


def test_the_risk_follows_the_harbour():
    position = {"game": "port-royal", "players": 2, "deck": ["blue-2s-3c", "red-1s-1c", "blue-1s-1c"]}
    game = played(position, "draw", "draw")
    so_far, ahead = charts.bust(game, cards=2).data
    assert list(so_far.x) == pytest.approx([100 * 9 / 118, 100 * 18 / 117])
    assert list(ahead.x) == pytest.approx([float(100 * odds.bust(game, n)) for n in (1, 2)])
    game.play("draw")
    (so_far,) = charts.bust(game).data
    assert list(so_far.text) == ["8%", "15%", "Bust!"]


def test_korean_charts_hold_no_english(finished):
    for name in ("sankey", "scores", "production" if finished.id == "puerto-rico" else "bust"):
        figure = drawn(name, finished, "ko")
        labels = [note["text"] for note in figure["layout"]["annotations"]]
        labels += [label for trace in figure["data"] for label in trace.get("node", {}).get("label", ())]
        assert labels
        assert not re.search(r"[a-z]{2}", re.sub(r"</?\w+>", "", " ".join(labels)))


def test_names_stay_text():
    game = (
        gamecore.new("puerto-rico", players=["<a href=x>$y$</a>", "var(--ink)", "C"], seed=1)
        .playout(1)
        .at(90)
    )
    for figure in (charts.sankey(game), charts.scores(game), charts.production(game, player=game.names[0])):
        written = json.dumps(figure.to_plotly_json())
        assert "&lt;a href=x&gt;&#36;y" in written
        assert "<a " not in written
        assert '"var(' not in written
    assert "<a " not in charts.chart("sankey", game, player=game.names[0])


def test_a_screen_does_not_import_plotly():
    code = "import sys, gamecore, widgets.charts as c; c.chart('sankey', gamecore.new('port-royal', 2))"
    subprocess.run([sys.executable, "-c", f"{code}; sys.exit('plotly' in sys.modules)"], check=True)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("bust", {}, "no chart 'bust'"),
        ("sankey", {"player": "Z"}, "no player is called 'Z'"),
        ("sankey", {"span": "week"}, "span must be"),
        ("sankey", {"round": 9}, "round must be from 1 to 1"),
        ("sankey", {"since": 99}, "from 0 to 3"),
        ("sankey", {"kinds": ["gold"]}, "unknown kind 'gold'"),
        ("scores", {"span": "round"}, "no option 'span'"),
    ],
)
def test_a_bad_request_names_its_cause(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        charts.chart(name, shipping(), **options)


def test_intervals_are_those_of_the_table():
    table = experiments.tournament("port-royal", ["greedy", "random"], games=4).run(1, progress=False)
    figure = charts.intervals(table, "bot", "wins", line=0.5, percent=True)
    (points,) = figure.data
    assert points.x == ("greedy", "random") and figure.layout.shapes[0].y0 == 50
    assert points.y[0] - points.error_y.arrayminus[0] == pytest.approx(100 * table.wins_low[0])
    assert points.y[1] + points.error_y.array[1] == pytest.approx(100 * table.wins_high[1])
    with pytest.raises(ValueError, match="use one of wins, score"):
        charts.intervals(table, "bot", "games")


def test_a_chart_needs_a_game():
    with pytest.raises(TypeError, match=r"gamecore\.new"):
        charts.sankey("puerto-rico")


def test_in_french_each_game_has_its_own_word_for_a_round(finished):
    word = {"puerto-rico": "Tour", "port-royal": "Tour de table"}[finished.id]
    assert charts.scores(finished, "fr").layout.xaxis.title.text == word
    assert f"du {word.lower()} 2" in charts.sankey(finished, "fr", round=2).layout.title.text
