"""The clients of a chaos run. They use only the public API, and note all that they send and are told."""

import contextlib
import random
import threading
import time
import traceback
from dataclasses import dataclass, field

from meadhall.client import ApiError, Client
from tests.support.people import playable
from tests.support.transports import TRANSPORTS

PATIENCE_S = 90
POLL_S = 5
THINK_S = (0.02, 0.25)
REPEAT_SHARE = 0.05
WALK_AWAY_EVERY = 4


@dataclass
class Move:
    seat: int
    decision: str
    action: dict
    acknowledged_at_version: int | None = None
    transport: str = "http"


@dataclass
class Notes:
    """Of one match."""

    game: str
    url: str
    players: list[str]
    seed_hash: str | None = None
    moves: list[Move] = field(default_factory=list)
    heard: dict[int, list[dict]] = field(default_factory=dict)
    """By the listener's place in `players`; the spectator comes after them."""
    heard_over: dict[int, str] = field(default_factory=dict)
    results: list[dict] = field(default_factory=list)
    absent_seat: int | None = None
    """Its player stopped playing on purpose, and is meant to lose on time."""

    @property
    def id(self):
        return self.url.rpartition("/")[2]


class Crew:
    """Threads whose failures are kept, not raised."""

    def __init__(self):
        self.surprises, self._threads = [], []

    def start(self, what, work, *arguments):
        def run():
            try:
                work(*arguments)
            except Exception as error:
                where = traceback.extract_tb(error.__traceback__)
                self.surprises.append(f"{what}: {error!r} in {', '.join(f'{one.name}:{one.lineno}' for one in where)}")

        thread = threading.Thread(target=run, name=what, daemon=True)
        self._threads.append(thread)
        thread.start()
        return thread

    def join(self, timeout_s):
        until = time.monotonic() + timeout_s
        for thread in self._threads:
            thread.join(max(0, until - time.monotonic()))
        self.surprises += [f"{thread.name}: never finished" for thread in self._threads if thread.is_alive()]


class Table:
    """People who play rated matches of one game, one after another, by turns from a table and from the queue."""

    def __init__(self, url, game, clock_s, seed, crew, closing):
        self.url, self.game, self.crew, self.closing = url, game, crew, closing
        self.clock, self.seed = {"per_decision_s": clock_s}, seed
        self.seats = min(game["max_players"], max(game["min_players"], 3))
        # One bot at most: with two, a match would play on after all its people had resigned.
        people = [self._client() for _ in range(max(2, self.seats - 1))]
        self.players = [client.register(f"Player {number}")["id"] for number, client in enumerate(people)]
        self.tokens = [client.token for client in people]
        self.notes = []

    @property
    def has_begun(self):
        return any(move.acknowledged_at_version for notes in self.notes for move in notes.moves)

    def _client(self, token=None, transport="http"):
        return Client(self.url, token, retry_for_s=PATIENCE_S, sockets=transport == "socket")

    def play(self, first_number):
        number = first_number
        while not self.closing.is_set():
            notes = Notes(self.game["id"], self._arrange(number), self.players)
            self.notes.append(notes)
            leaver = 1 if number % WALK_AWAY_EVERY == WALK_AWAY_EVERY - 1 else None
            # Every match has players and listeners on both, and each place changes from match to match.
            transports = [list(TRANSPORTS)[(number + place) % 2] for place in range(len(self.tokens) + 1)]
            notes.heard_over = dict(enumerate(transports))
            threads = [
                self.crew.start(
                    f"player of {notes.url} over {transport}",
                    self._play,
                    notes,
                    token,
                    transport,
                    f"{number} {place}",
                    place == leaver,
                )
                for place, (token, transport) in enumerate(zip(self.tokens, transports, strict=False))
            ]
            for place, (token, transport) in enumerate(zip([*self.tokens, None], transports, strict=True)):
                client, heard = self._client(token, transport), notes.heard.setdefault(place, [])
                self.crew.start(f"listener of {notes.url} over {transport}", _listen, notes, client, heard)
            for thread in threads:
                thread.join()
            if len(notes.results) < len(threads):
                return
            number += 1

    def _arrange(self, number):
        game, clock = self.game["id"], self.clock
        with contextlib.ExitStack() as stack:
            host, *guests = clients = [stack.enter_context(self._client(token)) for token in self.tokens]
            if number % 2 and self.game["min_players"] <= len(clients):
                # A clock of their own keeps other tables' players out of their match.
                tickets = [client.post("/v1/queue", game=game, players=len(clients), clock=clock) for client in clients]
                ticket = tickets[0]
                while ticket["match_url"] is None:
                    assert ticket["status"] != "cancelled", ticket
                    ticket = host.get(f"/v1/queue/{ticket['id']}", wait=POLL_S)
                return ticket["match_url"]
            seats = ["me", *["open"] * len(guests), *["bot:easy"] * (self.seats - len(clients))]
            table = host.create_table(game, seats, clock=clock, rated=True)
            for guest in guests:
                table = guest.join_table(table["id"])
            return host.await_table(table)

    def _play(self, notes, token, transport, name, walks_away):
        choices = random.Random(f"{self.seed} {name}")
        moves_left = choices.randint(3, 15) if walks_away else None
        with self._client(token, transport) as client:
            match = client.match(notes.url)
            notes.seed_hash = match["seed_hash"]
            while match["status"] == "running":
                seen = match["version"]
                if self.closing.is_set() and "left" not in match["seats"][match["seat"]]:
                    match = _resign(client, notes.url)
                elif match["actions"] and moves_left != 0:
                    time.sleep(choices.uniform(*THINK_S))
                    moves_left = moves_left and moves_left - (not match["optional"])
                    match = _move(client, transport, notes, match, choices)
                    if moves_left == 0:
                        notes.absent_seat = match["seat"]
                else:
                    match = client.next_match(match, POLL_S)
                assert match["version"] >= seen, f"version {match['version']} after {seen}"
            notes.results.append(match["result"])


def _listen(notes, client, heard):
    with client:
        for message in client.versions(notes.url):
            heard.append({key: message[key] for key in message.keys() - {"match", "server_time"}})


def _move(client, transport, notes, match, choices):
    action = {key: value for key, value in choices.choice(playable(match)).items() if key not in ("label", "info")}
    move = Move(match["seat"], match["decision"], action, transport=transport)
    notes.moves.append(move)
    try:
        after = client.act(match, action)
    except ApiError as error:
        after = client.match(notes.url)
        # A refusal is fair only if the match has moved on since the action was offered.
        if error.status not in (409, 422) or after["version"] == match["version"]:
            raise
        return after
    move.acknowledged_at_version = after["version"]
    return client.act(match, action) if choices.random() < REPEAT_SHARE else after


def _resign(client, match_url):
    with contextlib.suppress(ApiError):
        return client.resign(match_url)
    match = client.match(match_url)
    assert match["status"] == "finished" or "left" in match["seats"][match["seat"]], "a resignation was refused"
    return match
