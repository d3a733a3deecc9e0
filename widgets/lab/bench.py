"""The work in hand, which all the lab's views share: a tree, and the view that is open."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

import gamecore
from gamecore import Game, InputError
from gamecore.game import replay
from gamecore.tree import Tree
from widgets.lab.kit import kit, tr
from widgets.table.parts import called

MAX_BOT_MOVES = 2000  # some house rules allow a game that never ends


class Decision(NamedTuple):
    """A move, or a run of small moves that a person makes as one, played after `at` moves."""

    at: int
    round: int
    seat: int
    moves: list[str]

    @property
    def until(self) -> int:
        return self.at + len(self.moves)


class Bench:
    def __init__(self, tree: Tree, blank: bool = False) -> None:
        self.tree = tree
        self.blank = blank  # a new game that nobody asked for
        self.previous: Tree | None = None  # the work that this tree replaced
        self.view = "start" if blank else "table"
        self.problem: InputError | None = None
        self.game_id = tree.game.id
        self._decisions: dict[tuple[str, ...], list[Decision]] = {}

    @property
    def empty(self) -> bool:
        return self.blank and not self.tree.lines[0]

    @property
    def moment(self) -> tuple[Tree, tuple[str, ...]]:
        """Equal for as long as the position is the same."""
        return self.tree, tuple(self.tree.game.moves)

    def open(self, tree: Tree, view: str = "table") -> None:
        """Take up other work, and keep the present work at hand."""
        if not self.empty and self.tree.data() != tree.data():
            self.previous = self.tree
        self.tree, self.view, self.blank, self._decisions = tree, view, False, {}

    def decisions(self, line: int | None = None) -> list[Decision]:
        end = self.tree.end(self.tree.line if line is None else line)
        key = tuple(end.moves)
        if key not in self._decisions:
            lines = set(map(tuple, self.tree.lines))
            self._decisions = {k: v for k, v in self._decisions.items() if k in lines} | {key: decisions(end)}
        return self._decisions[key]

    def next_decision(self) -> Decision | None:
        """What is played from here in this line."""
        at = self.tree.at
        ahead = next((d for d in self.decisions() if d.until > at), None)
        return ahead and ahead._replace(at=at, moves=ahead.moves[at - ahead.at :])

    def play(self, moves: list[str]) -> None:
        for move in moves:
            self.tree.play(move)


def decisions(end: Game) -> list[Decision]:
    runs, found = kit(end.id).runs, list[Decision]()
    for at, (move, past) in enumerate(zip(end.moves, replay(end), strict=False)):
        verb = move.split()[0]
        if verb in runs and found and (found[-1].seat, found[-1].moves[0].split()[0]) == (past.seat, verb):
            found[-1].moves.append(move)
        else:
            found.append(Decision(at, past.round, past.seat or 0, [move]))
    return found


def describe(game: Game, moves: list[str], lang: str) -> str:
    """A decision in words."""
    if len(moves) == 1:
        return game.describe(moves[0], lang)
    sites = Counter(called(game.id, move.split()[1], lang) for move in moves)
    listed = ", ".join(site if n == 1 else f"{site} ×{n}" for site, n in sites.items())
    return tr(lang, "run", things=listed)


def bot_moves(game: Game, span: str, bot: str = "greedy") -> list[str]:
    """What bots in every seat would play: for one `decision`, or to the end of the `round` or `game`."""
    ahead, choose, runs = game.copy(), gamecore.bots.get(bot, seed=1), kit(game.id).runs
    moves: list[str] = []
    while not ahead.over and len(moves) < MAX_BOT_MOVES:
        moves.append(choose(ahead))
        ahead.push(moves[-1])
        running = moves[-1].split()[0] in runs and (ahead.seat, ahead.phase) == (game.seat, game.phase)
        if (span == "decision" and not running) or (span == "round" and ahead.round != game.round):
            break
    return moves


def usual_players(game: str) -> int:
    return gamecore.definition(game).usual_players
