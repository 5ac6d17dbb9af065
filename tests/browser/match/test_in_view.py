"""What is asked is brought into view. `long/test_every_question.py` holds the real boards to it."""

import pytest
from playwright.sync_api import expect

from meadhall.games.king_and_assassins import GAME
from tests.browser.in_view import outlook, view_faults
from tests.browser.staging import Stage

# Things far apart: a, b in a box that scrolls sideways, and then c, each of which leads on to d at the top.
TALL = """import { h } from "/client/kit.js";
export const touches = (action) => [action.at, "d"];
export function draw({ target, countdown, match }) {
  const thing = (name, style) => h("p", { ...target(name, name), style: { width: "60px", ...style } }, name);
  return [
    thing("d", { "margin-bottom": "1500px" }),
    h("p.stake", { "data-in-view": match.actions.some(({ at }) => at === "a") }, "The stake"),
    thing("a"),
    h("div.scrolls", null, thing("b", { "margin-left": "900px" })),
    thing("c", { "margin-block": "1500px" }),
    match.next_tick_at && countdown(Date.parse(match.next_tick_at), 600_000),
  ];
}"""


def asking(*names, step="first", **more):
    actions = [{"type": "go", "at": name, "label": f"Go to {name}"} for name in names]
    return {"actions": actions, "warnings": [], "steps": [{"type": step}], **more}


def tall_stage(visitor):
    visitor.page.route(f"**/{GAME.id}/board.js", lambda route: route.fulfill(body=TALL, content_type="text/javascript"))
    return Stage(visitor, GAME)


@pytest.mark.parametrize("looks", [{}, {"big_text": True, "link_ms": 50}], ids=["plain", "big text, slow link"])
def test_the_page_follows_the_question_and_the_selection_and_points_to_the_rest(visit, looks):
    ada = visit("Ada", width=390, **looks)
    stage, page = tall_stage(ada), ada.page

    stage.open(asking("a", "b", "c"))
    assert (outlook(page).seen, view_faults(page)) == (["a", "b"], [])

    page.get_by_role("button", name="1 more lit thing is out of view").press("Enter")
    assert outlook(page).seen == ["c"]
    page.keyboard.press("Enter")
    assert outlook(page).seen == ["d"]
    expect(page.locator(".more-lit")).to_have_count(0)

    stage.show(asking("b", step="second"))
    assert outlook(page).seen == ["b"]


def test_the_page_holds_still_for_a_player_who_scrolls_under_a_finger_and_in_a_race(visit):
    ada = visit("Ada", width=390)
    stage, page = tall_stage(ada), ada.page
    stage.open(asking())

    page.evaluate("() => { performance.now = () => 1; dispatchEvent(new Event('wheel')); }")  # and no time passes
    stage.show(asking("c"))
    look = outlook(page)
    assert (look.unseen, look.has_pointer) == (["c"], True)
    page.evaluate("document.body.click(); dispatchEvent(new Event('touchstart'))")

    stage.show(asking("b", step="second"))
    assert outlook(page).unseen == ["b"]
    page.evaluate("dispatchEvent(new Event('touchcancel'))")
    expect(page.locator("[data-target=b]")).to_be_in_viewport()

    stage.show(asking("c", step="race", optional=True, next_tick_at="2999-01-01T00:00:00Z"))
    assert outlook(page).seen == ["c"]
    expect(page.locator(".board").get_by_role("timer")).to_have_text("600 s")
    stage.show(asking("b", step="race"))
    assert outlook(page).unseen == ["b"]
