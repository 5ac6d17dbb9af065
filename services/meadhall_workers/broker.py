"""Celery's connections to its broker. They are made as the store's are: the same URLs, TLS checks and failover."""

import os
import sys
from contextlib import suppress
from typing import Any

import redis
import structlog
from celery import Celery
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu.transport import redis as kombu_redis
from kombu.utils.json import dumps

from meadhall.settings import BadSetting, Settings
from meadhall.streams.background import Background
from meadhall.streams.connection.master import UnexpectedCluster
from meadhall.streams.store import Store

WATCH_EVERY_S = 1.0
RECONNECT_S = 0.5
_PUSH = "#!lua flags=allow-oom\nreturn redis.call('LPUSH', KEYS[1], ARGV[1])"
log = structlog.get_logger()


class Channel(kombu_redis.Channel):
    def __init__(self, connection: Any, *args: Any, **options: Any) -> None:
        self._pool_options = connection.client.transport_options["pool_options"]()
        self.connection_class = self._pool_options.pop("connection_class")
        try:
            super().__init__(connection, *args, **options)  # type: ignore[no-untyped-call]
        except UnexpectedCluster as error:
            print(f"Error: {error}", file=sys.stderr, flush=True)
            os._exit(1)  # Celery would try again for ever

    # The broker may be the store itself. When that is full, the jobs that free it must still get through.
    def _put(self, queue: str, message: Any, **_: Any) -> None:
        self._create_client().eval(_PUSH, 1, queue, dumps(message))  # type: ignore[no-untyped-call]

    def _queue_bind(self, *binding: Any) -> None:
        with suppress(redis.OutOfMemoryError, redis.exceptions.ExecAbortError):  # tasks go to their queues by name
            super()._queue_bind(*binding)  # type: ignore[no-untyped-call]

    def _get_pool(self, asynchronous: bool = False) -> Any:
        polled = self._connparams(asynchronous=asynchronous)["connection_class"]  # type: ignore[no-untyped-call]
        return redis.ConnectionPool(connection_class=polled, **self._pool_options)


class Transport(kombu_redis.Transport):
    Channel = Channel


class EagerConsumer(Consumer):  # type: ignore[misc]
    """Celery's own waits longer after each failed attempt, up to half a minute."""

    def ensure_connected(self, conn: Any) -> Any:
        causes: set[str] = set()

        def tell(error: Exception, _pause_s: float) -> None:
            if str(error) not in causes:
                causes.add(str(error))
                log.warning("waiting for the broker", error=str(error))

        pauses = {"interval_start": RECONNECT_S, "interval_step": 0, "interval_max": RECONNECT_S}
        return conn.ensure_connection(tell, callback=maybe_shutdown, **pauses)


def configure(app: Celery, settings: Settings) -> None:
    if settings.redis_cluster and not settings.broker_url:
        raise BadSetting("MEADHALL_BROKER_URL must be set: Celery cannot use the cluster at MEADHALL_REDIS_URL.")
    store = Store.of_broker(settings)
    app.conf.update(
        meadhall_broker=store,
        broker_url="redis://broker",  # for Celery's log alone
        broker_transport=f"{__name__}:Transport",
        broker_connection_retry_on_startup=True,
        worker_consumer=f"{__name__}:EagerConsumer",
        broker_transport_options={
            "pool_options": store.master.pool_options,
            "ack_emulation": False,  # leases do that work
            "max_retries": 0,
        },
    )


def store_of(app: Celery) -> Store:
    store: Store = app.conf.meadhall_broker
    return store


def watch(app: Celery, background: Background) -> None:
    """Celery only listens, so it would never notice a broker that has vanished or been replaced."""
    store = store_of(app)

    def look() -> None:
        store.master.ask_sentinels()
        store.redis.ping()

    background.repeat("watch the broker", look, WATCH_EVERY_S)
