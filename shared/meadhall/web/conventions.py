"""What every request gets: an id, a measure of its time, and the headers that all replies share."""

import ipaddress
import random
import re
import time
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import structlog
from prometheus_client import Histogram

from meadhall.logs import request_id
from meadhall.moments import now_ms, rfc3339
from meadhall.players.tokens import caller_address
from meadhall.web.language import asked_for, request_language

REQUEST_SECONDS = Histogram(
    "meadhall_request_seconds",
    "Time to answer a request; a long poll counts its wait",
    ["route", "method", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
_PLAIN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_VARY = ("Vary", "Accept-Language")
log = structlog.get_logger()


def around(app: WSGIApplication, languages: tuple[str, ...] = ()) -> WSGIApplication:
    """As WSGI middleware, which costs much less than Flask's hooks and header objects."""

    def with_conventions(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start_reply(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            rule = environ["werkzeug.request"].url_rule
            shared = finish(environ, rule.rule if rule else "", int(status[:3]))
            return start_response(status, headers + shared, exc_info)

        begin(environ)
        request_language.set(asked_for(environ, languages))
        return app(environ, start_reply)

    return with_conventions


def begin(environ: WSGIEnvironment) -> None:
    environ["meadhall.began"] = time.perf_counter()
    given = environ.get("HTTP_X_REQUEST_ID")
    request_id.set(given if given and _PLAIN_ID.fullmatch(given) else random.randbytes(8).hex())
    caller_address.set(_network_of(environ.get("REMOTE_ADDR", "")))


def finish(environ: WSGIEnvironment, route: str, status: int) -> list[tuple[str, str]]:
    """Counts and logs the request, and gives the headers that every reply has."""
    seconds, method = time.perf_counter() - environ["meadhall.began"], environ["REQUEST_METHOD"]
    _histogram(route, method if method in _METHODS else "", status).observe(seconds)
    # The path alone: a query may hold a ticket.
    log.debug("request", method=method, path=(path := environ["PATH_INFO"]), status=status, seconds=seconds)
    return [
        ("X-Request-Id", request_id.get()),
        ("X-Server-Time", rfc3339(now_ms())),
        ("X-Content-Type-Options", "nosniff"),
        *(
            (("Content-Language", request_language.get()), _VARY)
            if path.startswith("/v1/") or path.endswith("/texts.json") or status >= 400
            else ()
        ),
    ]


def count_frame(route: str, status: int, seconds: float) -> None:
    """A socket's move or refusal counts as a request, so that the same charts and alerts cover it."""
    _histogram(route, "FRAME", status).observe(seconds)


@cache
def _histogram(route: str, method: str, status: int) -> Histogram:
    return REQUEST_SECONDS.labels(route, method, status)


@lru_cache(maxsize=4096)
def _network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
