"""What is special to the board of Obscura Tempora."""

import re

from playwright.sync_api import expect

from tests.browser.reaching import of_type, play_until
from tests.browser.visitor import READY, button
from tests.browser.wording import broken_layout
from tests.support.people import offered, ok, playable, start_match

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


def test_a_double_click_pays_one_coin(visit, person):
    ada = visit("Ada", width=390, link_ms=0)
    match_url = start_match([ada.person, person("Bo")], GAME, seed="boards")
    match = ada.person.match(match_url)
    least, *rest = match["view"]["realms"][0]["sites"][0]["money"]
    ada.person.act(match, "buy", count=max(action.get("count", 0) for action in match["actions"]))
    page = ada.open_match(match_url)
    box = page.locator(f"[data-target='coin castle-1 {least}']").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    # By the second click the first has been answered, and another coin lies under the pointer.
    for click_count in (1, 2):
        page.mouse.down(click_count=click_count)
        page.mouse.up(click_count=click_count)
        expect(page.locator(".board")).not_to_have_attribute("data-version", str(match["version"] + 1))
        expect(page.locator(".match")).to_have_attribute("aria-busy", "false")

    after = ada.person.match(match_url)["view"]
    assert (after["realms"][0]["sites"][0]["money"], after["owed"] > 0) == (rest, True)


def play(people, match_url, liking, until=lambda match: False):
    """Each seat plays the first of its liked types on offer, or else its last action. Returns where it stopped."""
    match = people[0].match(match_url)
    while match["status"] == "running":
        if match["seat"] != match["to_act"][0]:
            match = people[match["to_act"][0]].match(match_url)
        if until(match):
            break
        liked = [action for kind in liking[match["seat"]] for action in playable(match) if action["type"] == kind]
        match = ok(people[match["seat"]].answer(match, liked[0] if liked else playable(match)[-1]))
    return match


def test_a_defender_is_told_the_stake_and_the_end_adds_up(visit, person):
    ada = visit("Ada", width=390)
    people = [ada.person, person("Bo")]
    match_url = start_match(people, GAME, options={"opening_hand": 3}, seed="boards")
    match = play(people, match_url, [(), ("attack",)], lambda match: match["steps"][0].get("card") == "militia")
    money = match["view"]["realms"][0]["sites"][1]["money"]
    stake = f"{' + '.join(map(str, money))} = {sum(money)} florins"
    page = ada.open_match(match_url)

    expect(page.locator(".ot-stake")).to_contain_text(f"If nobody defends: Bo takes its money ({stake}).")
    expect(page.locator(".ot-stake")).to_be_in_viewport(ratio=1)
    page.locator(".ot-held [data-target]:not([data-pick])").first.click()
    expect(page.locator(".action-bar")).to_contain_text("Only militia can stop this attack.")
    page.locator(".ot-business [data-card=militia]").press("Enter")
    expect(page.locator("dialog.reader")).to_contain_text("Defence: they stop militia or Saracens.")
    page.keyboard.press("Escape")

    ada.person.act(match, "give_way")
    expect(page.locator(".log")).to_contain_text(f"Bo loots {sum(money)} florins")
    page.locator(".news .waiting").click()
    expect(page.locator("dialog.report")).to_contain_text("Ada loses")
    page.keyboard.press("Escape")

    scores = play(people, match_url, [("found", "improve")] * 2)["result"]["scores"]
    winner = "Ada" if scores[0] >= 80 else "Bo"
    expect(page.locator(".result")).to_contain_text(f"{winner} reached the goal of 80 florins.")
    for fortune, score in zip(page.locator(".ot-count > section").all(), sorted(scores, reverse=True), strict=True):
        assert sum(map(int, fortune.locator(".ot-coin").all_inner_texts())) == score
        expect(fortune.locator("header")).to_contain_text(f"{score} florins")
