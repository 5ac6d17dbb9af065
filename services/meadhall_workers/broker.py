"""Celery's connections to its broker."""

from celery import Celery

from meadhall.settings import Settings
from meadhall.streams.background import Background
from meadhall.streams.store import TIMEOUT_S, Store


def configure(app: Celery, settings: Settings) -> None:
    store = Store.of_broker(settings)
    app.conf.update(
        meadhall_broker=store,
        broker_url=store.settings.redis_url,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={
            "ack_emulation": False,  # leases do that work
            "socket_timeout": TIMEOUT_S,
            "socket_connect_timeout": TIMEOUT_S,
            "max_retries": 0,
        },
    )


def store_of(app: Celery) -> Store:
    store: Store = app.conf.meadhall_broker
    return store


def watch(app: Celery, background: Background) -> None:
    """Logs a broker that stays away."""
    background.repeat("watch the broker", lambda: store_of(app).redis.ping(), 1.0)
