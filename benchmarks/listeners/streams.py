"""What 10,000 event streams cost one rules process, and what becomes of one that is not read."""

import contextlib
import time

from benchmarks.listeners.clients import Audience, StreamListener
from benchmarks.rig import gauge, pss_mib
from tests.support.people import Person, playable, start_match
from tests.support.waiting import eventually

LISTENERS = 10_000
MATCHES = 500


def measure(stack):
    replica = stack.replica("rules")
    ada, bo = Person(stack.url, "Ada"), Person(stack.url, "Bo")
    yield from _many(replica, ada, bo)
    yield _deaf(replica, ada, bo)


def _open_streams(replica):
    return gauge(replica, "meadhall_open_streams")


def _many(replica, ada, bo):
    worker, spectator = replica.family()[1:], Person(replica.url)
    urls = [start_match([ada, bo], "count") for _ in range(MATCHES)]
    matches = [ada.at(replica.url).match(url) for url in urls]
    before = pss_mib(worker)
    with contextlib.closing(Audience()) as audience:
        for first in range(0, LISTENERS, 100):
            batch = [urls[number % MATCHES] for number in range(first, first + 100)]
            audience.wait_for(1, [audience.add(StreamListener(spectator, url, compresses=False)) for url in batch])
        began = time.perf_counter()
        for match in matches:
            ada.act(match)
        audience.wait_for(2)
        seconds, each_kib = time.perf_counter() - began, (pss_mib(worker) - before) * 1024 / LISTENERS
        yield f"{_open_streams(replica):,} plain event streams on one rules process", f"{each_kib:.1f} KiB each (PSS)"
        yield f"A move in each of their {MATCHES} matches, at another process, until all have heard", f"{seconds:.1f} s"


def _deaf(replica, ada, bo):
    url = start_match([ada, bo], "through-the-ages")
    eventually(lambda: not _open_streams(replica), timeout=60)
    with StreamListener(Person(replica.url), url, compresses=False, receive_buffer=4096).connection:
        eventually(lambda: _open_streams(replica))
        began = time.perf_counter()
        while _open_streams(replica):
            assert time.perf_counter() - began < 60, "the deaf listener was not dropped"
            for one in (ada, bo):
                if (match := one.match(url))["actions"] and match["version"] < 60:
                    one.act(match, **playable(match)[0])
            time.sleep(0.05)
        return "An event stream that is not read is dropped after", f"{time.perf_counter() - began:.0f} s"
