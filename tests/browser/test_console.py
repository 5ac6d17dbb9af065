"""The operator's console, on a phone."""

from playwright.sync_api import expect

from tests.browser.visitor import button
from tests.support.moderators import moderator
from tests.support.people import ok, problem, start_match

MARKUP = "<img src=x onerror=alert(1)>"


def enter(page, key):
    page.get_by_label("Admin key").fill(key)
    button(page, "Open the console").click()


def test_a_moderator_acts_on_a_report(stack, visit, person):
    ada, troll, maria = person("Ada"), person(MARKUP), moderator(stack)
    url = start_match([ada, troll])
    message = ok(troll.post(f"/v1/chats/{url.rpartition('/')[2]}/messages", {"text": MARKUP + "w" * 200}), 201)
    ok(ada.post("/v1/reports", {"player": troll.id, "reason": f"Wrote {MARKUP}", "message": message["id"]}), 201)
    visitor, with_key = visit("Maria", width=390), set()
    page, dialog = visitor.page, visitor.page.locator("dialog")
    page.on("request", lambda sent: maria.token in str((sent.url, sent.headers)) and with_key.add(sent.url))
    page.goto("/#/admin")
    enter(page, maria.token)

    card = page.locator(".report", has_text=f"Wrote {MARKUP}")
    expect(card.locator(".reported")).to_contain_text(MARKUP)
    assert visitor.overflow() <= 0
    button(card, "Mute").click()
    dialog.get_by_label("Reason, for the audit log").fill("Markup in chat")
    button(dialog, "Mute").click()
    expect(button(card, "Lift the mute")).to_be_visible()
    assert ok(troll.get("/v1/me"))["muted_until"]
    button(card, "Uphold").click()
    expect(card).to_contain_text("Upheld")

    card.locator("h2 a").click()
    page.get_by_role("checkbox").check()
    button(page, "Annul 1 match").click()
    button(dialog, "Annul").click()
    expect(page.get_by_text("Match annulled")).to_be_visible()
    assert ada.match(url)["result"]["reason"] == "aborted"
    button(page, "Ban").click()
    dialog.get_by_label("For how long").select_option(label="For good")
    button(dialog, "Ban").click()
    expect(page.locator("main").get_by_text("Banned for good")).to_be_visible()
    problem(troll.get("/v1/me"), 403, "banned")
    expect(page.get_by_text("Markup in chat")).to_be_visible()
    assert visitor.overflow() <= 0

    page.reload()
    page.get_by_role("link", name="Installation").click()
    expect(page.get_by_text("The clocks are running.")).to_be_visible()
    assert visitor.overflow() <= 0
    assert {sent.startswith(f"{stack.url}/v1/admin/") for sent in with_key} == {True}
    assert maria.token not in page.evaluate("JSON.stringify([localStorage, document.cookie, history.state])")
    button(page, "Forget the key").click()
    expect(page.get_by_label("Admin key")).to_have_value("")
    assert page.evaluate("sessionStorage.length") == 0


def test_the_console_comes_only_when_opened_and_offers_what_the_key_allows(stack, visit, person):
    def fetched():
        return page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")

    page, bo = visit().page, person("Bo")
    page.goto("/")
    page.locator(".games").wait_for()
    assert [name for name in fetched() if "admin" in name or "console" in name] == []
    before = fetched()
    page.goto(f"/#/admin/players/{bo.id}")
    enter(page, bo.token)
    expect(page.get_by_role("alert")).to_contain_text("no admin key")
    enter(page, moderator(stack, "read", "mute").token)
    expect(page.locator(".console .panel button")).to_have_text(["Mute"])
    expect(page.locator(".console > .tabs a")).to_have_text(["Look up"])
    assert len([name for name in fetched() if name.endswith(".js") and name not in before]) == 1, "run `make generate`"

    players, console = (ok(bo.get(f"/client/{at}texts.json", lang="de"))["messages"] for at in ("", "admin/"))
    assert ("Audit log" in players, "Audit log" in console, "Rated" in players) == (False, True, True)
