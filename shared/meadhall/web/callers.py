"""Who is calling.

A bearer token is random, and only its hash is stored: neither the secret key nor a copy of Redis can make one, and
changing the key signs nobody out. The key signs tickets, and proves calls between services.
"""

import hashlib
import hmac
import re
import secrets
import time
from dataclasses import dataclass
from wsgiref.types import WSGIEnvironment

import jwt
from flask import request

from meadhall import internal
from meadhall.settings import Settings
from meadhall.streams import keys
from meadhall.streams.directory import Directory, Identity
from meadhall.web.problems import Problem
from meadhall.web.runtime import Runtime, current

TICKET_S = 60
_INTERNAL_PROOF = f"HTTP_{internal.HEADER.upper().replace('-', '_')}"
_TOKEN = re.compile(r"mh\.(p-[a-z2-7]{16})\.(k-[a-z2-7]{16})\.[\w-]{43}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Caller:
    player: str
    token_id: str

    def is_still_valid(self, directory: Directory) -> bool:
        identity = directory.get(self.player)
        return identity is not None and self.token_id in identity.tokens and not identity.banned


@dataclass(frozen=True)
class NewToken:
    id: str
    token: str
    hash: str
    """What `Identity.tokens` keeps."""


def new_player_id() -> str:
    return keys.new_id("p")


def new_token(player: str) -> NewToken:
    token_id = keys.new_id("k")
    token = f"mh.{player}.{token_id}.{secrets.token_urlsafe(32)}"
    return NewToken(token_id, token, _hash(token))


def new_ticket(caller: Caller) -> str:
    """Stands in for the token in the URL of an event stream, where a browser can send no header."""
    claims = {"sub": caller.player, "jti": caller.token_id, "exp": int(time.time()) + TICKET_S}
    return jwt.encode(claims, internal.derived_key(current(Runtime).settings.secret_keys[0], "ticket"), "HS256")


def optional_caller(*, allow_ticket: bool = False) -> Caller | None:
    """None for a spectator. A token that is sent and wrong is refused, never taken for none."""
    if request.environ.get("HTTP_AUTHORIZATION"):
        return bearer_of(request.environ, current(Runtime).directory)
    if allow_ticket and (ticket := request.args.get("ticket")):
        return _from_ticket(ticket)
    return None


def required_caller(*, allow_ticket: bool = False) -> Caller:
    caller = optional_caller(allow_ticket=allow_ticket)
    if caller is None:
        raise _token_required()
    return caller


def bearer_of(environ: WSGIEnvironment, directory: Directory) -> Caller:
    """`required_caller`, outside Flask's context."""
    if "meadhall.caller" not in environ:
        if not (header := environ.get("HTTP_AUTHORIZATION")):
            raise _token_required()
        environ["meadhall.caller"] = _from_header(header, directory)
    caller: Caller = environ["meadhall.caller"]
    return caller


def player_if_known() -> str | None:
    """For registering and signing in, which a stale token must not stand in the way of."""
    try:
        caller = optional_caller()
    except Problem:
        return None
    return caller.player if caller else None


def is_internal_call() -> bool:
    return proves_internal(request.environ, current(Runtime).settings)


def proves_internal(environ: WSGIEnvironment, settings: Settings) -> bool:
    proof = environ.get(_INTERNAL_PROOF, "").encode(errors="replace")
    return bool(proof) and any(
        hmac.compare_digest(proof, internal.derived_key(key, "internal").encode()) for key in settings.secret_keys
    )


def _from_header(header: str, directory: Directory) -> Caller:
    scheme, _, token = header.strip().partition(" ")
    token = token.strip()
    if scheme.lower() == "bearer" and (parts := _TOKEN.fullmatch(token)):
        caller = Caller(parts[1], parts[2])
        identity = _holder_of(caller, directory)
        if identity is not None and hmac.compare_digest(identity.tokens[caller.token_id], _hash(token)):
            return _unless_banned(caller, identity)
    raise _unauthorised("invalid_token", "The bearer token is not one of this server's, or has been revoked.")


def _from_ticket(ticket: str) -> Caller:
    for key in current(Runtime).settings.secret_keys:
        try:
            claims = jwt.decode(ticket, internal.derived_key(key, "ticket"), ["HS256"], options={"require": ["exp"]})
        except jwt.InvalidTokenError:
            continue
        caller = Caller(claims["sub"], claims["jti"])
        if (identity := _holder_of(caller, current(Runtime).directory)) is not None:
            return _unless_banned(caller, identity)
    raise _unauthorised("invalid_ticket", "The ticket is wrong or has expired. POST /v1/stream-tickets gives another.")


def _holder_of(caller: Caller, directory: Directory) -> Identity | None:
    identity = directory.get(caller.player)
    if identity is not None and caller.token_id not in identity.tokens:
        identity = directory.fetch(caller.player)  # the token may be newer than the cache
    return identity if identity is not None and caller.token_id in identity.tokens else None


def _unless_banned(caller: Caller, identity: Identity) -> Caller:
    if identity.banned:
        raise Problem(403, "banned", "This player has been banned by the operator.")
    return caller


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _token_required() -> Problem:
    return _unauthorised("token_required", "Send `Authorization: Bearer <token>`. POST /v1/players gives a token.")


def _unauthorised(code: str, detail: str) -> Problem:
    return Problem(401, code, detail, {"WWW-Authenticate": "Bearer"})
