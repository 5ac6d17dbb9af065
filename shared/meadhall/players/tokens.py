"""Bearer tokens, and the short-lived tickets that stand in for them in a URL.

A bearer token is random, and only its hash is stored: neither the secret key nor a copy of Redis can make one, and
changing the key signs nobody out. The key signs tickets.
"""

import hashlib
import hmac
import math
import re
import secrets
import time
from contextvars import ContextVar
from dataclasses import dataclass

import jwt

from meadhall.errors import Forbidden, Problem, Unauthenticated
from meadhall.internal import derived_key
from meadhall.moments import rfc3339
from meadhall.players.directory import Directory, Identity
from meadhall.settings import Settings
from meadhall.streams import keys
from meadhall.text.phrases import say

TICKET_S = 60
caller_address: ContextVar[str] = ContextVar("caller_address", default="")
"""Where the present request came from, for the limits that go by address."""

_TOKEN = re.compile(r"mh\.(p-[a-z2-7]{16})\.(k-[a-z2-7]{16})\.[\w-]{43}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Caller:
    player: str
    token_id: str
    is_read_only: bool = False

    def is_still_valid(self, directory: Directory) -> bool:
        return self.refusal(directory) is None

    def refusal(self, directory: Directory) -> Problem | None:
        """For one who was let in before. A ban is told apart, since a client throws a revoked token away."""
        identity = directory.get(self.player)
        if identity is None or self.token_id not in identity.tokens:
            return Unauthenticated("invalid_token", say("The bearer token has been revoked."))
        return _ban_of(identity) if identity.banned else None


@dataclass(frozen=True)
class NewToken:
    id: str
    token: str
    hash: str
    """What `Identity.tokens` keeps."""


def new_player_id() -> str:
    return keys.new_id(keys.IdKind.PLAYER)


def new_token(player: str) -> NewToken:
    token_id = keys.new_id(keys.IdKind.TOKEN)
    token = f"mh.{player}.{token_id}.{secrets.token_urlsafe(32)}"
    return NewToken(token_id, token, hash_of(token))


def ticket_for(caller: Caller, settings: Settings) -> str:
    claims = {"sub": caller.player, "jti": caller.token_id, "exp": int(time.time()) + TICKET_S}
    if caller.is_read_only:
        claims["read_only"] = True
    return jwt.encode(claims, derived_key(settings.secret_keys[0], "ticket"), "HS256")


def caller_with_token(token: str, directory: Directory) -> Caller:
    if parts := _TOKEN.fullmatch(token):
        caller = Caller(parts[1], parts[2])
        identity = _holder_of(caller, directory)
        if identity is not None and hmac.compare_digest(identity.tokens[caller.token_id], hash_of(token)):
            return _unless_banned(caller, identity)
    raise Unauthenticated("invalid_token", say("The bearer token is not one of this server's, or has been revoked."))


def caller_with_ticket(ticket: str, directory: Directory, settings: Settings) -> Caller:
    for key in settings.secret_keys:
        try:
            claims = jwt.decode(ticket, derived_key(key, "ticket"), ["HS256"], options={"require": ["exp"]})
        except jwt.InvalidTokenError:
            continue
        caller = Caller(claims["sub"], claims["jti"], claims.get("read_only", False))
        if (identity := _holder_of(caller, directory)) is not None:
            return _unless_banned(caller, identity)
    raise Unauthenticated(
        "invalid_ticket", say("The ticket is wrong or has expired. POST /v1/stream-tickets gives another.")
    )


def _holder_of(caller: Caller, directory: Directory) -> Identity | None:
    identity = directory.get(caller.player)
    if identity is not None and caller.token_id not in identity.tokens:
        identity = directory.fetch(caller.player)  # the token may be newer than the cache
    return identity if identity is not None and caller.token_id in identity.tokens else None


def _unless_banned(caller: Caller, identity: Identity) -> Caller:
    require_not_banned(identity)
    return caller


def require_not_banned(identity: Identity) -> None:
    if identity.banned:
        raise _ban_of(identity)


def _ban_of(identity: Identity) -> Forbidden:
    if identity.banned_until is None:
        return Forbidden("banned", say("A moderator has banned you."))
    next_minute = time.strftime("%Y-%m-%d %H:%M", time.gmtime(math.ceil(identity.banned_until / 60_000) * 60))
    detail = say("A moderator has banned you until {time} UTC.", time=next_minute)
    return Forbidden("banned", detail, until=rfc3339(identity.banned_until))


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
