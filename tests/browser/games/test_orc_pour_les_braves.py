"""What is special to the board of De l'Orc pour les braves."""

from playwright.sync_api import expect

from tests.browser.visitor import READY, button
from tests.support.people import start_match

GAME = "orc-pour-les-braves"
LIVE_CLOCK = {"per_decision_s": 120}
PLACES_ON_THE_PAGE = """piles => piles
  .map((pile) => pile.getBoundingClientRect())
  .map(({x, y, width, height}) => [x, y + scrollY, width, height].map(Math.round))"""
SEED = "deal-0"  # Makes seat 1 the wizard.


def test_two_touches_cancel_and_one_claims_while_cards_fall(visit, person):
    ada, others = visit("Ada", width=390), [person(name) for name in ("Bo", "Cy", "Di")]
    match_url = start_match([ada.person, *others], GAME, clock=LIVE_CLOCK, options={"deal_ms": 200}, seed=SEED)
    page = ada.open_match(match_url)
    for other in others:
        other.act(other.match(match_url), "ready")
    piles = page.locator(".orc-pile")
    empty_ring = piles.evaluate_all(PLACES_ON_THE_PAGE)
    button(page, "Ready for the deal").click()

    # A card may be covered before the touch arrives, and then a player tries again.
    while (view := ada.person.match(match_url)["view"])["camps"][0]["desertions"] == 2:
        assert view["cards_left"]
        if not page.locator("[data-target=desertion][data-pick=picked]").count():
            ada.touch("desertion")
        piles.nth((ada.person.match(match_url)["view"]["next_pile"] - 1) % 8).click()
        expect(page.locator(".match")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".orc-cross")).to_have_count(1)

    ada.touch("pile 2")
    expect(piles.nth(2)).to_contain_text("Ada")
    view = ada.person.match(match_url)["view"]
    assert (view["piles"][2]["owner"], view["cards_left"] > 0) == (0, True)
    assert piles.evaluate_all(PLACES_ON_THE_PAGE) == empty_ring

    # A second touch on it would waste the other card, so it waits for a button.
    ada.touch("pile 2")
    expect(page.locator(READY)).to_have_text("Recruit pile 2 (already taken)")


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
