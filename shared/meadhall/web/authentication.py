"""Who is calling: a player by their token or ticket, or another service by the secret key."""

import hmac
from wsgiref.types import WSGIEnvironment

from flask import request

from meadhall import internal
from meadhall.errors import Forbidden, Problem, Unauthenticated
from meadhall.players import tokens
from meadhall.players.tokens import Caller
from meadhall.runtime import Runtime
from meadhall.settings import Settings
from meadhall.text.phrases import say
from meadhall.web.services import current

_INTERNAL_PROOF = f"HTTP_{internal.HEADER.upper().replace('-', '_')}"
_CALLER = "meadhall.caller"

TICKET_PARAMETER = {
    "in": "query",
    "name": "ticket",
    "schema": {"type": "string"},
    "description": "In place of the token.",
}
"""For the `parameters` of a route that allows a ticket."""


def optional_caller(*, allow_ticket: bool = False) -> Caller | None:
    """None for a spectator. A token that is sent and wrong is refused, never taken for none."""
    environ, runtime = request.environ, current(Runtime)
    if header := environ.get("HTTP_AUTHORIZATION"):
        caller = tokens.caller_with_token(_bearer_in(header), runtime.directory)
    elif allow_ticket and (ticket := request.args.get("ticket")):
        caller = tokens.caller_with_ticket(ticket, runtime.directory, runtime.settings)
    else:
        return None
    environ[_CALLER] = caller
    return caller


def bearer_secret() -> str:
    """What the request has after `Authorization: Bearer`, unchecked. Empty for nothing."""
    return _bearer_in(request.environ.get("HTTP_AUTHORIZATION", ""))


def _bearer_in(header: str) -> str:
    scheme, _, secret = header.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def required_caller(*, allow_ticket: bool = False) -> Caller:
    return _required(optional_caller(allow_ticket=allow_ticket))


def require_may_act(caller: Caller | None) -> Caller:
    """Of whoever opened a socket."""
    if caller is not None and caller.is_read_only:
        raise Forbidden("read_only", say("This socket was opened with a read-only ticket."))
    return _required(caller)


def _required(caller: Caller | None) -> Caller:
    if caller is None:
        raise Unauthenticated(
            "token_required", say("Send `Authorization: Bearer <token>`. POST /v1/players gives a token.")
        )
    return caller


def accepted_caller() -> Caller | None:
    """Whoever the route has let in."""
    caller: Caller | None = request.environ.get(_CALLER)
    return caller


def player_if_known() -> str | None:
    """For registering and signing in, which a stale token must not stand in the way of."""
    try:
        caller = optional_caller()
    except Problem:
        return None
    return caller.player if caller else None


def new_ticket(caller: Caller) -> str:
    """Stands in for the token in the URL of an event stream or a socket, where a browser can send no header."""
    return tokens.ticket_for(caller, current(Runtime).settings)


def is_internal_call() -> bool:
    return proves_internal(request.environ, current(Runtime).settings)


def proves_internal(environ: WSGIEnvironment, settings: Settings) -> bool:
    proof = environ.get(_INTERNAL_PROOF, "").encode(errors="replace")
    return bool(proof) and any(
        hmac.compare_digest(proof, internal.derived_key(key, "internal").encode()) for key in settings.secret_keys
    )
