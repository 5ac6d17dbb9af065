"""The form that starts a match speaks a player's language, whatever the game."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.people import KA, ok

IDENTIFIER_OR_RAW_UNIT = re.compile(r"\w_\w|`|\bms\b|millisecond|\bnull\b", re.IGNORECASE)
STRANGERS_OPTIONS = {
    "only": {"enum": ["town"], "default": "town"},
    "lives": {"type": "integer", "minimum": 1, "maximum": 3, "default": 2},
    "pause_ms": {"type": "integer", "minimum": 100, "maximum": 9000, "default": 1500},
    "motto": {"type": "string", "default": "onward"},
}
REFUSAL = {"status": 422, "json": {"code": "bad_setup", "detail": "motto: Expected `str` matching regex"}}


def test_no_games_form_has_free_text_an_identifier_or_a_choice_of_one(visit):
    ada = visit("Ada", width=390)
    for game in ok(ada.person.get("/v1/games"))["items"]:
        ada.page.goto(f"/#/games/{game['id']}")
        expect(ada.page.locator("h1")).to_have_text(game["name"])
        form = ada.page.locator("form")
        assert IDENTIFIER_OR_RAW_UNIT.findall(form.inner_text()) == [], game["id"]
        expect(form.locator("[type=text], option:only-child")).to_have_count(0)


def test_a_time_is_entered_in_seconds_and_only_where_it_matters(visit):
    page = visit("Ada").page
    page.goto("/#/games/orc-pour-les-braves?with=friends")
    pace, seconds = page.locator("[name='option pace']"), page.get_by_label("in seconds")
    page.get_by_label("Private").check()
    pace.select_option('"turns"')
    expect(seconds).to_have_count(0)
    pace.select_option('"live"')
    expect(seconds).to_have_value("0.7")

    seconds.fill("700")
    seconds.press("Enter")
    expect(seconds).to_have_js_property("validationMessage", "Enter 5 or less.")
    seconds.fill("1.25")
    with page.expect_request("**/v1/tables") as opening:
        seconds.press("Enter")

    assert opening.value.post_data_json["options"] == {"pace": "live", "deal_ms": 1250}
    expect(page.locator(".terms")).to_contain_text("1.25 s")


def test_a_clock_of_no_time_is_refused_in_the_forms_words(visit):
    page = visit("Ada").page
    page.goto(f"/#/games/{KA}")
    page.get_by_label("Clock").select_option("Another…")
    page.get_by_label("Minutes each").fill("0")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Minutes each")).to_have_js_property("validationMessage", "Enter 1 or more.")


def test_a_game_without_labels_gets_choices_seconds_and_a_refusal_in_words(visit):
    ada = visit("Ada")
    page, game = ada.page, ok(ada.person.get(f"/v1/games/{KA}"))
    game |= {"options": STRANGERS_OPTIONS, "labels": {kind: {} for kind in game["labels"]}}
    page.route("**/v1/games", lambda route: route.fulfill(json={"items": [game], "next": None}))
    page.route("**/v1/tables", lambda route: route.fulfill(**REFUSAL))
    page.goto(f"/#/games/{KA}")
    expect(page.get_by_label("Pause, in seconds")).to_have_value("1.5")
    expect(page.get_by_label("Lives").locator("option")).to_have_text(["1", "2", "3"])
    expect(page.get_by_label("Only")).to_have_count(0)

    page.get_by_label("Motto").fill("!")
    with page.expect_request("**/v1/tables") as opening:
        button(page, "Start the match").click()

    assert opening.value.post_data_json["options"] == {"only": "town", "lives": 2, "pause_ms": 1500, "motto": "!"}
    expect(page.locator(".notice span")).to_have_text("Check “Motto”.")


def test_learning_stands_out_until_the_game_has_been_played(visit):
    page = visit(width=390).page
    page.goto("/")
    card = page.locator(f"[data-game={KA}]")
    expect(card.locator(".primary")).to_have_text("Learn to play")
    card.get_by_role("link", name="King & Assassins").click()

    button(page.locator(".learning"), "Learn to play").press("Enter")
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")

    expect(page.locator(".player strong")).to_have_count(2)
    page.goto("/#/")
    expect(card.locator(".primary")).to_have_text("Play a bot")


def test_a_phones_first_screen_leads_to_a_guided_match(visit):
    page = visit(width=390).page
    page.goto("/")
    page.get_by_label("Your name").fill("Ada")
    learn = button(page.locator(".welcome"), "Learn to play")
    expect(learn).to_be_in_viewport(ratio=1)

    learn.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="King & Assassins").press("Enter")

    expect(page.locator(".lesson")).to_be_visible()
