"""A served app and a real Chromium.

`phone("?game=port-royal")` and `desktop(...)` open a `Visitor`, who fails the test on any script error, on
the app's own fault notice, and on any request to another host.
Set CHROMIUM to use a browser that is not on the PATH, and TWOPORTS_URL to use a server that is running.
"""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PATIENCE = 60_000  # ms: a loaded machine may take this long to start a kernel

# The pauses that let a person follow the other players' moves.
HURRY = """{
  const wait = window.setTimeout;
  window.setTimeout = (f, ms, ...more) =>
    wait(f, ms >= 300 && ms <= 1500 && /tick/.test(f) ? 0 : ms, ...more);
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll(
    '.tp :is(a[href], button, summary, select, input, [data-move], [data-act]:not(form))')]
  .map((node) => [node, (node.closest('label') ?? node).getBoundingClientRect()])
  .filter(([node]) => node.checkVisibility() && getComputedStyle(node).display !== 'inline')
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
  .map(([node, box]) =>
    `${Math.round(box.width)}x${Math.round(box.height)} ${node.outerHTML.slice(0, 120)}`)"""


class Visitor:
    """A person at a browser. `page` is Playwright's."""

    def __init__(self, page, base):
        self.page, self.base, self.faults = page, base, []
        page.set_default_timeout(PATIENCE / 3)
        page.on("pageerror", lambda error: self.faults.append(f"script error: {error}"))
        page.on("request", self._check_host)

    def _check_host(self, request):
        if request.url.startswith("http") and urlsplit(request.url).netloc != urlsplit(self.base).netloc:
            self.faults.append(f"request to {request.url}")

    def open(self, query=""):
        self.page.goto(self.base + query, timeout=PATIENCE)
        return self.ready()

    def reload(self):
        self.page.reload(timeout=PATIENCE)
        return self.ready()

    def ready(self):
        """Wait until every tap has been answered."""
        self.page.wait_for_selector(".tp:not([data-busy], [data-waiting])", timeout=PATIENCE)
        toast = self.page.evaluate(
            "[...document.querySelectorAll('.tp-toast')].map((n) => n.textContent).join()"
        )
        assert not any(word in toast for word in ("went wrong", "est survenu", "문제가 생겼")), toast
        return self

    def tap(self, selector):
        self.page.locator(selector).locator("visible=true").first.click()
        return self.ready()

    def move(self, move):
        return self.tap(f'[data-move="{move}"]')

    def act(self, action, value=None):
        return self.tap(f'[data-act="{action}"]' + ("" if value is None else f'[data-value="{value}"]'))

    def text(self, selector=".tp"):
        return self.page.locator(selector).first.inner_text()

    def shot(self, path, whole=True):
        self.page.screenshot(path=Path(path), full_page=whole, animations="disabled")

    def overflow(self):
        """By how many pixels the page scrolls sideways."""
        return self.page.evaluate("document.documentElement.scrollWidth") - self.page.viewport_size["width"]

    def small_targets(self):
        """What can be tapped and is under 44 px, links in running text aside."""
        return self.page.evaluate(SMALL_TARGETS)

    def axe(self):
        """What axe finds serious or critical."""
        from axe_playwright_python.sync_playwright import Axe

        self.page.evaluate(
            "document.getAnimations().forEach((a) => { try { a.finish() } catch { a.cancel() } })"
        )
        found = Axe().run(self.page, context=".tp").response["violations"]
        grave = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        return [f"{fault['id']}: {node['html'][:160]}" for fault in grave for node in fault["nodes"]]


@pytest.fixture(scope="session")
def app_url(launch_for_session):
    return os.environ.get("TWOPORTS_URL") or launch_for_session().url


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    expect.set_options(timeout=PATIENCE / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, request):
    """`visit(query, device=PHONE, url=None, hurry=True, **playwright_options)`, each in a fresh profile."""
    visitors = []

    def open_page(query="", device=PHONE, url=None, hurry=True, **options):
        profile = browser.new_context(**{"locale": "en-GB", **device, **options})
        if hurry:
            profile.add_init_script(HURRY)
        visitors.append(Visitor(profile.new_page(), url or request.getfixturevalue("app_url")))
        return visitors[-1].open(query)

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def phone(visit):
    return visit


@pytest.fixture
def desktop(visit):
    return lambda query="", **options: visit(query, DESKTOP, **options)
