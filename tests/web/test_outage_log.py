import json
import socket
import time

import pytest
import requests
import sqlalchemy
from flask import Blueprint
from structlog.testing import capture_logs

from meadhall.errors import Problem
from meadhall.players.tokens import new_token
from meadhall.streams import keys
from meadhall.streams.store import Unavailable
from meadhall.web import outage_log
from meadhall.web.outage_log import FOLD_S, MOST_CAUSES, cause_of
from tests.support.people import KA, Person, ok, problem, start_match
from tests.support.waiting import eventually


def test_an_outage_is_explained_in_a_log_that_was_quiet_before(new_stack):
    def lines(event):
        return [json.loads(line) for line in stack.log.read_text().splitlines() if event in line]

    stack = new_stack(games=KA)
    assert lines('"level"') == []
    ada = Person(stack.url, "Ada")
    ticket, match_url = ok(ada.post("/v1/stream-tickets"), 201)["ticket"], start_match([ada, "bot:random"])
    redis = stack.child("redis-server")
    redis.suspend()
    try:
        problem(ada.get("/v1/tables", {"X-Request-Id": "asked"}, game=KA), 503, "store_away")
    finally:
        redis.resume()
    (line,) = eventually(lambda: lines('"asked"'))
    assert (line["event"], line["level"], line["route"]) == ("answered 503", "warning", "/v1/tables")
    assert (line["code"], line["count"], line["cause"].startswith("TimeoutError: ")) == ("store_away", 1, True)

    # An identity of a later release is as an outage to this one, and reaches a stream without a wait.
    stream = Person(stack.url).stream(f"{match_url}/events", {"X-Request-Id": "listening"}, ticket=ticket)
    next(stream)
    store = stack.store
    store.redis.set(keys.identity(ada.id), '{"format": 99}')
    (_, news), *_ = store.redis.xrevrange(keys.LOBBY_EVENTS, count=1)
    store.redis.xadd(keys.LOBBY_EVENTS, news)
    list(stream)
    (line,) = eventually(lambda: lines("ended a stream"))
    assert (line["request_id"], line["route"]) == ("listening", "/v1/games/<game_id>/matches/<match_id>/events")
    assert line["cause"].startswith("NewerFormat: ")
    secrets = (ticket, ada.token, store.redis.get_connection_kwargs()["password"], "game=")
    assert not any(secret in stack.log.read_text() for secret in secrets)
    stack.close()


def test_a_cause_has_its_whole_chain_and_no_secret(store):
    def cause(failing, *arguments):
        with pytest.raises(Exception, match="hunter2") as raised:
            failing(*arguments)
        outer = Unavailable("away")
        outer.__cause__ = raised.value
        assert "hunter2" not in cause_of(outer)
        return cause_of(outer)

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/keys?key=hunter2"
        assert "Connection refused" in cause(requests.get, url)
    assert "(INCRBY) of pipeline" in cause(store.redis.pipeline(transaction=False).incrby("a", "hunter2").execute)
    with sqlalchemy.create_engine("sqlite://").connect() as connection:
        chain = cause(connection.exec_driver_sql, "SELECT ? FROM gone", ("hunter2",)).split(" <- ")
    assert (chain[0], chain[2]) == ("Unavailable: away", "OperationalError: no such table: gone")


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("redis://:hun/ter@2@redis:6379/0 is away", "redis://redis:6379/0 is away"),
        ("host=a password='hunter 2' port=1", "host=a password=*** port=1"),
        ("sent Bearer hunter2 twice", "sent Bearer *** twice"),
        (f"{new_token(keys.new_id('p')).token} or eyJhbGci.eyJzdWIi.c2ln-_", "*** or ***"),
    ],
    ids=["url", "dsn", "header", "tokens"],
)
def test_secrets_are_cut_out_of_an_error(text, logged):
    assert cause_of(Unavailable(text)) == f"Unavailable: {logged}"


def refusals(logged):
    return [line for line in logged if line["event"] == "answered 503"]


@pytest.fixture
def client(new_app):
    def refuse(why):
        raise Unavailable(why)

    def wait():
        raise Problem(503, "not_ready", "Still waiting for: rules.")

    routes = Blueprint("away", __name__)
    routes.add_url_rule("/away/<why>", view_func=refuse)
    routes.add_url_rule("/readyz", view_func=wait)
    return new_app(routes).test_client()


@pytest.mark.parametrize(
    ("why", "most_causes"),
    [(lambda _: f"{keys.new_match_id(4)} is away", 1), (lambda number: f"cause {number}", MOST_CAUSES + 1)],
    ids=["one cause", "every cause another"],
)
def test_a_flood_is_folded_and_every_request_counted(client, why, most_causes):
    began = time.monotonic()
    with capture_logs() as logged:
        assert {client.get(f"/away/{why(number)}").status_code for number in range(500)} == {503}
        eventually(lambda: sum(line["count"] for line in refusals(logged)) == 500)
    assert len(refusals(logged)) <= most_causes * (1 + (time.monotonic() - began) / FOLD_S)
    assert {line["route"] for line in refusals(logged)} == {"/away/<why>"}


def test_not_being_ready_is_a_warning_once_the_start_is_over(client, monkeypatch):
    for starting_s, level in ((10**6, "info"), (0, "warning")):
        monkeypatch.setattr(outage_log, "STARTING_S", starting_s)
        with capture_logs() as logged:
            client.get("/readyz")
            (line,) = eventually(lambda logged=logged: refusals(logged))
        assert (line["log_level"], line["code"]) == (level, "not_ready")
        assert line["cause"] == "Problem: Still waiting for: rules."
