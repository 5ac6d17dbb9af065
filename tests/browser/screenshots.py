"""Pictures of a game in mid-play, at a phone's and a desktop's width, in both themes. It needs a running server.

python -m tests.browser.screenshots http://127.0.0.1:8000 king-and-assassins --moves 12 --out /tmp/pictures
"""

import argparse
import json
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor, launch
from tests.support.people import Person, start_match

SIZES = {1280: 800, 390: 720}


def photograph(visitor, folder, name):
    """Saves the page as it stands, as `NAME-WIDTH-THEME.png`."""
    folder.mkdir(parents=True, exist_ok=True)
    for width, height in reversed(SIZES.items()):
        visitor.page.set_viewport_size({"width": width, "height": height})
        for theme in ("light", "dark"):
            visitor.page.emulate_media(color_scheme=theme)
            visitor.page.screenshot(path=folder / f"{name}-{width}-{theme}.png", full_page=True)
        if (overflow := visitor.overflow()) > 0:
            print(f"{name} is {overflow} px too wide at {width} px")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seat", type=int, default=0)
    parser.add_argument("--moves", type=int, nargs="+", default=[10], help="take pictures after so many random moves")
    parser.add_argument("--pick", action="store_true", help="touch one lit thing first")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--language", default="en", help="such as fr, de or en-XA")
    parser.add_argument("--seed", default="pictures")
    parser.add_argument("--out", type=Path, required=True)
    given = parser.parse_args()
    ada = Person(given.url, "Ada")
    seats = [ada if seat == given.seat else "bot:easy" for seat in range(given.players)]
    match_url = start_match(seats, given.game, options=given.options, seed=given.seed)
    with sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), given.url, ada, locale=given.language)
        try:
            page, played = visitor.open_match(match_url), 0
            for moves in sorted(given.moves):
                visitor.click_on(moves - played)
                played = moves
                if given.pick and (lit := page.locator(".board [data-pick=open]")).count():
                    lit.last.click()
                photograph(visitor, given.out, f"{given.game}-{moves}")
        finally:
            print(*visitor.errors, sep="\n")


if __name__ == "__main__":
    main()
