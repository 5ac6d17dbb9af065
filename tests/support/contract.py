"""Holds what a server sends against its OpenAPI document, more strictly than a client would."""

import json
import re
from copy import deepcopy
from functools import cache
from urllib.parse import parse_qs, urlsplit

from jsonschema_rs import Draft202012Validator

SOMETIMES_SENT = {"Retry-After", "X-Next-Cursor"}
EVENT_STREAM = "text/event-stream"


class Breach(AssertionError):
    pass


class Contract:
    """A field that is sent and not described is a breach, although the published schemas allow it."""

    def __init__(self, document):
        self._components = deepcopy(document["components"])
        _close(self._components["schemas"])
        self._validator = cache(self._compile)
        # `/v1/tables/join` before `/v1/tables/{table_id}`
        self._paths = dict(sorted(document["paths"].items(), key=lambda item: item[0].count("{")))
        self.operations = {
            operation["operationId"]: operation
            for path in self._paths.values()
            for method, operation in path.items()
            if method != "parameters"
        }
        self.unchecked = {
            (name, status, form)
            for name, operation in self.operations.items()
            for status, response in operation["responses"].items()
            if status.isdigit()
            for form in _forms_of(response)
        }
        """The successful replies, and the kinds of frame, of which none has been seen yet."""

    def check(self, name, value):
        self._check({"$ref": f"#/components/schemas/{name}"}, value)

    def watch(self, person):
        """Checks every later call of this person."""
        person.session.hooks["response"].append(lambda reply, **_: self.check_reply(reply))
        return person

    def check_reply(self, reply):
        operation, status = self._operation_of(reply.request), str(reply.status_code)
        if reply.ok:
            self._check_request(operation, reply.request)
        response = operation["responses"].get(status) if reply.ok else self._components["responses"]["Problem"]
        _require(response is not None, f"{operation['operationId']} has no status {status}")
        sent, described = {name for name in self._components["headers"] if name in reply.headers}, response["headers"]
        _require(described.keys() - SOMETIMES_SENT <= sent <= described.keys(), f"{reply.url} has the headers {sent}")
        form = reply.headers["Content-Type"].partition(";")[0] if "content" in response else None
        _require(form in response["content"] if form else not reply.content, f"{reply.url} has a body of {form}")
        if form in ("application/json", "application/problem+json"):
            self._check(response["content"][form]["schema"], reply.json())
        if form != EVENT_STREAM:
            self.unchecked.discard((operation["operationId"], status, form))

    def check_message(self, operation_id, data):
        self._check(self.operations[operation_id]["responses"]["200"]["content"][EVENT_STREAM]["schema"], data)
        self.unchecked.discard((operation_id, "200", EVENT_STREAM))

    def check_frame(self, operation_id, side, frame):
        kinds = self.operations[operation_id]["responses"]["101"]["x-frames"][side]["anyOf"]
        fitting = [kind for kind in kinds if self._validator(json.dumps(kind)).is_valid(frame)]
        _require(len(fitting) == 1, f"{len(fitting)} kinds of frame fit {frame}")
        self.unchecked.discard((operation_id, "101", fitting[0]["$ref"]))
        return frame

    def _operation_of(self, request):
        for template, path in self._paths.items():
            if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), urlsplit(request.url).path):
                return path[request.method.lower()]
        raise Breach(f"{request.url} is not described")

    def _check_request(self, operation, request):
        """What the server has accepted, the document must allow."""
        known = {parameter["name"] for parameter in operation.get("parameters", ())}
        known |= {parameter["name"] for parameter in self._components["parameters"].values()}  # those of every path
        sent = {*parse_qs(urlsplit(request.url).query)}
        sent |= {name for name in ("Idempotency-Key", "If-None-Match", "Last-Event-ID") if name in request.headers}
        _require(sent <= known, f"{operation['operationId']} has no parameter {sent - known}")
        if request.body:
            self._check(operation["requestBody"]["content"]["application/json"]["schema"], json.loads(request.body))

    def _check(self, schema, value):
        for error in self._validator(json.dumps(schema)).iter_errors(value):
            raise Breach(f"{schema} at {error.instance_path}: {error.message[:2000]}")

    def _compile(self, schema):
        return Draft202012Validator(json.loads(schema) | {"components": self._components}, validate_formats=True)


def _require(condition, otherwise):
    if not condition:
        raise Breach(otherwise)


def _forms_of(response):
    frames = [kind["$ref"] for side in response.get("x-frames", {}).values() for kind in side["anyOf"]]
    return frames or response.get("content") or [None]


def _close(node):
    for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _close(inner)
    if isinstance(node, dict) and node.get("type") == "object":
        node.setdefault("additionalProperties", False)
    if isinstance(node, dict) and "discriminator" in node:
        # The same union, in words that make a validator name the field at fault.
        field, mapping = node["discriminator"]["propertyName"], node["discriminator"]["mapping"]
        _require([one["$ref"] for one in node.pop("oneOf")] == list(mapping.values()), f"{mapping} is not its union's")
        node |= {"type": "object", "required": [field], "properties": {field: {"enum": list(mapping)}}}
        node["allOf"] = [
            {"if": {"properties": {field: {"const": tag}}}, "then": {"$ref": target}} for tag, target in mapping.items()
        ]
