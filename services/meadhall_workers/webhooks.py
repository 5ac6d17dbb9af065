"""Sends one webhook delivery, signed as the Standard Webhooks specification says."""

import time
from urllib.parse import urlsplit

import msgspec
import structlog

from meadhall import formats
from meadhall.streams.jobs import Job
from meadhall.streams.store import Store
from meadhall.webhooks import Delivery, WebhookSettings, delivery_key
from meadhall_workers.posting import post, retry_at

GONE = 410
log = structlog.get_logger()


def deliver(job: Job, store: Store) -> int | None:
    """When to try again, or None when the delivery is done with. The worker's runner keeps the lease."""
    settings, key = WebhookSettings.load(), delivery_key(job.subject)
    if (stored := store.redis.get(key)) is None:
        return None
    delivery = formats.read(stored, Delivery)
    if (url := settings.url_of(delivery.endpoint)) is None:
        log.warning("dropped a webhook for a URL that is not in this worker's settings", delivery=job.subject)
    else:
        outcome = _post(settings, url, job.subject, delivery.body.encode())
        if not (isinstance(outcome, int) and 200 <= outcome < 300):
            facts = {"delivery": job.subject, "host": urlsplit(url).hostname, "outcome": outcome}
            if outcome != GONE and delivery.attempts < len(settings.webhook_retries_s):
                log.warning("a webhook failed and will be sent again", **facts)
                tried = msgspec.structs.replace(delivery, attempts=delivery.attempts + 1)
                store.redis.set(key, msgspec.json.encode(tried), xx=True, keepttl=True)
                return retry_at(settings.webhook_retries_s[delivery.attempts])
            log.error("gave up on a webhook", **facts)
    store.redis.delete(key)
    return None


def _post(settings: WebhookSettings, url: str, delivery_id: str, body: bytes) -> int | str:
    timestamp_s = int(time.time())  # the receiver compares it with its own wall clock
    headers = {
        "Content-Type": "application/json",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(timestamp_s),
        "webhook-signature": settings.signature(delivery_id, timestamp_s, body),
    }
    return post(url, headers, body, settings.webhook_timeout_s)
