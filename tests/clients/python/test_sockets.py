"""What only the client's sockets do."""

import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from websockets.sync.server import serve

from meadhall.client import ApiError, Client, link, sockets, transport
from tests.support.people import offered, start_match
from tests.support.waiting import eventually

MATCH = {"game": "chess", "id": "m0-a", "version": 1, "status": "running", "decision": "d1s0"}
MOVED = {"version": 2, "match": MATCH | {"version": 2}}


@contextmanager
def answering(*answers):
    """A server that answers each act with the next of these frames, or closes with that code. Gives its URL."""
    left = list(answers)

    def handle(connection):
        for message in connection:
            if isinstance(answer := left.pop(0), int):
                connection.close(answer)
            else:
                connection.send(json.dumps(answer | {"ack": json.loads(message)["id"]}))

    with serve(handle, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.socket.getsockname()[1]}"


def refusal(status, code, retry_after_s):
    return {"problem": {"status": status, "code": code, "detail": "Not now.", "retry_after_s": retry_after_s}}


def test_a_move_waits_as_long_as_it_is_told_and_is_sent_again(monkeypatch):
    slept = []
    monkeypatch.setattr(transport, "time", SimpleNamespace(monotonic=lambda: 0, sleep=slept.append))
    answers = refusal(429, "too_many_requests", 20), refusal(503, "store_away", 1), 1012, 1013, MOVED
    with answering(*answers) as url, Client(url, sockets=True) as client:
        assert client.act(MATCH, {"type": "pass"}) == MOVED["match"]
    assert (len(slept), slept[0] >= 20, slept[1] >= 1) == (4, True, True)


def test_a_limit_that_outlasts_the_clients_patience_is_raised():
    with (
        answering(refusal(429, "too_many_requests", 50)) as url,
        Client(url, retry_for_s=9, sockets=True) as client,
        pytest.raises(ApiError, match="429 too_many_requests"),
    ):
        client.act(MATCH, {"type": "pass"})


def test_a_socket_that_falls_silent_is_replaced(monkeypatch, relay, king, url):
    with Client(relay.url, king.token, sockets=True) as client:
        stepped = client.act(match := king.match(url), offered(match, "step"))
        relay.mute()
        monkeypatch.setattr(sockets, "ANSWER_S", 0.5)
        assert client.act(stepped, {"type": "end_turn"}) == king.match(url)


def test_pings_find_a_dead_socket_that_only_listens(monkeypatch, relay, king, url):
    monkeypatch.setattr(link, "PING_S", 0.2)
    monkeypatch.setattr(link, "CLOSE_S", 0.1)
    listener = Client(relay.url, sockets=True).versions(url, after=1)
    next(listener)
    relay.mute()
    king.act(king.match(url), "end_turn")
    assert next(listener)["version"] == 3
    listener.close()


def test_a_match_keeps_its_socket_but_only_so_many_do(monkeypatch, relay, king, rebel):
    monkeypatch.setattr(sockets, "MOST_KEPT", 2)
    with Client(relay.url, rebel.token, sockets=True) as client:
        for match in [rebel.match(start_match([king, rebel])) for _ in range(3)]:
            for _ in range(2):
                client.act(match, offered(match))
        assert relay.requests == ["GET socket"] * 3
        eventually(lambda: relay.connections == 2)


@pytest.mark.parametrize("ending", ["", "client.__exit__()"])
def test_a_program_ends_although_it_has_not_read_its_events_to_the_end(person, ending):
    ada = person("Ada")
    start_match([ada, "bot:easy"])
    program = f"""
from meadhall.client import Client
client = Client({ada.url!r}, {ada.token!r}, sockets=True)
events = client.events()
print(next(events)["type"])
{ending}"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "match_found\n", "")
