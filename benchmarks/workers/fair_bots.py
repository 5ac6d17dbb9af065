"""How long a person waits for an easy bot's turn while one guest keeps many tables of hard bots busy.

python -m benchmarks.workers.fair_bots [--game GAME] [--tables 100] [--seconds 30] [--load none alone seated]
"""

import argparse
import random
import sys
import threading
import time

from benchmarks.rig import percentile, serving
from meadhall.engine.registry import load_game
from meadhall.operations.readings import read_lag
from tests.support.people import KA, Person, ok, playable, start_match

TARGET_S = 2.0
WARM_UP_S = 5
FIRST_SEATS = {"none": None, "alone": "bot:hard", "seated": "me"}


class Guest:
    """Keeps its tables going: it answers wherever it is asked, and opens a new table for each that ends."""

    def __init__(self, url, game, first_seat, tables):
        self._person, self._stopping = Person(url, "Guest"), threading.Event()
        seats = [first_seat, *["bot:hard"] * (load_game(game).min_players - 1)]
        self._terms = {"game": game, "seats": seats, "clock": {"per_decision_s": 600}}
        self._running = [self._open_table() for _ in range(tables if first_seat else 0)]
        self._playing = threading.Thread(target=self._play)
        self._versions = {}

    def __enter__(self):
        self._playing.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._playing.join()

    def moves(self):
        return sum(list(self._versions.values()))

    def _open_table(self):
        table = ok(self._person.post("/v1/tables", self._terms), 201)
        while not table["match_url"]:
            table = ok(self._person.get(f"/v1/tables/{table['id']}", wait=30))
        return table["match_url"]

    def _play(self):
        while self._running and not self._stopping.wait(0.02):
            match = self._person.match(match_url := self._running.pop(0))
            while match["actions"] and (reply := self._person.answer(match, random.choice(playable(match)))).ok:
                match = reply.json()
            self._versions[match_url] = match["version"]
            self._running.append(match_url if match["status"] == "running" else self._open_table())


def bot_turns(person, seconds):
    """The seconds from each last move of the person's turn until the person is asked again, or until time is up."""
    until, match_url = time.monotonic() + seconds, None
    while time.monotonic() < until:
        match_url = match_url or start_match([person, "bot:easy"])
        match = person.match(match_url)
        while match["actions"]:
            match = ok(person.answer(match, random.choice(playable(match))))
        began, is_asked = time.monotonic(), match["status"] == "running"
        while match["status"] == "running" and not match["actions"] and time.monotonic() < until + TARGET_S:
            match = person.match(match_url, after=match["version"], wait=1)
        if is_asked:
            yield time.monotonic() - began
        if match["status"] != "running":
            match_url = None


def measure(load, game, tables, seconds):
    with serving() as stack, Guest(stack.url, game, FIRST_SEATS[load], tables) as guest:
        time.sleep(WARM_UP_S)
        before, began = guest.moves(), time.monotonic()
        waits = list(bot_turns(Person(stack.url, "Ada"), seconds))
        lag = next(one for one in read_lag(stack.store).jobs if one.kind == "bot")
        pace = (guest.moves() - before) / (time.monotonic() - began)
    print(
        f"{load}: {len(waits)} turns, median {percentile(waits, 0.5):.2f} s, longest {max(waits):.2f} s; "
        f"the guest's tables made {pace:.1f} moves a second; "
        f"{lag.overdue} overdue, the oldest for {lag.oldest_s:.1f} s, and {lag.handed_out} handed out",
        flush=True,
    )
    return max(waits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default=KA, help="of the guest's tables")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--load", nargs="+", choices=FIRST_SEATS, default=list(FIRST_SEATS))
    asked = parser.parse_args()
    if max(measure(load, asked.game, asked.tables, asked.seconds) for load in asked.load) >= TARGET_S:
        sys.exit(f"A turn took {TARGET_S} s or more.")


if __name__ == "__main__":
    main()
