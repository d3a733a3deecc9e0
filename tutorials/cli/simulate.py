"""Play many games between bots, to answer a what-if question.

  twoports simulate tournament puerto-rico --bots greedy random random
  twoports simulate house-rules port-royal --set points-target=15
  twoports simulate worth puerto-rico "build factory"
  twoports simulate compare position.yaml
  twoports simulate review game.yaml --seat A

A bot is random, greedy, strong, or a function of your own, given as FILE.py:NAME.
"""

import argparse
import runpy
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from gamecore import experiments, files
from gamecore.bots import Bot
from gamecore.experiments.experiment import MAX_TRIALS, MAX_WORKERS
from gamecore.reading import MAX_SEED
from gamecore.sheets import Row, Sheet
from gamecore.text import LANGUAGES
from gamecore.variants import LISTED
from tutorials.cli import whole_number

_SET = "a house rule, such as starting-coins=4, costs.factory=8 or misplays=fee-to-bank; may be repeated"
_REPEATED = ("playouts", "bot")  # columns that the verdict already gives


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", metavar="EXPERIMENT", required=True)
    many = whole_number(1, MAX_TRIALS)

    def kind(name: str, about: str) -> Any:
        add = kinds.add_parser(name, help=about, description=about, allow_abbrev=False).add_argument
        if name in ("compare", "review"):
            add("file", type=Path, help="a position or a game record, in YAML or JSON")
            add(
                "--playouts",
                type=many,
                default=400 if name == "compare" else 200,
                help="default: %(default)s",
            )
        else:
            add("game", help="puerto-rico or port-royal")
            add("--games", type=many, default=400, help="default: %(default)s")
            add("--set", action="append", default=[], metavar="OPTION[=VALUE]", help=_SET)
        if name != "tournament":
            add("--bot", default="greedy", help="who plays every seat (default: %(default)s)")
        add("--seed", type=whole_number(0, MAX_SEED), default=0, help="default: %(default)s")
        add("--csv", metavar="FILE", help="save the results as CSV; - prints them instead of the table")
        add("--lang", choices=LANGUAGES, default="en", help="the language of the verdict")
        add("--workers", type=whole_number(1, MAX_WORKERS), help="processes to use (default: all cores)")
        add("--dask", metavar="ADDRESS", help="run on the Dask cluster whose scheduler is at this address")
        return add

    add = kind("tournament", "Bots play each other, with seats rotated.")
    add(
        "--bots", nargs="+", default=["greedy", "random", "random"], metavar="BOT", help="one for each player"
    )
    add("--each-game", metavar="FILE", help="save a CSV row for every player of every game")
    add = kind("house-rules", "Play each deal with and without some options.")
    add("--players", type=whole_number(1, 99), default=3, help="default: %(default)s")
    add("--base", action="append", default=[], metavar="OPTION[=VALUE]", help="an option for both sides")
    add = kind("worth", "Fork games at a moment when a move is on offer, and see whether it pays.")
    add("move", help='in quotes, such as "build factory"')
    add("other", nargs="?", help="the move to weigh it against (default: the bot's pick among the rest)")
    add("--players", type=whole_number(1, 99), default=3, help="default: %(default)s")
    add = kind("compare", "Give each move's chance to win.")
    add("--moves", nargs="+", metavar="MOVE", help="each in quotes (default: all legal moves)")
    add = kind("review", "Find the moves that mattered most to one player.")
    add("--seat", required=True, metavar="NAME", help="the player's name")


def run(args: argparse.Namespace) -> int:
    with ExitStack() as stack:
        sheet = _sheet(args.csv, stack)
        job, status = _experiment(args, stack), 0
        try:
            job.finish(args.workers, _client(args.dask, stack), progress=sys.stderr.isatty())
        except KeyboardInterrupt:
            if not job.played:
                raise
            print("Stopped. These are the results so far.", file=sys.stderr)
            status = 130
        if sheet:
            sheet.write(job.rows())
    if args.csv != "-":
        print(_report(job, args.lang))
    return status


def _experiment(args: argparse.Namespace, stack: ExitStack) -> experiments.Experiment:
    if args.kind == "tournament":
        if args.each_game == "-" or (args.each_game and args.each_game == args.csv):
            raise ValueError("--each-game needs a file of its own")
        log, bots = _sheet(args.each_game, stack), [_bot(bot) for bot in args.bots]
        keep = log.write if log else False
        return experiments.tournament(
            args.game, bots, games=args.games, options=_options(args.set), seed=args.seed, keep=keep
        )
    common: dict[str, Any] = {"bot": _bot(args.bot), "seed": args.seed}
    if args.kind == "house-rules":
        if not args.set:
            raise ValueError(f"--set is needed: {_SET}")
        common |= {"players": args.players, "base": _options(args.base), "games": args.games}
        return experiments.house_rules(args.game, _options(args.set), **common)
    if args.kind == "worth":
        common |= {"players": args.players, "options": _options(args.set), "games": args.games}
        return experiments.worth(args.game, args.move, args.other, **common)
    game = files.open_game(args.file)
    if args.kind == "compare":
        return experiments.compare(game, args.moves, playouts=args.playouts, **common)
    return experiments.review(game, args.seat, playouts=args.playouts, **common)


def _sheet(path: str | None, stack: ExitStack) -> Sheet | None:
    """Opened before the work starts, so that a wrong path costs nothing."""
    if path is None:
        return None
    if Path(path).is_dir():
        raise ValueError(f"{path!r} is a folder: give the name of a file")
    return Sheet(sys.stdout if path == "-" else stack.enter_context(files.replacing(path, "utf-8-sig")))


def _options(settings: list[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for setting in settings:
        key, equals, value = (part.strip() for part in setting.partition("="))
        if key.lower() in LISTED:
            options.setdefault(key.lower(), []).extend(value.split(","))
            continue
        name, dot, inner = key.partition(".")
        table, key = (options.setdefault(name, {}), inner) if dot else (options, name)
        if not isinstance(table, dict) or key in table:
            raise ValueError(f"the option {setting.partition('=')[0]!r} is given twice")
        table[key] = value if equals else True
    return options


def _bot(spec: str) -> str | Bot:
    file, _, name = spec.rpartition(":")
    if spec.endswith(".py"):
        raise ValueError(f"say which function of {spec} is the bot, as in {spec}:my_bot")
    if not file:
        return spec
    if not Path(file).is_file():
        raise ValueError(f"there is no file {file!r} to take the bot {name!r} from")
    found: Bot | None = runpy.run_path(file).get(name)
    if not callable(found):
        raise ValueError(f"{file} defines no function {name!r}")
    return found


def _client(address: str | None, stack: ExitStack) -> Any:
    if address is None:
        return None
    try:
        from distributed import Client
    except ImportError:
        raise ValueError("--dask needs the `dask` extra: run `pip install distributed`") from None
    return stack.enter_context(Client(address, timeout=10))  # type: ignore[no-untyped-call]


def _report(job: experiments.Experiment, lang: str) -> str:
    if not isinstance(job, experiments.Tournament):
        return f"{_table(job.rows(), *_REPEATED)}{job.verdict(lang)}"
    rows, whole = job.rows(), ("rounds", "winning_score")
    lengths = [{key: value for key, value in rows[0].items() if key.startswith(whole)}]
    seats = job.by_seat().to_dict("records")
    return f"{_table(rows, 'games', *whole)}{_table(seats, 'games')}{_table(lengths)}{job.verdict(lang)}"


def _table(rows: list[Row], *left_out: str) -> str:
    """Aligned columns, with each interval beside its figure."""
    if not rows:
        return ""
    names = [name for name in rows[0] if name not in left_out and not name.endswith(("_low", "_high"))]
    lines = [names, *[[_cell(row, name) for name in names] for row in rows]]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "".join("  ".join(map(str.ljust, line, widths)).rstrip() + "\n" for line in lines) + "\n"


def _cell(row: Row, name: str) -> str:
    if f"{name}_low" not in row:
        return str(row[name])
    share = name.endswith(("wins", "gap")) or row.get("measure", "").startswith("wins")
    style = ("+" if name in ("gap", "change", "lead", "points") else "") + (".1%" if share else ".1f")
    return f"{row[name]:{style}} ({row[f'{name}_low']:{style}} to {row[f'{name}_high']:{style}})"
