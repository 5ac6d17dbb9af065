from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.people import Person, ok
from tests.support.tournaments import Cup

MARKUP = "<img src=x onerror=alert(1)> & {name}"


def test_a_host_opens_one_and_a_guest_joins_by_its_link_and_reaches_the_podium(visit, stack):
    host, guest, rival = visit("Ada"), visit("Bo", width=390), Person(stack.url, "Cy")
    page = host.page
    page.goto("/")
    page.get_by_role("link", name="Host a tournament").click()
    page.get_by_label("The tournament's name").fill(MARKUP)
    page.locator("[name=game]").select_option("king-and-assassins")
    page.get_by_label("Private: only").check()
    button(page, "Open the tournament").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    button(page, "Start now").click()
    expect(page.locator(".notice")).to_contain_text("It needs at least 2 players, and has 0.")

    link = page.get_by_label("Invitation link").input_value()
    guest.page.goto(link)
    button(guest.page, "Join the tournament").click()
    path, _, code = link.partition("#")[2].partition("?code=")
    ok(rival.post(f"/v1{path}/join", {"invitation_code": code}))
    guest.page.get_by_label("Your message").fill(MARKUP)
    guest.page.get_by_label("Your message").press("Enter")
    expect(page.locator(".message p")).to_have_text([MARKUP])
    expect(page.locator(".standings tr")).to_have_count(2)
    button(page, "Start now").click()

    guest.page.locator(".board").wait_for()  # a live match opens by itself
    ok(rival.post(f"{ok(rival.get(f'/v1{path}'))['me']['match_url']}/resign"))
    guest.page.get_by_role("link", name="Back to the tournament").click()
    for visitor in (host, guest):
        expect(visitor.page.locator(".podium a")).to_have_text(["Bo", "Cy"])
    expect(guest.page.get_by_text("Your place: 1st")).to_be_visible()
    assert guest.overflow() <= 0
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all results").click()
    assert len(download.value.path().read_text().splitlines()) == 3


def test_the_host_pauses_replays_removes_and_cancels_while_a_stranger_watches(visit, stack):
    host, stranger = visit("Ada", width=390), visit()
    cup = Cup(host.person, [Person(stack.url, name) for name in ("Bo", "Cy", "Di")], rounds=3)
    cup.start()
    page = host.page
    for visitor in (host, stranger):
        visitor.page.goto(f"/#/tournaments/{cup.id}")
    expect(stranger.page.get_by_role("link", name="Watch")).to_be_visible()
    button(page, "Pause").click()
    expect(stranger.page.get_by_text("Paused", exact=True)).to_be_visible()
    (table,) = cup.running_tables()
    cup.resign_in_order(table)
    button(page, "Play it again").click()
    button(page.locator("dialog"), "Play it again").click()
    button(page, "Resume").click()
    expect(page.get_by_role("link", name="Watch")).to_be_visible()
    assert cup.running_tables()[0]["match"] != table["match"]

    button(page, "Remove Cy").click()
    button(page.locator("dialog"), "Remove").click()
    expect(stranger.page.locator(".standings tbody tr").last).to_contain_text("CyRemoved")
    assert host.overflow() <= 0
    button(page, "Cancel the tournament").click()
    button(page.locator("dialog"), "Cancel the tournament").click()
    expect(stranger.page.get_by_text("The host has cancelled it.")).to_be_visible()
