"""What is special to the board of De l'Orc pour les braves."""

from playwright.sync_api import expect

from tests.browser.visitor import READY
from tests.support.people import start_match

GAME = "orc-pour-les-braves"
SEED = "deal-0"  # Makes seat 1 the wizard.


def test_a_sealed_plan_is_made_by_keyboard_and_shown_to_its_maker_alone(visit, person):
    ada, bo = visit("Ada"), visit("Bo")
    seats = [ada.person, bo.person, person("Cy"), person("Di")]
    match_url = start_match(seats, GAME, options={"pace": "turns"}, seed=SEED)
    page, rival = ada.open_match(match_url), bo.open_match(match_url)

    page.locator("[data-target='pile 0']").press("ArrowRight")
    page.keyboard.press("Enter")
    page.locator(READY).press("Enter")

    expect(rival.get_by_label("The camp of Ada")).to_contain_text("sealed")
    expect(rival.locator(".orc-plan")).to_have_count(0)
    expect(page.locator("[data-target='pile 1'] .orc-plan")).to_have_text("cancel top")
    assert ada.person.match(match_url)["view"]["camps"][0]["planned_desertions"] == [1]
