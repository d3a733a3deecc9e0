"""Trials shared out among processes or a Dask cluster. Results come back in order, a batch at a time."""

import pickle
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import lru_cache
from time import perf_counter
from typing import Any, Final

from gamecore.experiments.playing import Steps

Trial = Callable[[int], Steps[Any]]
BATCH_SECONDS: Final = 0.2
MAX_BATCH: Final = 200
_DEAF_TO_CTRL_C: Final = (signal.SIGINT, signal.SIG_IGN)  # the process that started them stops them


@contextmanager
def pool(workers: int, client: Any) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many tasks it can work on at once."""
    if client is not None:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
        return
    from loky import ProcessPoolExecutor  # unlike Python's own, it asks for no `__main__` guard in a script

    executor = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=_DEAF_TO_CTRL_C)
    try:
        yield executor, workers
    except BaseException:
        executor.shutdown(kill_workers=True)
        raise
    executor.shutdown()


def share_out(trial: Trial, numbers: range, executor: Executor, width: int) -> Generator[Any, None, None]:
    import cloudpickle

    code, size = cloudpickle.dumps(trial), 1
    waiting: deque[Future[tuple[list[Any], float]]] = deque()
    try:
        while numbers or waiting:
            while numbers and len(waiting) < 3 * width:
                size = min(size, 1 + len(numbers) // (2 * width))  # so that all finish together
                waiting.append(executor.submit(_batch, code, numbers[:size]))
                numbers = numbers[size:]
            results, seconds = waiting.popleft().result()
            size = max(1, min(MAX_BATCH, int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))))
            yield from results
    finally:
        for future in waiting:
            future.cancel()


def whole(steps: Steps[Any]) -> Any:
    """The result of some work, done without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def _batch(code: bytes, numbers: range) -> tuple[list[Any], float]:
    trial, start = _opened(code), perf_counter()
    return [whole(trial(number)) for number in numbers], perf_counter() - start


_opened: Callable[[bytes], Trial] = lru_cache(maxsize=2)(pickle.loads)
