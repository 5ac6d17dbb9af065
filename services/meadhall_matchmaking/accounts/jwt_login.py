"""Exchanges a JWT of the operator's own login for a player: one for each issuer and subject."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import jwt
import requests

from meadhall.errors import Forbidden, Unauthenticated
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Unavailable
from meadhall.text.phrases import Phrase, say
from meadhall_matchmaking import issuers, quotas
from meadhall_matchmaking.accounts import identities, login_names
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.settings import JwtSettings
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

LEEWAY_S = 10
KEYS_KEPT_S = 300
KEYS_REFETCHED_AFTER_S = 5
LONGEST_SUBJECT = 255
_SHARED_SECRET = ["HS256", "HS384", "HS512"]
_PUBLIC_KEY = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]

_key_sets: dict[str, tuple[float, jwt.PyJWKSet]] = {}


def check(lobby: Lobby, token: str) -> Callable[[Transaction], str]:
    """Gives a step that names the player, and registers them the first time."""
    if not lobby.logins.jwt_issuers:
        raise Forbidden("jwt_exchange_off", say("This server has no login of its own to take a JWT from."))
    forgive = quotas.count_sign_in(lobby, None)
    claims = claims_of(lobby.logins, token)
    forgive()
    issuer, subject, name_claim = claims["iss"], claims["sub"], lobby.logins.jwt_name_claim

    def player_in(tx: Transaction) -> str:
        if (identity := _registered(tx, issuer, subject)) is not None:
            login_names.hide_claimed(tx, identity, claims, name_claim)
            return identity.id
        player = identities.register(tx, login_names.name_in(claims, name_claim))
        tx.put(lobby_keys.account(player), Account(issuer=issuer, subject=subject))
        tx.put(lobby_keys.subject(issuer, subject), player)
        return player

    return player_in


def _registered(tx: Transaction, issuer: str, subject: str) -> Identity | None:
    """An earlier release may have made a player for each spelling. The first stands, unless the other is banned."""
    players = [tx.get(lobby_keys.subject(spelling, subject), str) for spelling in issuers.spellings_of(issuer)]
    found = [identity for player in players if player and (identity := tx.get(keys.identity(player), Identity))]
    return min(found, key=lambda identity: (not identity.banned, identity.created_at), default=None)


def claims_of(settings: JwtSettings, token: str) -> dict[str, Any]:
    try:
        claims: dict[str, Any] = jwt.decode(
            token,
            _key_for(settings, token),
            _SHARED_SECRET if settings.jwt_secret else _PUBLIC_KEY,
            options={"require": ["exp", "iss", "sub"]},
            audience=settings.audiences() or None,
            issuer=settings.issuers(),
            leeway=LEEWAY_S,
        )
        if not 0 < len(claims["sub"].encode()) <= LONGEST_SUBJECT:
            raise jwt.InvalidTokenError(f"The subject must have 1 to {LONGEST_SUBJECT} bytes")
    # A header that names the algorithm of another kind of key gives a TypeError or a ValueError.
    except (jwt.PyJWTError, TypeError, ValueError, RecursionError) as error:
        raise Unauthenticated("invalid_jwt", _why_refused(error)) from None
    return claims


def _why_refused(error: Exception) -> Phrase:
    """The library's own words are for whoever sets the login up. A player meets only an expired JWT."""
    if isinstance(error, jwt.ExpiredSignatureError):
        return say("The JWT is refused: Signature has expired.")
    if not isinstance(error, jwt.InvalidTokenError):
        return say("The JWT is refused: It does not fit the server's key.")
    # Translators: {cause} comes from a library, and is always English.
    return say("The JWT is refused: {cause}.", cause=str(error)[:200])


def _key_for(settings: JwtSettings, token: str) -> Any:
    if not settings.jwt_jwks_url:
        return settings.jwt_secret or Path(settings.jwt_public_key_file).read_bytes()
    # The issuer, though not yet proved, picks the key set: no login's keys vouch for another.
    url = settings.key_set_urls().get(str(jwt.decode(token, options={"verify_signature": False}).get("iss")))
    if url is None:
        raise jwt.InvalidIssuerError("Invalid issuer")
    key_id = jwt.get_unverified_header(token).get("kid")
    # An unknown id may be that of a new key, but anybody can send one: the login is asked again only now and then.
    for most_age_s in (KEYS_KEPT_S, KEYS_REFETCHED_AFTER_S):
        for key in _key_set(url, most_age_s).keys:
            if key.key_id == key_id and key.public_key_use in (None, "sig"):
                return key.key
    raise jwt.InvalidTokenError("Its kid names no key of the login")


def _key_set(url: str, most_age_s: float) -> jwt.PyJWKSet:
    if url not in _key_sets or time.monotonic() - _key_sets[url][0] > most_age_s:
        try:
            reply = requests.get(url, timeout=3)
            reply.raise_for_status()
            _key_sets[url] = time.monotonic(), jwt.PyJWKSet.from_dict(reply.json())
        except (requests.RequestException, jwt.PyJWTError, AttributeError, TypeError, ValueError) as error:
            parts = urlsplit(url)
            place = parts.netloc.rpartition("@")[2] + parts.path
            raise Unavailable(f"the key set of MEADHALL_JWT_JWKS_URL at {place} {_fault_of(error)}") from error
    return _key_sets[url][1]


def _fault_of(error: Exception) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"answers {error.response.status_code}"
    if isinstance(error, requests.JSONDecodeError):
        return "is not JSON"
    if isinstance(error, requests.RequestException):
        return f"cannot be fetched ({type(error).__name__})"
    return "holds no usable key"
