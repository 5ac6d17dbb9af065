"""Which waiting bot turns, webhooks and notices go next. No more go out than the living workers can begin at once."""

import secrets
import threading
from collections import Counter
from collections.abc import Iterator

from meadhall.moments import now_ms
from meadhall.streams import jobs, presence
from meadhall.streams.background import Background
from meadhall.streams.store import Store
from meadhall_workers.lines import Head, Lines

BOT_TURNS_A_WORKER = 24
DELIVERIES_A_WORKER = 32
"""To each URL."""
NOTICES_A_WORKER = 8
"""To each push service, and to the mail server, which seldom allows many connections."""


def next_bot_turns(heads: list[Head], out: Counter[str], workers: int) -> Iterator[Head]:
    """The party with the fewest out goes first, and none gets more than it leaves free: so a newcomer finds room.

    While a person waits, bots alone get one turn at a time, which keeps them moving.
    """
    waiting = sorted(heads) if out.total() < BOT_TURNS_A_WORKER * workers else []
    while waiting:
        if out[jobs.BOTS_ALONE] and (people := [head for head in waiting if head.party != jobs.BOTS_ALONE]):
            first = min(people, key=lambda head: out[head.party])
        else:
            first = min(waiting, key=lambda head: out[head.party])
        if out[first.party] >= BOT_TURNS_A_WORKER * workers - out.total():
            return
        waiting.remove(first)
        out[first.party] += 1
        yield first


def next_deliveries(heads: list[Head], out: Counter[str], workers: int) -> Iterator[Head]:
    """Waiting for a reply costs only a thread, so each URL has threads of its own."""
    return (head for head in heads if out[head.party] < DELIVERIES_A_WORKER * workers)


def next_notices(heads: list[Head], out: Counter[str], workers: int) -> Iterator[Head]:
    return (head for head in heads if out[head.party] < NOTICES_A_WORKER * workers)


_CHOOSERS = {jobs.BOT: next_bot_turns, jobs.WEBHOOK: next_deliveries, jobs.NOTICE: next_notices}


class Shares:
    """One sweeper's picture of a kind's lines in all partitions.

    Other sweepers mostly choose the same jobs. Where a picture is out of date, a few too many go out.
    """

    def __init__(self, kind: str) -> None:
        self.kind, self.workers = kind, 1
        self._choose = _CHOOSERS[kind]
        self._lines: dict[str, Lines] = {}
        self._chosen: list[Head] = []
        self._lock = threading.Lock()

    def count_workers(self, store: Store) -> None:
        """At least one, since those of the first release do not enlist."""
        living = store.redis.zcount(_workers_key(self.kind), now_ms() - presence.GONE_AFTER_MS, "+inf")
        self.workers = max(1, living)

    def chosen_in(self, tag: str) -> list[Head]:
        with self._lock:
            return [head for head in self._chosen if head.tag == tag]

    def update(self, tag: str, lines: Lines, tried: list[Head]) -> set[str]:
        """Takes in what a partition now holds, and chooses. Gives the partitions that have jobs to hand out."""
        with self._lock:
            self._lines[tag] = lines
            self._chosen = [head for head in self._chosen if head not in tried]
            heads, out = [], Counter(head.party for head in self._chosen)
            for one in self._lines.values():
                heads += [head for head in one.heads if head not in self._chosen]
                out.update(one.out)
            self._chosen += self._choose(heads, out, self.workers)
            return {head.tag for head in self._chosen}


def enlist(store: Store, background: Background, kind: str) -> None:
    """Has this process counted among the kind's workers for as long as it lives."""
    key, name = _workers_key(kind), secrets.token_hex(6)

    def say_so() -> None:
        now = now_ms()
        saying = store.redis.pipeline(transaction=False)
        saying.zadd(key, {name: now}).zremrangebyscore(key, "-inf", now - presence.GONE_AFTER_MS).execute()

    background.repeat(f"enlist for {kind} jobs", say_so, presence.EVERY_S)


def _workers_key(kind: str) -> str:
    return f"{{operations}}:workers:{kind}"
