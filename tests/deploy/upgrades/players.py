"""People who play through nginx while something is done to the deployment, and never post a move twice.

Over a socket that closes, they send it again on the next, as every client of a socket must.
"""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.people import Person, ok, playable, start_match
from tests.support.waiting import eventually


class Player:
    def __init__(self, deployment, seed, transport=Person):
        self.person = deployment.person(f"Player {seed}", transport)
        self._choices = random.Random(seed)
        # An nginx of the last release closes idle connections at a reload, whatever is on its way to them.
        self.person.session.headers["Connection"] = "close"
        self.moves = {}
        """The acknowledged ones, by the URL of their match."""
        self.bot_turns = 0

    def play(self, stopping):
        while not stopping.is_set():
            match_url = eventually(self._start_match)
            self.moves[match_url] = []
            while (match := self._next_turn(match_url))["status"] == "running":
                if stopping.wait(0.2):
                    ok(self.person.post(f"{match_url}/resign"))
                else:
                    self.move(self.person, match_url, match)

    def move(self, person, match_url, match):
        offer = self._choices.choice(playable(match))
        action = {name: value for name, value in offer.items() if name not in ("label", "info")}
        after = ok(person.answer(match, action))
        self.moves.setdefault(match_url, []).append((match["decision"], action))
        self.bot_turns += not after["actions"]

    def _start_match(self):
        """nginx repeats no POST to matchmaking, so one that meets a process as it ends is left to its client."""
        try:
            return start_match([self.person, "bot:random"])
        except AssertionError as refusal:
            if "service_away" not in str(refusal):
                raise
            return None

    def _next_turn(self, match_url):
        try:
            return self.person.next_turn(match_url)
        except requests.ConnectionError:  # a reload ends a long poll
            time.sleep(0.1)
            return self.person.next_turn(match_url)

    def check_records(self):
        for match_url, acknowledged in self.moves.items():
            record = ok(self.person.get(f"{match_url}/record"))
            seat = [holder.get("player") for holder in record["seats"]].index(self.person.id)
            acts = [entry["command"] for entry in record["entries"] if entry["command"]["type"] == "act"]
            stored = [(act["decision"], act["action"]) for act in acts if act["seat"] == seat]
            assert stored == acknowledged, f"{match_url} has {stored}, not {acknowledged}"


class Players:
    """They play until the block ends, which raises if one of them was refused."""

    def __init__(self, deployment, count, transports=(Person,)):
        self.all = [Player(deployment, seed, transports[seed % len(transports)]) for seed in range(count)]
        self._stopping, self._pool = threading.Event(), ThreadPoolExecutor(count)

    def __enter__(self):
        self._playing = [self._pool.submit(player.play, self._stopping) for player in self.all]
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._pool.shutdown()
        for playing in self._playing:
            playing.result()

    def wait_for_the_bots(self):
        """Until each has had an answer from a bot, and has moved again."""
        wanted = [player.bot_turns + 2 for player in self.all]

        def have_played():
            for playing in self._playing:
                assert not playing.done(), playing.exception()
            return all(player.bot_turns >= least for player, least in zip(self.all, wanted, strict=True))

        eventually(have_played, timeout=120)
