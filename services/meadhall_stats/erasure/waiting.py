import time
from collections.abc import Callable

from meadhall.streams.store import Unavailable

PATIENCE_S = 900.0
_LOOK_EVERY_S = 0.25


def wait_until(holds: Callable[[], object], otherwise: str) -> None:
    until = time.monotonic() + PATIENCE_S
    while not holds():
        if time.monotonic() > until:
            raise Unavailable(otherwise)
        time.sleep(_LOOK_EVERY_S)
