"""What is special to the board of Obscura Tempora."""

import re

from playwright.sync_api import expect

from tests.browser.reaching import of_type, play_until
from tests.browser.visitor import READY, button
from tests.browser.wording import broken_layout
from tests.support.people import offered, ok, start_match

GAME = "obscura-tempora"


def test_money_is_shown_to_its_owner_and_paid_card_by_card(visit):
    ada = visit("Ada", width=390)
    match_url = start_match([ada.person, "bot:easy"], GAME, seed="boards")
    match, _ = play_until(ada.person, match_url, of_type("buy"))
    money = match["view"]["realms"][0]["sites"][0]["money"]
    page = ada.open_match(match_url)
    coins = page.locator(".ot-own .ot-coin")

    expect(coins).to_have_text([str(florins) for florins in money])
    expect(page.locator(".ot-rivals .ot-coin")).to_have_count(0)
    expect(page.locator(".ot-rivals .ot-hoard").first).to_have_text("×3")

    ada.touch("lot 1")
    expect(page.locator(".ot-business")).to_contain_text("still owes 2 florins")
    ada.touch(f"coin castle-1 {money.pop()}")
    expect(coins).to_have_count(2)
    assert ada.person.match(match_url)["view"]["realms"][0]["sites"][0]["money"] == money


def test_a_trade_is_offered_by_touching_cards_and_shown_to_the_partner(visit):
    ada, bo = visit("Ada"), visit("Bo", width=390)
    match_url = start_match([ada.person, bo.person], GAME, options={"opening_hand": 3}, seed="boards")
    page, partner = ada.open_match(match_url), bo.open_match(match_url)

    ada.touch("partner 1")
    expect(button(page, "Make no offer")).to_be_visible()
    offer = offered(ada.person.match(match_url), "offer_trade")
    ada.touch(f"card {offer['give']}", f"want {offer['want']}")
    page.locator(READY).click()

    expect(partner.locator(".ot-business .ot-card > b")).to_have_text([offer["give"].title(), offer["want"].title()])
    expect(button(partner, "Decline the trade")).to_be_visible()


def test_an_offer_is_one_french_sentence_around_its_two_cards(visit, person):
    ada, bo = person("Ada"), visit("Bo", width=390, locale="fr")
    match_url = start_match([ada, bo.person], GAME, options={"opening_hand": 3}, seed="boards")
    ada.act(ada.match(match_url), "open_trade")
    match = ada.match(match_url)
    ok(ada.answer(match, next(action for action in match["actions"] if action.get("want") == "saracens")))

    page = bo.open_match(match_url)

    expect(page.locator(".ot-offer")).to_have_text(re.compile("^Ada propose .+ contre Sarrasins"))
    expect(page.locator(".ot-offer > .ot-card")).to_have_count(2)
    expect(page.get_by_label("Le domaine d'Ada")).to_be_visible()
    assert broken_layout(page) == []


def test_the_next_coin_of_an_income_comes_to_hand(visit):
    ada = visit("Ada")
    match_url = start_match([ada.person, "bot:easy"], GAME, options={"opening_hand": 3}, seed="boards")
    match, _ = play_until(
        ada.person,
        match_url,
        lambda action: action["type"] == "place_money" and action["site"] not in ("castle-1", "town-1"),
        liking=("found", "end_reinforcements"),
    )
    *_, second_best, best = match["view"]["realms"][0]["unplaced"]
    page = ada.open_match(match_url)

    ada.touch(f"purse {best}", "castle-1")

    expect(page.locator("[data-pick=picked]")).to_have_attribute("data-target", f"purse {second_best}")
    expect(page.locator("[data-target=town-1]")).to_have_attribute("data-pick", "open")
