"""Webhook deliveries: matchmaking stores them with the change that they tell of, and a worker sends them."""

import base64
import binascii
import hashlib
import hmac
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from meadhall import formats
from meadhall.settings import BadSetting, FromEnvironment
from meadhall.streams import jobs, keys

MIN_SECRET_BYTES = 24
_SPARE_S = 24 * 3600

EventType = Literal[
    "match_found",
    "your_turn",
    "deadline_near",
    "match_ended",
    "rating_changed",
    "rematch_offered",
    "table_cancelled",
    "ticket_lapsed",
    "challenge_received",
    "friend_request",
    "friend_added",
    "chat_message",
    "rival_away",
    "muted",
    "banned",
    "renamed",
    "match_annulled",
    "report_closed",
    "tournament_started",
    "tournament_bye",
    "tournament_dropped",
    "tournament_ended",
    "tournament_progressed",
    "report_filed",
    "admin_acted",
]


class WebhookSettings(FromEnvironment, frozen=True, kw_only=True):
    """Matchmaking and the workers must be given the same."""

    webhook_urls: tuple[str, ...] = ()
    webhook_secrets: tuple[str, ...] = ()
    webhook_events: tuple[EventType, ...] = ()
    webhook_live_turns: bool = True
    webhook_timeout_s: Annotated[float, Meta(gt=0, le=60)] = 10.0
    webhook_retries_s: tuple[Annotated[int, Meta(ge=0, le=10**7)], ...] = (5, 30, 300, 1800, 7200, 18000, 36000, 36000)

    def __post_init__(self) -> None:
        if not all(map(_is_http_url, self.webhook_urls)):
            raise BadSetting("MEADHALL_WEBHOOK_URLS is wrong: each must be an http:// or https:// URL.")
        if self.webhook_urls and not self.webhook_secrets:
            raise BadSetting("MEADHALL_WEBHOOK_SECRETS must be set when MEADHALL_WEBHOOK_URLS is.")
        if any(len(_key_of(secret)) < MIN_SECRET_BYTES for secret in self.webhook_secrets):
            raise BadSetting(
                f"MEADHALL_WEBHOOK_SECRETS is wrong: each is whsec_ and {MIN_SECRET_BYTES} or more bytes in base64."
            )

    def wants(self, kind: str, *, live: bool) -> bool:
        if not self.webhook_urls or (kind == "your_turn" and live and not self.webhook_live_turns):
            return False
        return not self.webhook_events or kind in self.webhook_events

    def url_of(self, endpoint: str) -> str | None:
        return next((url for url in self.webhook_urls if _endpoint_of(url) == endpoint), None)

    def signature(self, delivery_id: str, timestamp_s: int, body: bytes) -> str:
        """The `webhook-signature` of Standard Webhooks: one for each secret, so that they can be rotated."""
        signed = f"{delivery_id}.{timestamp_s}.".encode() + body
        digests = (hmac.digest(_key_of(secret), signed, "sha256") for secret in self.webhook_secrets)
        return " ".join(f"v1,{base64.b64encode(digest).decode()}" for digest in digests)


class Delivery(Struct, frozen=True):
    endpoint: str
    """A digest of the URL: the URL may hold a password, and a worker posts only where its own settings say."""
    body: str
    attempts: int = 0
    format: int = formats.format_field()


def delivery_key(delivery_id: str) -> str:
    return f"{keys.LOBBY}:delivery:{delivery_id}"


def commands_to_send(
    settings: WebhookSettings, payload: Mapping[str, object], now: int
) -> Iterator[tuple[str | int, ...]]:
    """Redis commands that store a delivery for each URL and make it due, to be run in the lobby's transaction."""
    body, keep_s = msgspec.json.encode(payload).decode(), sum(settings.webhook_retries_s) + _SPARE_S
    for url in settings.webhook_urls:
        delivery_id, delivery = keys.new_id(keys.IdKind.DELIVERY), Delivery(_endpoint_of(url), body)
        yield "SET", delivery_key(delivery_id), msgspec.json.encode(delivery).decode(), "EX", keep_s
        yield "ZADD", jobs.due_key(keys.LOBBY, jobs.WEBHOOK), now, delivery_id
    yield "PUBLISH", keys.WAKE_CHANNEL, f"{now} {keys.LOBBY}"


def _endpoint_of(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()[:16]


def _is_http_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _key_of(secret: str) -> bytes:
    try:
        return base64.b64decode(secret.removeprefix("whsec_"), validate=True)
    except (binascii.Error, ValueError):
        return b""
