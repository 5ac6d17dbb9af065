"""The keys to `/v1/admin`. Only a hash is stored, and it is read at each request, so revoking works at once."""

import hmac
import re
import secrets
from collections.abc import Iterable
from enum import StrEnum

import msgspec
from msgspec import Struct

from meadhall import formats
from meadhall.errors import NotFound, NotNow, Unauthenticated
from meadhall.players.tokens import hash_of
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.moderation import audit, moderation_keys
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

MOST_KEYS = 200
_SECRET = re.compile(r"mha\.(a-[a-z2-7]{16})\.[\w-]{43}", re.ASCII)


class Scope(StrEnum):
    """What a key may do. A new one goes here, in the `scope` of its routes, and in the manual."""

    READ = "read"
    REPORTS = "reports"
    MUTE = "mute"
    RENAME = "rename"
    BAN = "ban"
    ANNUL = "annul"
    AUDIT = "audit"
    STATUS = "status"
    SEAT = "seat"
    TOURNAMENTS = "tournaments"


class AdminKey(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    scopes: list[str]
    """Not of `Scope`: a later release may have more."""
    created_at: int
    hash: str
    format: int = formats.format_field()


def create(lobby: Lobby, label: str, scopes: Iterable[Scope], by: Warrant) -> tuple[AdminKey, str]:
    """With the secret, which cannot be had again."""
    key_id, granted = keys.new_id("a"), sorted(set(map(str, scopes)))
    secret = f"mha.{key_id}.{secrets.token_urlsafe(32)}"

    def work(tx: Transaction) -> AdminKey:
        if int(tx.ask("HLEN", moderation_keys.ADMIN_KEYS)) >= MOST_KEYS:
            raise NotNow("too_many_keys", f"There may be {MOST_KEYS} keys. Revoke one first.")
        key = AdminKey(id=key_id, label=label, scopes=granted, created_at=tx.now, hash=hash_of(secret))
        tx.write("HSET", moderation_keys.ADMIN_KEYS, key_id, msgspec.json.encode(key).decode())
        audit.record(tx, by, "create_key", details={"key": key_id, "scopes": granted})
        return key

    return lobby.transact(work), secret


def revoke(lobby: Lobby, key_id: str, by: Warrant) -> None:
    def work(tx: Transaction) -> None:
        if not tx.ask("HGET", moderation_keys.ADMIN_KEYS, key_id):
            raise NotFound("key_not_found", "There is no such key. `meadhall admin keys list` shows their ids.")
        tx.write("HDEL", moderation_keys.ADMIN_KEYS, key_id)
        audit.record(tx, by, "revoke_key", details={"key": key_id})

    lobby.transact(work)


def listed(lobby: Lobby) -> list[AdminKey]:
    """Oldest first."""
    found = [formats.read(stored, AdminKey) for stored in lobby.store.redis.hvals(moderation_keys.ADMIN_KEYS)]
    return sorted(found, key=lambda key: key.created_at)


def key_with(lobby: Lobby, secret: str) -> AdminKey:
    if (parts := _SECRET.fullmatch(secret)) and (
        stored := lobby.store.redis.hget(moderation_keys.ADMIN_KEYS, parts[1])
    ):
        key = formats.read(stored, AdminKey)
        if hmac.compare_digest(key.hash, hash_of(secret)):
            return key
    raise Unauthenticated("invalid_key", say("This is no admin key of this server, or it has been revoked."))
