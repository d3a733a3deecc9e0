"""The lab and the coached game, by real taps."""

from playwright.sync_api import expect

import gamecore
from widgets.lab.opening import lab_href

SLOW = 120_000  # ms


def check(visitor):
    assert (visitor.overflow(), visitor.small_targets(), visitor.axe()) == (0, [], [])


def stop_at_the_first_results(visitor, results=".lab-chance"):
    """Stopping in mid-run also shows that the page still answers."""
    expect(visitor.page.locator(results).first).to_be_visible(timeout=SLOW)
    visitor.act("run-stop")
    expect(visitor.page.locator('[data-run="stopped"]')).to_be_visible()


def test_what_if_i_had_taken_the_trader(phone):
    visitor = phone("?page=lab&game=puerto-rico&lang=fr")
    page = visitor.page
    check(visitor)
    visitor.act("example").act("go", "0:0").act("lab-view", "compare")
    stop_at_the_first_results(visitor)
    check(visitor)
    visitor.act("try", "role trader").act("lab-view", "pair").act("finish").act("flows")
    expect(page.locator(".sankey-node").first).to_be_attached(timeout=SLOW)
    check(visitor)
    visitor.reload().act("lab-view", "lines")
    expect(page.locator(".lab-line")).to_contain_text(["origine", "Marchand"])
    check(visitor)

    link = visitor.act("lab-view", "share").page.locator("[data-copy-link]").get_attribute("data-copy-link")
    page.set_input_files("[data-upload]", {"name": "x.yaml", "mimeType": "text/plain", "buffer": b"moves: ["})
    expect(page.get_by_role("alert")).to_contain_text("Votre travail est intact")
    check(visitor)
    page.go_back()
    expect(page.locator(".lab-line")).to_have_count(2)
    friend = phone(link).act("lab-view", "lines")
    expect(friend.page.locator(".lab-line")).to_contain_text(["first played", "Trader"])


def test_the_factory_and_a_rule_played_wrong(phone):
    visitor = phone("?page=lab&game=puerto-rico", color_scheme="dark").act("lab-view", "worth:factory")
    stop_at_the_first_results(visitor)
    check(visitor)
    visitor.act("lab-view", "start").act("lab-view", "rules:misplay").act(
        "options-switch", "anyone-takes-quarry"
    )
    check(visitor)
    stop_at_the_first_results(visitor.act("ask"), ".lab-change")
    assert "Seat 3" in visitor.text() and "greedy" in visitor.text()
    check(visitor)

    visitor.act("lab-view", "start").act("lab-view", "edit:mine").act("place", "0")
    visitor.act("edit", "players/0/buildings +factory").act("edit", "players/0/coins +5")
    check(visitor)
    visitor.reload().act("done")
    expect(visitor.page.locator('[data-zone="player:A"]')).to_contain_text("Factory")


def test_a_harbour_is_laid_out_and_its_odds_are_read(phone):
    visitor = phone("?page=lab&game=port-royal&lang=ko").act("lab-view", "edit:mine")
    visitor.page.locator('[name="name0"]').fill("<b>민수</b>")
    visitor.ready().act("place", "middle").act("edit", "harbour +blue-2s-3c").act(
        "edit", "harbour +blue-1s-1c"
    )
    expect(visitor.page.get_by_role("alert")).to_contain_text("같은 색 배")
    check(visitor)
    visitor.act("done").act("lab-view", "odds")
    expect(visitor.page.locator('[data-risk="9/118"]')).to_contain_text("<b>민수</b>")
    check(visitor)


def test_a_coached_game_ends_in_a_review_that_opens_in_the_lab(desktop):
    visitor = (
        desktop("?page=coach&game=port-royal").act("coach-players", 2).act("coach-start").act("coach-hint")
    )
    expect(visitor.page.locator('[data-hint="draw"]')).to_be_visible()
    check(visitor)
    visitor.act("coach-follow").reload().act("coach-finish")
    stop_at_the_first_results(visitor, "[data-moment]")
    expect(visitor.page.locator("[data-moment]")).to_have_count(3)
    check(visitor)
    visitor.tap("[data-moment] a")
    expect(visitor.page.locator('[data-view="compare"]')).to_contain_text("Player to move")
    visitor.page.go_back()
    expect(visitor.page.locator('[data-coach="review"]')).to_be_visible()


def test_a_link_that_was_cut_short_says_so(phone):
    visitor = phone(lab_href(gamecore.new("port-royal", seed=1), "en")[:-20])
    expect(visitor.page.get_by_role("alert")).to_contain_text("damaged or cut short")
