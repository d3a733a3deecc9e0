"""Installed outside the checkout. The libraries are borrowed from this environment, so nothing is fetched."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tutorials import shelf

ROOT = Path(__file__).parents[2]
PACKAGES = ("gamecore", "widgets", "tutorials")


def run(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=240, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def contents(root, folders):
    files = (file for folder in folders for file in (root / folder).rglob("*") if file.is_file())
    return {file.relative_to(root) for file in files if not {"__pycache__", "_notebooks"} & set(file.parts)}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The work tree as a repository, whether or not it is one itself."""
    folder = tmp_path_factory.mktemp("source")
    for name in (*PACKAGES, "notebooks"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *words, cwd=folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installation_has_everything_and_serves_a_lesson(way, source, tmp_path, launch, task):
    wanted = f"git+{source.as_uri()}"
    if way == "wheel":  # by way of the source distribution, as a release is made
        run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=source)
        shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "sdist")
        (unpacked,) = (tmp_path / "sdist").iterdir()
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=unpacked)
        (wanted,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    site, scripts = (
        Path(sysconfig.get_path(name, "venv", {"base": home})) for name in ("purelib", "scripts")
    )
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile")
    run(scripts / "python", "-m", "pip", "install", *offline, wanted, cwd=tmp_path)
    assert contents(site, PACKAGES) == contents(source, PACKAGES)

    env = os.environ | {"JUPYTER_PATH": str(Path(sys.prefix, "share", "jupyter")), "PYTHONPATH": ""}
    run(scripts / "twoports", "lab", "mine", "--copy-only", cwd=tmp_path, env=env)
    assert contents(tmp_path / "mine", ["."]) == contents(source / "notebooks", ["."]) >= {shelf.files()[0]}
    server = launch(command=(scripts / "twoports", "serve"), env=env)
    frame = server.line().open(task.query + "&lang=ko")
    assert f'data-step="{task.id}"' in frame["html"] and "선장" in frame["title"]
    assert (site / "tutorials" / "lessons" / "__pycache__").is_dir() or sys.dont_write_bytecode
