"""Tables and searches: who is invited, who is too late, and what goes on out of sight."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import SLOW_LINK_MS, button
from tests.browser.wording import broken_layout
from tests.support.people import KA, ok


def test_the_hosts_address_invites_and_a_late_friend_hears_that_the_table_is_full(visit, person):
    host, late = visit("Ada").page, visit(width=390).page
    host.goto(f"/#/games/{KA}?with=friends")
    host.get_by_label("Private").check()
    button(host, "Open the table").click()
    expect(host).to_have_url(host.get_by_label("Invitation link").input_value())
    late.goto(host.url)
    expect(button(late, "Join the table")).to_be_visible()

    ok(person("Bo").post("/v1/tables/join", {"invitation_code": host.locator("code").inner_text()}))

    expect(late.get_by_role("alert")).to_contain_text("This table is full")
    late.reload()
    expect(late.get_by_role("alert")).to_contain_text("It is private, so it cannot be watched.")
    expect(host.locator(".player strong")).to_have_count(2)


def test_a_late_friend_may_watch_a_public_match(visit, person):
    table = ok(person("Ada").post("/v1/tables", {"game": KA, "seats": ["me", "open"]}), 201)
    ok(person("Bo").post(f"/v1/tables/{table['id']}/join"))
    page = visit().page

    page.goto(f"/#/tables/{table['id']}")

    expect(page.get_by_role("alert")).to_contain_text("This table is full")
    page.get_by_role("link", name="Watch").click()
    expect(page.locator(".player strong")).to_have_text(["Ada", "Bo"])


def test_a_search_shows_on_every_page_until_it_is_stopped_or_finds_a_match(visit, person):
    ada = visit("Ada", width=390, big_text=True, link_ms=SLOW_LINK_MS)
    page, searches = ada.page, ada.page.locator(".searches")
    page.goto(f"/#/games/{KA}?with=queue")
    page.get_by_label("Clock").select_option("Another…")
    page.get_by_label("Minutes each").fill("53")
    page.get_by_label("Let bots fill").uncheck()
    button(page, "Find a match").press("Enter")
    expect(page.get_by_text("Looking for 1 rival")).to_be_visible()

    page.go_back()
    expect(searches).to_contain_text("Still looking for a match of King & Assassins")
    assert broken_layout(page) == []
    page.get_by_role("link", name="Statistics", exact=True).click()
    button(searches, "Stop looking").press("Enter")
    expect(searches).to_be_empty()
    assert ok(ada.person.get("/v1/queue"))["items"] == []

    for player in (ada.person, person("Bo")):
        ok(player.post("/v1/queue", {"game": KA, "players": 2, "clock": {"bank_s": 3181}}), 201)
    page.get_by_role("link", name="Your match has started.").press("Enter")
    expect(page).to_have_url(re.compile("#/match/"))
