"""`python -m benchmarks.serving`: Two Ports beside a bare Voilà page, on loopback. See docs/figures.md."""

import asyncio
import contextlib
import os
import random
import shutil
import statistics
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Browser, async_playwright

from benchmarks.serving import browser as chromium
from benchmarks.serving.clients import BareVisitor, Learner
from benchmarks.serving.servers import BARE_NOTEBOOK, Server, megabytes, running
from tutorials import courses

CROWD, HOGS, VISITS = 30, 4, 200
STEP = next(step.id for step in courses.course("puerto-rico").lesson("captain").steps if step.kind == "goal")
LESSON, READY = f"?game=puerto-rico&lesson=captain&step={STEP}", "[data-step]"
TABLE = "?game=puerto-rico&page=play"
# No name is looked up, so the bare page's requests to other hosts fail at once, and cost it nothing.
FLAGS = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@dataclass
class Arrivals:
    traffic: chromium.Traffic
    alone: float  # seconds
    slowest: float
    served: int
    private: float  # megabytes, of one kernel
    added: float  # megabytes, of the whole server, for each visitor
    cpu: float  # seconds, likewise


async def arrivals(
    browser: Browser, server: Server, query: str, control: str, crowd: Sequence[BareVisitor | Learner]
) -> Arrivals:
    traffic = await chromium.traffic(browser, server, query, control)
    alone = await chromium.first_control(browser, server, query, control)
    await server.settle()
    memory, cpu, start = server.memory(), server.cpu(), time.perf_counter()
    spare = set(server.kernels())
    calls = (visitor.arrive(server.port, query, traffic.files) for visitor in crowd)
    served = (await asyncio.gather(*calls, return_exceptions=True)).count(None)
    slowest = time.perf_counter() - start
    await server.settle()
    private = statistics.median(megabytes(set(server.kernels()) - spare, "uss"))
    each = (server.memory() - memory) / CROWD, (server.cpu() - cpu) / CROWD
    return Arrivals(traffic, alone, slowest, served, private, *each)


@contextlib.asynccontextmanager
async def meanwhile(jobs: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    """Keep these going. One that fails spoils the measure, and so fails the run."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def taps(browser: Browser, server: Server, crowd: list[Learner]) -> None:
    page = await chromium.new_page(browser)
    await chromium.arrive(page, server.port, TABLE, 'form[data-act="play-start"]')
    for seat in await page.locator('select[name^="kind"]').all():
        await seat.select_option("human")
    await page.evaluate("""document.querySelector('form[data-act="play-start"]').requestSubmit()""")
    await page.wait_for_selector("[data-move]", state="attached")
    show("Tap, at a whole table (ms)", await chromium.tap_time(page), most=100)

    await chromium.arrive(page, server.port, LESSON, READY)
    show("Tap, in a lesson (ms)", await chromium.tap_time(page), most=100)
    cpu, start = server.cpu(), time.perf_counter()
    async with meanwhile(learner.keep_tapping(random.Random(n)) for n, learner in enumerate(crowd)):
        show(f"Tap, with {CROWD} learners active (ms)", await chromium.tap_time(page), most=300)
    show("Cores that they keep busy", (server.cpu() - cpu) / (time.perf_counter() - start))
    for learner in crowd:
        learner.socket.close()

    hogs = [Learner() for _ in range(HOGS)]
    await asyncio.gather(*(hog.arrive(server.port, TABLE, []) for hog in hogs))
    async with meanwhile(hog.keep_simulating() for hog in hogs):
        await asyncio.sleep(8)
        show(f"Tap, with {HOGS} visitors simulating (ms)", await chromium.tap_time(page), most=300)
    for hog in hogs:
        hog.socket.close()
    await page.context.close()


async def come_and_go(server: Server, count: int) -> float:
    """The server's memory once `count` visitors, four at a time, have each made a move and left."""

    async def visit(chance: random.Random) -> None:
        for _ in range(count // 4):
            learner = Learner()
            await learner.arrive(server.port, LESSON, [])
            await learner.tap(chance)
            learner.socket.close()

    await asyncio.gather(*(visit(random.Random(n)) for n in range(4)))
    await server.settle()
    return server.memory()


def show(what: str, ours: float, bare: float | None = None, most: float | None = None) -> None:
    judged = ours if bare is None else ours / bare
    beside = " " * 18 if bare is None else f"{bare:10.2f}{judged:8.3f}"
    verdict = "" if most is None else f"  at most {most}: {'met' if judged <= most else 'MISSED'}"
    print(f"{what:<42}{ours:10.2f}{beside}{verdict}".rstrip(), flush=True)


def compare(ours: Arrivals, bare: Arrivals) -> None:
    show("One visitor, first control (s)", ours.alone, bare.alone, 0.6)
    show(f"{CROWD} at once, the slowest (s)", ours.slowest, bare.slowest, 0.5)
    show(f"{CROWD} at once, not served (bare: {CROWD - bare.served})", CROWD - ours.served, most=0)
    show("A kernel's private memory (MB)", ours.private, bare.private, 1.5)
    show("All memory added by a visitor (MB)", ours.added, bare.added)
    show("Processor time of an arrival (s)", ours.cpu, bare.cpu)
    show("First visit (kB)", ours.traffic.first / 1000, bare.traffic.first / 1000, 0.2)
    show("Second visit (kB)", ours.traffic.second / 1000, bare.traffic.second / 1000)
    show(f"Other hosts asked (bare: {len(bare.traffic.other_hosts)})", len(ours.traffic.other_hosts), most=0)


async def main() -> None:
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}.")
    print(f"{'':<42}{'Two Ports':>10}{'bare':>10}{'ratio':>8}", flush=True)
    async with async_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        async with running("voila", str(BARE_NOTEBOOK)) as server:
            visitors = [BareVisitor() for _ in range(CROWD)]
            bare = await arrivals(browser, server, "", "button.jupyter-button", visitors)
        async with running("tutorials", "serve") as server:
            at_start, crowd = server.memory(), [Learner() for _ in range(CROWD)]
            compare(await arrivals(browser, server, LESSON, READY, crowd), bare)
            await taps(browser, server, crowd)
            show(
                f"After {VISITS} more visits | at start (MB)",
                await come_and_go(server, VISITS),
                at_start,
                1.1,
            )


if __name__ == "__main__":
    asyncio.run(main())
