"""What a real Chromium, the size of a phone, waits for and transfers."""

import asyncio
import statistics
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page

from benchmarks.serving.clients import PATIENCE
from benchmarks.serving.servers import Meter, Server

# From a click to the paint that follows its answer. Each move is taken back, if the page offers that.
_TAPS = """async ([count, pause]) => {
  const root = document.querySelector("#tp-app .tp");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const times = [];
  for (let n = 0; n < count; n++) {
    await new Promise((done) => setTimeout(done, pause));
    const again = shown('[data-act="retry"]');
    const targets = again.length ? again : shown("[data-move]");
    const start = performance.now();
    targets[(n * 7) % targets.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    do await new Promise((done) => root.addEventListener("tp-frame", done, { once: true }));
    while (root.hasAttribute("data-busy"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times;
}"""


@dataclass
class Traffic:
    first: int  # bytes
    second: int
    files: list[str]
    other_hosts: set[str]


async def new_page(browser: Browser) -> Page:
    """In a profile of its own, with nothing cached."""
    page = await (await browser.new_context(viewport={"width": 390, "height": 780})).new_page()
    page.set_default_timeout(PATIENCE * 1000)
    return page


async def arrive(page: Page, port: int, query: str, control: str) -> float:
    """Seconds until `control` is on the page."""
    start = time.perf_counter()
    await page.goto(f"http://127.0.0.1:{port}/{query}", wait_until="commit")
    await page.wait_for_function("control => document.querySelector(control)", arg=control)
    return time.perf_counter() - start


async def first_control(browser: Browser, server: Server, query: str, control: str) -> float:
    times = []
    for _ in range(3):
        page = await new_page(browser)
        await server.settle()
        times.append(await arrive(page, server.port, query, control))
        await page.context.close()
    return statistics.median(times)


async def traffic(browser: Browser, server: Server, query: str, control: str) -> Traffic:
    meter, page, urls, totals = Meter(server), await new_page(browser), [], []
    port = await meter.start()
    page.on("request", lambda request: urls.append(urlsplit(request.url)))
    for _ in range(2):
        await arrive(page, port, query, control)
        await asyncio.sleep(1)
        await page.goto("about:blank")
        totals.append(meter.bytes)
    await page.context.close()
    meter.stop()
    fetched = [url for url in urls if url.scheme.startswith("http")]
    files = {url.path for url in fetched if url.port == port and url.path.endswith((".js", ".css", ".svg"))}
    others = {url.netloc for url in fetched if url.port != port}
    return Traffic(totals[0], totals[1] - totals[0], sorted(files), others)


async def tap_time(page: Page) -> float:
    """Milliseconds, at the 95th percentile of 60 taps."""
    times: list[float] = await page.evaluate(_TAPS, [60, 100])
    return statistics.quantiles(times, n=20)[-1]
