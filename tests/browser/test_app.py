"""Everyone's needs, in a real browser: reloads, history, keyboard, screen readers, themes, small screens."""

import pytest
from playwright.sync_api import expect

CAPTAIN = "?game=puerto-rico&lesson=captain"


def sound(visitor):
    assert (visitor.overflow(), visitor.small_targets(), visitor.axe()) == (0, [], [])


def test_a_step_survives_another_language_a_reload_and_the_back_button(phone):
    visitor = phone(f"{CAPTAIN}&step=full-ships-sail", locale="ko-KR")
    page = visitor.page
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    visitor.act("answer", 3).tap("[data-next]").move("ship corn 6").act("app-menu").act("app-lang", "fr")
    expect(page.locator(".pr-fleet")).to_contain_text("Maïs 1/6")
    visitor.reload()
    expect(page.locator(".pr-fleet")).to_contain_text("Maïs 1/6")
    expect(page.locator(".ls-track .done")).to_have_count(1)
    page.go_back()
    expect(page.locator('[data-step="captain/full-ships-sail"]')).to_contain_text("Combien")
    page.go_forward()
    expect(page.locator('[data-step="captain/blockade"]')).to_be_visible()


def test_a_step_is_solved_by_keyboard_and_narrated(desktop):
    visitor = desktop(f"{CAPTAIN}&step=one-ship-a-kind")
    page = visitor.page

    def press(selector):
        for _ in range(25):
            page.keyboard.press("Tab")
            if page.evaluate("(s) => document.activeElement.matches(s)", selector):
                page.keyboard.press("Enter")
                return visitor.ready()
        pytest.fail(f"Tab never reaches {selector}")

    press(".app-toggle")
    page.keyboard.press("Escape")
    expect(page.locator(".app-menu")).to_have_count(0)
    press('[data-move="ship sugar 5"]')
    expect(page.locator(".tp-heard[role=status]")).to_contain_text("cannot take sugar")
    press('[data-move="ship fruit 6"]')
    expect(page.locator(".tp-heard[role=status]")).to_contain_text("6-hold ship")
    expect(page.locator("[data-next]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_contain_text("smallest ship")


@pytest.mark.parametrize(("theme", "lang"), [("light", "fr"), ("dark", "ko")])
def test_the_main_pages_fit_a_phone_and_pass_axe(phone, theme, lang):
    visitor = phone(f"?lang={lang}", color_scheme=theme, reduced_motion="reduce", hurry=False)
    expect(visitor.page.locator(".tp[data-host]")).to_have_attribute("data-theme", theme)
    sound(visitor)
    sound(visitor.tap(f'a[href="?game=puerto-rico&lang={lang}"]'))
    sound(visitor.tap("a[href*='page=aid']"))
    sound(visitor.act("app-menu").tap("a[href*='page=progress']"))
    sound(visitor.open(f"{CAPTAIN}&step=what-fits&lang={lang}").act("answer", 6))
    for game, move in (("puerto-rico", "role builder"), ("port-royal", "draw")):
        sound(visitor.open(f"?page=play&game={game}&lang={lang}").act("play-players", 5))
        sound(visitor.tap("button[type=submit]").move(move))


def test_plotly_is_fetched_only_when_a_chart_is_opened(phone):
    visitor = phone(f"{CAPTAIN}&step=blockade").move("ship corn 6").move("ship sugar 5")
    visitor.page.wait_for_selector("[data-next]")
    assert visitor.page.evaluate("typeof Plotly") == "undefined"
    visitor.act("chart")
    expect(visitor.page.locator(".sankey-node").first).to_be_visible()
    assert visitor.overflow() == 0


def test_progress_moves_to_another_browser_by_a_link_or_a_file(phone, tmp_path):
    first = phone(f"{CAPTAIN}&step=first-load", permissions=["clipboard-read", "clipboard-write"])
    first.move("ship corn 4").open("?page=progress").tap("[data-copy-link]")
    expect(first.page.locator(".tp-toast")).to_have_text("Copied.")
    link = first.page.evaluate("navigator.clipboard.readText()")
    with first.page.expect_download() as download:
        first.act("download")
    download.value.save_as(tmp_path / "progress.json")

    by_link, by_file = phone(link.removeprefix(first.base)), phone("?page=progress")
    by_file.page.set_input_files("input[type=file]", tmp_path / "progress.json")
    for visitor in (by_link, by_file):
        visitor.act("accept").open().tap('[data-way="continue"]')
        expect(visitor.page.locator(".ls-track .done")).to_have_count(1)


def test_a_free_game_keeps_a_typed_name_as_text_and_survives_a_reload(phone):
    visitor, name = phone("?page=play&game=puerto-rico"), "<b onclick=x>Zoé"
    visitor.page.fill("input[name=name0]", name)
    visitor.tap("button[type=submit]").move("role builder").move("build city-hall")
    expect(visitor.page.locator("[data-refusal]")).to_be_in_viewport()
    visitor.move("build small-market")
    visitor.page.wait_for_selector(".tb-screen:not([data-tick])")
    market = visitor.page.locator(".tb-seat").first.locator(".pr-building", has_text="Small Market")
    visitor.reload()
    expect(visitor.page.locator(".tb-name").first).to_have_text(name)
    expect(market).to_have_count(1)
    visitor.act("undo")
    expect(market).to_have_count(0)
    visitor.act("redo")
    expect(market).to_have_count(1)


SECOND_STAGE = """async () => {
  let frame = {}, show;
  const answer = ({ from, id }) => ((frame = { to: from, ack: id }), show());
  const send = (message) => {
    window.heard = { ...window.heard, ...message.stored };
    setTimeout(answer, 0, message);
  };
  const stage = await import(JSON.parse(document.getElementById("tp-app").dataset.config).stage);
  const model = { get: () => frame, on: (_, listener) => (show = listener), send };
  stage.default.render({ model, el: document.createElement("div") });
}"""


def test_what_one_stage_stores_reaches_the_others_on_its_page(desktop, task):
    visitor = desktop(task.query)
    visitor.page.evaluate(SECOND_STAGE)
    visitor.move(task.wrong)
    heard = visitor.page.wait_for_function("() => window.heard.answers").json_value()
    assert task.id in heard
