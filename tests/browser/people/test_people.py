import json
import uuid

from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.matchmaking.helpers import befriend, id_of, items, write
from tests.support.moderators import in_seconds, moderator
from tests.support.people import Person, ok, start_match
from tests.support.waiting import eventually

MARKUP = "<img src=x onerror=alert(1)> & <b>{name}</b>"


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_label("Your message").press("Enter")
    expect(page.get_by_label("Your message")).to_have_value("")


def test_two_strangers_chat_become_friends_and_challenge_each_other(visit):
    ada, bo = visit("Ada"), visit("Ada", width=390)
    url = start_match([ada.person, bo.person])
    ada.open_match(url)
    expect(ada.page.locator(".player strong")).to_have_text([f"Ada #{one.person.id[2:6]}" for one in (ada, bo)])
    expect(ada.page.get_by_role("img", name="Not connected")).to_be_visible()
    bo.open_match(url)
    expect(ada.page.get_by_role("img", name="Connected", exact=True)).to_be_visible()

    say(ada.page, MARKUP)
    bo.page.locator(".notice a", has_text=MARKUP).click()  # the chat is below the board of a phone
    expect(bo.page.locator(".message p")).to_have_text([MARKUP])
    expect(bo.page.locator(".message")).to_be_in_viewport()
    eventually(lambda: items(bo.person, "/v1/me/chats", unread="true") == [])
    say(bo.page, "Good game")
    expect(ada.page.locator(".message p")).to_have_text([MARKUP, "Good game"])
    assert bo.overflow() <= 0

    bo.person.post(f"{url}/resign")
    button(ada.page, "Add as a friend").click()
    button(bo.page, "Accept as a friend").click()
    ada.page.get_by_role("link", name="Write", exact=True).click()
    button(ada.page, "Challenge").click()
    ada.page.get_by_role("button", name="King & Assassins").click()
    button(ada.page, "Open the table").click()
    say(ada.page, "Again?")

    bo.page.locator(".notice a", has_text="challenges you").click()
    expect(bo.page.locator(".message p")).to_have_text(["Again?"])
    button(bo.page, "Accept the challenge").click()
    for visitor in (ada, bo):
        visitor.page.locator(".board").wait_for()
    assert ada.page.url == bo.page.url


def test_searching_unread_counts_and_blocking(visit, stack):
    name = f"Bö {uuid.uuid4().hex[:6]}"
    ada, bo = visit("Ada", width=390), Person(stack.url, name)
    page = ada.page
    page.goto("/#/people")
    page.get_by_label("Find a player by name").fill(name.replace("ö", "o").upper())
    button(page, "Add as a friend").click()
    expect(button(page.get_by_role("search"), "Withdraw the request")).to_be_visible()
    befriend(bo, ada.person)
    for text in ("One", "Two"):
        write(bo, ada.person.id, text)
    expect(page.get_by_role("link", name="People: 1 new")).to_be_visible()
    page.get_by_role("region", name="Friends", exact=True).get_by_role("link", name="Write 2").click()
    expect(page.locator(".message p")).to_have_text(["One", "Two"])
    expect(page.get_by_role("link", name="People", exact=True)).to_be_visible()

    page.get_by_role("heading").get_by_role("link").click()
    button(page, "Block").click()
    button(page.locator("dialog"), "Block").click()
    expect(button(page, "Lift the block")).to_be_visible()
    assert items(bo, "/v1/me/friends") == []


def test_a_spectator_follows_the_spectators_chat_alone(visit, king, rebel, url, person):
    write(king, id_of(url), "Between us")
    page = visit("Cy").open_match(url)
    expect(page.get_by_role("heading", name="Spectators' chat")).to_be_visible()
    write(person("Di"), id_of(url), "Who is winning?")
    expect(page.locator(".message p")).to_have_text(["Who is winning?"])


def test_hiding_and_downloading_from_the_account_page(visit):
    ada = visit("Ada")
    ada.page.goto("/#/account")
    ada.page.get_by_label("Hide from everybody that I am online").check()
    eventually(lambda: ada.person.get("/v1/me").json()["hide_presence"])
    with ada.page.expect_download() as download:
        button(ada.page, "Download all my data").click()
    assert json.loads(download.value.path().read_text())["account"]["id"] == ada.person.id


def test_a_player_reports_a_message_and_hears_what_the_moderator_did(visit, stack):
    ada, troll, maria = visit("Ada", width=390), Person(stack.url, "Troll"), moderator(stack)
    url = start_match([ada.person, troll])
    ok(troll.post(f"/v1/chats/{url.rpartition('/')[2]}/messages", {"text": MARKUP}), 201)
    page = ada.open_match(url)
    button(page, "Report this message").click()
    page.get_by_label("What happened?").fill("Rude")
    page.get_by_label("Block this player too").check()
    button(page, "Send the report").click()
    expect(page.locator(".message")).to_have_count(0)
    (report,) = items(maria, "/v1/admin/reports", player=troll.id)
    assert MARKUP in json.dumps(report)
    ok(maria.post(f"/v1/admin/reports/{report['id']}/close", {"upheld": True}))
    expect(page.locator(".notice", has_text="A moderator has dealt with your report.")).to_be_visible()


def test_a_guest_is_told_of_a_timed_ban_and_keeps_their_account(visit, stack):
    ada, maria = visit("Ada"), moderator(stack)
    page = ada.open_match(start_match([ada.person, Person(stack.url, "Bo")]))
    expect(page.get_by_role("img", name="Not connected")).to_be_visible()  # so a long poll is open
    ok(maria.post(f"/v1/admin/players/{ada.person.id}/ban", {"until": in_seconds(600)}))
    expect(page.locator(".notice", has_text="A moderator has banned you until")).to_be_visible()
    ok(maria.post(f"/v1/admin/players/{ada.person.id}/unban"))
    page.goto("/")
    expect(page.get_by_role("heading", name="Welcome, Ada")).to_be_visible()
