"""The drills, by real taps on a phone."""


def answer_anyhow(visitor):
    visitor.page.wait_for_selector("[data-act=answer]")  # a tap on Next may wait behind the prefetch
    if visitor.page.locator("input[name=answer]").count():
        visitor.page.fill("input[name=answer]", "12")
        visitor.tap("button[type=submit]")
    else:
        visitor.tap("button[data-act=answer]")


def test_a_refresher_runs_to_its_result_and_survives_a_reload(phone):
    visitor = phone("?game=port-royal&page=drills&lang=fr")
    assert (visitor.overflow(), visitor.small_targets(), visitor.axe()) == (0, [], [])
    visitor.act("start", "refresher")
    for number in range(10):
        assert (visitor.overflow(), visitor.small_targets()) == (0, [])
        answer_anyhow(visitor)
        if number == 3:
            verdict = visitor.text("[data-verdict]")
            assert (visitor.reload().text("[data-verdict]"), visitor.axe()) == (verdict, [])
        visitor.act("next")
    assert "sur 10" in visitor.text(".ls-banner")
    visitor.act("leave")
    assert visitor.page.locator(".dr-topic .dr-dots .dr-dot:not(.new)").count() >= 10


def test_a_mistake_can_be_pointed_to(phone):
    visitor = phone("?game=puerto-rico&page=drills&drill=spot&lang=ko")
    visitor.act("beat", 2).act("accuse")
    assert "잘못 알고 있었어요" in visitor.text("[data-verdict]")
    assert (visitor.overflow(), visitor.axe()) == (0, [])
