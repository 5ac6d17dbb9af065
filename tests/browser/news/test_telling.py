"""Scorings, the summary for a player who comes back, and the log."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.news.told import Told
from tests.browser.visitor import button
from tests.browser.wording import PSEUDO, wording_faults
from tests.support.people import ok


def test_scorings_queue_outlast_a_reload_and_open_again_from_the_log_the_result_and_the_replay(visit):
    told = Told(visit("Ada", width=390, pace="usual"))
    page = told.open()
    sheet = page.get_by_role("dialog")
    told.bo_plays(steps=0)
    expect(sheet).to_have_accessible_name("Scoring 4")
    told.ada_passes()
    ok(told.bo.post(f"{told.url}/resign"))

    page.reload()
    expect(sheet).to_have_accessible_name("Since your last turn")
    button(page, "Got it").click()
    expect(sheet).to_have_accessible_name("Scoring 4")
    button(page, "Next (1 more)").click()
    expect(sheet).to_have_accessible_name("Scoring 6")  # over the result, which is there already
    expect(button(page, "Got it")).to_be_in_viewport(ratio=1)
    button(page, "Got it").click()

    page.reload()
    expect(page.locator(".log")).to_contain_text("Bo resigns.")
    expect(page.locator("dialog, .news .waiting")).to_have_count(0)
    page.locator(".log .line", has_text="Bo ends the turn.").get_by_role("button").click()
    expect(sheet).to_contain_text("1 + 2 = 3")
    button(page, "Close").click()
    page.get_by_text("Every scoring, in order").click()
    expect(page.locator(".scorings button")).to_have_text(["Scoring 4", "Scoring 6"])

    page.get_by_role("link", name="Replay").click()
    button(page, "To the end").click()
    button(page, "Scoring").click()
    expect(sheet).to_have_accessible_name("Scoring 6")


def test_on_another_device_new_is_all_since_the_last_turn_with_the_weighty_first(visit):
    told = Told(visit("Ada", width=390, pace="usual", link_ms=100))
    told.bo_plays()
    told.ada_passes()
    match = told.bo.match(told.url)
    for _ in range(4):  # These undo to nothing, but fill more versions than any fixed window would hold.
        match = told.bo.act(told.bo.act(match, "step", figure="citizen-2"), "undo")
    last = told.bo_plays()
    page = told.open()

    summary = page.get_by_role("dialog", name="Since your last turn")
    texts = ["Bo ends the turn", "Citizen 1 steps", "Citizen 1 steps", "Round 3"]
    expect(summary.locator(".line")).to_have_text([re.compile(text, re.IGNORECASE) for text in texts])
    expect(page.locator(".toy-recent")).to_have_text(f"9 11 13 15 16 17 {last} {last}")
    button(page, "Got it").click()
    expect(page.get_by_role("dialog")).to_have_accessible_name(f"Scoring {last}")
    button(page, "Got it").click()

    told.ada.person.act(told.ada.person.match(told.url), "step")
    expect(page.locator(".toy-recent")).to_be_empty()
    expect(page.locator(".news .headline")).to_contain_text("Bo ends the turn.")  # for as long as her turn lasts


def test_the_log_is_one_touch_away_and_a_card_is_read_by_keyboard_without_losing_the_place(visit):
    told = Told(visit("Ada", width=390, big_text=True))
    for _ in range(2):
        told.bo_plays()
        told.ada_passes()
    page = told.open()
    page.mouse.wheel(0, 900)
    expect(page.locator(".players")).not_to_be_in_viewport()
    expect(button(page, "Log")).to_be_in_viewport(ratio=1)
    button(page, "Log").press("Enter")

    log = page.get_by_role("dialog", name="What happened")
    expect(log.locator("summary")).to_have_text(["Round 3", "Round 2", "Round 1", "The start"])
    first = log.locator(".round", has_text="Round 1")
    expect(first.locator(".line")).to_have_count(0)
    first.locator("summary").press("Enter")
    expect(first.locator(".turn h3")).to_have_text(["Bo", "Ada"])
    bos = first.locator(".turn.seat-1 .line")
    expect(bos).to_contain_text(["Citizen 1 steps", "Citizen 1 steps", "Bo ends the turn."])
    expect(bos.first.locator("[data-card]")).to_have_text(["Citizen 1", "Old town"])

    name = bos.first.locator("[data-card=citizen-1]")
    name.focus()
    place = log.locator(".sheet-body").evaluate("body => body.scrollTop")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="citizen 1")).to_contain_text("All about citizen-1")
    page.keyboard.press("Escape")
    expect(name).to_be_focused()
    assert log.locator(".sheet-body").evaluate("body => body.scrollTop") == place > 0

    log.get_by_label("Highlights only").check()
    expect(log.locator(".line")).to_have_text([re.compile("Bo ends the turn")] * 2)
    log.get_by_label("Pace of others' moves").select_option("Slow")
    assert page.evaluate("localStorage['meadhall.pace']") == '"slow"'


def test_the_sheets_are_translated_and_fit_a_phone(visit):
    told = Told(visit("Ada", width=390, locale=PSEUDO))
    told.bo_plays()
    page = told.ada.open_match(told.url)
    for opener in (".news .headline", ".news .open-log"):
        page.locator(opener).click()
        page.locator("dialog .line").first.wait_for()
        assert wording_faults(page) == []
        page.keyboard.press("Escape")


@pytest.mark.parametrize("leaver", ["Ada", "Bo"])
def test_the_end_of_a_match_is_news_whoever_resigned(visit, leaver):
    told = Told(visit("Ada", width=390))
    told.bo_plays()
    page = told.ada.open_match(told.url)
    ok((told.bo if leaver == "Bo" else told.ada.person).post(f"{told.url}/resign"))
    page.locator(".result").wait_for()
    expect(page.locator(".news .headline")).to_contain_text(re.compile("resigns|wins"))


def test_a_long_past_comes_in_one_reply_and_not_over_the_socket(visit):
    told, frames = Told(visit("Ada")), []
    last = told.bo_plays()
    told.ada.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    page = told.ada.open_match(told.url)
    assert "Bo ends the turn" in page.locator(".log").text_content()

    told.ada_passes()
    expect(page.locator(".board")).to_have_attribute("data-version", str(last + 1))
    assert [frame["version"] for frame in map(json.loads, frames) if "events" in frame] == [last + 1]
