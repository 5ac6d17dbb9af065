"""Puts the document together from the services' routes and schemas."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from flask import Flask
from flask_smorest import Api

from meadhall.runtime import Runtime
from meadhall.web.openapi.by_game import split_by_game
from meadhall.web.openapi.headers import HEADERS
from meadhall.web.openapi.json_schema import Schema, make_portable
from meadhall.web.openapi.languages import LANGUAGE_PARAMETERS, add_languages
from meadhall.web.openapi.reply_schemas import ReplySchemas
from meadhall.web.problems import MEDIA_TYPE, ProblemReply
from meadhall.web.services import Service

_SMORESTS_OWN = ("Error", "PaginationMetadata")
_ADMIN_KEY = "From `meadhall admin keys create`, with the scope that the operation names."
_DESCRIPTION = (
    "Board games with hidden information. Register with `POST /v1/players`, send the token as `Authorization: Bearer`, "
    "open a table, and post any of a match's `actions` back to play. Errors are `application/problem+json` with a "
    "stable `code`. Every request is safe to repeat, if one that creates something has an `Idempotency-Key`. "
    "Programs must tolerate fields and types that they do not know."
)


def describe(services: Sequence[Service], runtime: Runtime) -> dict[str, Any]:
    """All public routes of these services, whether or not this process runs them."""
    blueprints: list[Any] = [
        blueprint
        for service in services
        for blueprint in service.blueprints
        if hasattr(blueprint, "reply_schemas") and not (blueprint.url_prefix or "").startswith("/internal")
    ]
    document = _routes_of(blueprints)
    components, problems = document["components"], ReplySchemas("")
    problem = problems.response(
        500, "A refusal or a fault.", ProblemReply, False, (), ["Retry-After", "Content-Language"]
    )
    problem["content"] = {MEDIA_TYPE: problem["content"]["application/json"]}
    inputs = {name: one for name, one in components.get("schemas", {}).items() if name not in _SMORESTS_OWN}
    replies = [blueprint.reply_schemas.components() for blueprint in blueprints]
    schemas = _merged([inputs, problems.components(), *replies, *(service.schemas(runtime) for service in services)])
    schemas = dict(sorted(split_by_game(schemas, list(runtime.games.by_id)).items()))
    for schema in schemas.values():
        make_portable(schema)
    components |= {"schemas": schemas, "responses": {"Problem": problem}, "headers": HEADERS}
    components["parameters"] = LANGUAGE_PARAMETERS
    for template, path in document["paths"].items():
        operations = [value for method, value in path.items() if method != "parameters"]
        if template.startswith("/v1/"):
            add_languages(path, operations)
        for operation in operations:
            _complete(operation)
    return document


def _routes_of(blueprints: Iterable[Any]) -> dict[str, Any]:
    app = Flask(__name__, static_folder=None)
    app.config.update(API_TITLE="meadhall", API_VERSION=version("meadhall"), OPENAPI_VERSION="3.1.0")
    api = Api(app, spec_kwargs={"info": {"description": _DESCRIPTION}, "servers": [{"url": "/"}]})
    api.spec.components.security_scheme("bearer", {"type": "http", "scheme": "bearer"})
    api.spec.components.security_scheme("ticket", {"type": "apiKey", "in": "query", "name": "ticket"})
    api.spec.components.security_scheme("adminKey", {"type": "http", "scheme": "bearer", "description": _ADMIN_KEY})
    for blueprint in blueprints:
        api.register_blueprint(blueprint)
    # Through JSON, so that nothing is shared with the routes' own notes.
    return dict(msgspec.json.decode(msgspec.json.encode(api.spec.to_dict(), enc_hook=str)))


def _merged(groups: Iterable[Mapping[str, Schema]]) -> dict[str, Schema]:
    merged: dict[str, Schema] = {}
    for name, schema in (item for group in groups for item in group.items()):
        if merged.setdefault(name, schema) != schema:
            raise ValueError(f"two different schemas are named {name}")
    return merged


def _complete(operation: dict[str, Any]) -> None:
    operation.setdefault("security", [])
    operation["responses"].pop("422", None)
    operation["responses"] |= {status: {"$ref": "#/components/responses/Problem"} for status in ("4XX", "default")}
    for parameter in operation.get("parameters", ()):
        make_portable(parameter.get("schema", {}))
        if parameter["name"] == "ticket":
            operation["security"].append({"ticket": []})
