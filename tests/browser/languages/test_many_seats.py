"""Matches of many seats, on a phone."""

from playwright.sync_api import expect

from tests.browser.wording import PHONE
from tests.support.people import ok, start_match

ORC = "orc-pour-les-braves"


def test_equal_bots_are_numbered_in_the_hall(visit):
    ada = visit("Ada", width=PHONE, locale="de")
    ok(ada.person.post("/v1/tables", {"game": ORC, "seats": ["me", *["bot:easy"] * 3]}), 201)

    ada.page.goto("/#/")

    expect(ada.page.locator(".own")).to_contain_text("Mit Bot 2 (leicht), Bot 3 (leicht) und Bot 4 (leicht)")


def test_the_figures_of_seven_players_fit(visit, person):
    ada = visit("Ada", width=PHONE, locale="de")
    rivals = [person(f"Wolfgang {number}") for number in range(6)]
    match_url = start_match([ada.person, *rivals], ORC, options={"pace": "turns"})
    for rival in rivals:
        ok(rival.post(f"{match_url}/resign"))

    page = ada.open_match(match_url)
    page.locator(".result > details > summary").click()

    expect(page.locator(".result .figures th[scope=col]")).to_have_count(7)
    expect(page.locator(".result .legend").get_by_text("Wolfgang 5")).to_be_visible()
    assert page.locator(".result .scrolls").evaluate("box => box.scrollWidth - box.clientWidth") == 0
