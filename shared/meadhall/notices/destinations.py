"""Where a player can be reached. Matchmaking writes these records; a worker reads them anew for each attempt."""

import hashlib

from msgspec import Struct

from meadhall.formats import format_field
from meadhall.players.directory import Identity
from meadhall.streams.keys import LOBBY


class Subscription(Struct, frozen=True, kw_only=True):
    endpoint: str
    p256dh: str
    auth: str
    token_id: str
    """The device that made it."""
    created_at: int
    expires_at: int | None = None
    site: str | None = None
    """The origin of the page that made it, if that has HTTPS."""


class Subscriptions(Struct, frozen=True):
    by_id: dict[str, Subscription] = {}
    """Oldest first."""
    format: int = format_field()

    def living(self, identity: Identity | None, now: int) -> dict[str, Subscription]:
        """A token may have ended without its subscriptions, as by an earlier release."""
        tokens = identity.tokens if identity else {}
        return {
            its_id: one
            for its_id, one in self.by_id.items()
            if one.token_id in tokens and (one.expires_at is None or one.expires_at > now)
        }


class Address(Struct, frozen=True, kw_only=True):
    id: str
    """Random, and new whenever the address is: links and waiting mail hold this in its place."""
    address: str
    asked_at: int
    """When its owner was last asked to verify it."""
    verified: bool = False
    format: int = format_field()


def subscription_id(endpoint: str) -> str:
    return f"s-{hashlib.sha256(endpoint.encode()).hexdigest()[:32]}"


def subscriptions_key(player: str) -> str:
    return f"{LOBBY}:push:{player}"


def subscriber_key(subscription: str) -> str:
    """Holds the one player whom that endpoint reaches."""
    return f"{LOBBY}:subscriber:{subscription}"


def address_key(player: str) -> str:
    return f"{LOBBY}:address:{player}"
