import pytest

from tests.support.people import KA, Person, offered, ok, problem, start_match

UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
KEY = {"Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="}


@pytest.fixture(scope="module")
def strict(new_stack):
    return new_stack(games=KA, cors_origins="https://*.example.com", rate_limits="on", limit_token_requests=40)


def test_a_refused_socket_is_a_problem_reply(duel, connect, person):
    ada, _, url = duel
    private = start_match([ada, "bot:easy"], private=True)
    for who, path, refusal in [
        (ada, f"{url}/socket?after=9", (409, "version_ahead")),
        (ada, f"{url}/socket?seat=1", (403, "match_running")),
        (ada, f"{url}/socket?wait=1", (422, "invalid_request")),
        (ada, "/v1/me/socket?after=soon", (422, "invalid_request")),
        (ada, f"{url}/events", (400, "not_a_socket")),
        (person(), f"{url}/socket?ticket=forged", (401, "invalid_ticket")),
        (person(), f"{private}/socket", (404, "match_not_found")),
        (person(), "/v1/me/socket", (401, "token_required")),
    ]:
        assert connect(who, path).refusal() == refusal


def test_a_request_that_is_no_handshake_is_told_so(duel):
    ada, _, url = duel
    problem(ada.get(f"{url}/socket"), 426, "upgrade_required")
    for headers in (
        {},
        {"Sec-WebSocket-Key": "short"},
        {"Sec-WebSocket-Key": "é"},
        KEY | {"Sec-WebSocket-Version": "8"},
        KEY | {"Sec-WebSocket-Extensions": ";;"},
    ):
        problem(ada.get(f"{url}/socket", UPGRADE | headers), 400, "bad_handshake")


def test_a_ticket_plays_unless_it_is_read_only(duel, connect, person):
    _, bo, url = duel
    reading, playing = (ok(bo.post("/v1/stream-tickets", body), 201)["ticket"] for body in ({"read_only": True}, None))
    reader = connect(person(), f"{url}/socket?ticket={reading}")
    match = reader.receive()["match"]
    assert (match["seat"], reader.act(match, offered(match))["problem"]["code"]) == (1, "read_only")
    assert connect(person(), f"{url}/socket?ticket={playing}").act(match, offered(match))["version"] == 2


def test_a_page_needs_the_servers_own_origin_or_an_allowed_one(strict, connect):
    ada = Person(strict.url, "Ada")
    for origin in (strict.url, "https://play.example.com"):
        assert connect(ada, "/v1/me/socket", origin=origin).reply.status_code == 101
    for origin in ("https://example.com.evil.test", "http://127.0.0.1:1", "null", ""):
        assert connect(ada, "/v1/me/socket", origin=origin).refusal() == (403, "origin_not_allowed")


def test_a_flood_of_the_protocols_own_frames_is_held_to_the_request_limit(strict, connect):
    peer = connect(Person(strict.url, "Ada"), "/v1/me/socket")
    for _ in range(100):  # over the limit even if a new minute begins
        peer.protocol.send_pong(b"")
    peer.flush()
    assert peer.closing() == (1008, "too_many_frames")


def test_a_long_frame_counts_by_its_inflated_size(strict, connect):
    peer = connect(Person(strict.url, "Ada"), "/v1/me/socket", {})
    for _ in range(2):  # over the limit even if a new minute begins
        peer.protocol.send_text(b"[]" * 30_000)
    peer.flush()
    assert peer.closing() == (1008, "too_many_frames")
