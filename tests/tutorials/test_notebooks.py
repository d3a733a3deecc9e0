"""Every notebook runs, in one real kernel that is cleared between them."""

import json
import re

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from gamecore.text import LANGUAGES
from tutorials import courses, shelf
from tutorials.notebook import prose

NOTEBOOKS = [file.as_posix() for file in shelf.files() if file.suffix == ".ipynb"]
LESSONS = {
    f"{game}/{file.stem}.ipynb": (game, id)
    for game in courses.games()
    for id, file in courses.course(game).files.items()
    if id != courses.QUICK_START
}
WIDGET, FIGURE = "application/vnd.jupyter.widget-view+json", "application/vnd.plotly.v1+json"

AFRESH = """
get_ipython().reset(new_session=False, aggressive=False)
import os, ipywidgets, widgets.display
ipywidgets.Widget.close_all()
widgets.display.defaults.lang = "en"
os.environ.update(SERVER_SOFTWARE="voila/0", QUERY_STRING="lang={lang}")
os.chdir({folder!r})
"""
PRESS_EVERY_CHOICE = """
import re, ipywidgets, widgets.stage
for stage in list(ipywidgets.widgets.widget._instances.values()):
    if isinstance(stage, widgets.stage.Stage):
        for choice in re.findall('data-act="choose" data-value="([^"]+)"', stage.screen.render()):
            stage.screen.act("choose", choice)
        print(stage.screen.lang, "data-figure" in stage.screen.render())
"""


def read(name):
    return json.loads((shelf.folder() / name).read_bytes())


def sources(notebook, kind):
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == kind]


@pytest.fixture(scope="module")
def run():
    """`run(code)` gives the outputs of a cell, and fails if it does."""
    manager, client = start_new_kernel(startup_timeout=120)

    def execute(code):
        heard = []
        reply = client.execute_interactive(code, output_hook=heard.append, timeout=600)["content"]
        assert reply["status"] == "ok", re.sub(r"\x1b\[[\d;]*m", "", "\n".join(reply.get("traceback", [])))
        shown = ("stream", "display_data", "execute_result")
        return [message["content"] for message in heard if message["msg_type"] in shown]

    yield execute
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_has_a_notebook_that_is_an_essay(name):
    assert name in NOTEBOOKS
    notebook, (game, id) = read(name), LESSONS[name]
    code, texts = sources(notebook, "code"), list(map(prose.split, sources(notebook, "markdown")))
    assert len(code) >= 4 and len(texts) >= 3
    assert "language()" in code[0] and f'lesson("{game}", "{id}"' in "".join(code)
    for text in texts:
        assert list(text) == list(LANGUAGES) and len(set(text.values())) == len(LANGUAGES)
        assert re.search("[가-힣]", text["ko"])
    assert all(text.startswith("# ") for text in texts[0].values())


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_valid_and_stored_without_outputs(name):
    notebook = read(name)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook["cells"])


@pytest.mark.parametrize(
    ("name", "lang"),
    [(name, lang) for name in NOTEBOOKS for lang in (LANGUAGES if name in LESSONS else ["en"])],
)
def test_a_notebook_runs(run, name, lang, tmp_path):
    run(AFRESH.format(lang=lang, folder=str(tmp_path)))
    outputs = [output for code in sources(read(name), "code") for output in run(code)]
    stages = "".join(output["text"] for output in run(PRESS_EVERY_CHOICE)).split()
    if name in LESSONS:
        raw = [output for output in outputs if not output.get("data", {}).keys() - {"text/plain"}]
        assert raw == [], "this would reach a Voilà page as raw text: use `show`"
        assert set(stages[::2]) == {lang}, "a live control is missing, or speaks another language"
        assert any(FIGURE in output["data"] for output in outputs) or "True" in stages, "it has no figure"
        assert any(WIDGET in output["data"] for output in outputs)
    else:
        assert outputs
