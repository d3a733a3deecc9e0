"""Run Two Ports from a clone, with nothing but Python.

    python run.py serve    the tutorial; any other `twoports` command works too
    python run.py test     the tests; further arguments go to pytest
    python run.py lint     style, types and the direction of imports

The first run makes `.venv` beside this file, and installs there what the command needs.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this file is what an older Python meets first)
        sys.exit(f"Two Ports needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if words[:1] in ([], ["-h"], ["--help"]):
        print(__doc__)
        return 0
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])
    if words[0] == "test":
        install("test")
        find_browser()
        os.chdir(ROOT)
        return become(
            [PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=worksteal", *words[1:]]
        )
    if words[0] == "lint":
        install("lint")
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(abs(subprocess.call([str(BIN / name), *rest], cwd=ROOT)) for name, *rest in checks)
    install("")
    return become([PYTHON, "-P", "-m", "tutorials", *words])


def install(extra: str) -> None:
    """Install the project with this extra, unless that was done here for the same `pyproject.toml`."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    done = VENV / f"installed-{wanted}-{extra}"
    if Path(PYTHON).exists() and (done.exists() or (not extra and any(VENV.glob(f"{done.name}*")))):
        return
    print(f"Installing into {VENV}. This takes a minute or two, once.", flush=True)
    if not Path(PYTHON).exists() or subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL):
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make {VENV}: {error}\nOn Debian or Ubuntu, install python3-venv first.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit("The installation failed, for the reason above. Run the same command to try again.")
    done.touch()


def find_browser() -> None:
    """Name a Chromium in CHROMIUM, or else install one: Debian's as root, and otherwise Playwright's."""
    if os.environ.get("CHROMIUM"):
        return
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not any(map(shutil.which, BROWSERS)) and is_root and shutil.which("apt-get"):
        print("Installing Chromium with apt-get.", flush=True)
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-qq", "chromium", "fonts-noto-cjk"])
    if found := next(filter(None, map(shutil.which, BROWSERS)), None):
        os.environ["CHROMIUM"] = found
    elif subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]):
        sys.exit("The browser tests need Chromium or Chrome. Install one, or give its path in CHROMIUM.")


def become(command: list[str]) -> int:
    """Hand this process over, so that a signal meant for the command reaches it."""
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
