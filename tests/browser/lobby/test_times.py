"""Lengths of time are exact, and the time left is never more than there is."""

import re

from playwright.sync_api import expect

from tests.browser.wording import broken_layout
from tests.support.people import KA, ok, start_match

MINUTE, HOUR, DAY = 60, 3600, 86_400
IN_WORDS = """async ([name, values]) => {
  const words = await import("/client/lib/words.js");
  return values.map((value) => words[name](value));
}"""
EXPECTED = {
    "duration": {0: "0 s", 90: "1 min 30 s", 90 * MINUTE: "1 hour 30 min", DAY + 1: "1 day 1 s", 3 * DAY: "3 days"},
    "timeLeft": {-5: "0 s", 59.9: "59 s", HOUR - 1: "59 min 59 s", 36 * HOUR - 1: "1 day 11 hours 59 min"},
    "clockFace": {-5: "0:00", 59.9: "0:59", 90 * MINUTE: "1:30:00", DAY - 1: "23:59:59", 36 * HOUR: "1d 12h"},
}


def test_no_time_is_rounded_up_or_cut_off(visit, person):
    ada, bo = visit("Ada", width=390, big_text=True), person("Bo")
    page = ada.page
    start_match([bo, ada.person], clock={"per_decision_s": 36 * HOUR})
    terms = {"game": KA, "seats": ["me", "open"], "private": True, "clock": {"bank_s": 90 * MINUTE, "increment_s": 150}}
    ok(ada.person.post("/v1/tables", terms), 201)
    page.goto("/")

    expect(page.locator(".own li").first).to_contain_text(re.compile(r"1\sday 11\shours 5\d\smin left"))
    assert broken_layout(page) == []
    page.get_by_role("link", name="1 hour 30 min + 2 min 30 s").click()
    expect(page.get_by_text("has 1 hour 30 min for the whole match, and gains 2 min 30 s")).to_be_visible()
    for name, expected in EXPECTED.items():
        said = page.evaluate(IN_WORDS, [name, list(expected)])
        assert [" ".join(words.split()) for words in said] == list(expected.values())
