"""How the requests of a gevent process take turns.

Long work beside moves is done in slices. A thread holds the interpreter's lock, which the event loop then waits for
after every system call, so it suits only work that mostly lets go of the lock, or a process that serves no moves.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import Any, TypeVar

import gevent
from gevent import monkey
from gevent.lock import Semaphore

T = TypeVar("T")

SLICE_S = 0.0005
"""The shortest. In a busy process a slice grows with what the others take, so that long work still ends."""
SHARE, URGENT_SHARE = 0.25, 1.0
_PAUSE_S = 1e-6
"""Above zero, so that the loop looks at its sockets before the work goes on."""
_one_at_a_time = Semaphore()


def paced(items: Iterable[T], *, is_urgent: bool = False) -> Iterator[T]:
    """Pauses between items once a slice is used up.

    All work that is not urgent shares one slice in each turn of the loop, however many callers have asked for some.
    """
    until = time.perf_counter() + SLICE_S
    for item in items:
        if time.perf_counter() > until:
            with nullcontext() if is_urgent else _one_at_a_time:
                paused_at = time.perf_counter()
                gevent.sleep(_PAUSE_S)
                others_s = time.perf_counter() - paused_at
            gevent.sleep(0)  # or this work would take the lock again before the next in line wakes
            until = time.perf_counter() + max(SLICE_S, others_s * (URGENT_SHARE if is_urgent else SHARE))
        yield item


def yield_to_others() -> None:
    """Lets the requests that arrived together with this one get as far, before it goes on.

    They then take each stage one after another, while the processor's caches still hold that stage's code.
    """
    gevent.sleep(0)


def off_loop(work: Callable[[], T]) -> T:
    """Does slow work on a real thread, if this is a gevent process. The work must not log or use a socket."""
    if not monkey.is_module_patched("threading"):
        return work()

    def attempt() -> tuple[Any, Exception | None]:
        try:
            return work(), None
        except Exception as error:  # the pool would print it
            return None, error

    result: T
    result, error = gevent.get_hub().threadpool.apply(attempt)
    if error is not None:
        raise error
    return result
