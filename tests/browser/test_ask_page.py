def test_a_question_is_answered_and_shown_on_a_phone(phone):
    visitor = phone("?page=ask&game=puerto-rico&lang=fr")
    visitor.page.fill("[name=q]", "je suis oblige de charger ?")
    visitor.page.keyboard.press("Enter")
    visitor.page.wait_for_selector('[data-rule="PR-captain-2"]')
    visitor.ready().act("example-try")
    assert "qui peut charger doit le faire" in visitor.text("[data-refusal]")
    assert (visitor.overflow(), visitor.small_targets(), visitor.axe()) == (0, [], [])
    assert "Charger est obligatoire" in visitor.reload().text("[data-rule]")
