"""Turn a Markdown draft into a notebook in three languages, or a notebook back into a draft.

The suffixes say which: `twoports notebook draft.md 09-captain.ipynb`, or the other way round.
"""

import argparse
import json
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="FROM", help="a .md or .ipynb file")
    parser.add_argument("target", type=Path, metavar="TO", help="a file of the other kind")
    parser.add_argument("--force", action="store_true", help="replace TO if it exists")


def run(args: argparse.Namespace) -> None:
    from gamecore import files, parsing
    from tutorials.notebook import prose

    kinds = args.source.suffix.lower(), args.target.suffix.lower()
    if set(kinds) != {".md", ".ipynb"}:
        raise ValueError("name one .md file and one .ipynb file")
    if args.target.exists() and not args.force:
        raise ValueError(f"{args.target} exists: add --force to replace it")
    if args.source.stat().st_size > parsing.MAX_BYTES:
        raise ValueError(
            f"{args.source} is larger than {parsing.MAX_BYTES // 1000} kB: clear its outputs first"
        )
    try:
        source = parsing.decode(args.source.read_bytes())
        written = (
            prose.dumps(prose.from_draft(source)) if kinds[0] == ".md" else prose.to_draft(json.loads(source))
        )
    except ValueError as error:
        raise ValueError(f"{args.source}: {error}") from None
    except (LookupError, TypeError, RecursionError):
        raise ValueError(f"{args.source} is not a notebook") from None
    with files.replacing(args.target) as file:
        file.write(written)
