import socket

import pytest

from tests.support.people import KA, problem
from tests.support.transports import over_both

BODIES = {
    "not JSON": (b"decision=d2s0", 400, "invalid_json", "not valid JSON"),
    "not UTF-8": (b'{"decision": "\xff"}', 400, "invalid_json", "UTF-8"),
    "half a surrogate pair": (b'{"decision": "\\ud800"}', 400, "invalid_json", "JSON"),
    "not a number": (b'{"decision": NaN}', 400, "invalid_json", "JSON"),
    "a number without end": (b'{"decision": ' + b"9" * 9000 + b"}", 400, "invalid_json", "range"),
    "a list": (b"[]", 422, "invalid_request", "JSON object"),
    "nothing": (b"", 422, "invalid_request", "decision: Missing"),
    "wrong types": (b'{"decision": 7, "action": []}', 422, "invalid_request", "action: Not a valid mapping"),
    "an unknown field": (b'{"decision": "d", "action": {}, "why": 1}', 422, "invalid_request", "why: Unknown field"),
    "no type": (b'{"decision": "d2s0", "action": {}}', 422, "action_not_on_offer", "`type`"),
    "a type that is no string": (b'{"decision": "d2s0", "action": {"type": {}}}', 422, "action_not_on_offer", "type"),
    "33 levels": (b'{"action":' + b"[" * 32 + b"]" * 32 + b"}", 400, "nested_too_deep", "32 levels"),
    "32 levels": (b'{"action":' + b"[" * 31 + b"]" * 31 + b"}", 422, "invalid_request", "action"),
    "60,000 levels": (b"[" * 60_000, 400, "nested_too_deep", "32 levels"),
    "brackets in a string": (b'{"decision": "' + b"[" * 60 + b'"}', 422, "invalid_request", "action: Missing"),
    "one byte too many": (b"{}" + b" " * (64 * 1024 - 1), 413, "body_too_large", "64 KiB"),
}


@pytest.mark.parametrize("case", BODIES)
def test_a_bad_body_is_refused_with_its_cause(king, url, case):
    body, status, code, cause = BODIES[case]
    assert cause in problem(king.request("POST", f"{url}/actions", data=body), status, code)["detail"]
    assert king.match(url)["version"] == 2


def test_an_overlong_body_in_chunks_is_refused_too(king, url):
    problem(king.request("POST", f"{url}/actions", data=iter([b" " * 40_000] * 2)), 413)


@pytest.mark.parametrize("chunks", [b"zz\r\n{}\r\n0\r\n\r\n", b"5\r\n{}"])
def test_broken_chunks_are_refused(stack, chunks):
    with socket.create_connection(("127.0.0.1", stack.port)) as connection:
        connection.sendall(b"POST /v1/players HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n" + chunks)
        connection.shutdown(socket.SHUT_WR)
        assert b'"code":"broken_body"' in connection.makefile("rb").read()


@pytest.mark.parametrize(
    "query", ["after=-1", "after=x", f"after={'9' * 400}", "wait=nan", "wait=-1", "version=0", "seat=2", "colour=red"]
)
def test_a_bad_query_names_its_parameter(king, url, query):
    assert query.partition("=")[0] in problem(king.get(f"{url}?{query}"), 422)["detail"]


@over_both
def test_a_stream_is_refused_with_the_cause(king, url):
    for name, value in (("after", -1), ("after", "x"), ("seat", 2), ("colour", "red")):
        assert name in problem(king.listen(f"{url}/events", **{name: value}), 422)["detail"]
    problem(king.listen(f"{url}/events", after=3), 409, "version_ahead")
    problem(king.listen(f"{url.replace(KA, 'chess')}/events"), 404, "unknown_game")
    problem(king.listen(f"{url[:-16]}{'a' * 16}/events"), 404, "match_not_found")
    problem(king.listen(f"{url}/events", {"Authorization": "Bearer nonsense"}), 401, "invalid_token")


def test_unknown_things_are_404(king, url):
    assert KA in problem(king.get(url.replace(KA, "chess")), 404, "unknown_game")["detail"]
    for path in (url.replace(KA, "walhalla"), url[:-16] + "a" * 16, f"{url}x", f"/v1/games/{KA}/matches/%00%7B"):
        problem(king.get(path), 404, "match_not_found")
    assert king.match(url)["game"] == KA
    problem(king.get("/v2/anything"), 404, "not_found")
    assert "POST" in problem(king.get(f"{url}/actions"), 405)["detail"]
