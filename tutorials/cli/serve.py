"""Serve the tutorial, and open it in a browser.

Only this machine can reach it, unless --network or --host says otherwise.
"""

import argparse
import os
import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from tutorials import shelf
from tutorials.cli import whole_number
from tutorials.server.options import DEFAULT_PORT, Options

_ADDRESS = re.compile(
    r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:/[\w~-][\w.~-]*)*/?", re.ASCII | re.I
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("notebook", nargs="?", help="serve one notebook alone: a file, or ours, as in port-royal/discover")
    add("--port", type=whole_number(0, 65535), help=f"default: the first free one from {DEFAULT_PORT}")
    add("--no-browser", action="store_true", help="do not open a browser")
    reach = parser.add_mutually_exclusive_group().add_argument
    reach("--network", action="store_true", help="let other devices in, and show a QR code")
    reach("--host", metavar="ADDRESS", default=Options.host, help="listen on this address alone")
    add("--public-url", metavar="URL", type=_address, help="the address that a proxy gives it")
    add(
        "--class",
        dest="class_file",
        metavar="FILE",
        nargs="?",
        type=Path,
        const=Path("twoports-class.sqlite"),
        help="learners join by a code, and their answers are kept in FILE (default: %(const)s)",
    )
    add(
        "--max-visitors",
        metavar="N",
        type=whole_number(1, 1000),
        default=Options.max_visitors,
        help="pages open at once; the next visitor is asked to wait (default: %(default)s)",
    )
    add(
        "--idle",
        metavar="SECONDS",
        type=whole_number(1, 86400),
        default=Options.idle_seconds,
        help="pause a page that is left alone for this long (default: %(default)s)",
    )
    add("--no-fork", action="store_true", help="start each kernel afresh, as on macOS and Windows")
    add("--hub", action="store_true", help="run as a JupyterHub user's server")


def run(args: argparse.Namespace) -> None:
    from tutorials.server.run import serve

    if sum(map(bool, (args.notebook, args.class_file, args.hub))) > 1:
        raise ValueError("choose only one of a notebook, --class and --hub")
    if not args.host.strip():
        raise ValueError("--host needs an address; to listen on all of them, use --network")
    host, port, public_url = "0.0.0.0" if args.network else args.host, args.port, args.public_url or ""
    if args.hub:
        if not (public_url := os.environ.get("JUPYTERHUB_SERVICE_URL", "")):
            raise ValueError("--hub works only when JupyterHub runs the command")
        if find_spec("jupyterhub") is None:
            raise ValueError("--hub needs JupyterHub: install Two Ports with its `hub` extra")
        host, port = urlsplit(public_url).hostname or "0.0.0.0", urlsplit(public_url).port
    serve(
        Options(
            host=host,
            port=port,
            public_url=public_url,
            notebook=shelf.find(args.notebook) if args.notebook else None,
            class_file=args.class_file,
            max_visitors=args.max_visitors,
            idle_seconds=args.idle,
            browser=not (args.no_browser or args.hub),
            fork=not args.no_fork,
            hub=args.hub,
        )
    )


def _address(text: str) -> str:
    if not _ADDRESS.fullmatch(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/games/")
    return text
