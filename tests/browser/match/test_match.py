"""The page of a running match."""

from playwright.sync_api import expect

from tests.browser.visitor import MEANT, as_king, button
from tests.support.people import KA, start_match

# A drawing whose one pile gets a new top card fifty times a second.
RESTLESS = """import { h } from "/client/kit.js";
let dealt = 0;
export const touches = (action) => (action.type === "end_turn" ? ["pile"] : null);
export function draw(scene) {
  if (!dealt) setInterval(scene.redraw, 20);
  return h("div", scene.target("pile", "A pile"), h("div", { key: ++dealt }, "A card"));
}"""


def test_a_move_is_made_and_taken_back_by_keyboard_alone(visit):
    ada = visit("Ada")
    _, match_url = as_king(ada)
    page, focused = ada.page, ada.page.locator(":focus")

    page.locator(".board").focus()
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_attribute("data-target", "knight-1")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator("[data-pick=picked]")).to_have_count(0)
    page.keyboard.press("Space")
    page.keyboard.press("ArrowDown")
    expect(focused).to_have_accessible_name("Move knight 1 to (2, 3) for 1 AP")
    page.keyboard.press("Enter")

    expect(page.locator(".log")).to_contain_text("Knight 1 steps to (2, 3).")
    expect(page.locator(".board:focus-within")).to_be_visible()
    expect(page.locator(".match")).to_have_attribute("aria-busy", "false")
    button(page, "Undo").press("Enter")
    expect(page.locator(".log .line", has_text="steps to")).to_have_text(["Taken back: Knight 1 steps to (2, 3)."])
    assert {"id": "knight-1", "kind": "knight", "square": [1, 3]} in ada.person.match(match_url)["view"]["figures"]


def test_news_takes_away_neither_a_selection_nor_the_focus(visit):
    ada = visit("Ada")
    _, match_url = as_king(ada)
    page, elsewhere = ada.page, ada.person

    ada.touch("knight-1")
    elsewhere.act(elsewhere.match(match_url), "step", figure="knight-2", to=[2, 0])
    expect(page.locator(".log")).to_contain_text("Knight 2 steps")
    expect(page.locator("[data-pick=picked]:focus")).to_have_attribute("data-target", "knight-1")


def test_a_match_is_played_to_the_end_on_the_plain_board(visit):
    ada = visit("Ada", width=390)
    match_url = start_match(["bot:easy", ada.person], seed="plain")
    page = ada.open_match(match_url, "?plain")
    expect(page.locator(".plain-board")).to_contain_text("Assassins chosen")
    assert ada.overflow() == 0

    page.get_by_label("Search the actions").fill("citizen 4, citizen 5 and citizen 6")
    page.locator("[data-action]").click()
    expect(page.locator(".log")).to_contain_text("Ada chooses citizen 4, citizen 5 and citizen 6.")
    ada.click_on()

    assert ada.person.match(match_url)["status"] == "finished"


def test_the_plain_board_takes_over_from_a_drawing_that_fails_and_one_can_resign(visit):
    ada = visit("Ada")
    broken = "export function draw() { throw new Error('out of ink'); }"
    ada.page.route(f"**/{KA}/board.js", lambda route: route.fulfill(body=broken, content_type="text/javascript"))
    _, match_url = as_king(ada)

    expect(ada.page.locator(".plain-board")).to_be_visible()
    expect(button(ada.page, "Move knight 1 to (2, 3) for 1 AP")).to_be_visible()
    assert "out of ink" in ada.errors.pop()

    button(ada.page, "Resign").click()
    button(ada.page.get_by_role("dialog"), "Resign").click()
    expect(ada.page.locator(".result h2")).to_have_text("Bo wins")
    assert ada.person.match(match_url)["result"]["reason"] == "resignation"


def test_a_click_counts_although_the_board_changes_under_the_finger(visit):
    ada = visit("Ada")
    ada.page.route(f"**/{KA}/board.js", lambda route: route.fulfill(body=RESTLESS, content_type="text/javascript"))
    as_king(ada)

    ada.page.locator("[data-target=pile]").click(delay=100, force=True)
    ada.page.locator(MEANT).click()

    expect(ada.page.locator(".log")).to_contain_text("Ada ends the turn.")
