import re

import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openapi_spec_validator import validate

from meadhall.engine.registry import game_ids
from meadhall.web.openapi.json_schema import make_portable
from tests.support.people import KA, ok, problem, start_match

PARTS = ("Match", "View", "Action", "PostedAction", "Event", "MatchVersion", "Catalogue", "Options", "Step")


def test_the_command_prints_what_a_server_serves(document, person):
    assert ok(person().get("/openapi.json")) == document


def test_the_document_is_valid_and_describes_every_game(document):
    validate(document | {"components": document["components"] | {"schemas": _without_game_types(document)}})
    schemas = document["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/([^']+)", str(document))) <= set(schemas)
    assert {f"{game}.{part}" for game in game_ids() for part in PARTS} <= set(schemas)
    assert not [path for path in document["paths"] if path.startswith("/internal")]


def _without_game_types(document):
    """Checking them here takes a minute, and `make lint-js` does it."""
    return {name: {} if "." in name else schema for name, schema in document["components"]["schemas"].items()}


def nodes_in(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes_in(inner)


def test_every_operation_has_its_own_id(document):
    ids = [node["operationId"] for node in nodes_in(document["paths"]) if "responses" in node]
    assert len(set(ids)) == len(ids) >= 60


def test_a_routes_own_parameters_join_those_of_its_schema(contract):
    names = [parameter["name"] for parameter in contract.operations["getMatchEvents"]["parameters"]]
    assert sorted(names) == ["Last-Event-ID", "after", "seat", "ticket", "wait"]


def test_no_reply_forbids_new_fields(document):
    schemas = document["components"]["schemas"]
    pending, reached = [node["responses"] for node in nodes_in(document["paths"]) if "responses" in node], set()
    while pending:
        for node in nodes_in(pending.pop()):
            assert node.get("additionalProperties") is not False, node
            name = str(node.get("$ref")).removeprefix("#/components/schemas/")
            if (
                name in schemas and name not in reached and name not in ("ActFrame", "PingFrame")
            ):  # which a client sends
                reached.add(name)
                pending.append(schemas[name])
    assert "walhalla.actions.Land" in reached


def test_patterns_are_anchored_and_have_nothing_of_pythons_own(document):
    patterns = {node["pattern"] for node in nodes_in(document) if "pattern" in node}
    assert "^[0-9a-f]{64}$" in patterns
    assert [pattern for pattern in patterns if not re.fullmatch(r"\^((?!\\[AZ]|\(\?P).)*\$", pattern)] == []
    make_portable(schema := {"pattern": r"\A(?P<drive>C):\\Z\Z"})
    assert schema == {"pattern": r"^(?<drive>C):\\Z$"}


def test_the_server_still_refuses_a_newline_after_a_pattern(person):
    for path, name, value in (
        (f"/v1/games/{KA}/components", "hash", "0" * 64),
        ("/v1/stats/matches", "components", "abcdef"),
        ("/v1/stats/matches", "player", "p-ada"),
        ("/v1/tables", "cursor", "1234567890123.t-a"),
    ):
        assert person().get(path, **{name: value}).status_code != 422
        assert name in problem(person().get(path, **{name: value + "\n"}), 422)["errors"]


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
