"""Reading what callers send, within stated limits, and writing JSON back."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar
from wsgiref.types import WSGIEnvironment

import flask_smorest
import msgspec
from flask import Request, Response, request
from flask.json.provider import JSONProvider
from gunicorn.http.errors import ParseException
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser
from webargs.multidictproxy import MultiDictProxy
from werkzeug.wsgi import get_content_length, get_input_stream

from meadhall.web.problems import Problem

View = TypeVar("View")

MAX_BODY_BYTES = 64 * 1024
MAX_DEPTH = 32
MOST_ERRORS_NAMED = 10

# An unclosed string runs to the end, which keeps the scan linear.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_encode = msgspec.json.Encoder().encode


def raw_body(environ: WSGIEnvironment | None = None) -> bytes:
    environ = environ or request.environ
    if environ.get("wsgi.input_terminated"):  # the server has checked the length, and ends the stream itself
        declared, stream = int(environ.get("CONTENT_LENGTH") or 0), environ["wsgi.input"]
    else:
        declared, stream = get_content_length(environ) or 0, get_input_stream(environ)
    try:
        # Reading one byte more finds an overlong chunked body too.
        data: bytes = b"" if declared > MAX_BODY_BYTES else stream.read(MAX_BODY_BYTES + 1)
    except (OSError, ParseException):
        raise Problem(400, "broken_body", "The body was cut short, or its chunks are malformed.") from None
    if max(len(data), declared) > MAX_BODY_BYTES:
        raise Problem(413, "body_too_large", f"The body is over the limit of {MAX_BODY_BYTES // 1024} KiB.")
    return data


def json_body(environ: WSGIEnvironment | None = None) -> dict[str, Any]:
    """The body as an object, whatever `Content-Type` says (`curl -d` says form). No body is an empty object."""
    environ = environ or request.environ
    if "meadhall.body" not in environ:
        environ["meadhall.body"] = _parse(raw_body(environ).removeprefix(b"\xef\xbb\xbf"))
    body: dict[str, Any] = environ["meadhall.body"]
    return body


def _parse(data: bytes) -> dict[str, Any]:
    if data.count(b"[") + data.count(b"{") > MAX_DEPTH:
        _check_depth(data)
    try:
        body = msgspec.json.decode(data) if data.strip() else {}
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Problem(400, "invalid_json", f"The body is not valid JSON in UTF-8: {error}.") from None
    if not isinstance(body, dict):
        raise Problem(422, "invalid_request", "The body must be a JSON object.")
    return body


def _check_depth(data: bytes) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > MAX_DEPTH:
            raise Problem(400, "nested_too_deep", f"The body is nested more than {MAX_DEPTH} levels deep.")


def json_reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(_encode(value), status, headers, content_type="application/json")


def load(schema: Schema, data: Mapping[str, Any]) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        raise invalid(error.messages, schema) from None
    return loaded


def invalid(errors: Any, schema: Schema | None = None) -> Problem:
    """From marshmallow's nested messages."""
    found = dict(list(_flattened(errors, ""))[:MOST_ERRORS_NAMED])
    detail = " ".join(f"{field}: {message}" if field else message for field, message in found.items())
    if schema is not None and "Unknown field." in found.values():
        allowed = [field.data_key or name for name, field in schema.load_fields.items()]
        detail += f" Allowed: {', '.join(allowed) or 'none'}."
    return Problem(422, "invalid_request", detail, errors=found)


def _flattened(errors: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(errors, Mapping):
        for key, inner in errors.items():
            yield from _flattened(inner, path if key == "_schema" else f"{path}.{str(key)[:60]}".lstrip("."))
    else:
        yield path, " ".join(map(str, errors)) if isinstance(errors, list) else str(errors)


class _Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION = {**FlaskParser.DEFAULT_UNKNOWN_BY_LOCATION, "json": RAISE, "query": RAISE}

    def load_json(self, req: Request, schema: Schema) -> Any:
        return json_body()

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        arguments = req.args.copy()
        arguments.poplist("ticket")  # a credential, which `callers` reads
        return MultiDictProxy(arguments, schema)

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: Any) -> NoReturn:
        raise invalid(next(iter(error.messages_dict.values())), schema)  # keyed by the location


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    """Its `arguments` refuse unknown fields and parameters with a problem reply."""

    ARGUMENTS_PARSER = _Parser()

    if TYPE_CHECKING:  # flask-smorest has no types of its own

        def route(self, rule: str, **options: Any) -> Callable[[View], View]: ...
        def doc(self, **document: Any) -> Callable[[View], View]: ...
        def arguments(self, schema: Any, **options: Any) -> Callable[[View], View]: ...
        def response(self, status: int, schema: Any = None, **options: Any) -> Callable[[View], View]: ...
        def alt_response(self, status: int, response: Any = None, **options: Any) -> Callable[[View], View]: ...


class FastJson(JSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return _encode(obj).decode()

    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        return msgspec.json.decode(s)
