"""The manual's examples run as written, and its links lead somewhere.

A `console` block installs or serves something, which the tests in `server` do.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gamecore
from gamecore import files
from gamecore.tree import Tree

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    found = re.findall(r"(?ms)^(```+)(\w*)\n(.*?)^\1$", page.read_text(encoding="utf-8"))
    return [code for _, named, code in found if named == language]


def examples(language):
    return [pytest.param(blocks(page, language), id=page.name) for page in PAGES if blocks(page, language)]


def run(command, folder):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples_run(code, tmp_path):
    scripts = [block for block in code if "__main__" in block]  # their workers import them again
    for script in ["\n".join(block for block in code if block not in scripts), *scripts]:
        (tmp_path / "example.py").write_text(script, encoding="utf-8")
        run([sys.executable, "example.py"], tmp_path)


@pytest.mark.parametrize("code", examples("sh"))
def test_shell_examples_run(code, tmp_path):
    run(["sh", "-e", "-c", "\n".join(code)], tmp_path)


@pytest.mark.parametrize("code", examples("yaml"))
def test_yaml_examples_are_positions_or_lessons_that_work(code, tmp_path):
    for text in code:
        data = files.parse(text)
        if "steps" in data:
            (tmp_path / "01-example.yaml").write_text(text, encoding="utf-8")
            run(["twoports", "check", "01-example.yaml"], tmp_path)
        elif "game" in data or "position" in data:
            assert Tree.from_data(data).game.legal_moves()


@pages
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("game", gamecore.games())
def test_the_manual_names_every_option(game):
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    definition = gamecore.definition(game)
    options = [*definition.of_kind("printing", "disputed", "module"), *definition.settings]
    assert [option.id for option in options if f"`{option.id}`" not in manual] == []
