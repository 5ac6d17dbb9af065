"""Every game that is installed can be finished by clicking only what is lit, and its pages are well worded throughout.

It is played on a phone in the pseudo-language. See `wording.py`.
"""

from importlib.metadata import entry_points

import pytest
from playwright.sync_api import expect

from tests.browser.wording import PHONE, PSEUDO, wording_faults
from tests.support.people import ok, played_by, start_match
from tests.support.waiting import eventually

MOVES_BETWEEN_LOOKS = (0, 1, 4, 10, 25, 60, 120)
TOUCH = "document.querySelector('.board [data-pick=open]')?.dispatchEvent(new MouseEvent('click', {bubbles: true}))"


@pytest.fixture(scope="module")
def stack(new_stack):
    """One of its own, whose statistics hold no names from other tests."""
    return new_stack(pseudo_language="on")


def test_the_hall_is_well_worded(visit):
    page = visit(width=PHONE, locale=PSEUDO).page
    page.goto("/")
    page.locator(".games").wait_for()
    assert wording_faults(page) == []


@pytest.mark.parametrize("game", sorted(entry_points(group="meadhall.games").names))
def test_lit_things_lead_to_the_end_and_every_page_is_well_worded(visit, game):
    ada = visit("Ada", width=PHONE, locale=PSEUDO)
    page, faults = ada.page, {}

    def look(part, address=None):
        if address is not None:
            page.goto(f"/#/{address}")
        page.locator(part).first.wait_for(state="attached")
        for fault in wording_faults(page):
            faults.setdefault(fault, part)

    look(".fields", f"games/{game}")
    players = ok(ada.person.get(f"/v1/games/{game}"))["min_players"]
    match_url = start_match([ada.person, *["bot:random"] * (players - 1)], game, seed="clicks")
    ada.open_match(match_url)
    page.locator("aside .row button").first.click()
    look("dialog")
    page.keyboard.press("Escape")

    for moves in MOVES_BETWEEN_LOOKS:
        ada.click_on(moves)
        look(".log li")
        page.evaluate(TOUCH)
        look(".log li")
    ada.click_on()

    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".plain-board")).to_have_count(0)
    end = ada.person.match(match_url)
    assert end["result"]["reason"] not in ("resignation", "timeout", "aborted")
    page.locator(".result .legend + .figures").wait_for(state="attached")
    page.evaluate("document.querySelector('.result details')?.setAttribute('open', '')")
    look(".result")
    halfway = end["version"] // 2
    look(f".replay [data-version='{halfway}']", f"replay/{game}/{end['id']}?version={halfway}")
    eventually(lambda: played_by(ada.person, game))
    look(".history", f"stats/{game}")
    assert not faults, "\n".join(f"{fault} (first with {part})" for fault, part in faults.items())
