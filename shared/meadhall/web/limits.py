"""Limits on what one caller may ask of the server. `docs/matchmaking.md` lists them."""

import hashlib
import ipaddress
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated
from wsgiref.types import WSGIEnvironment

from flask import Flask, request
from msgspec import Meta
from prometheus_client import Counter

from meadhall.settings import FromEnvironment
from meadhall.streams.script import Script
from meadhall.web.callers import Caller, proves_internal
from meadhall.web.conventions import add_gate
from meadhall.web.problems import Problem
from meadhall.web.runtime import Runtime, current
from meadhall.web.tallies import SHARE_EVERY_S, Tallies

Most = Annotated[int, Meta(ge=1)]
SIGN_IN_WINDOW_S = 300
REGISTRATION_WINDOW_S = REVIEW_WINDOW_S = 3600
_SHARED_ADDRESS_FACTOR = 10
_UNLIMITED_PATHS = frozenset({"/healthz", "/readyz", "/metrics"})

REFUSED = Counter("meadhall_limited_requests", "Requests refused with 429", ["limit"])

_COUNT = Script(
    """
for index, key in ipairs(KEYS) do
  if tonumber(redis.call('GET', key) or 0) >= tonumber(ARGV[index + 1]) then
    return math.max(1, redis.call('TTL', key))
  end
end
for _, key in ipairs(KEYS) do
  if redis.call('INCR', key) == 1 then redis.call('EXPIRE', key, ARGV[1]) end
end
return 0
"""
)
_UNCOUNT = Script("for _, key in ipairs(KEYS) do if redis.call('DECR', key) <= 0 then redis.call('DEL', key) end end")


class Limits(FromEnvironment, frozen=True, kw_only=True):
    rate_limits: bool = True
    limit_token_requests: Most = 20_000
    limit_address_requests: Most = 60_000
    limit_registrations: Most = 2000
    limit_sign_ins: Most = 10
    limit_streams: Most = 100
    limit_address_streams: Most = 2000
    limit_open_tables: Most = 50
    limit_tickets: Most = 20
    limit_bot_matches: Most = 100
    limit_reviews: Most = 60


def too_many(limit: str, detail: str, retry_after_s: int) -> Problem:
    REFUSED.labels(limit).inc()
    return Problem(429, f"too_many_{limit}", detail, {"Retry-After": str(retry_after_s)})


def install_limits(app: Flask, runtime: Runtime) -> None:
    """Counts requests for each token and address."""
    limits = app.extensions[Limits.__qualname__] = Limits.load()
    if not limits.rate_limits:
        return
    tallies = app.extensions[Tallies.__qualname__] = Tallies(runtime.store)
    runtime.background.repeat("share limits", tallies.share, SHARE_EVERY_S)

    def count(subject: str, most: int, whose: str) -> None:
        if not tallies.count_request(subject, most):
            raise too_many("requests", f"One {whose} may make {most} requests a minute.", 60 - int(time.time() % 60))

    def count_request(environ: WSGIEnvironment) -> None:
        if environ["PATH_INFO"] in _UNLIMITED_PATHS or proves_internal(environ, runtime.settings):
            return
        # A browser shows its page the 429 only if the preflight before it succeeded.
        if environ["REQUEST_METHOD"] == "OPTIONS":
            return
        count(_network_of(environ.get("REMOTE_ADDR", "")), limits.limit_address_requests, "address")
        if header := environ.get("HTTP_AUTHORIZATION"):
            # By the whole token, not by the ids in it: knowing those must not use up somebody's allowance.
            count(_digest(header.strip().rpartition(" ")[2]), limits.limit_token_requests, "token")

    add_gate(app, count_request)


def take_stream_slot(caller: Caller | None) -> Callable[[], None]:
    """Counts an open event stream against its caller. Call the result when it closes."""
    limits = current(Limits)
    if not limits.rate_limits:
        return lambda: None
    tallies, whose = current(Tallies), "player" if caller else "address without a token"
    subject, most = (caller.player, limits.limit_streams) if caller else (_address(), limits.limit_address_streams)
    if not tallies.open_stream(subject, most):
        raise too_many("streams", f"One {whose} may have {most} event streams open. Close one first.", 15)
    return lambda: tallies.close_stream(subject)


def count_registration() -> None:
    most = current(Limits).limit_registrations
    if wait_s := _count({f"registrations {_address()}": most}, REGISTRATION_WINDOW_S):
        raise too_many("registrations", f"One address may register {most} players an hour.", wait_s)


def count_review(caller: Caller) -> None:
    most = current(Limits).limit_reviews
    if wait_s := _count({f"reviews {caller.player}": most}, REVIEW_WINDOW_S):
        raise too_many("reviews", f"One player may ask for {most} new reviews an hour.", wait_s)


def count_sign_in(login: str | None) -> Callable[[], None]:
    """Counts an attempt before it is judged, so that parallel guesses count too. Call the result if it was right.

    The tight limit is for one login from one address: a stranger's guesses do not lock its owner out.
    """
    most, address = current(Limits).limit_sign_ins, _address()
    allowed = {f"sign-ins from {address}": most * _SHARED_ADDRESS_FACTOR}
    if login is not None:
        allowed |= {f"sign-ins as {login}": most * _SHARED_ADDRESS_FACTOR, f"sign-ins at {address} as {login}": most}
    if wait_s := _count(allowed, SIGN_IN_WINDOW_S):
        raise too_many("sign_ins", f"Too many failed attempts to sign in. Try again in {wait_s} seconds.", wait_s)

    def forgive() -> None:
        if current(Limits).rate_limits:
            _UNCOUNT(current(Runtime).store, [_key(subject) for subject in allowed])

    return forgive


def _count(allowed: dict[str, int], window_s: int) -> int:
    """Exact, for rare requests. Gives the seconds to wait, or 0 if every subject had room."""
    if not current(Limits).rate_limits:
        return 0
    return int(_COUNT(current(Runtime).store, [_key(subject) for subject in allowed], [window_s, *allowed.values()]))


def _key(subject: str) -> str:
    return f"{{limits}}:count:{_digest(subject)}"


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


def _address() -> str:
    return _network_of(request.remote_addr or "")


@lru_cache(maxsize=4096)
def _network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
