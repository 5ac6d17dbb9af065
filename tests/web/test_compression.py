"""gzip on replies: the rules in an app of the test's own, and then the real routes."""

import gzip
import json
import zlib

import gevent
import pytest
from flask import Blueprint, Response, request, send_file
from gevent.monkey import get_original

from meadhall.web import compression
from meadhall.web.replies import json_reply
from tests.support.people import ok, problem, start_match

GZIP = {"Accept-Encoding": "gzip"}
PLAIN = {"Accept-Encoding": "identity"}
ORIGIN = "https://games.example"
SCRIPT = b"console.log('skal');\n" * 100


@pytest.fixture
def client(new_app, tmp_path):
    routes = Blueprint("replies", __name__)
    (tmp_path / "script.js").write_bytes(SCRIPT)
    (tmp_path / "picture.png").write_bytes(SCRIPT)

    @routes.get("/json/<int:size>")
    def text_of(size):
        reply = json_reply("a" * (size - 2), headers={"Vary": "Authorization"})
        reply.set_etag(str(size))
        return reply.make_conditional(request)

    routes.add_url_rule("/file/<name>", "file", lambda name: send_file(tmp_path / name))
    routes.add_url_rule("/streamed", "streamed", lambda: Response(iter([SCRIPT]), content_type="text/csv"))
    routes.add_url_rule(
        "/packed", "packed", lambda: Response(gzip.compress(SCRIPT, 0), 200, {"Content-Encoding": "gzip"})
    )
    return new_app(routes, cors_origins=(ORIGIN,)).test_client()


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip", "gzip"),
        ("br, GZIP;q=0.1", "gzip"),
        ("*", "gzip"),
        ("identity;q=0.5, gzip", "gzip"),
        ("gzip, *;q=0", "gzip"),
        (None, None),
        ("", None),
        ("br, deflate", None),
        ("gzip;q=0", None),
        ("*, gzip;q=0.0", None),
        ("gzip;q=0.5, identity", None),
        ("gzip;q=much", None),
    ],
)
def test_a_reply_is_compressed_for_those_who_want_it(client, accepted, encoding):
    reply = client.get("/json/1000", headers={} if accepted is None else {"Accept-Encoding": accepted})
    assert (reply.content_encoding, reply.content_length) == (encoding, len(reply.data))
    assert json.loads(gzip.decompress(reply.data) if encoding else reply.data) == "a" * 998
    assert set(reply.vary) == {"Authorization", "Origin", "Accept-Encoding"}


def test_a_tiny_reply_is_left_alone(client):
    assert [client.get(f"/json/{size}", headers=GZIP).content_encoding for size in (255, 256)] == [None, "gzip"]


@pytest.mark.parametrize("path", ["/json/1000", "/file/script.js"])
def test_either_encodings_tag_gives_304_with_the_headers_of_the_200(client, path):
    plain, packed = client.get(path, headers=PLAIN), client.get(path, headers=GZIP)
    assert packed.headers["ETag"] == "W/" + plain.headers["ETag"]
    for whole, accepted in ((plain, PLAIN), (packed, GZIP)):
        for known in (plain, packed):
            again = client.get(path, headers=accepted | {"If-None-Match": known.headers["ETag"]})
            assert (again.status_code, again.data, again.content_encoding) == (304, b"", None)
            assert (again.headers["ETag"], again.headers["Vary"]) == (whole.headers["ETag"], whole.headers["Vary"])


@pytest.mark.parametrize("path", ["/json/1000", "/file/script.js"])
def test_head_has_the_headers_of_get(client, path):
    head, whole = client.head(path, headers=GZIP), client.get(path, headers=GZIP)
    assert (head.data, head.content_encoding, head.content_length) == (b"", "gzip", len(whole.data))


def test_a_range_is_of_the_plain_bytes(client):
    whole = client.get("/file/script.js", headers=GZIP)
    assert (gzip.decompress(whole.data), whole.headers.get("Accept-Ranges")) == (SCRIPT, None)
    part = client.get("/file/script.js", headers=GZIP | {"Range": "bytes=10-999"})
    assert (part.status_code, part.data, "Accept-Encoding" in part.vary) == (206, SCRIPT[10:1000], True)


def test_a_changed_file_is_compressed_anew(client, tmp_path):
    client.get("/file/script.js", headers=GZIP)
    (tmp_path / "script.js").write_bytes(SCRIPT.upper())
    assert gzip.decompress(client.get("/file/script.js", headers=GZIP).data) == SCRIPT.upper()


def test_pictures_streams_and_what_is_compressed_already_are_left_alone(client):
    assert [client.get(path, headers=GZIP).data for path in ("/file/picture.png", "/streamed")] == [SCRIPT] * 2
    assert gzip.decompress(client.get("/packed", headers=GZIP).data) == SCRIPT


def test_other_greenlets_run_while_a_large_reply_is_compressed(client, monkeypatch):
    (held := get_original("_thread", "allocate_lock")()).acquire()
    really_compress = zlib.compress

    def once_another_has_run(*given):
        assert held.acquire(timeout=20), "the loop stood still"
        return really_compress(*given)

    monkeypatch.setattr(compression.zlib, "compress", once_another_has_run)
    gevent.spawn(held.release)
    assert len(gzip.decompress(client.get("/json/1000000", headers=GZIP).data)) == 1_000_000


def test_matches_lists_records_problems_and_documents_are_compressed(person):
    ada, bo = person("Ada"), person("Bo")
    url = start_match([ada, bo])
    moved = bo.answer(match := bo.match(url), match["actions"][0])
    assert int(moved.headers["Content-Length"]) < len(moved.content) / 2
    ok(ada.post(f"{url}/resign"))
    problem(ada.get(missing := "/" + "nowhere" * 30), 404)
    for path in (url, f"{url}/events", f"{url}/record", missing, "/openapi.json", "/docs/swagger-ui-bundle.js"):
        packed, plain = ada.get(path, GZIP), ada.get(path, PLAIN)
        assert [reply.headers.get("Content-Encoding") for reply in (packed, plain)] == ["gzip", None], path
        assert packed.content == plain.content


def test_a_reply_with_a_token_or_a_ticket_is_never_compressed(person):
    anyone = person()
    registered = anyone.post("/v1/players", {"name": "李" * 32}, GZIP)
    anyone.token, login = registered.json()["token"], {"username": registered.json()["id"], "password": "correct horse"}
    ok(anyone.request("PUT", "/v1/me/password", json=login))
    for reply in (registered, anyone.post("/v1/tokens", login, GZIP), anyone.post("/v1/stream-tickets", None, GZIP)):
        assert (reply.status_code, reply.headers.get("Content-Encoding")) == (201, None)
    assert len(registered.content) >= compression.SMALLEST_BYTES, "too small to tell"
