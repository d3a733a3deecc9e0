def faults(visitor):
    return [*filter(None, [visitor.overflow()]), *visitor.small_targets(), *visitor.axe()]


def in_view(visitor, selector):
    box = visitor.page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= visitor.page.viewport_size["height"]


def test_a_game_is_set_up_disputed_and_scored_on_a_phone(phone):
    visitor = phone("?page=setup&game=puerto-rico&lang=fr")
    visitor.act("set", "table.players:2").tap(".ref-tick")
    assert "1 sur" in visitor.text(".ref-verdict")
    assert faults(visitor) == []

    visitor.tap('.ref-strip a[href*="page=settle"]').act("dispute", "ship").act("set", "ship.0.sugar:1")
    assert "A doit charger" in visitor.text(".ref-verdict") and in_view(visitor, ".ref-verdict")
    visitor.act("why")
    assert in_view(visitor, ".ref-choices")
    visitor.tap(".ref-choices button")
    assert "navire de 4 cales" in visitor.reload().text(".ref-verdict")
    assert faults(visitor) == []

    visitor.tap('.ref-strip a[href*="page=score"]')
    visitor.page.fill('[name="form.0.name"]', "<b>Zoé</b>")
    visitor.ready().page.fill('[name="form.0.chips"]', "23")
    visitor.ready().act("set", "form.0.has.customs-house:1").act("set", "form.seat:1")
    visitor.act("set", "form.1.chips:1")
    assert "<b>Zoé</b>\u00a032" in visitor.reload().text(".ref-verdict")
    assert faults(visitor) == []


def test_a_card_is_found_and_tried_on_a_phone(phone):
    visitor = phone("?page=browse&game=port-royal&lang=ko", color_scheme="dark")
    visitor.page.fill("[name=q]", "governor")
    assert visitor.ready().page.locator(".ref-pick").count() == 1
    assert faults(visitor) == []
    visitor.act("browse-open", "governor").act("example-try")
    assert "2장" in visitor.text(".tb-dock")
    assert faults(visitor) == []
    assert visitor.reload().text("h1") == "총독"
    visitor.act("browse-open")
    assert visitor.page.input_value("[name=q]") == "governor"
