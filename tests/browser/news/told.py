"""Matches that are shown by `toy.js`, on a page whose time stands still until a test moves it on."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.people import KA, Person, start_match

HIDE = """(isHidden) => {
  Object.defineProperty(document, "hidden", {value: isHidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
TICK_MS = 200


class Told:
    """Ada has ended her first turn as the king, in version 3. Bo is played from the test."""

    def __init__(self, ada, **terms):
        self.ada, self.bo = ada, Person(ada.person.url, "Bo")
        self.url = start_match([ada.person, self.bo], KA, seed="news", **terms)
        self.bo.act(self.bo.match(self.url))
        self.ada_passes()

    def open(self, visitor=None, query=""):
        self.page = open_with_toy(visitor or self.ada, self.url, query)
        return self.page

    def ada_passes(self):
        self.ada.person.act(self.ada.person.match(self.url), "end_turn")

    def bo_plays(self, steps=2):
        """Citizen 1 steps so many times, and Bo ends his turn, which the toy scores. Returns that version."""
        match = self.bo.match(self.url)
        for _ in range(steps):
            match = self.bo.act(match, "step", figure="citizen-1")
        return self.bo.act(match, "end_turn")["version"]

    def shows(self, version):
        expect(self.page.locator(".board")).to_have_attribute("data-version", str(version))

    def has_heard_all(self):
        """The title is of the present, whatever the board shows."""
        expect(self.page).to_have_title(re.compile("^Your turn"))

    def next_shown(self):
        """Lets time pass until the board changes. Returns its version, and how long that took."""
        board, waited = self.page.locator(".board"), 0
        before = board.get_attribute("data-version")
        while (version := board.get_attribute("data-version")) == before:
            assert waited < 10_000
            self.page.clock.run_for(TICK_MS)
            waited += TICK_MS
        return int(version), waited


def open_with_toy(visitor, match_url, query=""):
    page = visitor.page
    page.route("**/client/games/*/board.js", lambda route: route.fulfill(path=Path(__file__).with_name("toy.js")))
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    visitor.open_match(match_url, query)
    page.locator(".log .line").first.wait_for()
    return page
