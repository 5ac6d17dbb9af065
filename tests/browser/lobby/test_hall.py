"""From the first page to a match."""

import re

from playwright.sync_api import expect

from meadhall.engine.log.entries import Holder
from meadhall_matchmaking.tables.seating import OPEN
from tests.browser.visitor import button
from tests.support.lobby import IMPOSSIBLE, impossible_ticket, open_as_stored
from tests.support.people import KA, ok, start_match

IN_A_MATCH = re.compile(f"#/match/{KA}/")


def test_a_newcomer_on_a_phone_plays_a_bot_in_two_clicks(visit):
    page = visit(width=390).page
    page.goto("/")

    page.get_by_label("Your name").click()
    page.keyboard.type("Ada")
    button(page.locator(f"[data-game={KA}]"), "Play a bot").click()

    expect(page.locator(".player strong")).to_have_text(["Ada", "Easy bot"])
    expect(page.locator(".prompt")).to_contain_text("Your turn")


def test_two_browsers_meet_by_a_link_play_to_the_end_and_have_a_rematch(visit):
    host, guest = visit("Ada"), visit()
    host.page.goto(f"/#/games/{KA}?with=friends")
    host.page.get_by_label("Your seat").select_option("King")
    host.page.get_by_label("Clock").select_option("15 min + 10 s")
    host.page.get_by_label("Private").check()
    button(host.page, "Open the table").click()

    guest.page.goto(host.page.get_by_label("Invitation link").input_value())
    expect(guest.page.locator(".terms")).to_contain_text("15 min + 10 s")
    button(guest.page, "Join the table").click()
    guest.page.get_by_label("Your name").fill("Bo")
    guest.page.keyboard.press("Enter")

    guest.touch("citizen-3", "citizen-1", "citizen-2")
    button(guest.page, "Choose citizen 1, citizen 2 and citizen 3 as the assassins").click()
    expect(guest.page.locator(".ka-secret")).to_have_count(3)
    expect(host.page.locator(".log")).to_contain_text("Bo hides the assassins")
    expect(host.page.locator(".ka-secret")).to_have_count(0)
    expect(host.page.locator(".player .clock[data-deadline]")).to_have_text(re.compile(r"^14:\d\d$"))

    # If nobody moves, the assassins win when the fifteen cards have run out.
    for _ in range(15):
        host.end_turn()
        guest.end_turn()
    expect(guest.page.locator(".result h2")).to_have_text("You win!")
    expect(host.page.locator(".result h2")).to_have_text("Bo wins")
    host.page.get_by_text("All figures").click()
    expect(host.page.get_by_role("row", name="Rounds begun").get_by_role("cell")).to_have_text(["15", "15"])

    button(host.page, "Rematch").click()
    button(guest.page, "Accept the rematch").click()
    for page in (host.page, guest.page):
        expect(page.locator(".match[data-status=running] .player strong")).to_have_text(["Bo", "Ada"])


def test_a_quick_match_is_found_and_a_turn_elsewhere_is_announced(visit, person):
    ada, bo = visit("Ada"), person("Bo")
    page = ada.page
    page.goto(f"/#/games/{KA}?with=queue")
    page.get_by_label("Clock").select_option("Another…")
    page.get_by_label("Minutes each").fill("47")
    button(page, "Find a match").click()
    expect(page.get_by_text("Looking for 1 rival")).to_be_visible()

    ok(bo.post("/v1/queue", {"game": KA, "players": 2, "clock": {"bank_s": 47 * 60, "increment_s": 5}}), 201)
    expect(page).to_have_url(IN_A_MATCH)

    elsewhere = start_match([bo, ada.person])
    page.get_by_role("link", name="Your turn 1").click()
    expect(page).to_have_url(re.compile(elsewhere.rpartition("/")[2]))


def test_an_account_is_made_left_and_signed_into_again(visit):
    ada = visit("Ada")
    page, username = ada.page, f"ada-{ada.person.id[-8:]}"
    page.goto("/#/account")
    page.get_by_label("Username").fill(username)
    page.get_by_label("New password").fill("a long winter")
    button(page, "Save the password").click()
    expect(page.get_by_text("Your password is saved.")).to_be_visible()
    button(page, "Sign out").click()

    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill("a short summer")
    button(page, "Sign in").click()
    expect(page.get_by_role("alert")).to_contain_text("password")
    page.get_by_label("Password").fill("a long winter")
    button(page, "Sign in").click()
    expect(page.get_by_role("heading", name="Welcome, Ada")).to_be_visible()

    button(page, "Dark theme").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_wrong_addresses_are_refused_in_words(visit):
    page = visit("Ada").page
    for address, words in {
        "nowhere": "no such page",
        "games/chess": "not played in this hall",
        f"match/{KA}/m-0": "no such match",
        "tables/t-0": "no such table",
    }.items():
        page.goto(f"/#/{address}")
        expect(page.get_by_role("alert")).to_contain_text(words)


def test_players_are_told_when_their_match_cannot_start(visit, person, stack):
    ada = visit("Ada", width=390)
    table = open_as_stored(stack, ada.person, IMPOSSIBLE, [Holder(player=ada.person.id), OPEN])["id"]
    ada.page.goto(f"/#/tables/{table}")
    expect(ada.page.get_by_label("Invitation link")).to_be_visible()
    ok(person("Bo").post(f"/v1/tables/{table}/join"))
    expect(ada.page.get_by_role("main")).to_contain_text("The server could not start its match.")

    ada.page.goto(f"/#/queue/{impossible_ticket(stack, ada.person)}")
    expect(ada.page.get_by_role("main")).to_contain_text("The server could not start your match.")
