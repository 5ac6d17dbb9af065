"""The admin commands' way to Redis."""

from contextlib import suppress

from meadhall.settings import Settings
from meadhall.streams import shared_clock
from meadhall.streams.store import UNAVAILABLE, Store


def connect() -> Store:
    store = Store(Settings.load())
    with suppress(*UNAVAILABLE):  # `status` must work without Redis
        shared_clock.compare(store)
    return store
