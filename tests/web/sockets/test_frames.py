import json

import pytest
from websockets.frames import Frame, Opcode

from tests.support.people import offered, ok

PING = {"type": "ping", "id": "still there?"}
LIMIT = 64 * 1024


def padded(size):
    """A ping of exactly that many bytes."""
    return json.dumps(PING).encode().ljust(size)


def test_a_move_is_acknowledged_in_its_own_version_and_a_repeat_alone(duel, connect):
    ada, bo, url = duel
    rival, mover = connect(ada, f"{url}/socket?after=1"), connect(bo, f"{url}/socket")
    match = mover.receive()["match"]
    assert match == bo.match(url)
    frame = mover.act(match, offered(match), 'any "text" é')
    assert (frame["ack"], frame["version"], frame["match"]) == ('any "text" é', 2, bo.match(url))
    assert rival.receive().keys() == {"version", "at", "events", "match", "server_time"}
    assert mover.act(match, offered(match), "again") == {"ack": "again"}


def test_a_refusal_is_the_problem_that_http_gives(duel, connect, person):
    ada, bo, url = duel
    match = bo.match(url)
    for who, body in [
        (bo, {"decision": match["decision"], "action": {"type": "nonsense"}}),
        (bo, {"decision": "other", "action": offered(match)}),
        (bo, {"decision": match["decision"]}),
        (bo, {"decision": match["decision"], "action": offered(match), "seat": 0}),
        (ada, {"decision": match["decision"], "action": offered(match)}),
        (person("Cy"), {"decision": match["decision"], "action": offered(match)}),
        (person(), {"decision": match["decision"], "action": offered(match)}),
    ]:
        over_http = who.post(f"{url}/actions", body)
        assert over_http.status_code >= 400
        answer = connect(who, f"{url}/socket").ask({"type": "act", "id": "1", **body})
        assert answer == {"ack": "1", "problem": over_http.json()}
    assert bo.match(url)["version"] == 1


@pytest.mark.parametrize(
    ("frame", "ack", "code"),
    [
        (b"", None, "invalid_json"),
        (b"{nope", None, "invalid_json"),
        (b'{"type": "ping", "id": "\\ud800"}', None, "invalid_json"),
        (b"[]", None, "invalid_request"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, None, "nested_too_deep"),
        (b"[" * 60_000, None, "nested_too_deep"),
        ({"type": "ping"}, None, "invalid_request"),
        ({"type": "ping", "id": {"a": 1}}, None, "invalid_request"),
        ({"type": "ping", "id": "7", "more": 1}, "7", "invalid_request"),
        ({"type": "dance", "id": "7"}, "7", "invalid_request"),
        ({"type": ["act"], "id": "7"}, "7", "invalid_request"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_frame_gets_a_problem_and_the_socket_stays_open(duel, connect, frame, ack, code):
    peer = connect(duel[0], f"{duel[2]}/socket")
    answer = peer.ask(frame)
    assert (answer["ack"], answer["problem"]["code"]) == (ack, code)
    assert peer.ask(PING).keys() == {"ack", "server_time"}


@pytest.mark.parametrize("deflate", [None, {}])
def test_a_frame_may_have_64_kib_as_sent_or_inflated(duel, connect, deflate):
    ada, bo, url = duel
    other = connect(bo, f"{url}/socket")
    for size in (LIMIT + 1, 80 * LIMIT if deflate is not None else 2 * LIMIT):
        peer = connect(ada, f"{url}/socket", deflate)
        assert "problem" not in peer.ask(padded(LIMIT))
        peer.send(padded(size))
        code, reason = peer.closing()
        assert (code, str(LIMIT) in reason) == (1009, True)
    assert other.ask(PING)["ack"] == PING["id"]


def test_fragments_are_joined_and_count_together(duel, connect):
    peer = connect(duel[0], f"{duel[2]}/socket?after=1")
    for size in (100, LIMIT + 1):
        message = padded(size)
        peer.protocol.send_text(message[:10], fin=False)
        peer.protocol.send_ping(b"between")
        peer.protocol.send_continuation(message[10:], fin=True)
    peer.socket.sendall(b"".join((writes := peer.protocol.data_to_send())[:3]))
    assert peer.receive()["ack"] == PING["id"]
    peer.socket.sendall(b"".join(writes[3:]))
    assert peer.closing()[0] == 1009


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (Frame(Opcode.BINARY, b"{}").serialize(mask=True), 1003),
        (Frame(Opcode.TEXT, b'{"id": "\xff"}').serialize(mask=True), 1007),
        (Frame(Opcode.TEXT, b"{}").serialize(mask=False), 1002),
        (b"GET / HTTP/1.1\r\n\r\n", 1002),
    ],
    ids=["binary", "not UTF-8", "unmasked", "no frame"],
)
def test_what_breaks_the_protocol_closes_the_socket_with_its_cause(duel, connect, data, code):
    peer = connect(duel[0], f"{duel[2]}/socket")
    peer.socket.sendall(data)
    closed, reason = peer.closing()
    assert (closed, bool(reason)) == (code, True)


def test_frames_sent_together_are_answered_in_order(duel, connect):
    peer = connect(duel[0], f"{duel[2]}/socket?after=1")
    for number in range(1000):
        peer.protocol.send_text(json.dumps({"type": "ping", "id": str(number)}).encode())
    peer.flush()
    assert [peer.receive()["ack"] for _ in range(1000)] == [str(number) for number in range(1000)]


def test_after_the_end_a_repeat_is_still_acknowledged_and_then_the_socket_closes(duel, connect):
    ada, bo, url = duel
    match = bo.match(url)
    bo.act(match)
    last = ok(ada.post(f"{url}/resign"))["version"]
    peer = connect(bo, f"{url}/socket?after={last}")
    assert peer.act(match, offered(match)) == {"ack": "move"}
    assert peer.closing() == (1000, "match_finished")


def test_a_players_socket_takes_no_act(duel, connect):
    peer = connect(duel[0], "/v1/me/socket")
    assert peer.receive()["type"] == "match_found"
    assert peer.ask({"type": "act", "id": "1"})["problem"]["errors"].keys() == {"type"}
