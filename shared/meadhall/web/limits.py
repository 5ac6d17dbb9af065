"""Limits on one caller's requests and open event streams and sockets. `docs/matchmaking.md` lists them."""

import time
from collections.abc import Callable
from functools import partial

from flask import Flask, request

from meadhall.errors import LimitReached
from meadhall.players.tokens import Caller, caller_address, hash_of
from meadhall.runtime import Runtime
from meadhall.settings import FromEnvironment, Most
from meadhall.text.phrases import Phrase, say
from meadhall.web.authentication import proves_internal
from meadhall.web.rate_counters import SHARE_EVERY_S, RateCounters
from meadhall.web.services import current

_UNLIMITED_PATHS = frozenset({"/healthz", "/readyz", "/metrics"})
_TOKEN_DIGITS = 24
_PLAYERS_STREAMS = say("One player may have {most} event streams and sockets open. Close one first.")
_ADDRESS_STREAMS = say("One address without a token may have {most} event streams and sockets open. Close one first.")


class RequestLimits(FromEnvironment, frozen=True, kw_only=True):
    rate_limits: bool = True
    limit_token_requests: Most = 20_000
    limit_address_requests: Most = 60_000
    limit_streams: Most = 100
    limit_address_streams: Most = 2000


def install_limits(app: Flask, runtime: Runtime) -> None:
    """Counts requests for each token and address."""
    limits = app.extensions[RequestLimits.__qualname__] = RequestLimits.load()
    if not limits.rate_limits:
        return
    counters = app.extensions[RateCounters.__qualname__] = RateCounters(runtime.store)
    runtime.background.repeat("share limits", counters.share, SHARE_EVERY_S)

    @app.before_request
    def count_request() -> None:
        environ = request.environ
        if environ["PATH_INFO"] in _UNLIMITED_PATHS or proves_internal(environ, runtime.settings):
            return
        # A browser shows its page the 429 only if the preflight before it succeeded.
        if environ["REQUEST_METHOD"] == "OPTIONS":
            return
        # By the whole token, not by the ids in it: knowing those must not use up somebody's allowance.
        token = environ.get("HTTP_AUTHORIZATION", "").strip().rpartition(" ")[2]
        _count(counters, limits, caller_address.get(), token and hash_of(token))


def request_counter(caller: Caller | None) -> Callable[[], None]:
    """Counts one more request of this caller and address at each call: for the frames of a socket."""
    limits = current(RequestLimits)
    if not limits.rate_limits:
        return lambda: None
    identity = caller and current(Runtime).directory.get(caller.player)
    token_hash = identity.tokens.get(caller.token_id, "") if caller and identity else ""
    return partial(_count, current(RateCounters), limits, caller_address.get(), token_hash)


def _count(counters: RateCounters, limits: RequestLimits, address: str, token_hash: str) -> None:
    if not counters.count_request(address, limits.limit_address_requests):
        raise _too_many(say("One address may make {most} requests a minute.", most=limits.limit_address_requests))
    if token_hash and not counters.count_request(token_hash[:_TOKEN_DIGITS], limits.limit_token_requests):
        raise _too_many(say("One token may make {most} requests a minute.", most=limits.limit_token_requests))


def _too_many(detail: Phrase) -> LimitReached:
    return LimitReached("requests", detail, 60 - int(time.time() % 60))


def take_stream_slot(caller: Caller | None) -> Callable[[], None]:
    """Counts an open event stream or socket against its caller. Call the result when it closes."""
    limits = current(RequestLimits)
    if not limits.rate_limits:
        return lambda: None
    counters = current(RateCounters)
    subject = caller.player if caller else caller_address.get()
    most = limits.limit_streams if caller else limits.limit_address_streams
    if not counters.open_stream(subject, most):
        raise LimitReached("streams", (_PLAYERS_STREAMS if caller else _ADDRESS_STREAMS).filled(most=most), 15)
    return lambda: counters.close_stream(subject)
