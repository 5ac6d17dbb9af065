"""What every route shares, on the busiest of them."""

import re

import pytest
from flask import Blueprint, request

from meadhall.web.flask_app import ROUTES_KEPT
from tests.support.people import KA, Person, offered, problem, start_match, url_of
from tests.support.transports import over_both

ORIGIN = "https://games.example"


@pytest.fixture(scope="module")
def guarded(new_stack):
    return new_stack(games=KA, cors_origins=f"{ORIGIN},https://b.example", rate_limits="on", limit_token_requests=40)


@pytest.fixture
def asked(guarded):
    king, rebel = Person(guarded.url, "Ada"), Person(guarded.url, "Bo")
    match = rebel.match(start_match([king, rebel]))
    return rebel, f"{url_of(match)}/actions", {"decision": match["decision"], "action": offered(match)}


@pytest.mark.parametrize(("origin", "allowed"), [(ORIGIN, ORIGIN), ("https://stranger.example", None)])
def test_a_move_and_its_refusal_have_the_shared_headers(asked, origin, allowed):
    rebel, path, body = asked
    for sent, status in ((body, 200), (body | {"colour": "red"}, 422)):
        reply = rebel.post(path, sent, {"Origin": origin, "X-Request-Id": "traced"})
        assert (reply.status_code, reply.headers.get("Access-Control-Allow-Origin")) == (status, allowed)
        assert (reply.headers["X-Request-Id"], reply.headers["X-Content-Type-Options"]) == ("traced", "nosniff")


def test_who_is_calling_is_judged_before_what_they_sent(guarded, asked):
    _, path, _ = asked
    assert Person(guarded.url).post(path.replace("king-and", "queen-and"), {}).status_code == 404
    refused = Person(guarded.url).post(path, {})
    assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_moves_are_measured_by_their_route(guarded, asked):
    def count():
        series = 'meadhall_request_seconds_count{method="POST",route="/v1/games/<game_id>/matches/<match_id>/actions"'
        lines = Person(guarded.url).get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(series))

    (rebel, path, body), before = asked, count()
    rebel.post(path, body)
    assert count() == before + 1


@over_both
def test_moves_count_against_the_limit(guarded, asked, transport):
    def limited():
        found = re.search(r'limited_requests_total{limit="requests"} (\S+)', Person(guarded.url).get("/metrics").text)
        return float(found[1]) if found else 0

    rebel, path, body = asked
    mover, match, before = rebel.at(guarded.url, transport), rebel.match(path.removesuffix("/actions")), limited()
    # Twice the limit and more, since a new minute may begin meanwhile.
    refused = next(reply for reply in (mover.answer(match, body["action"]) for _ in range(85)) if not reply.ok)
    problem(refused, 429, "too_many_requests")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert limited() == before + 1


@pytest.fixture
def app(new_app):
    routes = Blueprint("echo", __name__)
    routes.add_url_rule("/<name>", "echo", lambda name: [request.method, name], methods=["GET", "POST"])
    return new_app(routes)


def test_a_remembered_route_is_that_of_the_same_path_and_method_alone(app):
    app.url_value_preprocessor(lambda _, values: values and values.update(name=values["name"] + "!"))
    client = app.test_client()
    for _ in range(2):
        assert [client.get("/a").json, client.post("/a").json, client.get("/b").json] == [
            ["GET", "a!"],
            ["POST", "a!"],
            ["GET", "b!"],
        ]
        assert client.delete("/a").status_code == 405


def test_only_so_many_routes_are_remembered(app):
    def adapter_for(path):
        return app.test_request_context(path).url_adapter

    first = adapter_for("/first")
    assert adapter_for("/first") is first
    for number in range(ROUTES_KEPT):
        adapter_for(f"/{number}")
    assert adapter_for("/first") is not first
