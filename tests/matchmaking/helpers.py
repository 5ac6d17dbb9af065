import base64
import itertools
import json
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec

from meadhall.moments import now_ms
from meadhall.streams import keys, messages
from tests.support.people import KA, Person, ok
from tests.support.waiting import eventually

WALHALLA = "walhalla"
ORIGIN = "https://games.example.com"
ISSUERS = ("https://login.example.com", "https://staff.example.com")
WEBHOOK_SECRETS = tuple("whsec_" + base64.b64encode(letter * 32).decode() for letter in (b"a", b"b"))
HASTY = {
    "games": f"{KA},{WALHALLA}",
    "cors_origins": ORIGIN,
    "live_table_expiry_s": 2,
    "live_ticket_lapse_s": 2,
    "rating_window": 100,
    "rating_window_growth": 200,
    "deadline_warning_s": 2,
}
_seconds = itertools.count(100_000)


class Backend(ThreadingHTTPServer):
    """Receives webhooks, and publishes the keys of a login."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.instead_of_keys = None
        """A status and a body."""
        self.received = []
        self.statuses = {}
        """By player: what to answer to their next webhooks."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def settings(self):
        return {
            "webhook_urls": f"{self.url}/hooks",
            "webhook_secrets": ",".join(WEBHOOK_SECRETS),
            "webhook_retries_s": "0,1",
            "jwt_issuers": ",".join(ISSUERS),
            "jwt_audience": "games",
            "jwt_jwks_url": f"{self.url}/keys",
        }

    def jwt(self, key=None, **claims):
        usual = {"iss": ISSUERS[0], "aud": "games", "sub": str(uuid.uuid4()), "exp": time.time() + 600}
        given = {name: value for name, value in (usual | claims).items() if value is not None}
        return jwt.encode(given, key or self.key, "ES256", {"kid": "first"})

    def hooks(self, person, kind):
        return [hook for hook in self.received if (hook["data"]["player"], hook["type"]) == (person.id, kind)]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        key = jwt.algorithms.ECAlgorithm.to_jwk(self.server.key.public_key(), as_dict=True)
        self._answer(*self.server.instead_of_keys or (200, json.dumps({"keys": [key | {"kid": "first"}]}).encode()))

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        hook = json.loads(body) | {"body": body, "headers": dict(self.headers), "path": self.path, "came": time.time()}
        planned = self.server.statuses.get(hook["data"]["player"])
        status = planned.pop(0) if planned else 204
        self.server.received.append(hook)
        self._answer(status)

    def _answer(self, status, body=b""):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def own_clock():
    """A slow clock that no other test uses, and so a pool of the queue, or a mark on a table, of one's own."""
    return {"per_decision_s": next(_seconds)}


def at_once(calls):
    barrier = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (barrier.wait(), call())[1], calls))


def fresh_key():
    return {"Idempotency-Key": str(uuid.uuid4())}


def open_table(host, seats=("me", "open"), game=KA, **terms):
    return ok(host.post("/v1/tables", {"game": game, "seats": seats, **terms}), 201)


def table_path(table, action=""):
    return f"/v1/tables/{table['id']}/{action}".rstrip("/")


def enter_queue(person, clock, game=KA, players=2, **more):
    return ok(person.post("/v1/queue", {"game": game, "players": players, "clock": clock, **more}), 201)


def ticket_path(ticket):
    return f"/v1/queue/{ticket['id']}"


def settled(person, path):
    """The table or ticket once it has a match or is cancelled."""
    return ok(person.get(path, wait=40))


def items(person, path, **query):
    """Of all pages."""
    page = ok(person.get(path, **query))
    return page["items"] + (items(person, page["next"]) if page["next"] else [])


def ids(listed):
    return [item["id"] for item in listed]


def id_of(match_url):
    return match_url.rpartition("/")[2]


def holders(shown):
    return [seat.get("player") or seat.get("bot") for seat in shown["seats"]]


def events(person, kind):
    return [event for event in items(person, "/v1/me/events") if event["type"] == kind]


def told(person, kind):
    """The first such event, once it has come."""
    return eventually(lambda: events(person, kind))[0]


def signed_in(url, **credentials):
    person = Person(url)
    reply = ok(person.post("/v1/tokens", credentials), 201)
    person.id, person.token, person.token_id = reply["id"], reply["token"], reply["token_id"]
    return person


def add_password(person, password="correct horse"):
    credentials = {"username": f"user-{person.id}", "password": password}
    ok(person.request("PUT", "/v1/me/password", json=credentials))
    return credentials


def give_rating(site, person, rating):
    """Speaks for the statistics service."""
    match = keys.new_match_id(1)
    changed = messages.RatingChanged(
        player=person.id,
        game=KA,
        match=match,
        at=now_ms(),
        rated_matches=1,
        before=None,
        rating=rating,
        provisional=True,
    )
    site.store.redis.xadd(keys.RATINGS, {messages.FIELD: messages.encode(changed)})
    told(person, "rating_changed")


def sent(store, stream, kind):
    found = [messages.decode(fields[messages.FIELD]) for _, fields in store.redis.xrange(stream)]
    return [message for message in found if isinstance(message, kind)]


def arranged_for(site, person):
    arranged = sent(site.store, keys.arranged(KA), messages.MatchArranged)
    return [message for message in arranged if any(seat.player == person.id for seat in message.seats)]


def befriend(one, other):
    ok(one.put(f"/v1/me/friends/{other.id}"))
    ok(other.put(f"/v1/me/friends/{one.id}"))


def block(one, other):
    assert one.put(f"/v1/me/blocks/{other.id}").status_code == 204


def write(person, chat, text, headers=None):
    return ok(person.post(f"/v1/chats/{chat}/messages", {"text": text}, headers), 201)


def texts(person, chat, **query):
    return [message["text"] for message in items(person, f"/v1/chats/{chat}/messages", **query)]
