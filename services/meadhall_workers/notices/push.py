"""Sends one Web Push message: encrypted for the browser (RFC 8291), and signed for its push service (RFC 8292)."""

import time
from functools import cache

import jwt
import msgspec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from webpush import WebPush
from webpush.types import WebPushSubscription

from meadhall import formats
from meadhall.moments import now_ms
from meadhall.notices import destinations, push_services, vapid
from meadhall.notices.destinations import Subscription, Subscriptions
from meadhall.notices.outbox import Push
from meadhall.notices.settings import NoticeSettings
from meadhall.players.directory import Identity
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store
from meadhall_workers.notices.outcomes import Failure
from meadhall_workers.posting import post

SIGNATURE_LASTS_S = 12 * 3600
_GONE = (404, 410)
_PASSING = (408, 429)
_NOBODY = "nobody@example.com"

_DROP = LuaScript(
    """
local before, after = unpack(ARGV)
if redis.call('GET', KEYS[1]) ~= before then return 0 end
redis.call('SET', KEYS[1], after)
redis.call('DEL', KEYS[2])
return 1
""",
    flags="allow-oom",
)


def send(settings: NoticeSettings, store: Store, identity: Identity, topic: str, push: Push) -> Failure | None:
    stored = store.redis.get(destinations.subscriptions_key(identity.id))
    living = formats.read(stored, Subscriptions).living(identity, now_ms()) if stored else {}
    if (subscription := living.get(push.subscription)) is None:
        return None
    if (service := push_services.service_of(subscription.endpoint, settings.push_services)) is None:
        return Failure("the push service is no longer allowed", is_final=True)
    headers = {
        "Authorization": _authorization(settings, subscription),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(push.keep_s),
        "Topic": topic,  # replaces one that the service still keeps
        "Urgency": "high" if topic in ("turns", "deadlines") else "normal",
    }
    body = _encrypted(settings, subscription, msgspec.json.encode(push.message))
    outcome = post(subscription.endpoint, headers, body, settings.notice_timeout_s)
    if outcome in _GONE:
        _drop(store, identity.id, push.subscription)
    elif isinstance(outcome, str) or outcome in _PASSING or outcome >= 500:
        return Failure(f"{service}: {outcome}")
    elif outcome >= 300:
        return Failure(f"{service}: {outcome}", is_final=True)
    return None


def _authorization(settings: NoticeSettings, subscription: Subscription) -> str:
    """The library's own leaves the port out of the audience, and takes no web address for a contact."""
    own_site = settings.site if settings.site.startswith("https://") else None
    claims = {
        "aud": push_services.origin_of(subscription.endpoint),
        "exp": int(time.time()) + SIGNATURE_LASTS_S,  # the service compares it with its own wall clock
        "sub": settings.push_contact or own_site or subscription.site or f"mailto:{settings.sender[1] or _NOBODY}",
    }
    token = jwt.encode(claims, vapid.private_key(settings.push_secret), "ES256")
    return f"vapid t={token}, k={vapid.public_key(settings.push_secret)}"


def _encrypted(settings: NoticeSettings, subscription: Subscription, message: bytes) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    receiver = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
    encrypted: bytes = _library(settings.push_secret).get(message, receiver).encrypted
    return encrypted


@cache
def _library(secret: str) -> WebPush:
    key = vapid.private_key(secret)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return WebPush(private, key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo), _NOBODY)


def _drop(store: Store, player: str, subscription: str) -> None:
    names = [destinations.subscriptions_key(player), destinations.subscriber_key(subscription)]
    while (stored := store.redis.get(names[0])) and subscription in (kept := formats.read(stored, Subscriptions)).by_id:
        del kept.by_id[subscription]
        _DROP(store, names, [stored, msgspec.json.encode(kept)])
