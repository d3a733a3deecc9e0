"""Copy the notebooks to a folder of yours, and open JupyterLab there.

A file that the folder already has is never overwritten. To get a fresh copy of one, delete or rename yours.
"""

import argparse
from pathlib import Path

from gamecore.text import LANGUAGES
from tutorials import shelf
from tutorials.cli import whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=Path("~/two-ports-notebooks"), help="default: %(default)s")
    add("--lang", type=str.lower, choices=LANGUAGES, help="the language in which the copies open")
    add("--port", type=whole_number(0, 65535), help="default: JupyterLab's own choice")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--copy-only", action="store_true", help="copy the notebooks, and stop")


def run(args: argparse.Namespace) -> None:
    folder = args.folder.expanduser().resolve()
    copied, kept = shelf.copy_to(folder, args.lang)
    print(f"{folder}: {len(copied)} copied, {len(kept)} already there and left alone.", flush=True)
    if not args.copy_only:
        _open_lab(folder, args.port, browser=not args.no_browser)


def _open_lab(folder: Path, port: int | None, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    arguments = [
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.open_browser={browser}",
        f"--LabApp.open_browser={browser}",
        "--LabApp.default_url=/lab/tree/start.ipynb",
        "--ServerApp.allow_root=True",  # it still listens on loopback alone, behind a token
        "--LabApp.news_url=None",  # with the next two: nothing is asked of any other host
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        arguments += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
