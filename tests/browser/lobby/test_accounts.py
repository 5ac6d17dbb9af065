"""Signing in, as a stranger and as a guest, and what the account page claims."""

from playwright.sync_api import expect

from tests.browser.visitor import SLOW_LINK_MS, button
from tests.browser.wording import broken_layout
from tests.support.people import KA, ok, problem, start_match

PASSWORD = "a long winter"


def with_password(person):
    """The username is the player's id."""
    ok(person.request("PUT", "/v1/me/password", json={"username": person.id, "password": PASSWORD}))
    return person


def sign_in(page, person):
    page.get_by_label("Username").fill(person.id)
    page.keyboard.press("Tab")
    page.keyboard.type(PASSWORD)
    page.keyboard.press("Enter")


def test_signing_in_from_an_invitation_returns_to_it(visit, person):
    bo, page = with_password(person("Bo")), visit(width=390, big_text=True, link_ms=SLOW_LINK_MS).page
    table = ok(person("Ada").post("/v1/tables", {"game": KA, "seats": ["me", "open"], "private": True}), 201)
    page.goto(f"/#/tables/{table['id']}?code={table['invitation_code']}")
    button(page, "Join the table").press("Enter")
    page.get_by_role("dialog").get_by_role("link", name="Sign in").press("Enter")

    sign_in(page, bo)

    button(page, "Join the table").press("Enter")
    expect(page.locator(".player strong")).to_have_text(["Ada", "Bo"])


def test_a_guest_signs_in_and_is_there_again_after_signing_out(visit, person):
    guest, bo = visit("Cy", width=390, big_text=True), with_password(person("Bo"))
    page = guest.page
    start_match([guest.person, person("Ada")])
    ok(guest.person.post("/v1/queue", {"game": KA, "players": 2, "clock": {"per_decision_s": 77_001}}), 201)
    page.goto("/#/account")
    page.get_by_role("link", name="Sign in").click()
    expect(page.locator(".caution")).to_contain_text("do not move to your account")
    expect(page.locator(".caution")).to_contain_text("The clock goes on in the guest's 1 running match.")
    assert broken_layout(page) == []

    sign_in(page, bo)

    expect(page.get_by_role("heading", name="Welcome, Bo")).to_be_visible()
    assert ok(guest.person.get("/v1/queue"))["items"] == []
    page.goto("/#/account")
    button(page.get_by_role("listitem").filter(has_text="This browser"), "Sign out").click()
    expect(page.get_by_text("You are the guest Cy again.")).to_be_visible()
    page.goto("/#/")
    expect(page.locator(".own li")).to_contain_text(["With Ada"])


def test_only_a_new_password_claims_to_sign_other_devices_out(visit):
    ada = visit("Ada")
    page, phone = ada.page, with_password(ada.person).at(ada.person.url)
    phone.token = ok(phone.post("/v1/tokens", {"username": phone.id, "password": PASSWORD}), 201)["token"]
    page.goto("/#/account")

    page.get_by_label("Username").fill(f"new-{phone.id}")
    page.get_by_label("Your password").fill(PASSWORD)
    button(page, "Save the username").click()
    expect(page.locator(".notice span")).to_have_text("Your username is saved.")
    assert ok(phone.get("/v1/me"))["username"] == f"new-{phone.id}"

    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a short summer")
    button(page, "Save the password").click()
    expect(page.get_by_text("Your password is saved. Your other devices are signed out.")).to_be_visible()
    problem(phone.get("/v1/me"), 401)
    assert ok(ada.person.get("/v1/me"))["username"] == f"new-{phone.id}"
