"""Serve the tutorial, and open it in a browser."""

import argparse
from pathlib import Path

from tutorials.cli import whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebook", nargs="?", type=Path, help="serve this notebook alone")
    parser.add_argument("--port", type=whole_number(0, 65535), default=8866)
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> None:
    from voila.app import Voila

    notebook = args.notebook or Path(__file__).parents[1] / "server" / "app.ipynb"
    Voila.launch_instance(
        [
            str(notebook),
            f"--port={args.port}",
            "--Voila.ip=127.0.0.1",
            f"--Voila.open_browser={not args.no_browser}",
            "--show_tracebacks=True",
            "--VoilaConfiguration.extension_denylist=jupyterlab-plotly",
            "--MappingKernelManager.cull_idle_timeout=300",
            "--MappingKernelManager.cull_interval=20",
        ]
    )
