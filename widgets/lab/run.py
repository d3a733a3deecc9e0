"""An experiment played a slice at a time while the page stays free: progress, stop, and the verdict."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from markupsafe import Markup

from widgets.components import button, fold, meter, notice, tabs
from widgets.html import Child, h
from widgets.lab.kit import tr
from widgets.lab.panel import pick
from widgets.screen import Screen

if TYPE_CHECKING:
    from gamecore.experiments import Experiment

SLICE = 0.08  # seconds of work between two repaints, and so the longest that a tap waits
BOTS = ("greedy", "random")  # `strong` is too slow to finish hundreds of games while someone waits
SIZES = (100, 400, 2000)
E = TypeVar("E", bound="Experiment")


class Run(Screen, Generic[E]):
    """`job` is `None` until a view starts one, and again once the bot or the number of games is changed."""

    def __init__(self, lang: str, name: str, games: int = 400) -> None:
        super().__init__(lang)
        self.name = name
        self.job: E | None = None
        self.bot = BOTS[0]
        self.games = games
        self.stopped = False

    @property
    def running(self) -> bool:
        return self.job is not None and not self.job.done and not self.stopped

    def start(self, job: E) -> E:
        self.job, self.stopped = job, False
        return job

    def handles(self, action: str) -> bool:
        return action == "tick" or action.startswith("run-")

    def on_tick(self, _value: Any = None) -> None:
        if self.job and self.running and self.job.advance(SLICE):
            self.announce(self.job.verdict(self.lang))

    def on_run_stop(self, _value: Any = None) -> None:
        self.stopped = True
        if self.job:
            self.announce(self.job.verdict(self.lang))

    def on_run_resume(self, _value: Any = None) -> None:
        self.stopped = False

    def on_run_bot(self, bot: object) -> None:
        if bot != self.bot:
            self.bot, self.job = pick(bot, BOTS, self.bot), None

    def on_run_games(self, games: object) -> None:
        if games != str(self.games):
            self.games, self.job = pick(games, SIZES, self.games), None

    def on_run_csv(self, _value: Any = None) -> None:
        if self.job and self.job.played:
            self.download(f"{self.name}.csv", "\ufeff" + self.job.to_csv(), "text/csv")

    def render(self, clear: bool = False) -> Markup:
        """The verdict so far, under a progress bar until all is done. `clear` says that it is no toss-up."""
        job, lang = self.job, self.lang
        assert job is not None
        progress = more = None
        if not job.done:
            word, art = ("stop", "stop") if self.running else ("resume", "play")
            bar = h("div.grow", meter(job.progress, 1, tr(lang, "progress")))
            progress = h("div.row", bar, button(tr(lang, word), f"run-{word}", art=art), data_key="progress")
        elif not clear and job.played and (larger := [size for size in SIZES if size > self.games]):
            more = button(
                tr(lang, "more-games", n=larger[0]), "run-games", larger[0], kind="quiet", art="plus"
            )
        so_far = None if job.done or not job.played else h("b", tr(lang, "so-far"), " ")
        caveat = h("p.small", tr(lang, "bots-caveat")) if clear or job.done else None
        verdict = notice(h("p", so_far, job.verdict(lang)), caveat, more, art="scales")
        state = "done" if job.done else "running" if self.running else "stopped"
        return h(
            "div.stack.lab-run", progress, verdict, data_run=state, data_tick=5 if self.running else None
        )

    def method(self, *about: Child) -> Markup:
        """How the figures are made, with the choice of bot and of the number of games."""
        lang = self.lang
        bots = tabs(
            [(bot, tr(lang, f"bot-{bot}")) for bot in BOTS], self.bot, "run-bot", tr(lang, "which-bot")
        )
        sizes = tabs([(n, n) for n in SIZES], self.games, "run-games", tr(lang, "how-many"))
        choices = [
            h("div.field", h("span", tr(lang, k)), c) for k, c in (("which-bot", bots), ("how-many", sizes))
        ]
        notes = [h("p.small", line) for line in (*about, tr(lang, "intervals"))]
        csv = h("div", button(tr(lang, "csv"), "run-csv", art="download"))
        return fold(
            tr(lang, "method"), h("div.stack", notes, choices, csv), class_="card lab-fold", data_key="method"
        )
