"""Reads what callers send, within stated limits of size, depth and time."""

import io
import re
from typing import Any, Literal
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import request
from gunicorn.http.errors import ParseException
from werkzeug.wsgi import get_content_length

from meadhall.errors import Invalid, Problem
from meadhall.text.phrases import say

MAX_BODY_BYTES = 64 * 1024
MAX_DEPTH = 32

# An unclosed string runs to the end, which keeps the scan linear.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_NOT_JSON = {
    # Translators: {cause} comes from a library, and is always English.
    "body": say("The body is not valid JSON in UTF-8: {cause}."),
    "frame": say("The frame is not valid JSON in UTF-8: {cause}."),
}
_NO_OBJECT = {"body": say("The body must be a JSON object."), "frame": say("The frame must be a JSON object.")}
_TOO_DEEP = {
    "body": say("The body is nested more than {most} levels deep."),
    "frame": say("The frame is nested more than {most} levels deep."),
}


def raw_body(environ: WSGIEnvironment | None = None, most_bytes: int = MAX_BODY_BYTES) -> bytes:
    """The whole body, read once. One that is cut short, too long or too slow is refused."""
    environ = environ or request.environ
    if "meadhall.raw_body" not in environ:
        data = environ["meadhall.raw_body"] = _receive(environ, most_bytes)
        environ["wsgi.input"] = io.BytesIO(data)  # for whoever asks Flask for it
    body: bytes = environ["meadhall.raw_body"]
    return body


def _receive(environ: WSGIEnvironment, most_bytes: int) -> bytes:
    declared = get_content_length(environ)
    if not declared and "HTTP_TRANSFER_ENCODING" not in environ:
        return b""
    try:
        # Reading one byte more finds an overlong chunked body too.
        data: bytes = b"" if (declared or 0) > most_bytes else environ["wsgi.input"].read(declared or most_bytes + 1)
    except TimeoutError:  # the server's limit
        raise Problem(408, "body_too_slow", say("The body took too long to arrive.")) from None
    except (OSError, ParseException):
        raise _broken() from None
    if (declared or len(data)) > most_bytes:
        raise Problem(413, "body_too_large", say("The body is over the limit of {size} KiB.", size=most_bytes // 1024))
    if len(data) < (declared or 0):
        raise _broken()
    return data


def _broken() -> Problem:
    return Problem(400, "broken_body", say("The body was cut short, or its chunks are malformed."))


def json_body(environ: WSGIEnvironment | None = None) -> dict[str, Any]:
    """The body as an object, whatever `Content-Type` says (`curl -d` says form). No body is an empty object."""
    environ = environ or request.environ
    if "meadhall.body" not in environ:
        environ["meadhall.body"] = json_object(raw_body(environ).removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    body: dict[str, Any] = environ["meadhall.body"]
    return body


def json_object(data: bytes, what: Literal["body", "frame"] = "body") -> dict[str, Any]:
    if data.count(b"[") + data.count(b"{") > MAX_DEPTH:
        _check_depth(data, what)
    try:
        body = msgspec.json.decode(data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Problem(400, "invalid_json", _NOT_JSON[what].filled(cause=str(error))) from None
    if not isinstance(body, dict):
        raise Invalid("invalid_request", _NO_OBJECT[what])
    return body


def _check_depth(data: bytes, what: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > MAX_DEPTH:
            raise Problem(400, "nested_too_deep", _TOO_DEEP[what].filled(most=MAX_DEPTH))
