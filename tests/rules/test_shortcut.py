"""A move goes past Flask, unless its URL has a query. A caller must not be able to tell."""

import pytest
from flask import Blueprint

from meadhall.web.app import create_app
from meadhall.web.runtime import Runtime, Service, Shortcut
from tests.support.people import Person, offered, start_match, url_of

ORIGIN = "https://games.example"


@pytest.fixture(scope="module")
def guarded(new_stack):
    return new_stack(cors_origins=f"{ORIGIN},https://b.example", rate_limits="on", limit_token_requests=40)


@pytest.fixture
def asked(guarded):
    king, rebel = Person(guarded.url, "Ada"), Person(guarded.url, "Bo")
    match = rebel.match(start_match([king, rebel]))
    return rebel, f"{url_of(match)}/actions", {"decision": match["decision"], "action": offered(match)}


def both_ways(caller, path, body, headers=None):
    replies = [caller.post(path + query, body, {"X-Request-Id": "traced", **(headers or {})}) for query in ("", "?a")]
    for reply in replies:
        del reply.headers["Date"], reply.headers["X-Server-Time"]
    short, long = ((reply.status_code, reply.headers, reply.content) for reply in replies)
    assert short == long
    return replies[0]


@pytest.mark.parametrize("origin", [ORIGIN, "https://stranger.example", None])
def test_both_ways_give_the_same_reply(asked, origin):
    reply = both_ways(*asked, {"Origin": origin})
    assert (reply.json()["version"], reply.headers["X-Request-Id"]) == (2, "traced")
    assert origin is None or reply.headers.get("Access-Control-Allow-Origin") == (ORIGIN if origin == ORIGIN else None)


def test_both_ways_give_the_same_refusals(guarded, asked):
    rebel, path, body = asked
    assert both_ways(Person(guarded.url), path, body).status_code == 401
    assert both_ways(Person(guarded.url, "Cy"), path, body).status_code == 403
    assert both_ways(rebel, path.replace("king-and", "queen-and"), body).status_code == 404
    assert both_ways(rebel, path, body | {"decision": "d9s1"}).status_code == 409
    for fault in ({"decision": ""}, {"decision": "d" * 65}, {"decision": 1}, {"action": []}, {"colour": "red"}):
        refused = both_ways(rebel, path, body | fault, {"Origin": ORIGIN})
        assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (422, ORIGIN)


def test_both_ways_count_under_one_route(guarded, asked):
    def count():
        series = 'meadhall_request_seconds_count{method="POST",route="/v1/games/<game_id>/matches/<match_id>/actions"'
        lines = Person(guarded.url).get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(series))

    before = count()
    both_ways(*asked)
    assert count() == before + 2


@pytest.mark.parametrize("hook", [None, "before_request", "after_request", "teardown_request"])
def test_no_shortcut_skips_a_hook_that_a_program_has_added(store, hook):
    routes, runtime, called = Blueprint("ways", __name__), Runtime(store.settings), []
    routes.add_url_rule("/<name>", "way", lambda name: ["long", name], methods=["POST"])
    shortcut = Shortcut("POST", "/<name>", lambda _started, _environ, name: ["short", name])
    runtime.drain()  # so that no background work starts
    app = create_app([Service("ways", [routes], lambda _: None, shortcuts=[shortcut])], runtime)
    if hook:
        getattr(app, hook)(lambda reply=None: called.append(hook) or reply)
    assert (app.test_client().post("/a").json, called) == ((["long", "a"], [hook]) if hook else (["short", "a"], []))


def test_moves_count_against_the_limit(asked):
    rebel, path, body = asked
    # Twice the limit and more, since a new minute may begin meanwhile.
    assert 429 in [rebel.post(path, body).status_code for _ in range(85)]
