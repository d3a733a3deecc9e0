"""The Captain's notebook, alone under Voilà and in JupyterLab."""

import json
import os
import sys

from playwright.sync_api import expect

from tutorials import shelf

SLOW = 120_000  # ms, for a front end and a kernel to start on a loaded machine


def headings(page):
    return page.locator(".jp-RenderedMarkdown h1").locator("visible=true")


def test_under_voila_a_notebook_is_an_app_in_the_browsers_language(launch, visit):
    visitor = visit(url=launch("puerto-rico/captain").url, locale="fr-FR")
    page = visitor.page
    expect(page.locator('[data-step^="captain/"]')).to_be_visible(timeout=SLOW)
    expect(headings(page)).to_contain_text(["Capitaine"])
    assert headings(page).count() == 1 and "gamecore" not in page.content()
    visitor.move("ship corn 6")
    expect(page.locator(".pr-fleet").first).to_contain_text("Maïs 1/6")
    expect(page.locator(".sankey-node").first).to_be_attached(timeout=SLOW)
    assert visitor.overflow() == 0
    page.get_by_role("button", name="한국어").click()
    expect(headings(page)).to_contain_text(["선장"], timeout=SLOW / 2)


def test_in_jupyterlab_one_line_changes_the_language_and_a_game_draws_itself(launch, browser, tmp_path):
    text = shelf.find("puerto-rico/captain").read_text(encoding="utf-8")
    notebook = json.loads(text.replace("language()", "language('ko')", 1))
    notebook["cells"].append({**notebook["cells"][-1], "id": "last", "source": "game"})
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    home = {f"JUPYTER_{part}_DIR": str(tmp_path / ".jupyter") for part in ("CONFIG", "RUNTIME")}
    command = (sys.executable, "-m", "tutorials", "lab")
    lab = launch(tmp_path, command=command, env=os.environ | home | {"JUPYTER_TOKEN": "test"})
    with browser.new_context(viewport={"width": 1280, "height": 1400}) as profile:
        page = profile.new_page()
        page.set_default_timeout(SLOW)
        page.goto(f"http://127.0.0.1:{lab.port}/lab/tree/mine.ipynb?token=test")
        page.get_by_text("| Idle").wait_for()
        expect(headings(page)).to_contain_text(["Captain"])
        assert headings(page).count() == 1
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        expect(page.locator(".jp-RenderedHTMLCommon .tp .pr-ship")).to_have_count(3, timeout=SLOW)
        page.locator('[data-move="ship corn 6"]').first.click()
        expect(page.locator(".pr-fleet").first).to_contain_text("옥수수 1/6")
        expect(headings(page)).to_contain_text(["선장"])
        outputs = page.locator(".jp-OutputArea-output:has(.tp-content)")
        assert set(outputs.evaluate_all("all => all.map(e => e.scrollHeight - e.clientHeight)")) == {0}
