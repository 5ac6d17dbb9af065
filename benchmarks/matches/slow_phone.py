"""How soon the web client opens a long match, and shows a touch, on a phone's screen with the CPU throttled.

python -m benchmarks.matches.slow_phone [--game GAME] [--matches N] [--throttle N]

Easy bots play a match with the most players, which is then cut at the last turn that offers a wide choice. The asked
seat opens it in Chromium with an empty cache, touches lit things, and plays a move and takes it back.
"""

import argparse
import statistics

from playwright.sync_api import sync_playwright

from benchmarks.matches.cold_replay import played_log, put_in_redis
from benchmarks.rig import serving
from meadhall.engine.log.entries import Holder, Terms
from meadhall.engine.matches.match import Match
from meadhall.engine.registry import load_game
from meadhall.streams import keys
from tests.browser.visitor import Visitor, launch, page_of
from tests.support.people import Person

WIDE_CHOICE = 12
TOUCHES = 12
PHONE = {"width": 390, "has_touch": True, "pace": None, "reduced_motion": "no-preference"}
LIT = ".board [data-pick=open]"
READY = ".board [role=dialog] [data-pick=open], .action-bar [data-action].primary"
SETTLE_MS = 700
PRESS_MS = 80

# `paintedWhen` gives the page's time just after the first frame in which the condition holds.
STOPWATCH = """
window.paintedWhen = (holds) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!holds()) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), {priority: "user-blocking"}));
  });
  observer.observe(document, {subtree: true, childList: true, attributes: true});
});
window.opened = paintedWhen(() => document.querySelector(".board [data-pick]") && document.querySelector(".log .line"));
addEventListener("pointerup", ({timeStamp}) => {
  const version = () => document.querySelector(".board").dataset.version, before = version();
  window.shown = paintedWhen(() => true).then((at) => at - timeStamp);
  window.played = paintedWhen(() => version() !== before).then((at) => at - timeStamp);
}, true);
"""


def last_wide_choice(game, stored):
    """The log up to there, and the seat that is asked."""
    for length in range(len(stored), 0, -1):
        match = Match.replayed(game, stored[:length], game.components)
        for seat in match.position.to_act:
            if len(match.actions(seat)) >= WIDE_CHOICE:
                return stored[:length], seat
    raise SystemExit(f"No turn offers {WIDE_CHOICE} actions.")


def put_things_down(page):
    page.wait_for_timeout(SETTLE_MS)
    for _ in range(2):  # a sheet, and then the selection
        page.keyboard.press("Escape")
    page.wait_for_timeout(SETTLE_MS)


def touch(page, element):
    """Timed from the finger's lifting. Playwright's own click would run its checks within that time."""
    element.evaluate("(element) => element.scrollIntoView({block: 'center', behavior: 'instant'})")
    box, screen = element.bounding_box(), page.context.new_cdp_session(page)
    centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.wait_for_timeout(SETTLE_MS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [centre]})
    page.wait_for_timeout(PRESS_MS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(SETTLE_MS)
    return page.evaluate("shown")


def measure(visitor, match_url, throttle):
    """Milliseconds until the match is open, until each touch shows, and until each move's outcome does."""
    page = visitor.page
    page.add_init_script(STOPWATCH)
    visitor.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    page.goto(page_of(match_url), wait_until="commit")
    opened, touches, moves = page.evaluate("opened"), [], []
    put_things_down(page)
    for number in range(TOUCHES):
        lit, version = page.locator(LIT), visitor.person.match(match_url)["version"]
        touches.append(touch(page, lit.nth(number % lit.count())))
        if (ready := page.locator(READY)).count():
            touches.append(touch(page, ready.first))
        if (match := visitor.person.match(match_url))["version"] > version:
            moves.append(page.evaluate("played"))
            if not any(action["type"] == "undo" for action in match["actions"]):
                break
            visitor.person.act(match, "undo")
        put_things_down(page)
    return opened, touches, moves


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", default="through-the-ages")
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--throttle", type=int, default=4)
    arguments = parser.parse_args()
    game = load_game(arguments.game)
    print("| Versions | Opens, ms | Touches | Median, ms | Slowest, ms | Slowest outcome of a move, ms |")
    print("| --- " * 6 + "|")
    with serving() as stack, sync_playwright() as playwright:
        browser = launch(playwright)
        people = [Person(stack.url, f"Seat {seat}") for seat in range(game.max_players)]
        seats = tuple(Holder(player=person.id) for person in people)
        for seed in range(arguments.matches):
            terms = Terms(id=keys.new_match_id(1), game=game.id, seats=seats, seed=str(seed))
            stored, seat = last_wide_choice(game, played_log(game, terms))
            put_in_redis(stack, terms, stored)
            visitor = Visitor(browser, stack.url, people[seat], **PHONE)
            opened, touches, moves = measure(visitor, keys.match_url(game.id, terms.id), arguments.throttle)
            visitor.context.close()
            outcome = f"{max(moves):.0f}" if moves else "no move"
            print(
                f"| {len(stored):,} | {opened:,.0f} | {len(touches)} | {statistics.median(touches):.0f} "
                f"| {max(touches):.0f} | {outcome} |"
            )


if __name__ == "__main__":
    main()
