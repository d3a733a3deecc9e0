"""The lab, through its taps."""

import html
import json
import os
import random
import re
from fractions import Fraction

import pytest

import gamecore
from gamecore import experiments, files, links, rulebook
from gamecore.port_royal import odds
from gamecore.text import LANGUAGES
from gamecore.tree import Tree
from widgets import Lab
from widgets.driver import Driver
from widgets.lab.opening import lab_href
from widgets.screen import Upload, effects

FARMERS = {
    "game": "puerto-rico",
    "players": [{"land": []}, {"land": ["corn*", "corn*"]}, {"land": ["fruit*"]}],
    "roles": {"trader": 2},
}


def text(lab):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", lab.render())).split())


def taps(lab):
    page = lab.render()
    acts = re.findall(r'<button(?=[^>]* data-act="([^"]+)")(?:[^>]* data-value="([^"]*)")?', page)
    moves = [("move", move) for move in re.findall(r'data-move="([^"]+)"', page)]
    return [(action, html.unescape(value)) for action, value in acts + moves]


def tap(lab, action, value=""):
    assert (action, value) in taps(lab)
    lab.act(action, value)


def edit(lab, *keys):
    for key in keys:
        lab.act("edit", key)


def finish(lab):
    while "data-tick" in lab.render():
        lab.act("tick")


def reloaded(lab):
    again = Lab(lab.game.id, lab.lang)
    again.restore(json.loads(json.dumps(lab.save())))
    again.navigate({"view": lab.view})
    return again


def card(lab, move):
    found = re.search(
        rf'data-key="{move}".*?(?=<li class="card|</ul><details class="fold card)', lab.render()
    )
    return " ".join(re.sub(r"<[^>]+>", " ", found[0]).split())


# Any position


def test_a_table_is_laid_out_by_taps_and_the_rest_is_filled_in():
    lab = Lab("puerto-rico")
    tap(lab, "lab-view", "edit:mine")
    tap(lab, "players", "4")
    tap(lab, "place", "1")
    edit(lab, "players/1/land +quarry", "players/1/buildings +large-sugar-mill", "players/1/buildings -0")
    edit(lab, "players/1/land -0", "players/1/coins +5", "players/1/coins -1", "players/1/goods/sugar +1")
    edit(lab, "governor 3")
    lab.act("names", {"name3": "Dan"})
    lab.act("place", "ships")
    edit(
        lab,
        "taken planter",
        "roles/trader +1",
        "ships/5 +corn",
        "ships/5 +corn",
        "offer +coffee",
        "shop +fruit",
    )
    tap(lab, "done")
    position = lab.game.position()
    assert position["players"][1] == {
        "name": "B",
        "coins": 7,
        "points": 0,
        "land": ["quarry*"],
        "buildings": ["large-sugar-mill**"],
        "idle": 0,
        "goods": {"sugar": 1},
    }
    assert (position["governor"], position["to_move"], position["roles"]) == ("Dan", "A", {"trader": 1})
    assert (position["ships"], position["shop"]) == ({"5": {"corn": 2}}, ["fruit"])
    assert position["offer"][0] == "coffee" and len(position["offer"]) == 5
    assert (position["supply"]["workers"], position["supply"]["corn"]) == (72, 8)


def edit_at(lab, place, *keys):
    lab.act("place", place)
    edit(lab, *keys)


@pytest.mark.parametrize(
    ("game", "lang", "place", "keys", "said"),
    [
        ("puerto-rico", "fr", "0", ["players/0/buildings +factory"] * 2, "Usine : un joueur ne peut"),
        ("puerto-rico", "en", "0", ["players/0/land +quarry"] * 9, "Quarry: the game has only 8"),
        ("puerto-rico", "ko", "ships", ["ships/4 +corn", "ships/5 +corn"], "옥수수: 이미 다른 수송선에"),
        ("puerto-rico", "en", "ships", ["ships/4 +corn"] * 5, "room for only 4"),
        ("puerto-rico", "en", "roles", ["taken planter", "taken trader", "taken captain"], "round is over"),
        ("port-royal", "fr", "middle", ["harbour +red-1s-1c"] * 2, "Rouge : un second Navire"),
    ],
)
def test_an_impossible_tap_says_why_and_changes_nothing(game, lang, place, keys, said):
    lab = Lab(game, lang, view="edit")
    edit_at(lab, place, *keys[:-1])
    before = lab.save()
    edit(lab, keys[-1])
    assert said in text(lab) and lab.save() == before


def test_a_half_laid_table_survives_a_reload_and_undo_takes_back_one_tap():
    lab = Lab("port-royal", view="edit")
    edit_at(lab, "1", "players/1/cards +sailor-3", "players/1/cards +priest")
    tap(lab, "undo")
    lab = reloaded(lab)
    tap(lab, "done")
    assert [player["cards"] for player in lab.game.position()["players"]] == [[], ["sailor-3"], []]


def test_my_own_table_starts_bare_and_the_pencil_does_not_lose_it():
    lab = example("port-royal")
    lab.act("go", "0:end")
    lab.act("lab-view", "edit:mine")
    edit_at(lab, "0", "players/0/cards +priest")
    lab.act("lab-view", "edit:here")
    tap(lab, "undo")
    tap(lab, "done")
    assert [player["cards"] for player in lab.game.position()["players"]] == [["priest"], [], []]


def test_a_card_that_has_run_out_comes_from_the_discards():
    game = gamecore.from_position({"game": "port-royal", "players": 2, "discard": ["pirate-9", "priest"]})
    lab = Lab(game, view="edit:here")
    edit(lab, "players/0/cards +pirate-9")
    tap(lab, "done")
    assert (lab.game.position()["players"][0]["cards"], lab.game.position()["discard"]) == (
        ["pirate-9"],
        ["priest"],
    )


@pytest.mark.parametrize("game", gamecore.games())
def test_editing_a_game_starts_from_all_that_can_be_seen_of_it(game):
    modules = [variant.id for variant in gamecore.definition(game).of_kind("module")]
    end = gamecore.new(game, 4, seed=5, options={"modules": modules}).playout(5)

    def seen(position):
        hidden = ("stack", "deck", "shuffles", "purse", "forests", "supply")
        players = [{k: v for k, v in player.items() if k not in hidden} for player in position["players"]]
        return {k: v for k, v in position.items() if k not in hidden} | {"players": players}

    for at in range(len(end.moves) // 5, len(end.moves) + 1, len(end.moves) // 5):
        lab = Lab(end.at(at), view="edit:here")
        rewound = "middle of a phase" in text(lab)
        tap(lab, "done")
        latest = next(n for n in range(at, -1, -1) if seen(end.at(n).position()) == seen(lab.game.position()))
        assert (latest < at) == rewound


def test_the_modules_pieces_can_be_laid_out():
    lab = Lab("puerto-rico", view="edit")
    for module in ("new-buildings", "citizens", "smuggler", "festival"):
        tap(lab, "variant", module)
    edit_at(lab, "0", "players/0/land +forest", "players/0/buildings +canal", "players/0/buildings +chapel")
    tap(lab, "promoting")
    edit(lab, "players/0/buildings citizen 1")
    edit_at(lab, "1", "players/1/buildings +small-market")
    assert "Every place for buildings of that cost is taken" in text(lab)
    edit(lab, "taken smuggler", "smuggler/captured builder", "festival/estate sugar", "festival/met/estate 1")
    lab.act("names", {"name1": "Bea"})
    lab.act("variant", "new-buildings")
    assert "Take it off the table first" in text(lab)
    tap(lab, "done")
    position = lab.game.position()
    assert position["players"][0]["land"] == ["fruit", "forest"]
    assert position["players"][0]["buildings"] == ["canal*", "chapel^"]
    assert position["smuggler"] == {"marker": "A", "captured": "builder"}
    assert (position["festival"]["estate"], position["festival"]["met"]) == ("sugar", {"estate": "Bea"})


# Branches


def test_going_back_and_playing_another_move_keeps_both_lines():
    lab = Lab(gamecore.from_position(FARMERS))
    tap(lab, "move", "role craftsman")
    tap(lab, "board-back")
    assert "Played here Choose the Craftsman" in text(lab)
    tap(lab, "move", "role trader")
    assert lab.tree.lines == [["role craftsman"], ["role trader"]]
    tap(lab, "lab-view", "pair")
    assert "Coins 2 4 +2" in text(lab) and "Corn 2 0 −2" in text(lab) and "not like for like" in text(lab)
    tap(lab, "finish")
    assert [lab.tree.end(line).round for line in (0, 1)] == [2, 2] and "like for like" not in text(lab)
    tap(lab, "span", "game")
    tap(lab, "finish")
    tap(lab, "flows")
    assert all(lab.tree.end(line).over for line in (0, 1)) and lab.render().count("data-figure=") == 2
    assert reloaded(lab).tree.data() == lab.tree.data()


def test_a_line_is_removed_only_by_a_second_tap():
    lab = Lab(gamecore.from_position(FARMERS))
    for action, value in (("move", "role trader"), ("board-back", ""), ("move", "role captain")):
        tap(lab, action, value)
    tap(lab, "lab-view", "lines")
    tap(lab, "remove", "1")
    assert len(lab.tree.lines) == 2
    tap(lab, "remove", "1")
    assert lab.tree.lines == [["role trader"]]


def test_a_move_past_the_trees_limit_is_taken_back_from_the_table(monkeypatch):
    monkeypatch.setattr("gamecore.tree.MAX_LINES", 1)
    lab = Lab(gamecore.from_position(FARMERS))
    for action, value in (("move", "role trader"), ("board-back", ""), ("move", "role builder")):
        tap(lab, action, value)
    assert "at most 1 lines" in text(lab) and ("move", "role builder") in taps(lab)
    assert lab.tree.lines == [["role trader"]] and 'data-phase="role"' in lab.render()


# Playouts


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr("widgets.lab.run.SIZES", (12, 400))


def test_comparing_shows_exact_effects_at_once_and_stops_when_told(monkeypatch):
    monkeypatch.setattr("widgets.lab.run.SLICE", 0.01)
    lab = Lab(gamecore.from_position(FARMERS), view="compare")
    assert "B +2 Corn" in card(lab, "role craftsman") and "C +" not in card(lab, "role craftsman")
    assert "A +2 Coins" in card(lab, "role trader") and "%" not in card(lab, "role trader")
    while "%" not in card(lab, "role trader"):
        lab.act("tick")
    assert "So far: Too close to call" in text(lab) and "greedy" in text(lab)
    tap(lab, "run-stop")
    stopped = lab.render()
    lab.act("tick")
    assert lab.render() == stopped and "data-tick" not in stopped
    tap(lab, "run-resume")
    assert "data-tick" in lab.render()
    tap(lab, "try", "role trader")
    assert lab.game.moves == ["role trader"]


def test_the_page_gives_the_experiments_own_figures(few_games):
    game = gamecore.from_position({"game": "port-royal", "players": 2, "harbour": ["blue-2s-3c"]})
    lab = Lab(game, view="compare")
    tap(lab, "run-games", "12")
    tap(lab, "run-bot", "random")
    finish(lab)
    job = experiments.compare(game, bot="random", playouts=12)
    job.finish(workers=1, progress=False)
    assert job.verdict() in text(lab)
    for result in job.results:
        value, low, high = (round(100 * share) for share in result.wins)
        assert f"{value}% {low}–{high}%" in card(lab, result.move)
    with effects() as asked:
        tap(lab, "run-csv")
    assert asked[0]["text"].lstrip("\ufeff") == job.to_csv()


def test_a_house_rule_is_played_out_and_told_in_words(few_games):
    lab = Lab("port-royal")
    tap(lab, "lab-view", "rules:house")
    tap(lab, "options-set", "points-target.:11")
    tap(lab, "options-set", "points-target.:12")
    assert ("ask", "") not in taps(lab)
    lab.act("options-set", "points-target.:3")
    tap(lab, "ask")
    lab = reloaded(lab)
    tap(lab, "run-games", "12")
    finish(lab)
    assert "Points target: 3 instead of 12" in text(lab)
    assert "games are shorter" in text(lab) and "Clearly down" in text(lab)
    tap(lab, "play")
    assert lab.game.position()["options"]["points-target"] == 3


def test_a_change_that_never_comes_up_is_not_called_harmless(few_games):
    lab = Lab("puerto-rico", view="rules:printing")
    tap(lab, "options-switch", "chips-of-2002")
    tap(lab, "ask")
    tap(lab, "run-games", "12")
    finish(lab)
    assert "Not one figure moved" in text(lab)


def test_a_modules_costs_come_and_go_with_it():
    lab = Lab("puerto-rico", view="rules:module")
    tap(lab, "options-switch", "citizens")
    tap(lab, "options-shelf", "house")
    tap(lab, "options-set", "costs.chapel:4")
    assert "Chapel: 4 instead of 3" in text(lab)
    lab.act("options-switch", "citizens")
    assert "Chapel" not in text(lab) and ("ask", "") not in taps(lab)


def test_the_factory_question_is_one_tap_away_and_its_price_can_change(few_games):
    lab = Lab("puerto-rico")
    assert "Is the Factory worth 7?" in text(lab)
    tap(lab, "lab-view", "worth:factory")
    tap(lab, "run-games", "12")
    tap(lab, "cost", ":6")
    finish(lab)
    job = experiments.worth("puerto-rico", "build factory", options={"costs": {"factory": 6}}, games=12)
    job.finish(workers=1, progress=False)
    assert job.verdict() in text(lab)
    assert f"Wins when buying it {round(100 * job.results[0].wins.value)}%" in text(lab)
    lab.act("cost", ":30")
    finish(lab)
    assert "never came up" in text(lab)


def test_the_odds_follow_the_harbour_and_the_swords():
    position = {"game": "port-royal", "players": [{"cards": ["sailor-3"]}, {}], "harbour": ["blue-2s-3c"]}
    game = gamecore.from_position(position)
    lab = Lab(game, view="odds")
    assert odds.bust(game) == Fraction(5, 117)
    assert "4.3% Bust on the next card 5 of the 117" in text(lab) and "one pool of unseen cards" in text(lab)
    assert f'title="{odds.bust(game, 6)}"' in lab.render()
    tap(lab, "board-repel", "never")
    assert "9 of the 117" in text(lab)
    tap(lab, "move", "stop")
    assert "while a player is turning up cards" in text(lab)


# Saving and opening


def example(game="puerto-rico", lang="en"):
    lab = Lab(game, lang)
    tap(lab, "example")
    return lab


@pytest.mark.parametrize(("part", "lines"), [("tree", 2), ("game", 1), ("position", 1)])
def test_what_is_saved_opens_again_from_a_file_and_from_a_link(part, lines):
    lab = example()
    tap(lab, "go", "0:0")
    tap(lab, "move", "role captain")
    tap(lab, "lab-view", "share")
    tap(lab, "part", part)
    with effects() as asked:
        tap(lab, "download")
    link = html.unescape(re.search(r'data-copy-link="([^"]+)"', lab.render())[1])
    saved = asked[0]["text"]
    for action, value in (("upload", Upload("f", saved.encode("utf-16"))), ("paste", link), ("paste", saved)):
        other = Lab("puerto-rico", view="share")
        other.act(action, value if action == "upload" else {"text": value})
        assert other.game.position() == lab.game.position() and len(other.tree.lines) == lines
        assert bool(other.game.moves) == (part != "position")


def test_a_moment_in_mid_phase_is_saved_with_its_moves():
    lab = Lab(gamecore.from_position(FARMERS))
    for action, value in (("move", "role builder"), ("lab-view", "share"), ("part", "position")):
        tap(lab, action, value)
    with effects() as asked:
        tap(lab, "download")
    assert files.parse(asked[0]["text"])["moves"] == ["role builder"] and "middle of a phase" in text(lab)


def test_a_damaged_file_or_link_is_explained_and_the_work_stays():
    lab = example(lang="fr")
    tap(lab, "lab-view", "share")
    before = lab.save()
    lab.act("upload", Upload("f", b"game: puerto-rico\nplayers: [{buildings: [factroy]}, {}, {}]"))
    assert "factory" in text(lab) and "Votre travail est intact" in text(lab)
    lab.navigate({"view": "table"}, links.pack(lab.tree)[:-9])
    assert "abîmé ou tronqué" in text(lab) and lab.save() == before


def test_a_link_opens_at_its_move_and_the_earlier_work_can_be_brought_back():
    lab = example()
    earlier, game = lab.tree.data(), gamecore.new("puerto-rico", seed=1).playout(1)
    lab.navigate({"view": "compare"}, lab_href(game, at=7).partition("#")[2])
    assert (lab.game.moves, lab.tree.lines) == (game.moves[:7], [game.moves]) and "Compare moves" in text(lab)
    lab = reloaded(lab)
    tap(lab, "lab-view", "start")
    tap(lab, "lab-previous")
    assert lab.tree.data() == earlier


def test_another_games_file_leads_to_that_games_lab():
    lab = Lab("puerto-rico", view="share")
    lab.act("upload", Upload("f", b"{game: port-royal, players: 2}"))
    assert lab.game.id == "puerto-rico" and 'href="?page=lab&amp;game=port-royal' in lab.render()


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"tree": None},
        {"tree": {"game": "port-royal", "players": 2}},
        {"previous": 3},
        {"views": {"edit": {"draft": []}}},
        {"views": {"rules": {"players": 9}}},
        {"views": {"worth": 1}},
    ],
    ids=str,
)
def test_damaged_storage_is_refused_whole(damage):
    lab = Lab(gamecore.from_position(FARMERS))
    before = lab.save()
    with pytest.raises(ValueError):
        lab.restore(Lab("puerto-rico").save() | damage)
    assert lab.save() == before


def test_alone_in_a_notebook_it_keeps_its_work_unless_it_was_given_a_game():
    first = Driver(Lab("port-royal"))
    first.receive({"type": "open"})
    stored = first.receive({"type": "act", "act": "example"})["store"]
    again, given = Lab("port-royal"), Lab(gamecore.new("port-royal", seed=1))
    for lab in (again, given):
        assert Driver(lab).receive({"type": "open", "stored": stored})["address"] is None
    assert again.tree.lines == first.screen.tree.lines != [[]] and given.tree.lines == [[]]
    damaged = Driver(Lab("port-royal")).receive(
        {"type": "open", "stored": {"lab/port-royal": '{"format":2}'}}
    )
    assert damaged["store"]["_unread/lab/port-royal"] == '{"format":2}'


def test_a_wrong_argument_is_named():
    with pytest.raises(ValueError, match="unknown view 'odds'"):
        Lab("puerto-rico", view="odds")
    with pytest.raises(TypeError, match="a game, a Tree or a game's id, not dict"):
        Lab(FARMERS)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", gamecore.games())
def test_any_walk_through_the_lab_draws_keeps_names_as_text_and_reloads(game, lang, monkeypatch):
    monkeypatch.setattr("widgets.lab.run.SLICE", 0.002)
    roll = random.Random(f"{game} {lang} {os.environ.get('FUZZ')}")
    lab = Lab(Tree(gamecore.new(game, ["<img src=x>", "{ $n }", "Zoé"], seed=1).playout(1).at(25)), lang)
    for _ in range(int(os.environ.get("FUZZ", "100"))):
        assert "<img" not in lab.render()
        offered = {}
        for action, value in [("tick", ""), *taps(lab)]:
            offered.setdefault(action, []).append(value)
        action = roll.choice(sorted(offered))
        odd = roll.choice([None, "-1", "9" * 5000, "²:²", {"text": ["a"]}])
        lab.act(action, roll.choice(offered[action]) if roll.random() < 0.9 else odd)
    assert reloaded(lab).tree.data() == lab.tree.data()


def test_mistakes_are_listed_under_their_topics():
    page = Lab("puerto-rico", view="rules:misplay").render()
    heading = f"<h3>{rulebook.topic_name('puerto-rico', 'builder')}</h3>"
    assert page.count(heading) == 1
    assert "quarries-uncapped" in page.partition(heading)[2].partition("<h3>")[0]
