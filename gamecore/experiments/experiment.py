"""What all experiments share: numbered trials, each decided by its seed, and taken in their order."""

import os
from contextlib import ExitStack, closing
from time import perf_counter
from typing import TYPE_CHECKING, Any, Final

from gamecore import bots, files, sheets
from gamecore.experiments import tables
from gamecore.experiments.playing import Steps
from gamecore.experiments.wording import ExperimentError, say
from gamecore.experiments.workers import Trial, pool, share_out
from gamecore.reading import Reader, shown
from gamecore.sheets import Row

if TYPE_CHECKING:
    import pandas

MAX_TRIALS: Final = 10_000_000
MAX_WORKERS: Final = 256
ALONE_SECONDS: Final = 0.5  # work that ends sooner is not worth starting processes for


def how_many(value: object, where: str, most: int = MAX_TRIALS) -> int:
    return Reader("").count("" if value is None else value, where, 0, 1, most)


class Experiment:
    """Work to be done, and its results so far. `played` counts the games behind each figure."""

    def __init__(self, trial: Trial, trials: int, bot: str) -> None:
        self.bot = bot
        self.played = 0
        self.unfinished = 0  # games cut short at the limit on moves
        self._steps: Steps[Any] | None = None  # the trial in hand
        self._begin(trial, trials)

    @property
    def done(self) -> bool:
        return self._next >= self._trials

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return 1.0 if self.done else self._next / self._trials

    def advance(self, seconds: float = 0.1) -> bool:
        """Work here for about that long, pausing in mid-game if need be. Returns whether all is done."""
        until = perf_counter() + seconds
        while not self.done:
            steps, self._steps = self._steps or self._trial(self._next), None
            try:
                next(steps)
                while perf_counter() < until:
                    next(steps)
            except StopIteration as end:
                self._finish(end.value)
            else:
                self._steps = steps
            if perf_counter() >= until:
                break
        return self.done

    def run(
        self, workers: int | None = None, client: Any = None, progress: bool = True
    ) -> "pandas.DataFrame":
        """Do all that is left, and return the results.

        It uses all cores, or that many `workers`, or the cluster of a Dask `client`. If it is interrupted,
        the results so far are kept, and it can be run again to go on.
        """
        self.finish(workers, client, progress)
        return self.frame()

    def finish(self, workers: int | None = None, client: Any = None, progress: bool = True) -> None:
        """Like `run`, without making a DataFrame."""
        from loky import cpu_count
        from tqdm.auto import tqdm

        width = cpu_count() if workers is None else how_many(workers, "workers", MAX_WORKERS)
        if client is not None and not hasattr(client, "get_executor"):
            raise ExperimentError("not-a-client", value=shown(client))
        layout = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
        with ExitStack() as stack:
            bar = stack.enter_context(tqdm(total=1.0, disable=not progress, leave=False, bar_format=layout))
            if client is None and workers is None:
                self.advance(ALONE_SECONDS)
            while client is None and width == 1 and not self.advance():
                bar.update(self.progress - bar.n)
            if self.done:
                return
            executor, width = stack.enter_context(pool(width, client))
            self._steps = None
            while not self.done:
                numbers = range(self._next, self._trials)
                for result in stack.enter_context(closing(share_out(self._trial, numbers, executor, width))):
                    self._finish(result)
                    bar.update(self.progress - bar.n)

    def verdict(self, lang: str = "en") -> str:
        """What the results so far show, in a sentence or two."""
        found = self._verdict(lang) if self.played or self.done else say(lang, "nothing-yet")
        return f"{found} {say(lang, 'unfinished', count=self.unfinished)}" if self.unfinished else found

    def rows(self) -> list[Row]:
        """The results so far, as plain dictionaries."""
        raise NotImplementedError

    def frame(self) -> "pandas.DataFrame":
        return tables.frame(self.rows())

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The results as CSV that is safe to open in a spreadsheet. With a path, it is saved there too."""
        text = sheets.to_csv(self.rows())
        if path is not None:
            with files.replacing(path, encoding="utf-8-sig") as file:
                file.write(text)
        return text

    def __repr__(self) -> str:
        onward = "" if self.done else " Call run() to play what is left."
        return f"<{type(self).__name__}, {self.progress:.0%} done: {self.verdict()}{onward}>"

    def _begin(self, trial: Trial, trials: int) -> None:
        self._trial, self._trials, self._next = trial, trials, 0
        self._steps = None

    def _finish(self, result: Any) -> None:
        self._next += 1
        self._take(result)

    def _basis(self, lang: str) -> str:
        """Who played, since a verdict is only as good as that bot."""
        named = say(lang, f"bot-{self.bot}" if self.bot in bots.NAMES else "bot-own", bot=self.bot)
        return say(lang, "basis", bot=named, count=self.played)

    def _take(self, result: Any) -> None:
        raise NotImplementedError

    def _verdict(self, lang: str) -> str:
        raise NotImplementedError
