"""The `twoports` command.

Each public module of this package is a subcommand of the same name. The first line of its docstring is its
summary, `configure(parser)` adds its arguments, and `run(args)` returns the exit status (`None` is 0).
Only the module that was asked for is imported. A `ValueError` or `OSError` is shown as one plain line.
"""

import argparse
import ast
import importlib
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="twoports", description="Learn Puerto Rico 1897 and Port Royal by playing them."
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for file in sorted(Path(__file__).parent.glob("[!_]*.py")):
        about = ast.get_docstring(ast.parse(file.read_bytes())) or file.stem
        command = commands.add_parser(
            file.stem,
            help=about.splitlines()[0],
            description=about,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        if words[:1] == [file.stem]:
            module = importlib.import_module(f"{__name__}.{file.stem}")
            module.configure(command)
    args = parser.parse_args(words)
    if args.version:
        from importlib.metadata import version

        print(version("two-ports"))
        return 0
    if args.command is None:
        parser.print_help()
        return 2
    if isinstance(sys.stdout, io.TextIOWrapper):  # Korean must get through any locale, and a pipe on Windows
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        return module.run(args) or 0
    except (ValueError, OSError) as error:
        print(f"twoports {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument type that names its bounds when it refuses."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read
