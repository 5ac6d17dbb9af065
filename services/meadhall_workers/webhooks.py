"""Sends one webhook delivery, signed as the Standard Webhooks specification says."""

import random
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress
from typing import Any
from urllib.parse import urlsplit

import msgspec
import requests
import structlog
from requests.adapters import HTTPAdapter

from meadhall import formats
from meadhall.moments import now_ms
from meadhall.streams.jobs import Job
from meadhall.streams.store import Store
from meadhall.webhooks import Delivery, WebhookSettings, delivery_key

GONE = 410
_JITTER = 0.1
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
                pause_s = settings.webhook_retries_s[delivery.attempts] * random.uniform(1, 1 + _JITTER)
                return now_ms() + int(1000 * pause_s)
            log.error("gave up on a webhook", **facts)
    store.redis.delete(key)
    return None


def _post(settings: WebhookSettings, url: str, delivery_id: str, body: bytes) -> int | str:
    """The reply's status, or the name of the error. A redirect is a failure, and the reply's body is never read."""
    timestamp_s = int(time.time())  # the receiver compares it with its own wall clock
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "meadhall",
        "webhook-id": delivery_id,
        "webhook-timestamp": str(timestamp_s),
        "webhook-signature": settings.signature(delivery_id, timestamp_s, body),
    }
    outcome: int | str
    with requests.Session() as session, closing(_Impatient(settings.webhook_timeout_s)) as impatient:
        try:
            request = session.prepare_request(requests.Request("POST", url, headers, data=body))
            environment: Any = session.merge_environment_settings(request.url, {}, stream=True, verify=None, cert=None)
            # Not `session.send`, which reads the body of a redirect even if it is not to follow it.
            with impatient.send(request, timeout=settings.webhook_timeout_s, **environment) as reply:
                outcome = reply.status_code
        except requests.RequestException as error:
            outcome = type(error).__name__
    return requests.ReadTimeout.__name__ if impatient.has_hung_up else outcome


class _Impatient(HTTPAdapter):
    """Hangs up some time after connecting. The time-out of requests starts afresh with every byte that trickles in."""

    def __init__(self, patience_s: float) -> None:
        super().__init__()
        self._patience_s, self._at_close = patience_s, ExitStack()
        self.has_hung_up = False

    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **options)
        watch = self._watch

        class Watched(pool.ConnectionCls):  # type: ignore[misc]
            def _new_conn(self) -> socket.socket:
                return watch(super()._new_conn())

        pool.ConnectionCls = Watched
        return pool

    def close(self) -> None:
        self._at_close.close()
        super().close()

    def _watch(self, connected: socket.socket) -> socket.socket:
        # A copy, since TLS takes the original over.
        timer = threading.Timer(self._patience_s, self._hang_up, [self._at_close.enter_context(connected.dup())])
        self._at_close.callback(timer.cancel)
        timer.start()
        return connected

    def _hang_up(self, connection: socket.socket) -> None:
        self.has_hung_up = True
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
