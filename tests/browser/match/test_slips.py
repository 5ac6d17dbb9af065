"""No move is played by accident."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import MEANT, SLOW_LINK_MS, as_king, button
from tests.support.people import KA

# One thing that stays in its place and plays a move at each touch, as a coin or a population does.
ONE_TOUCH = """import { h } from "/client/kit.js";
export const touches = (action, { match }) =>
  action.type === "end_turn" ? null : [action === match.actions.find(({ type }) => type === "step") ? "go" : "away"];
export const draw = ({ target }) => h("h2", target("go", "Go"), "Go");"""


def at_one_touch(visitor):
    visitor.page.route(f"**/{KA}/board.js", lambda route: route.fulfill(body=ONE_TOUCH, content_type="text/javascript"))
    _, match_url = as_king(visitor)
    return visitor.page.locator("[data-target=go][data-pick]"), match_url


def version_at_rest(visitor, match_url):
    expect(visitor.page.locator(".match")).to_have_attribute("aria-busy", "false")
    return visitor.person.match(match_url)["version"]


def middle_of(thing):
    box = thing.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def click(page, place, count=1):
    """With a count of 2, the second half of a double click, however long the first half took."""
    page.mouse.move(**place)
    page.mouse.down(click_count=count)
    page.mouse.up(click_count=count)


@pytest.mark.parametrize("link_ms", [None, SLOW_LINK_MS], ids=["fast", "slow"])
def test_a_double_click_or_a_held_key_plays_once_and_undoes_once(visit, link_ms):
    ada = visit("Ada", link_ms=link_ms)
    page, (go, match_url) = ada.page, at_one_touch(ada)

    go.dblclick()
    assert version_at_rest(ada, match_url) == 3
    for thing, version in ((go, 4), (go, 5), (button(page, "Undo"), 6)):
        place = middle_of(thing)
        for count in (1, 2):
            click(page, place, count)
            assert version_at_rest(ada, match_url) == version

    for thing, version in ((button(page, "Undo"), 7), (go, 8)):
        thing.focus()
        for _ in range(3):
            page.keyboard.down("Enter")
            assert version_at_rest(ada, match_url) == version
        page.keyboard.up("Enter")


def test_a_double_tap_plays_once_and_a_later_tap_again(visit):
    ada = visit("Ada", width=390, has_touch=True)
    go, match_url = at_one_touch(ada)
    screen, place, start = ada.context.new_cdp_session(ada.page), middle_of(go), time.time()

    for after_s, version in ((0, 3), (0.2, 3), (2, 4)):
        ada.page.evaluate("() => { window.tapped = new Promise((done) => addEventListener('click', done, true)); }")
        for kind, points in (("touchStart", [place]), ("touchEnd", [])):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + after_s})
        ada.page.evaluate("tapped.then(() => {})")
        assert version_at_rest(ada, match_url) == version


@pytest.mark.parametrize("looks", [{"width": 390, "big_text": True}, {"width": 1280}], ids=["phone", "desktop"])
def test_one_click_too_many_on_undo_does_nothing(visit, looks):
    ada = visit("Ada", **looks)
    _, match_url = as_king(ada)
    page, undo = ada.page, button(ada.page, "Undo")
    ada.touch("knight-1", "square 2,3")
    place = middle_of(undo)

    for _ in range(2):
        click(page, place)
        assert version_at_rest(ada, match_url) == 4
        expect(undo).to_be_disabled()
        assert middle_of(undo) == place
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_move_that_takes_the_place_of_another_button_ignores_the_pointer_at_first(visit):
    ada = visit("Ada", width=390)
    rival, match_url = as_king(ada)
    page = ada.page
    ada.touch("knight-1")
    place = middle_of(button(page, "Deselect"))
    ada.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})

    # The bar's own buttons do not swap in this game, so the test moves one.
    page.evaluate(
        "({x, y}) => Object.assign(document.querySelector('[data-action]').style, "
        "{position: 'fixed', left: `${x - 20}px`, top: `${y - 20}px`})",
        place,
    )
    page.keyboard.press("Escape")
    expect(page.locator("[data-action]")).to_have_css("pointer-events", "none")
    click(page, place)

    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not rival.match(match_url)["actions"]


def test_a_move_with_a_warning_is_asked_about_first(visit):
    ada = visit("Ada", width=390, big_text=True)
    _, match_url = as_king(ada)
    page, end = ada.page, ada.page.locator("[data-action=end_turn]")
    (warning,) = ada.person.match(match_url)["warnings"]

    end.press("Enter")
    expect(page.locator("dialog .warning")).to_have_text(warning["text"])
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(end).to_be_focused()

    click(page, middle_of(end))
    click(page, middle_of(page.locator(MEANT)), count=2)
    assert version_at_rest(ada, match_url) == 2
    page.locator(MEANT).click()
    expect(page.locator(".prompt")).to_contain_text("Waiting for Bo")
