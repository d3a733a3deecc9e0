"""What notebooks are written with: drafts, `language`, `show`, `explore` and `lesson`."""

import json

import pytest

import gamecore
from gamecore import experiments
from tutorials import courses
from tutorials.cli import main
from tutorials.notebook import explore, language, lesson, prose, show, words
from widgets import display
from widgets.screen import Visit

DRAFT = """::: en
# Ships
Why?

::: fr
# Navires
Pourquoi ?

::: ko
# 배
왜요?

```python
lang = language()  # or language("ko")
```
"""


@pytest.fixture(autouse=True)
def page(monkeypatch):
    """The HTML that `language` puts on the page."""
    shown = []
    monkeypatch.setattr("IPython.display.publish_display_data", lambda data: shown.append(data["text/html"]))
    monkeypatch.setattr(display.defaults, "lang", "en")
    return shown


def trading(good="corn"):
    players = [{"goods": {good: 1, "fruit": 1}}, {}, {}]
    game = gamecore.from_position({"game": "puerto-rico", "players": players, "shop": ["sugar"]})
    game.play("role trader")
    return game


def test_a_draft_becomes_a_notebook_and_comes_back(tmp_path, capsys):
    draft, notebook, back = (str(tmp_path / name) for name in ("a.md", "a.ipynb", "b.md"))
    (tmp_path / "a.md").write_bytes(DRAFT.replace("\n", "\r\n").encode("utf-16"))
    assert main(["notebook", draft, notebook]) == main(["notebook", notebook, back]) == 0
    assert (tmp_path / "b.md").read_text(encoding="utf-8") == DRAFT.replace(" ?", "\u00a0?")
    cells = json.loads((tmp_path / "a.ipynb").read_bytes())["cells"]
    assert [cell["cell_type"] for cell in cells] == ["markdown", "code"] and cells[0]["source"][
        0
    ] == "# Ships\n"
    assert main(["notebook", back, notebook]) == 1 and "--force" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("::: ko", "::: kr", "line 9"), ("::: ko", "", "line 1: .*`::: ko`"), ("\n```\n", "\n", "line 13")],
)
def test_a_faulty_draft_names_its_line(old, new, said):
    with pytest.raises(ValueError, match=said):
        prose.from_draft(DRAFT.replace(old, new))


def test_a_copy_in_french_opens_in_french_and_keeps_the_other_languages():
    notebook = prose.from_draft(DRAFT)
    text, code = ("".join(cell["source"]) for cell in prose.opened_in(notebook, "fr")["cells"])
    assert text.startswith("# Navires") and code == 'lang = language("fr")  # or language("ko")'
    assert prose.split(text) == prose.split("".join(notebook["cells"][0]["source"]))


@pytest.mark.parametrize(
    ("query", "given", "spoken"), [("lang=ko", "fr", "ko"), ("", "en", "en"), ("lang=<b>", None, "fr")]
)
def test_under_voila_the_address_comes_first_and_the_browser_last(monkeypatch, page, query, given, spoken):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    monkeypatch.setenv("QUERY_STRING", query)
    monkeypatch.setenv("HTTP_ACCEPT_LANGUAGE", "de,fr-CH;q=0.9,en;q=0.5")
    assert language(given) == spoken == words(en="en", fr="fr", ko="ko")
    assert f"tp-speaks-{spoken}" in page[0]


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="use one of en, fr, ko"):
        language("de")


def test_what_is_shown_speaks_the_notebooks_language():
    language("fr")
    game = trading("sugar")
    page = show(game.why_not("sell sugar"), game.why_not("pass"), game.events, {"corn": 0.5}, "<i>").render()
    for said in (game.why_not("sell sugar").text("fr"), "permis", game.events[0].text("fr"), "Maïs", "0,5"):
        assert said in page.unescape()
    assert "<i>" not in page and "Maison de Commerce" in game._repr_mimebundle_()["text/html"]
    assert "Pièces" in show({"coins": 1}, game="port-royal").render()
    with pytest.raises(TypeError, match="cannot show a set"):
        show({1})


def test_explore_starts_from_the_defaults_and_shows_why_a_move_is_refused():
    explorer = explore(lambda good="coffee": trading(good).play(f"sell {good}"), good=["sugar", "coffee"])
    assert trading("coffee").play("sell coffee")[0].text() in explorer.render().unescape()
    explorer.act("choose", "good:0")
    assert trading("sugar").why_not("sell sugar").text() in explorer.render().unescape()
    with pytest.raises(ValueError, match="1 to 40 choices"):
        explore(print, n=range(10**12))


def test_a_lesson_in_a_notebook_keeps_its_progress_in_the_browser():
    first = lesson("puerto-rico", "captain")
    for _ in range(3):
        first.act("play")
    again = lesson("puerto-rico", "captain")
    again.arrive(Visit(stored=first.slots()))
    assert 'data-step="captain/first-load"' in again.render() and again.address() is None


def test_a_shared_id_is_named_as_in_the_game_that_is_on_show():
    language("fr")
    assert "Pièces" in show({"coins": 1, "swords": 2}).render()
    assert "Pesos" in show({"coins": 1, "corn": 2}).render()
    assert "Pièces" in show(gamecore.new("port-royal").play("draw"), {"coins": 1}).render()
    assert "Pièces" in explore(lambda coins, card: coins, coins=[1], card=["sailor-3"]).render()


def test_an_experiments_table_can_be_shown():
    job = experiments.tournament("port-royal", {"<i>": "random", "b": "random"}, games=3)
    table = job.run(workers=1, progress=False)
    page = show(table).render()
    assert '<th scope="row">&lt;i&gt;</th>' in page and f"<td>{round(table.wins_high[1], 3):g}</td>" in page
    assert show(table.loc[[0, 0]]).render().count('scope="row"') == 2


def test_explore_asks_for_a_list_of_choices():
    with pytest.raises(TypeError, match=r"good=\['corn'\]"):
        explore(trading, good="corn")


def test_a_lesson_file_of_ones_own_is_checked_and_then_runs(tmp_path):
    text = courses.course("puerto-rico").files["captain"].read_text(encoding="utf-8")
    file = tmp_path / "mine.yaml"
    file.write_text(text, encoding="utf-8")
    assert 'data-step="mine/first-load"' in lesson("puerto-rico", file, "first-load").render()
    with pytest.raises(ValueError, match="is a lesson of puerto-rico"):
        lesson("port-royal", file)
    file.write_text(text.replace("role captain", "role trader"), encoding="utf-8")
    with pytest.raises(ValueError, match=r"mine\.yaml:\d+"):
        lesson("puerto-rico", str(file))
