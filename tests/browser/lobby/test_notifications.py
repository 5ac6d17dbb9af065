"""The client as an app, its service worker, and the pages of push and e-mail."""

import json
import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.browser.wording import PHONE, PSEUDO, wording_faults
from tests.matchmaking.helpers import add_password
from tests.support.people import KA, Person, ok, start_match
from tests.support.post_office import Device, PostOffice
from tests.support.waiting import eventually

# The browser's own `subscribe` would call its maker's push service, so this gives it the test's.
SUBSCRIBE_AT = """(json) => {
  const unsubscribe = async () => localStorage.removeItem("subscribed");
  const made = { endpoint: json.endpoint, options: {}, toJSON: () => json, unsubscribe };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey.length;
    return made;
  };
}"""
# Chromium forgets a notification if it is asked for the list while that one is still on its way.
WATCH = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  self.shown = new Promise((done) => (registration.showNotification = (...given) => show(...given).then(done)));
}"""
SHOWN = "shown.then(() => registration.getNotifications()).then((all) => all.map(({ title, body }) => [title, body]))"
CLICK = """async () => {
  const [notification] = await registration.getNotifications();
  dispatchEvent(new NotificationEvent("notificationclick", { notification }));
}"""


@pytest.fixture(scope="module")
def office():
    with PostOffice() as running:
        yield running


@pytest.fixture(scope="module")
def server(new_stack, office):
    return new_stack(games=KA, pseudo_language="on", **office.settings())


def pushing_into(page):
    """Gives a function that hands a message to the service worker, as the browser does, and lists what then shows."""
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("navigator.serviceWorker.ready.then(() => true)") and found)
    where = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
    [worker] = page.context.service_workers

    def push(message):
        worker.evaluate(WATCH)
        tools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(message)})
        return worker.evaluate(SHOWN)

    return push


def test_a_turn_is_shown_by_the_service_worker_and_a_click_opens_its_match(visit, server, office):
    bo, device = visit("Bo", server.url, permissions=["notifications"]), Device(office.push)
    bo.context.add_init_script(f"({SUBSCRIBE_AT})({json.dumps(device.subscription)})")
    page = bo.page
    page.goto("/#/account")
    page.get_by_role("link", name="Choose how you are told").click()
    button(page, "Turn notifications on").click()
    expect(button(page, "Turn notifications off")).to_be_visible()
    assert page.evaluate("localStorage.subscribed") == "65"
    page.get_by_label("Messages in my chats: Devices").uncheck()
    eventually(lambda: not ok(bo.person.get("/v1/me/notices"))["push"]["chat"])

    page.goto("about:blank")
    match_id = start_match([Person(server.url, "Ada"), bo.person]).rpartition("/")[2]
    [message] = eventually(device.messages)
    page.goto("/#/notifications")
    push = pushing_into(page)
    assert push(message | {"title": "<b>Ada</b>"}) == [["<b>Ada</b>", "It is your turn."]]
    assert push(message) == [["Your turn: King & Assassins", "It is your turn."]]

    button(page, "Turn notifications off").click()
    expect(button(page, "Turn notifications on")).to_be_visible()
    assert ok(bo.person.get("/v1/me/push-subscriptions"))["items"] == []
    bo.context.service_workers[0].evaluate(CLICK)
    expect(page).to_have_url(f"/#/match/{KA}/{match_id}")
    expect(page.locator(".board")).to_be_visible()


def test_the_app_has_its_manifest_and_an_offline_page_and_keeps_no_code(visit, server):
    guest = visit(None, server.url, locale="de")
    page = guest.page
    page.goto("/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", Person(server.url).get(icon["src"]).content[16:24])
        assert f"{width}x{height}" == icon["sizes"]

    kept = "caches.open('meadhall').then((cache) => cache.keys()).then((all) => all.map(({ url }) => url))"
    assert page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{server.url}/"
    assert eventually(lambda: page.evaluate(kept)) == [f"{server.url}/offline-words"]
    page.goto("about:blank")
    guest.context.route(f"{server.url}/", lambda route: route.abort())
    page.goto("/#/sign-in")
    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")
    guest.context.unroute(f"{server.url}/")
    expect(page.get_by_role("link", name="Passwort vergessen?")).to_be_visible()


def test_an_address_is_confirmed_unsubscribed_and_resets_a_password(visit, server, office):
    ada, address = visit("Ada", server.url), "ada@example.com"
    page, password = ada.page, add_password(ada.person)["password"]
    page.goto("/#/notifications")
    page.get_by_label("Your password").fill(password)
    for typed, answer in (("ada", "That is not an e-mail address."), (address, "Open the link that was sent to")):
        page.get_by_label("E-mail address").fill(typed)
        button(page, "Save the address").click()
        expect(page.get_by_text(answer)).to_be_visible()
    page.goto("about:blank")

    page = visit(None, server.url).page
    page.goto(f"/#/email/verify?token={office.mail.token(address, 'verify')}")
    button(page, "Confirm the address").click()
    expect(page.get_by_text("Your address is confirmed.")).to_be_visible()
    ok(Person(server.url, "Bo").post("/v1/tables", {"game": KA, "seats": ["me", ada.person.id]}), 201)
    page.goto(f"/#/email/unsubscribe?token={office.mail.token(address, 'unsubscribe')}")
    button(page, "Stop all notices by e-mail").click()
    eventually(lambda: not ok(ada.person.get("/v1/me/notices"))["email"]["turns"])

    page.goto("/#/sign-in")
    page.get_by_role("link", name="Forgot your password?").click()
    page.get_by_label("E-mail address").fill(address)
    button(page, "Send me a link").click()
    link = f"/#/email/reset?token={office.mail.token(address, 'reset')}"
    for answer in ("Where you are signed in", "This link has expired, or has already been used."):
        page.goto(link)
        page.get_by_label("New password").fill("battery staple")
        button(page, "Save the password").click()
        expect(page.get_by_text(answer)).to_be_visible()
    assert ada.person.get("/v1/me").status_code == 401


def test_the_pages_are_translated_and_fit_a_phone(visit, server):
    page = visit("Ada", server.url, width=PHONE).page
    for name in ("notifications", "email/forgot", "email/verify", "email/unsubscribe", "email/reset"):
        page.goto(f"/?lang={PSEUDO}#/{name}")
        expect(page.locator("main")).to_have_text(re.compile(".{80}"))
        assert wording_faults(page) == [], name
