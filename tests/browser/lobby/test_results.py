"""What the lobby says of a finished match: the rating, the rematch, and who won."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import SLOW_LINK_MS, as_king, button, open_sockets
from tests.support.people import KA, ok, played_by, start_match
from tests.support.waiting import eventually

NO_FOCUS = "document.hasFocus = () => Boolean(window.isFocused)"
FORGOTTEN = {"status": 404, "json": {"code": "match_not_found", "detail": "You have played no such match lately."}}
PLACINGS = """async (cases) => {
  const { placing, outcomeNews } = await import("/client/lobby/outcome.js");
  return cases.map((ranks) => [placing(ranks, 0), outcomeNews(ranks, 0)]);
}"""


def first_rating(person):
    """As a result words it. Everybody starts at 1500."""
    standing = eventually(lambda: ok(person.get(f"/v1/stats/players/{person.id}"))["games"].get(KA))
    rating = int(standing["rating"] + 0.5)
    return f"{rating} ({rating - 1500:+})"


def test_a_private_result_shows_the_rating_without_focus_and_after_a_reload(visit, person):
    ada, bo = visit("Ada", width=390, link_ms=SLOW_LINK_MS), person("Bo")
    ada.page.add_init_script(NO_FOCUS)
    match_url = start_match([ada.person, bo], rated=True, private=True)
    page = ada.open_match(match_url)

    ok(bo.post(f"{match_url}/resign"))

    expect(page.locator(".result .rating")).to_contain_text(first_rating(ada.person))
    ok(bo.post(f"/v1/matches/{match_url.rpartition('/')[2]}/rematch"), 201)
    expect(button(page, "Accept the rematch")).to_be_visible()
    page.reload()
    expect(page.locator(".result .rating")).to_contain_text(first_rating(ada.person))


def test_a_match_that_the_lobby_has_forgotten_still_has_its_rating_and_a_rematch(visit, person):
    ada, bo = visit("Ada"), person("Bo")
    match_url = start_match([ada.person, bo], rated=True)
    ok(ada.person.post(f"{match_url}/resign"))
    rating = first_rating(ada.person)
    ada.page.route(re.compile("/v1/me/matches/|/rematch$"), lambda route: route.fulfill(**FORGOTTEN))

    page = ada.open_match(match_url)

    expect(page.locator(".result .rating")).to_contain_text(rating)
    button(page, "Rematch").click()
    expect(page.get_by_label("Invitation link")).to_be_visible()
    expect(page.locator(".terms")).to_contain_text("Rated")


def test_rematch_on_an_old_result_starts_a_new_match(visit):
    ada = visit("Ada")
    first = start_match([ada.person, "bot:easy"])
    ok(ada.person.post(f"{first}/resign"))
    table = ok(ada.person.post(f"/v1/matches/{first.rpartition('/')[2]}/rematch"), 201)
    second = ok(ada.person.get(f"/v1/tables/{table['id']}", wait=30))["match_url"]
    page = ada.open_match(first)
    expect(button(page, "Go to the rematch")).to_be_visible()

    ok(ada.person.post(f"{second}/resign"))
    button(page, "Rematch").press("Enter")

    expect(page.locator(".match[data-status=running]")).to_be_visible()


def test_news_waits_until_its_window_has_had_the_focus(visit, person):
    ada, bo = visit("Ada"), person("Bo")
    page, sockets, match_url = ada.page, open_sockets(ada.page), start_match([ada.person, bo])
    page.add_init_script(NO_FOCUS)
    page.clock.install()
    page.goto("/#/account")
    eventually(lambda: page.title() and sockets)

    ok(bo.post(f"{match_url}/resign"))

    expect(page.locator(".notice")).to_contain_text("You have won your match.")
    page.clock.fast_forward(9000)
    expect(page.locator(".notice")).to_be_visible()
    page.evaluate("window.isFocused = true; dispatchEvent(new Event('focus'))")
    page.clock.fast_forward(9000)
    expect(page.locator(".notice")).to_have_count(0)


def test_a_window_without_focus_or_sockets_still_hears_the_news(visit, person):
    ada, bo = visit("Ada"), person("Bo")
    page, match_url = ada.page, start_match([ada.person, bo])
    page.add_init_script(NO_FOCUS)
    page.route_web_socket("**/socket*", lambda socket: socket.close())
    page.clock.install()
    page.goto("/#/account")
    expect(page.get_by_role("heading", name="Your account")).to_be_visible()

    ok(bo.post(f"{match_url}/resign"))

    def is_told():
        page.clock.fast_forward(1000)  # such a window asks every ten seconds
        return page.get_by_text("You have won your match.").is_visible()

    eventually(is_told)


def test_a_draw_reads_as_a_draw(visit, person):
    def as_a_draw(route):
        listed = route.fetch().json()
        for match in listed["items"]:
            match["result"]["ranks"] = [1] * len(match["seats"])
            match["seats"] = [seat | {"rank": 1} for seat in match["seats"]]
        route.fulfill(json=listed)

    ada, bo = visit("Ada"), person("Bo")
    page = ada.page
    ok(bo.post(f"{start_match([ada.person, bo])}/resign"))
    eventually(lambda: played_by(bo, KA) and ok(ada.person.get("/v1/me/matches", status="finished"))["items"])
    page.route(re.compile(r"/v1/stats/matches|status=finished"), as_a_draw)

    for address, row in (
        ("", ".own .tag"),
        (f"players/{bo.id}", ".history .tag"),
        (f"stats/{KA}", ".history .what small"),
    ):
        page.goto(f"/#/{address}")
        expect(page.locator(row).first).to_have_text("Draw")
    assert page.evaluate(PLACINGS, [[1, 1, 1], [1, 1, 3], [2, 1, 2], None]) == [
        ["Draw", "Your match has ended in a draw."],
        ["Shared win", "You share the win."],
        ["Joint 2nd", "You have finished your match in place 2 of 3."],
        ["Called off", "Your match was called off."],
    ]


def test_a_match_that_ended_in_a_players_absence_heads_the_hall_until_it_is_opened(visit):
    ada = visit("Ada", width=390)
    rival, match_url = as_king(ada)
    page = ada.page
    page.goto("about:blank")
    ok(rival.post(f"{match_url}/resign"))
    eventually(lambda: ok(ada.person.get("/v1/me/matches", status="finished"))["items"])

    page.goto("/")
    page.locator(".own", has_text="Your matches").get_by_text("Won").click()
    page.locator(".result").wait_for()
    page.go_back()
    expect(page.locator(".own h2")).to_have_text(["Lately finished"])
