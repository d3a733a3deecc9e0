"""What a visitor sees of the server: losing it, waiting for it, joining a class, and one notebook alone."""

import re

from playwright.sync_api import expect


def test_the_page_comes_back_by_itself_after_a_killed_kernel_and_a_killed_server(launch, phone, task):
    server = launch("--max-visitors=1")
    learner = phone(task.query, url=server.url)
    page, step = learner.page, f'[data-step="{task.id}"]'
    page.evaluate("window.reconnections = 0; addEventListener('tp-reconnect', () => window.reconnections++)")
    learner.move(task.right)
    solved = learner.text(step)

    for kernel in server.kernels():
        kernel.kill()
    expect(page.locator("html")).to_have_js_property("ownerDocument.defaultView.reconnections", 1)
    assert learner.ready().text(step) == solved

    server.kill()
    expect(page.locator("#tp-status")).to_contain_text("Reconnecting")
    onward = page.locator('.primary[data-act="step"]').first
    following = f'[data-step="captain/{onward.get_attribute("data-value")}"]'
    onward.click()  # a tap made meanwhile is not lost
    launch(f"--port={server.port}")
    expect(page.locator(following)).to_be_visible(timeout=60_000)
    expect(page.locator("#tp-status")).to_have_count(0)
    assert page.evaluate("window.reconnections") == 2


def test_a_full_server_lets_the_next_visitor_in_when_an_idle_one_is_paused(launch, phone, task):
    server = launch("--max-visitors=1", "--idle=6")
    first = phone(task.query, url=server.url)
    second = first.page.context.new_page()
    first.move(task.wrong)
    assert second.goto(server.url + "?lang=fr").status == 503
    expect(second.locator("h1")).to_have_text("Le port est complet")

    expect(first.page.locator("#tp-status")).to_contain_text("Taking a break?")
    expect(second.locator("#tp-status")).to_have_count(0)
    second.close()
    first.page.locator("#tp-status button").click()
    expect(first.page.locator("#tp-status")).to_have_count(0)
    expect(first.page.locator(f'[data-step="{task.id}"]')).to_be_visible()


def test_a_learner_joins_and_the_teacher_watches(launch, phone, desktop, task):
    server = launch("--class")
    teacher = desktop(server.teacher_path[1:], url=server.url)
    assert "key" not in teacher.page.url and server.code in teacher.text()

    learner = phone(task.query + "&lang=ko", url=server.url)
    assert (learner.overflow(), learner.small_targets(), learner.axe()) == (0, [], [])
    learner.page.get_by_label("수업 코드").fill(server.code.lower())
    learner.page.get_by_label("별명").fill("<i>민준</i>")
    learner.page.get_by_role("button", name="참여하기").click()
    expect(learner.page.locator(f'[data-step="{task.id}"]')).to_be_visible()
    learner.ready().move(task.wrong)

    expect(teacher.page.locator("#cl-learners")).to_contain_text(re.compile("<i>민준</i>.*0 of 1 right"))
    expect(teacher.page.locator("#cl-mistakes")).to_contain_text("1 of 1 learner")
    teacher.page.set_viewport_size({"width": 390, "height": 780})
    assert (teacher.overflow(), teacher.small_targets(), teacher.axe()) == (0, [], [])
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("link", name="By question").click()
    assert task.id in download.value.path().read_text("utf-8")


def test_a_notebook_served_alone_comes_back_after_a_killed_kernel(launch, phone):
    server = launch("puerto-rico/captain")
    reader = phone(url=server.url, locale="fr-FR")
    step = reader.page.locator("[data-step]").first
    expect(step).to_contain_text("Capitaine")
    assert "import " not in reader.text("body")
    with reader.page.expect_navigation(timeout=60_000):
        for kernel in server.kernels():
            kernel.kill()
    expect(step).to_contain_text("Capitaine", timeout=60_000)
