import re

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openapi_spec_validator import validate

from meadhall.engine.registry import game_ids
from tests.support.people import KA, Person, ok, start_match


@pytest.fixture(scope="module")
def document(stack):
    return ok(Person(stack.url).get("/openapi.json"))


def test_the_document_is_valid_and_describes_every_game(document):
    validate(document | {"components": document["components"] | {"schemas": _without_game_types(document)}})
    schemas = document["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/([^']+)", str(document))) <= set(schemas)
    assert {f"{game}.{part}" for game in game_ids() for part in ("Options", "View", "Action", "Event")} <= set(schemas)
    assert not [path for path in document["paths"] if path.startswith("/internal")]


def _without_game_types(document):
    """They are msgspec's own output, and checking them takes a minute."""
    return {name: {} if "." in name else schema for name, schema in document["components"]["schemas"].items()}


def test_real_replies_are_as_described(stack, document, person):
    ada, schema = person("Ada"), schemathesis.openapi.from_dict(document)
    url, in_match = start_match([ada, "bot:random"]), "/v1/games/{game_id}/matches/{match_id}"
    table = ok(ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"]}), 201)
    ticket = ok(ada.post("/v1/queue", {"game": KA, "players": 2, "clock": {"bank_s": 98765}}), 201)
    values = {"game_id": KA, "match_id": url.rpartition("/")[2], "table_id": table["id"], "ticket_id": ticket["id"]}

    def check(path):
        schema[path]["GET"].validate_response(reply := ada.get(path.format(**values, player_id=ada.id)))
        assert reply.status_code == 200, path

    for path in ("/v1/games", "/v1/me", "/v1/me/matches", "/v1/tokens", "/v1/players/{player_id}", in_match):
        check(path)
    ada.play_out(url)
    for path in ("/v1/tables/{table_id}", "/v1/queue/{ticket_id}", "/v1/me/events", "/v1/games/{game_id}/components"):
        check(path)
    for rest in ("", "/events", "/record", "/figures"):
        check(in_match + rest)


def test_the_documentation_page_loads_nothing_from_elsewhere(person):
    page = person().get("/docs")
    parts = [part for part in re.findall(r'(?:src|href)="([^"]+)"', page.text) if not part.startswith("data:")]
    assert [(part[0], person().get(part).status_code) for part in parts] == [("/", 200)] * 3
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_no_generated_request_gets_a_server_error(stack, document, person):
    ada = person("Ada")
    real = {"game_id": KA, "match_id": start_match([ada, "bot:random"]).rpartition("/")[2]}
    schema = schemathesis.openapi.from_dict(document)
    for operation in (result.ok() for result in schema.get_all_operations()):
        caller = person("Bo") if operation.path.startswith(("/v1/me", "/v1/tokens")) else ada
        modes = st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode))

        @given(case=modes)
        @settings(max_examples=6, suppress_health_check=list(HealthCheck))
        def ask(caller, case):
            case.path_parameters = {name: real.get(name, value) for name, value in (case.path_parameters or {}).items()}
            if isinstance(case.query, dict):
                case.query.pop("wait", None)
            reply = case.call(stack.url, headers={"Authorization": f"Bearer {caller.token}"}, timeout=30)
            assert reply.status_code < 500

        ask(caller)
