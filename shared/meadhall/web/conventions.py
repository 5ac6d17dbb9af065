"""What happens before and after every request. It works on the WSGI environment, so that shortcuts share it."""

import random
import re
import time
from collections.abc import Callable
from functools import cache
from typing import TypeAlias
from wsgiref.types import WSGIEnvironment

import structlog
from flask import Flask, request
from prometheus_client import Histogram

from meadhall.logs import request_id
from meadhall.moments import now_ms, rfc3339

Gate: TypeAlias = Callable[[WSGIEnvironment], None]
"""Sees each request before its route does, and may refuse it by raising."""

REQUEST_SECONDS = Histogram(
    "meadhall_request_seconds",
    "Time to answer a request; a long poll counts its wait",
    ["route", "method", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
_PLAIN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
log = structlog.get_logger()


def gates_of(app: Flask) -> list[Gate]:
    gates: list[Gate] = app.extensions.setdefault("meadhall.gates", [])
    return gates


def add_gate(app: Flask, gate: Gate) -> None:
    """A `before_request` hook that shortcuts run too."""
    gates_of(app).append(gate)
    app.before_request(lambda: gate(request.environ))


def begin(environ: WSGIEnvironment) -> None:
    environ["meadhall.began"] = time.perf_counter()
    given = environ.get("HTTP_X_REQUEST_ID")
    request_id.set(given if given and _PLAIN_ID.fullmatch(given) else random.randbytes(8).hex())


def finish(environ: WSGIEnvironment, route: str, status: int) -> list[tuple[str, str]]:
    """Counts and logs the request, and gives the headers that every reply has."""
    seconds, method = time.perf_counter() - environ["meadhall.began"], environ["REQUEST_METHOD"]
    _histogram(route, method if method in _METHODS else "", status).observe(seconds)
    # The path alone: a query may hold a ticket.
    log.debug("request", method=method, path=environ["PATH_INFO"], status=status, seconds=seconds)
    return [
        ("X-Request-Id", request_id.get()),
        ("X-Server-Time", rfc3339(now_ms())),
        ("X-Content-Type-Options", "nosniff"),
    ]


@cache
def _histogram(route: str, method: str, status: int) -> Histogram:
    return REQUEST_SECONDS.labels(route, method, status)
