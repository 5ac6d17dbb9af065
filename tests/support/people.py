"""Callers of the HTTP API, on plain requests so that tests see every status and header."""

import json
import random

import requests

KA = "king-and-assassins"


class Person:
    """A registered player, or with no name a spectator."""

    def __init__(self, url, name=None, **fields):
        self.url, self.session = url, requests.Session()
        self.session.trust_env = False  # looking for a proxy takes longer than the request
        self.id = self.token = None
        if name is not None:
            player = ok(self.post("/v1/players", {"name": name, **fields}), 201)
            self.id, self.token = player["id"], player["token"]

    def request(self, method, path, headers=None, **more):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.session.request(method, self.url + path, headers=bearer | (headers or {}), timeout=60, **more)

    def get(self, path, headers=None, **query):
        return self.request("GET", path, headers, params=query)

    def post(self, path, body=None, headers=None):
        return self.request("POST", path, headers, json=body)

    def put(self, path, body=None):
        return self.request("PUT", path, json=body)

    def delete(self, path):
        return self.request("DELETE", path)

    def at(self, url, transport=None):
        """The same player, calling another process, or as another kind of person."""
        twin = (transport or type(self))(url)
        twin.id, twin.token = self.id, self.token
        return twin

    def speaking(self, language):
        """The same player, with that `Accept-Language` on every call."""
        twin = self.at(self.url)
        twin.session.headers["Accept-Language"] = language
        return twin

    def match(self, match_url, **query):
        return ok(self.get(match_url, **query))

    def answer(self, match, action):
        """The raw reply."""
        return self.post(f"{url_of(match)}/actions", {"decision": match["decision"], "action": action})

    def act(self, match, kind=None, **fields):
        """Plays the first offered action of that type with those fields, and returns the match."""
        return ok(self.answer(match, offered(match, kind, **fields)))

    def newer(self, match):
        """The match once it has a later version, or as it is after a long wait."""
        return self.match(url_of(match), after=match["version"], wait=30)

    def next_turn(self, match_url):
        """The match once this player is asked or it has ended."""
        match = self.match(match_url)
        while match["status"] == "running" and not match["actions"]:
            match = self.newer(match)
        return match

    def play_out(self, match_url, seed=0):
        """Plays at random to the end, and returns the finished match."""
        choices, match = random.Random(seed), self.next_turn(match_url)
        while match["status"] == "running":
            reply = self.answer(match, choices.choice(playable(match)))
            assert reply.status_code == 200 or (match["optional"] and reply.status_code in (409, 422)), reply.text
            match = reply.json() if reply.ok and reply.json()["actions"] else self.next_turn(match_url)
        return match

    def listen(self, path, headers=None, **query):
        """The raw reply to a request for an event stream."""
        return self.request("GET", path, {"Accept": "text/event-stream", **(headers or {})}, params=query, stream=True)

    def stream(self, path, headers=None, **query):
        """Opens an event stream, and returns an iterator of its `(id, data)`."""
        reply = self.listen(path, headers, **query)
        assert reply.status_code == 200, reply.text
        return self._messages_of(reply)

    def _messages_of(self, reply):
        with reply:
            pending = b""
            for chunk in reply.iter_content(chunk_size=None):
                *blocks, pending = (pending + chunk).split(b"\n\n")
                for block in blocks:
                    fields = dict(line.partition(": ")[::2] for line in block.decode().split("\n"))
                    if "data" in fields:
                        yield fields.get("id"), json.loads(fields["data"])


def start_match(seats, game=KA, **terms):
    """`seats` holds people and bots such as "bot:easy". Returns the match's URL."""
    host, *guests = [seat for seat in seats if isinstance(seat, Person)]
    listed = ["me" if seat is host else seat if isinstance(seat, str) else "open" for seat in seats]
    table = ok(host.post("/v1/tables", {"game": game, "seats": listed, **terms}), 201)
    invitation = {"invitation_code": table["invitation_code"]} if terms.get("private") else None
    for guest in guests:
        table = ok(guest.post(f"/v1/tables/{table['id']}/join", invitation))
    while table["match_url"] is None:
        assert table["status"] == "started", table
        table = ok(host.get(f"/v1/tables/{table['id']}", wait=30))
    return table["match_url"]


def played_by(person, game):
    return ok(person.get(f"/v1/stats/players/{person.id}"))["games"].get(game, {}).get("played", 0)


def play_a_round(person, match_url):
    """Of King & Assassins against a bot: until the bot, too, has moved."""
    match = person.act(person.next_turn(match_url))
    while match["actions"]:
        ends_turn = any(action["type"] == "end_turn" for action in match["actions"])
        match = person.act(match, "end_turn" if ends_turn else None)
    assert person.next_turn(match_url)["version"] > match["version"]


def offered(match, kind=None, **fields):
    wanted = fields | ({"type": kind} if kind else {})
    fitting = [action for action in match["actions"] if wanted.items() <= action.items()]
    assert fitting, f"{wanted} is not among {match['actions']}"
    return fitting[0]


def playable(match):
    return [action for action in match["actions"] if action["type"] not in ("undo", "resign")]


def url_of(match):
    return f"/v1/games/{match['game']}/matches/{match['id']}"


def ok(reply, status=200):
    assert reply.status_code == status, f"{reply.status_code} {reply.text[:500]}"
    return reply.json()


def problem(reply, status, code=None):
    body = ok(reply, status)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert code is None or body["code"] == code, body
    return body
