"""Moments are Unix milliseconds inside meadhall, and RFC 3339 in UTC outside."""

import time
from functools import lru_cache

_MILLISECONDS = [f".{ms:03}Z" for ms in range(1000)]

SLOWEST_RATE = 0.95
"""While our time is ahead of the wall clock it runs this much slower, so that the wall clock catches up."""

_floor = (0, time.monotonic_ns())
"""A moment that has been reached, and when."""


def now_ms() -> int:
    """The wall clock's time, except that it never steps back: deadlines, leases and heartbeats are all set by it."""
    global _floor
    moment, then = _floor
    ticks = time.monotonic_ns()
    wall, own = time.time_ns() // 1_000_000, moment + int((ticks - then) * SLOWEST_RATE) // 1_000_000
    if wall <= own:
        return own
    _floor = wall, ticks
    return wall


def catch_up(moment: int) -> None:
    """To a moment that another process has reached."""
    global _floor
    if moment > now_ms():
        _floor = moment, time.monotonic_ns()


def ahead_ms() -> int:
    return max(0, now_ms() - time.time_ns() // 1_000_000)


@lru_cache(maxsize=256)  # a move shows its own moment, and its deadline, several times
def rfc3339(moment: int) -> str:
    return _to_the_second(moment // 1000) + _MILLISECONDS[moment % 1000]


@lru_cache(maxsize=256)
def _to_the_second(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(seconds))
