"""The guided first match. Most tests teach King & Assassins with a drawing and lessons of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import as_king, button
from tests.support.people import KA, ok, start_match
from tests.support.waiting import eventually

DRAWING = """
import { h } from "/client/kit.js";
export const touches = (action) => (action.type === "step" ? [`${action.figure} ${action.to}`] : null);
export const draw = ({ match, target }) => [
  h("p.top", null, "Top"),
  h("p.step", target(match.actions.map(touches).find(Boolean)?.[0] ?? "none", "Step"), "Step"),
  h("div", { style: { height: "1500px" } }),
  h("p.bottom", null, "Bottom"),
];
"""
GUIDE = """
const lesson = (id, more) => ({ id, title: `About ${id}`, text: `All about ${id}. `.repeat(12), ...more });
const stepped = ({ log }) => log.some(({ type }) => type === "figure_moved");
export const guide = async () => ({
  seats: [0, 1],
  lessons: [lesson("steps", { when: stepped }), ...["top", "bottom"].map((id) => lesson(id, { about: `.${id}` }))],
});
"""


def with_drawing(visitor, source=DRAWING + GUIDE):
    visitor.page.route(f"**/{KA}/board.js", lambda route: route.fulfill(body=source, content_type="text/javascript"))
    return visitor.page, visitor.page.locator(".lesson")


def expect_lesson(page, name):
    expect(page.locator(".lesson")).to_have_attribute("data-lesson", name)


def is_clear_of_the_bar(page, selector):
    box, bar = (page.locator(one).bounding_box() for one in (selector, ".action-bar"))
    return box["y"] >= 0 and box["y"] + box["height"] <= bar["y"]


def test_learning_starts_a_private_match_and_then_offers_the_other_side(visit):
    ada = visit("Ada")
    page, lesson = with_drawing(ada)
    page.goto(f"/#/games/{KA}")
    button(page, "Learn to play").click()

    for seat in (0, 1):
        expect_lesson(page, "top")
        url = f"/v1/games/{KA}/matches/{page.url.rpartition('/')[2].removesuffix('?guide')}"
        match = ada.person.match(url)
        assert (match["seat"], match["seats"][1 - seat]) == (seat, {"bot": "easy"})
        assert (match["private"], match["rated"], match["clock"]) == (True, False, {"per_decision_s": 7 * 86_400})
        if seat == 0:
            ok(ada.person.post(f"{url}/resign"))
            expect(page.locator(".result")).to_be_visible()
            while lesson.get_attribute("data-lesson") != "meadhall.other-side":
                button(lesson, "Next").click()
            button(lesson, "Learn the other side").click()


@pytest.mark.parametrize("big_text", [False, True])
def test_on_a_phone_each_lesson_shows_its_part_and_is_turned_by_keyboard(visit, big_text):
    ada = visit("Ada", width=390, big_text=big_text)
    page, lesson = with_drawing(ada)
    as_king(ada, "?guide")
    expect(page.locator("[data-taught]")).to_have_text("Top")

    button(lesson, "Next").press("Enter")
    expect(page.locator("[data-taught]")).to_have_text("Bottom")
    expect(lesson).to_be_in_viewport(ratio=1)
    eventually(lambda: is_clear_of_the_bar(page, ".bottom"))
    assert ada.overflow() == 0
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect_lesson(page, "top")
    eventually(lambda: is_clear_of_the_bar(page, ".top"))

    page.keyboard.press("Tab")
    for name in ("top", "bottom", "meadhall.moving"):
        expect_lesson(page, name)
        page.keyboard.press("Enter")
    expect(page.locator(".lesson, [data-taught]")).to_have_count(0)
    expect(page.locator(".board")).to_be_focused()
    expect(page.locator(".prompt")).to_be_in_viewport()
    expect(page.locator(".step")).to_be_in_viewport()


def test_a_lesson_comes_once_when_it_matters_and_outlasts_a_reload(visit):
    ada = visit("Ada")
    page, lesson = with_drawing(ada)
    _, url = as_king(ada, "?guide")
    expect_lesson(page, "top")
    page.locator(".step").click()
    expect_lesson(page, "steps")  # ahead of the unread ones, since Ada has played on

    page.reload()
    expect_lesson(page, "steps")
    button(lesson, "Next").click()
    expect_lesson(page, "bottom")
    button(lesson, "Stop the lessons").click()
    ada.open_match(url)  # without `?guide`, as from the hall
    button(page, "How to play").click()
    expect(page.locator("dialog h4")).to_have_text(["About top", "About steps", "About bottom", "Making a move"])
    expect(lesson).to_have_count(0)

    button(page, "Go on with the lessons").click()
    ok(ada.person.post(f"{url}/resign"))
    expect_lesson(page, "meadhall.other-side")


def test_a_game_without_a_guide_is_taught_from_how_to_play(visit):
    ada = visit("Ada")
    page, lesson = with_drawing(ada, DRAWING)
    as_king(ada, "?guide")
    for paragraph in ok(ada.person.get(f"/v1/games/{KA}"))["how_to_play"]:
        expect(lesson.locator("p")).to_have_text(paragraph)
        button(lesson, "Next").click()
    expect_lesson(page, "meadhall.moving")


def test_no_lesson_covers_a_race_on_a_phone(visit, person):
    ada, rivals = visit("Ada", width=390), [person(name) for name in ("Bo", "Cy", "Di")]
    url = start_match([ada.person, *rivals], "orc-pour-les-braves", options={"pace": "live", "deal_ms": 5000})
    page = ada.open_match(url, "?guide")
    expect(page.locator(".lesson")).to_be_visible()
    for one in (ada.person, *rivals):
        one.act(one.match(url), "ready")
    expect(page.locator(".lesson")).to_have_count(0)
    for one in rivals:
        ok(one.post(f"{url}/resign"))
    expect(page.locator(".lesson")).to_be_visible()
