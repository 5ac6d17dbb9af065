"""At a network address a page is no secure context, and the browser withholds some of its features."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.visitor import THRIFT, Visitor, button, open_sockets
from tests.support.people import KA

NAME = "laptop.test"


def test_a_friend_joins_by_a_copied_link_and_plays(browser, stack):
    elsewhere = browser.browser_type.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=[*THRIFT, "--no-proxy-server", f"--host-resolver-rules=MAP {NAME} 127.0.0.1"],
    )
    try:
        host, friend = (Visitor(elsewhere, f"http://{NAME}:{stack.port}") for _ in range(2))
        sockets = open_sockets(host.page)
        host.page.goto(f"/#/games/{KA}?with=friends")
        assert host.page.evaluate("[isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator]") == [False] * 3
        host.page.get_by_label("Your seat").select_option("King")
        host.page.get_by_label("Private").check()
        button(host.page, "Open the table").click()
        host.page.get_by_label("Your name").fill("Ada")
        host.page.keyboard.press("Enter")
        button(host.page, "Copy").click()
        expect(host.page.get_by_text("The link is copied.")).to_be_visible()
        expect(host.page.get_by_text("only on this computer")).to_have_count(0)

        friend.page.set_content("<input>")
        friend.page.locator("input").press("ControlOrMeta+v")
        expect(friend.page.locator("input")).to_have_value(re.compile(f"^http://{NAME}:{stack.port}/#/tables/"))
        friend.page.goto(friend.page.locator("input").input_value())
        button(friend.page, "Join the table").click()
        friend.page.get_by_label("Your name").fill("Bo")
        friend.page.keyboard.press("Enter")
        friend.touch("citizen-3", "citizen-1", "citizen-2")
        button(friend.page, "Choose citizen 1, citizen 2 and citizen 3 as the assassins").click()
        expect(host.page.locator(".log")).to_contain_text("Bo hides the assassins")
        host.end_turn()
        expect(friend.page.locator(".prompt")).to_contain_text("Your turn")
        assert any(socket.url.startswith(f"ws://{NAME}:{stack.port}/v1/games/") for socket in sockets)
        assert host.errors + friend.errors == []
    finally:
        elsewhere.close()


def test_a_link_that_no_friend_could_open_says_so(visit):
    page = visit("Ada").page
    page.goto(f"/#/games/{KA}?with=friends")
    page.get_by_label("Private").check()
    button(page, "Open the table").click()
    expect(page.get_by_text("This link works only on this computer.")).to_be_visible()
