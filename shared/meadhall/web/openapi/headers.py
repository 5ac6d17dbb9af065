"""The headers of replies."""

from collections.abc import Iterable
from typing import Any

ON_EVERY_REPLY = ("X-Request-Id", "X-Server-Time")


def _header(description: str, kind: str = "string", **more: str) -> dict[str, Any]:
    return {"description": description, "schema": {"type": kind, **more}}


HEADERS = {
    "Content-Language": _header(
        "The language of the words for people in the reply. Fields that hold none never change."
    ),
    "ETag": _header("Send it as `If-None-Match`, to get 304 while nothing has changed."),
    "Location": _header("The path of what was made."),
    "Retry-After": _header("The seconds to wait before asking again.", "integer"),
    "X-Next-Cursor": _header("With a file: the `cursor` that gives only what is archived after it."),
    "X-Request-Id": _header("Names the request in the server's log. It is the request's own, if that had one."),
    "X-Server-Time": _header("The server's clock, by which all deadlines run.", format="date-time"),
}


def header_references(names: Iterable[str]) -> dict[str, Any]:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in (*names, *ON_EVERY_REPLY)}


IF_NONE_MATCH = {
    "in": "header",
    "name": "If-None-Match",
    "description": "The `ETag` of the reply that you have.",
    "schema": {"type": "string"},
}
