"""The Hint button."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SLOW_LINK_MS, as_king, button
from tests.support.people import offered, ok, start_match
from tests.support.waiting import eventually


def against_a_bot(visitor, **terms):
    url = start_match([visitor.person, "bot:easy"], **terms)
    match = visitor.person.next_turn(url)
    return visitor.open_match(url), url, match


def test_the_hard_bots_move_is_told_and_not_played(visit):
    ada = visit("Ada", link_ms=SLOW_LINK_MS)
    page, url, match = against_a_bot(ada)
    button(page, "Hint").click()
    expect(button(page, "Play it")).to_be_visible()
    advice = ok(ada.person.post(f"{url}/hint", {"decision": match["decision"]}))["action"]
    expect(page.locator(".hint p")).to_have_text(f"The hard bot would play: {advice['label']}")
    assert ada.person.match(url) == match


@pytest.mark.parametrize("options", [{}, {"width": 390, "big_text": True}], ids=["desktop", "phone"])
def test_a_hint_is_marked_and_played_by_keyboard(visit, options):
    ada = visit("Ada", **options)
    page, _, match = against_a_bot(ada)
    step = offered(match, "step")
    page.route("**/hint", lambda route: route.fulfill(json={"status": "done", "action": step}))
    button(page, "Hint").press("Enter")
    expect(button(page, "Play it")).to_be_in_viewport(ratio=1)
    marked = page.locator("[data-hinted]").evaluate_all("(all) => all.map((one) => one.dataset.target)")
    assert (set(marked), ada.overflow()) == ({step["figure"], "square {},{}".format(*step["to"])}, 0)

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".hint, [data-hinted]")).to_have_count(0)
    expect(page.locator(".board")).to_have_attribute("data-version", str(match["version"] + 1))
    figures = ada.person.newer(match)["view"]["figures"]
    assert [figure["square"] for figure in figures if figure["id"] == step["figure"]] == [step["to"]]


def test_a_refusal_is_told_and_a_late_hint_is_dropped(visit):
    ada, held = visit("Ada"), []
    page, _, match = against_a_bot(ada)
    refusal = {"status": 409, "code": "no_hint", "detail": "No advice."}
    page.route("**/hint", lambda route: held.append(route))

    def next_request():
        eventually(lambda: page.evaluate("1") and held)  # which lets Playwright hear of it
        return held.pop()

    button(page, "Hint").click()
    expect(page.locator(".hint p")).to_have_text("The hard bot is thinking…")
    next_request().fulfill(status=409, json=refusal, content_type="application/problem+json")
    expect(page.locator(".hint p")).to_have_text("No advice.")

    button(page, "Hint").click()
    late, step = next_request(), offered(match, "step")
    version = ok(ada.person.answer(match, step))["version"]
    expect(page.locator(".board")).to_have_attribute("data-version", str(version))
    with page.expect_response("**/hint"):
        late.fulfill(json={"status": "done", "action": offered(match, "end_turn")})
    expect(page.locator(".hint")).to_have_count(0)


def test_there_is_no_button_in_a_rated_match_or_against_a_person(visit):
    ada = visit("Ada")
    for start in (lambda: against_a_bot(ada, rated=True), lambda: as_king(ada)):
        start()
        expect(ada.page.locator(".prompt")).to_contain_text("Your turn.")
        expect(button(ada.page, "Hint")).to_have_count(0)
