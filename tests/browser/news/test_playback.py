"""Others' moves are played out, unless that would cost the player something."""

import json

from playwright.sync_api import expect

from tests.browser.news.told import HIDE, Told, open_with_toy
from tests.browser.visitor import SLOW_LINK_MS, button
from tests.support.people import ok, start_match

GLIDES = """() => {
  window.glides = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    if (this.dataset.piece) glides.push(frames[0].translate);
    return animate.call(this, frames, timing);
  };
}"""


def test_moves_come_one_by_one_with_caption_and_motion_and_nothing_can_be_played_meanwhile(visit):
    told = Told(visit("Ada", width=390, pace=None, reduced_motion="no-preference"))
    page = told.open()
    page.evaluate(GLIDES)
    told.bo_plays()
    told.has_heard_all()

    told.shows(4)
    expect(page.locator(".action-bar")).to_contain_text("Citizen 1 steps")
    expect(page.locator("[data-target=far][data-news]")).to_be_in_viewport()
    expect(page.locator(".news .skip")).to_be_in_viewport()
    expect(page.locator("[data-action]")).to_have_count(0)
    expect(page.locator(".log")).not_to_contain_text("Bo ends the turn")
    # The board has Bo to act, but it is Ada's clock that runs.
    expect(page.locator(".player.acts strong")).to_have_text("Bo")
    expect(page.locator(".player:has(.clock[data-deadline]) strong")).to_have_text("Ada")
    assert page.evaluate("glides") == ["-10px 0px"]

    (second, first_ms), (third, second_ms) = told.next_shown(), told.next_shown()
    assert (second, third) == (5, 6)
    assert 800 <= min(first_ms, second_ms) <= max(first_ms, second_ms) <= 2000
    button(page, "Got it").click()
    page.clock.run_for(4000)
    expect(page.locator("[data-action=end_turn]")).to_be_visible()
    expect(page.locator("[data-news]")).to_have_count(0)


def test_boards_that_the_stream_left_out_are_fetched_and_reduced_motion_keeps_the_pace(visit):
    ada = visit("Ada", pace="slow")

    def as_one_batch(page_side):
        def to_page(frame):
            message = json.loads(frame)
            if message.get("version") in (4, 5):
                message.pop("match", None)
            page_side.send(json.dumps(message))

        page_side.connect_to_server().on_message(to_page)

    ada.page.route_web_socket("**/matches/*/socket*", as_one_batch)
    told = Told(ada)
    page = told.open()
    page.evaluate(GLIDES)
    with page.expect_request_finished(lambda request: "version=5" in request.url):
        told.bo_plays()

    told.shows(4)
    version, waited_ms = told.next_shown()
    assert version == 5
    assert waited_ms > 1500
    assert page.evaluate("glides") == []


def test_over_a_slow_link_it_is_skipped_by_keyboard_and_an_own_move_shows_at_once(visit):
    told = Told(visit("Ada", width=390, pace="usual", big_text=True, link_ms=SLOW_LINK_MS))
    page = told.open()
    told.bo_plays()
    told.has_heard_all()

    page.locator(".news .skip").press("Enter")
    told.shows(6)
    expect(page.get_by_role("dialog", name="Scoring 6")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator(".board")).to_be_focused()

    page.clock.run_for(2000)
    page.locator("[data-action=step]").first.press("Enter")
    told.shows(7)
    expect(page.locator(".news .skip")).to_have_count(0)
    assert told.ada.overflow() == 0


def test_escape_skips_and_leaves_the_scoring_that_comes_up_open(visit):
    told = Told(visit("Ada", pace="usual"))
    page = told.open()
    last = told.bo_plays()
    told.has_heard_all()

    page.keyboard.press("Escape")
    told.shows(last)
    button(page, "Got it").click()
    expect(page.locator("[data-action=end_turn]")).to_be_visible()


def test_a_long_queue_is_played_out_within_twenty_seconds_even_on_the_plain_board(visit):
    told = Told(visit("Ada", pace="usual"))
    page = told.open(query="?plain")
    for _ in range(8):
        told.bo_plays()
        told.ada_passes()
    last = told.bo_plays()
    ok(told.bo.post(f"{told.url}/resign"))
    expect(page.locator(".clock")).to_have_count(0)  # so the page has heard of the end

    page.clock.run_for(10_000)
    assert 4 < int(page.locator(".board").get_attribute("data-version")) < last
    expect(page.locator(".result")).to_have_count(0)
    page.clock.run_for(12_000)
    expect(page.locator(".result")).to_contain_text("Bo resigned.")


def test_a_live_clock_and_a_hidden_tab_get_the_present_and_keep_the_news(visit):
    hurried = Told(visit("Ada", width=390, pace="usual"), clock={"per_decision_s": 120})
    page = hurried.open()
    hurried.shows(hurried.bo_plays())
    expect(page.locator("[data-action=end_turn]")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "1 scoring").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your clock is running.")

    away = Told(visit("Ada", pace="usual"))
    page = away.open()
    page.evaluate(HIDE, True)
    away.shows(away.bo_plays())
    page.evaluate(HIDE, False)
    expect(page.get_by_role("dialog", name="Since your last turn")).to_contain_text("Citizen 1 steps")


def test_a_scoring_gives_way_to_a_race_without_shifting_it_and_still_waits(visit, person):
    ada, bo, others = visit("Ada", width=390, pace="usual"), person("Bo"), [person("Cy"), person("Di")]
    options = {"pace": "live", "deal_ms": 5000}
    match_url = start_match([ada.person, bo, *others], "orc-pour-les-braves", options=options, seed="news")
    page = open_with_toy(ada, match_url)
    top = page.locator(".board").evaluate("board => board.offsetTop")
    bo.act(bo.match(match_url), "ready")
    expect(page.get_by_role("dialog")).to_contain_text("1 + 2 = 3")

    for player in (*others, ada.person):
        player.act(player.match(match_url), "ready")

    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".news .waiting")).to_have_text("1 scoring")
    expect(page.locator(".news")).to_have_css("position", "static")
    expect(page.locator(".news .skip")).to_have_count(0)
    assert page.locator(".board").evaluate("board => board.offsetTop") == top
