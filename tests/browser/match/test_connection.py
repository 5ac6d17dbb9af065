"""How a match's page stays live."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import as_king, open_sockets
from tests.support.people import KA, Person, ok, start_match
from tests.support.waiting import eventually

# Knight 1 starts on the roof at (1, 3). The square below is free.
DOWN_TO_THE_STREET = "square 2,3"
HIDE = """(isHidden) => {
  Object.defineProperty(document, "hidden", {value: isHidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def moves_of(player, match_url):
    entries = ok(player.get(f"{match_url}/events"))["items"]
    return [event["to"] for entry in entries for event in entry["events"] if event["type"] == "figure_moved"]


def test_ten_tabs_of_one_browser_all_stay_live(visit, person):
    ada, bo, tabs = visit("Ada"), person("Bo"), {}
    for number in range(10):
        match_url = start_match([ada.person, bo])
        page = ada.new_tab()
        tabs[match_url] = page, open_sockets(page)
        ada.open_match(match_url)
        page.evaluate(HIDE, number % 2 == 0)
    # HTTP/1.1 allows six connections to a host, and each tab follows both its match and its player.
    eventually(lambda: all(page.title() and len(sockets) == 2 for page, sockets in tabs.values()))

    for match_url in tabs:
        bo.act(bo.match(match_url))

    for page, _ in tabs.values():
        expect(page.locator(".log")).to_contain_text("Bo hides the assassins")
        ada.page = page
        ada.end_turn()
        expect(page.locator(".log")).to_contain_text("Ada ends the turn.")


def test_a_move_whose_answer_is_lost_is_played_once(visit):
    ada, sent = visit("Ada"), []

    def break_at_the_first_move(page_side):
        server_side = page_side.connect_to_server()
        has_acted = False

        def to_server(frame):
            nonlocal has_acted
            if json.loads(frame)["type"] == "act":
                has_acted = True
                sent.append("by socket")
            server_side.send(frame)

        page_side.on_message(to_server)
        server_side.on_message(lambda frame: page_side.close() if has_acted else page_side.send(frame))

    ada.page.route_web_socket("**/matches/*/socket*", break_at_the_first_move)
    ada.page.on("request", lambda request: request.url.endswith("/actions") and sent.append("by post"))
    rival, match_url = as_king(ada)
    expect(ada.page.locator(".log")).to_contain_text("Bo hides the assassins")
    ada.touch("knight-1", DOWN_TO_THE_STREET)
    expect(ada.page.locator(".match[aria-busy=false] .log")).to_contain_text("Knight 1 steps")

    assert sent == ["by socket", "by post"]
    assert moves_of(rival, match_url) == [[2, 3]]


def test_play_goes_on_through_a_restart_of_the_server_and_a_reload(visit, new_stack):
    server = new_stack(games=KA)
    ada = visit("Ada", url=server.url)
    rival, match_url = as_king(ada)
    page = ada.page
    ada.touch("knight-1")

    server.kill()
    expect(page.locator(".prompt")).to_contain_text("The connection is lost")
    ada.touch(DOWN_TO_THE_STREET)
    server.start()

    expect(page.locator(".log")).to_contain_text("Knight 1 steps to (2, 3).")
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    page.reload()
    expect(page.get_by_text("Knight 1 steps")).to_have_count(1)
    assert moves_of(rival.at(server.url), match_url) == [[2, 3]]
    server.close()


def test_without_sockets_a_tab_streams_while_it_is_shown_and_catches_up_after_hiding(visit):
    ada = visit("Ada")
    page, streams = ada.page, set()
    page.route_web_socket("**/socket*", lambda socket: socket.close())
    page.on("request", lambda request: request.headers.get("accept") == "text/event-stream" and streams.add(request))
    for ending in ("requestfinished", "requestfailed"):
        page.on(ending, lambda request: streams.discard(request))
    rival, match_url = as_king(ada)
    eventually(lambda: page.title() and len(streams) == 2)
    ada.touch("knight-1", DOWN_TO_THE_STREET)
    expect(page.locator(".log")).to_contain_text("Knight 1 steps")

    page.evaluate(HIDE, True)
    eventually(lambda: page.title() and not streams)
    ok(rival.post(f"{match_url}/resign"))
    page.evaluate(HIDE, False)

    expect(page.locator(".result h2")).to_have_text("You win!")


def test_a_page_that_is_ahead_of_the_server_starts_afresh(visit):
    ada = visit("Ada")
    match_url = start_match([ada.person, Person(ada.person.url, "Bo")])
    lost = [{"version": 2, "at": "2026-01-01T00:00:00.000Z", "events": [{"type": "lost", "text": "A lost move."}]}]

    def add_a_version_that_a_failover_loses(page_side):
        def pass_on(frame):
            page_side.send(frame)
            if lost:
                page_side.send(json.dumps(lost.pop()))
                page_side.close()

        page_side.connect_to_server().on_message(pass_on)

    ada.page.route_web_socket("**/matches/*/socket*", add_a_version_that_a_failover_loses)
    page = ada.open_match(match_url)

    expect(page.get_by_text("The server lost the last moves")).to_be_visible()
    expect(page.locator(".log")).to_contain_text("The match begins")
