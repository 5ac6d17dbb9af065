"""A person at a browser, for tests and screenshots."""

import json
import random
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.people import Person, start_match

LIT = ".board [data-pick=open], .action-bar [data-action]"
READY = ".action-bar [data-action].primary"
MEANT = "dialog [name=meant]"
MOST_CLICKS = 20_000
SLOW_LINK_MS = 150
# An emulated GPU, and an address bar that nobody sees, cost more than the pages do. This list of features replaces
# Playwright's own, hence its second line.
THRIFT = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
]

# Runs in the page, since a round trip for each of thousands of clicks would take minutes.
CLICK_ON = """async ([lit, ready, seed, moves, mostClicks]) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const match = document.querySelector(".match");
  const isOver = () => match.dataset.status === "finished";
  const isBusy = () => match.ariaBusy === "true";
  const until = async (holds) => { while (!holds()) await new Promise((done) => setTimeout(done, 4)); };
  const played = [];
  for (let clicks = 0; clicks < mostClicks; clicks++) {
    await until(() => isOver() || (!isBusy() && document.querySelector(lit)));
    if (isOver() || played.length === moves) return played;
    const choices = document.querySelectorAll(document.querySelector(ready) && random() < 0.7 ? ready : lit);
    const chosen = choices[Math.floor(random() * choices.length)];
    const name = chosen.dataset.target ?? chosen.dataset.action;
    if (!chosen.checkVisibility()) throw new Error(`${name} is lit, but cannot be seen`);
    chosen.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    await null;
    const warned = document.querySelector("dialog [name=meant]");
    warned?.click();
    while (warned?.isConnected) await new Promise((done) => setTimeout(done));
    if (isBusy()) played.push(name);
  }
  throw new Error(`no end after ${mostClicks} clicks`);
}"""


def in_page(name):
    """The source of a function that runs in the page."""
    return (Path(__file__).with_name("in_page") / name).read_text()


def launch(playwright):
    """The system's Chromium, or else Playwright's own."""
    system = shutil.which("chromium") or shutil.which("chromium-browser")
    if system is None and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return playwright.chromium.launch(executable_path=system, args=THRIFT)


def page_of(match_url):
    _, _, _, game, _, match_id = match_url.split("/")
    return f"/#/match/{game}/{match_id}"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def as_king(visitor, query=""):
    """The visitor's first turn as the king, against a rival who is played from the test."""
    rival = Person(visitor.person.url, "Bo")
    match_url = start_match([visitor.person, rival])
    rival.act(rival.match(match_url))
    visitor.open_match(match_url, query)
    return rival, match_url


def open_sockets(page):
    """A set that holds the page's WebSockets, from their first frame until they close."""
    sockets = set()

    def watch(socket):
        socket.on("framereceived", lambda _: sockets.add(socket))
        socket.on("close", lambda _: sockets.discard(socket))

    page.on("websocket", watch)
    return sockets


class Visitor:
    """A browser of its own, signed in as `person` if one is given. `errors` gathers all that its console objects to.

    `pace` is the stored pace of others' moves, and None leaves it as a newcomer has it. `big_text` sets the browser's
    own font size to 150%. `link_ms` delays the API and the sockets by so much each way; give it, if only as 0, to be
    able to hold the link.
    """

    def __init__(
        self,
        browser,
        url,
        person=None,
        width=1280,
        theme="light",
        locale="en-US",
        *,
        pace="off",
        big_text=False,
        link_ms=None,
        **options,
    ):
        self.person, self.errors, self.has_big_text = person, [], big_text
        player = {"id": person.id, "name": "", "token": person.token} if person else None
        stored = [
            {"name": f"meadhall.{name}", "value": json.dumps(value)}
            for name, value in {"player": player, "pace": pace}.items()
        ]
        self.context = browser.new_context(
            base_url=url,
            viewport={"width": width, "height": 720 if width < 600 else 800},
            color_scheme=theme,
            locale=locale,
            storage_state={"origins": [{"origin": url, "localStorage": stored}]},
            **{"reduced_motion": "reduce"} | options,
        )
        if link_ms is not None:
            self.context.add_init_script(f"const slowDown = {in_page('link.js')} slowDown({link_ms});")
        self.new_tab()

    def new_tab(self):
        """It becomes `page`."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._heard)
        if self.has_big_text:
            self.context.new_cdp_session(self.page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        return self.page

    @contextmanager
    def link_held(self, lanes=("up", "down")):
        """Within it nothing goes "up" to the server or comes "down" from it. Afterwards all arrives, in order."""
        self.page.evaluate("(lanes) => lanes.forEach((lane) => testLink[lane].hold())", list(lanes))
        yield
        self.page.evaluate("(lanes) => lanes.forEach((lane) => testLink[lane].release())", list(lanes))

    def _heard(self, message):
        # Chromium logs a breach of the Content-Security-Policy as an error, and so too each refusal by the API.
        is_api_call = message.text.startswith("Failed to load resource") and "/v1/" in message.location["url"]
        is_lost_socket = re.match(r"WebSocket connection to '[^']*/v1/[^']*' failed", message.text)
        if message.type == "error" and not (is_api_call or is_lost_socket):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def open_match(self, match_url, query=""):
        self.page.goto(page_of(match_url) + query)
        self.page.locator(".board").wait_for()
        return self.page

    def touch(self, *names):
        """Real clicks on the lit things of these names, in turn."""
        for name in names:
            self.page.locator(f".match[aria-busy=false] [data-pick][data-target={json.dumps(name)}]").first.click()

    def end_turn(self):
        """Of King & Assassins, where the action points that are left bring a warning."""
        self.page.locator(".match[aria-busy=false] [data-action=end_turn]").dispatch_event("click")
        self.page.locator(MEANT).dispatch_event("click")

    def click_on(self, moves=None, seed=1):
        """Clicks lit things at random, for that many moves or to the end. Returns the last thing clicked for each."""
        return self.page.evaluate(
            CLICK_ON, [LIT, READY, random.Random(seed).randrange(1, 2**31 - 1), moves, MOST_CLICKS]
        )

    def overflow(self):
        """By how many pixels the page is wider than the window."""
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")
