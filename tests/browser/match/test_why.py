"""A dimmed thing says why."""

from playwright.sync_api import expect

from tests.browser.visitor import SLOW_LINK_MS, as_king, button
from tests.support.people import KA

RULED_OUT = [
    {"type": "step", "figure": "statue", "to": [0, 0], "reason": "Statues stand still."},
    {"type": "step", "figure": "knight-1", "to": [9, 9], "reason": "That is too far for knight 1."},
    {"type": "fly", "reason": "Nobody can fly."},
]
DRAWING = """import { h } from "/client/kit.js";
export const touches = (action) => (action.type === "step" ? [action.figure, `square ${action.to}`] : null);
export const draw = ({ target, whyNot, picked }) => [
  ["knight-1", "statue", "square 9,9", "square 2,3"].map((name) => h("p", target(name, name), name)),
  picked.length > 0 && h("output", null, whyNot("statue")),
];"""


def with_reasons(visitor):
    """Returns the list of the requests for them."""
    page, requests = visitor.page, []

    def answer(route):
        requests.append(route.request)
        route.fulfill(json=route.fetch().json() | {"items": RULED_OUT})

    page.route(f"**/{KA}/board.js", lambda route: route.fulfill(body=DRAWING, content_type="text/javascript"))
    page.route("**/unavailable", answer)
    as_king(visitor)
    return requests


def test_a_touch_or_a_key_on_a_dimmed_thing_gives_the_reason_that_fits_what_is_picked(visit):
    ada = visit("Ada", width=390, big_text=True, link_ms=SLOW_LINK_MS)
    requests, page, reason = with_reasons(ada), ada.page, ada.page.locator(".action-bar .reason")
    expect(page.locator(".board [tabindex='0']")).to_have_text(["knight-1"])
    assert requests == []

    page.locator("[data-target='square 9,9']").click()
    expect(reason).to_have_text("That cannot be chosen now. Touch something that is lit.")
    page.locator("[data-target=statue]").click()
    expect(reason).to_have_text("Statues stand still.")

    page.locator("[data-target=knight-1]").press("Enter")
    expect(reason).to_be_empty()
    for key in ("Shift+ArrowDown", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(reason).to_have_text("That is too far for knight 1.")
    assert len(requests) == 1


def test_a_drawing_can_show_a_reason_and_the_bar_lists_those_without_a_place(visit):
    ada = visit("Ada")
    with_reasons(ada)
    page = ada.page

    ada.touch("knight-1")
    expect(page.locator(".board output")).to_have_text("Statues stand still.")

    button(page, "Why can't I…?").press("Enter")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Nobody can fly."])
    page.locator("dialog summary").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)


def test_a_real_reason_comes_from_the_server(visit):
    ada = visit("Ada")
    _, match_url = as_king(ada)
    items = ada.person.get(f"{match_url}/unavailable").json()["items"]

    ada.page.locator("[data-target=king]:not([data-pick])").click()

    expect(ada.page.locator(".reason")).to_contain_text(next(i["reason"] for i in items if i.get("figure") == "king"))
