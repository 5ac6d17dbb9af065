"""The secrets of the links in e-mail. A worker makes one as it sends the mail, so Redis only ever holds its hash."""

import hashlib
import hmac
import secrets
from typing import Literal

import msgspec
from msgspec import Struct

from meadhall.formats import format_field
from meadhall.notices.settings import NoticeSettings
from meadhall.streams.keys import LOBBY
from meadhall.streams.store import Store

Purpose = Literal["verify", "reset"]


class Link(Struct, frozen=True):
    player: str
    purpose: Purpose
    stamp: str
    """A digest of what using the link changes. The link is void once that has changed."""
    lasts_s: int
    format: int = format_field()


def issue(store: Store, link: Link) -> str:
    secret, generation = secrets.token_urlsafe(32), store.master.generation
    store.redis.set(key_of(secret), msgspec.json.encode(link), ex=link.lasts_s)
    store.await_replicas(LOBBY, generation)
    return secret


def key_of(secret: str) -> str:
    return f"{LOBBY}:link:{hashlib.sha256(secret.encode()).hexdigest()}"


def unsubscribe_tokens(store: Store, settings: NoticeSettings, player: str, address_id: str) -> list[str]:
    """The first is for new mail. They are in every notice and never expire, so they are signed rather than stored.

    The push secret goes first since, unlike the secret keys, it is not rotated.
    """
    secret_keys = filter(None, (settings.push_secret, *store.settings.secret_keys))
    signed = f"unsubscribe:{player}:{address_id}".encode()
    return [f"{player}.{hmac.digest(key.encode(), signed, 'sha256').hex()[:32]}" for key in secret_keys]
