"""The TypeScript package in Chromium, on a site of its own."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button, open_sockets
from tests.clients.typescript import project as projects
from tests.clients.typescript.project import EXAMPLE_URL, LINES_BEFORE_THE_RESTART, bundle
from tests.support.people import KA, Person, ok, start_match
from tests.support.waiting import eventually

# Holds the page still at one line, until the test has killed the server.
HOLD = f"""() => {{
  globalThis.lines = [];
  console.log = (line) => lines.push(line) === {LINES_BEFORE_THE_RESTART} && alert("held");
}}"""
IN_A_WORKER = """(url) => new Promise((resolve) => {
  const worker = new Worker(url, {type: "module"});
  worker.onmessage = worker.onerror = (event) => resolve(event.data ?? event.message);
})"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return projects.installed(tmp_path_factory)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,"><body>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as files:
        files.folder, files.url = folder, f"http://127.0.0.1:{files.server_port}"
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield files
        files.shutdown()


@pytest.fixture(scope="module")
def server(new_stack, site):
    return new_stack(games=f"walhalla,{KA}", cors_origins=site.url)


def test_the_manuals_example_plays_through_a_crash_from_another_origin(visit, project, site, server):
    (site.folder / "example.js").write_text(bundle(project, "example.js").replace(EXAMPLE_URL, server.url))
    page, frames = visit(url=site.url).page, []
    page.goto("/")
    page.evaluate(HOLD)
    with page.expect_event("dialog") as held:
        page.evaluate("() => { globalThis.playing = import('/example.js'); }")

    server.kill()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    held.value.accept()
    server.start()

    projects.assert_told_the_whole_match(page.evaluate("playing.then(() => lines)"), server)
    assert any('"events"' in frame for frame in frames)


def test_the_hooks_follow_under_strict_mode_and_let_go(visit, project, site, server):
    (site.folder / "hooks.js").write_text(bundle(project, "page/hooks.js"))
    ada, bo = Person(server.url, "Ada"), Person(server.url, "Bo")
    first, second = start_match([ada, bo]), start_match([bo, ada])
    page = visit(url=site.url).page
    sockets = open_sockets(page)
    page.goto(f"/?{urlencode({'server': server.url, 'token': ada.token, 'match': first})}")
    page.evaluate("import('/hooks.js').then(() => {})")
    expect(page.locator("output")).to_have_attribute("data-connection", "live")

    bo.act(bo.match(first))
    button(page, "End the turn").click()
    expect(page.get_by_text("Ada ends the turn.")).to_have_count(1)
    eventually(lambda: page.title() is not None and len(sockets) == 2)
    ok(bo.post(f"{first}/resign"))
    expect(page.locator("output")).to_contain_text("match_ended")
    assert page.locator("output").inner_text().count("match_ended") == 1

    page.locator("input").fill(second)
    expect(button(page, "Choose citizen 1, citizen 2 and citizen 3 as the assassins")).to_be_visible()
    expect(page.get_by_text("Ada ends the turn.")).to_have_count(0)
    page.locator("input").fill(f"/v1/games/{KA}/matches/m-0")
    expect(page.get_by_role("alert")).to_be_visible()
    page.locator("input").fill("")
    eventually(lambda: page.title() is not None and not sockets)

    page.get_by_text("Newcomer heard:").click()
    expect(page.get_by_text("Newcomer heard:")).to_contain_text("match_found")


def test_it_needs_nothing_that_react_native_lacks(visit, project, site, server):
    (site.folder / "native.js").write_text(bundle(project, "page/native.js"))
    page = visit(url=site.url).page
    page.goto("/")

    outcome = page.evaluate(IN_A_WORKER, f"/native.js?{urlencode({'server': server.url})}")

    each = {"refusal": "action_not_on_offer", "isWhole": True, "name": "Åsa", "reason": "resignation"}
    assert outcome == {"left": [], "played": [{"transport": "socket", **each}, {"transport": "poll", **each}]}
