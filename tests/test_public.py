"""The public names are those that the manual lists, and what we show to readers uses no others."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SECTION = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").partition("## What is public")[2]
PUBLIC = {
    module: set(re.findall(r"`(\w+)`", names))
    for module, names in re.findall(r"(?m)^\| `([\w.]+)` \| (.+) \|$", SECTION)
}
FOR_CONTRIBUTORS = ("architecture.md", "screens.md")


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_module_gives_the_names_that_the_manual_lists(name):
    module = import_module(name)
    assert {each for each in module.__all__ if hasattr(module, each)} == PUBLIC[name]


def examples():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        if page.name not in FOR_CONTRIBUTORS:
            yield page.read_text(encoding="utf-8")
    for notebook in ROOT.glob("notebooks/**/*.ipynb"):
        yield from ("".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"])


def test_the_manual_and_the_notebooks_import_only_public_names():
    imports = re.findall(r"(?m)^from ((?:gamecore|widgets|tutorials)\S*) import (.+)", "\n".join(examples()))
    used = {f"{module}.{name}" for module, names in imports for name in names.split(", ")}
    known = {*PUBLIC, *(f"{module}.{name}" for module, names in PUBLIC.items() for name in names)}
    assert used and used - known == set()
