"""Consumer groups: each message is handled at least once, by some process of the group."""

import math
import os
import socket
import time
from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import TypeAlias

import structlog

from meadhall.logs import request_id
from meadhall.moments import now_ms
from meadhall.streams import dead_letters, keys, messages, shared_clock
from meadhall.streams.background import Background
from meadhall.streams.lua import LuaScript
from meadhall.streams.messages import Message
from meadhall.streams.store import BLOCK_MS, NewerFormat, Store, is_unavailable

Handler: TypeAlias = Callable[[Sequence[Message]], None]
"""Idempotent. It raises `Unavailable` or `Postponed` to be called again; any other error counts against the message."""
StreamEntry: TypeAlias = tuple[bytes, dict[bytes, bytes]]
_Found: TypeAlias = tuple[str, StreamEntry]
"""An entry with the name of its stream."""

ATTEMPTS = 3
CLAIM_AFTER_MS = 4000
CLAIM_EVERY_S = 2.0
TRIM_EVERY_S = 10.0
KEEP_FOR_TAILS_MS = 20_000
FORGET_CONSUMER_AFTER_MS = 600_000

# Also in a full Redis, which only the consumers can empty.
_CREATE_GROUP = LuaScript(
    """
local reply = redis.pcall('XGROUP', 'CREATE', KEYS[1], ARGV[1], 0, 'MKSTREAM')
if reply.err and not string.find(reply.err, 'BUSYGROUP') then return reply end
""",
    flags="allow-oom",
)

log = structlog.get_logger()


class Postponed(Exception):
    """The batch is done but for these messages. They come again in a few seconds, and hold up no other."""

    def __init__(self, unfinished: Sequence[Message]) -> None:
        self.unfinished = unfinished


def consume(
    store: Store,
    background: Background,
    group: str,
    streams: Callable[[], Sequence[str]],
    handler: Handler,
    *,
    batch: int = 100,
    gather_s: float = 0.0,
) -> None:
    """Starts consuming. After a batch that is not full it rests for `gather_s`, so that busy streams go in bulk."""

    def start() -> None:
        for names in store.by_slot(streams()):
            background.repeat(f"consume {names[0]}", _Consumer(store, group, names, handler, batch, gather_s).read)

    background.once(f"start consuming as {group}", start)


def ensure_groups(store: Store, stream: str) -> None:
    for group in keys.groups_of(stream):
        _CREATE_GROUP(store, [stream], [group])


def trim(store: Store, stream: str, seen_long_ago: bytes = b"0-0") -> None:
    """Drops what every group has handled, and what followers without a group have had time to read.

    An entry's id tells its age only until Redis's clock steps back, so the caller may vouch for an old one.
    """
    keep_ms = KEEP_FOR_TAILS_MS if keys.has_tails(stream) else 0
    by_age = shared_clock.redis_now_ms(store.node_of(stream)) - keep_ms, 0
    limits = [max(by_age, _position(seen_long_ago, after=True))]
    for group in store.redis.xinfo_groups(stream):
        # The last delivered id is read first: whatever is delivered after that is newer than it.
        limits.append(_position(group["last-delivered-id"], after=True))
        if oldest := store.redis.xpending(stream, group["name"])["min"]:
            limits.append(_position(oldest))
    store.redis.xtrim(stream, minid="{}-{}".format(*min(limits)), approximate=False)


def _position(entry_id: bytes, after: bool = False) -> tuple[int, int]:
    moment, sequence = entry_id.split(b"-")
    return int(moment), int(sequence) + after


class _Consumer:
    def __init__(
        self, store: Store, group: str, streams: list[str], handler: Handler, batch: int, gather_s: float
    ) -> None:
        self.store, self.group, self.streams, self.handler = store, group, streams, handler
        self.batch, self.gather_s = batch, gather_s
        self.name = f"{socket.gethostname()}-{os.getpid()}"
        self.is_in_step = False
        self.next_claim = self.next_trim = 0.0
        self.redis_behind_ms = 0
        rounds = math.ceil(KEEP_FOR_TAILS_MS / 1000 / TRIM_EVERY_S)
        self.newest_seen = {stream: deque[bytes](maxlen=rounds) for stream in streams}
        """At each of the last trimmings."""

    def read(self) -> None:
        was_in_step, self.is_in_step = self.is_in_step, False
        if not was_in_step:
            # After any error: the groups may be gone with a restored Redis, and entries may be left unhandled.
            self._recover()
        if time.monotonic() >= self.next_claim:
            self._claim_abandoned()
        if time.monotonic() >= self.next_trim:
            self._tidy()
        found = self._take(dict.fromkeys(self.streams, ">"), BLOCK_MS)
        most = max(Counter(stream for stream, _ in found).values(), default=0)
        self.is_in_step = True
        if 0 < most < self.batch:
            time.sleep(self.gather_s)

    def _recover(self) -> None:
        for stream in self.streams:
            ensure_groups(self.store, stream)
        after = dict.fromkeys(self.streams, "0")
        while found := self._take(after, None):
            after |= {stream: entry_id.decode() for stream, (entry_id, _) in found}

    def _take(self, after: dict[str, str], block_ms: int | None) -> list[_Found]:
        reply = self.store.redis.xreadgroup(self.group, self.name, after, count=self.batch, block=block_ms) or ()
        found = [(stream.decode(), entry) for stream, entries in reply for entry in entries]
        self._handle(found)
        return found

    def _claim_abandoned(self) -> None:
        # Once Redis's clock has stepped back, nothing that is pending looks idle. Handling it twice does no harm.
        behind_ms = now_ms() - shared_clock.redis_now_ms(self.store.node_of(self.streams[0]))
        idle_ms = 0 if behind_ms - self.redis_behind_ms > CLAIM_AFTER_MS else CLAIM_AFTER_MS
        for stream in self.streams:
            start = b"0-0"
            while True:
                start, entries, _ = self.store.redis.xautoclaim(
                    stream, self.group, self.name, idle_ms, start, self.batch
                )
                self._handle([(stream, entry) for entry in entries])
                if start == b"0-0":
                    break
        self.redis_behind_ms = behind_ms
        self.next_claim = time.monotonic() + CLAIM_EVERY_S

    def _tidy(self) -> None:
        for stream in self.streams:
            seen = self.newest_seen[stream]
            trim(self.store, stream, seen[0] if len(seen) == seen.maxlen else b"0-0")
            seen.extend(entry_id for entry_id, _ in self.store.redis.xrevrange(stream, count=1))
            for consumer in self.store.redis.xinfo_consumers(stream, self.group):
                if not consumer["pending"] and consumer["idle"] > FORGET_CONSUMER_AFTER_MS:
                    self.store.redis.xgroup_delconsumer(stream, self.group, consumer["name"])
        self.next_trim = time.monotonic() + TRIM_EVERY_S

    def _handle(self, found: list[_Found]) -> None:
        ours = [(stream, entry) for stream, entry in found if dead_letters.is_meant_for(entry[1], self.group)]
        outcome = self._attempt(ours) if ours else []
        if isinstance(outcome, Exception):
            outcome = [postponed for one in ours for postponed in self._handle_alone(one)]
        handled: dict[str, list[bytes]] = {}
        for stream, entry in found:
            if (stream, entry) not in outcome:
                handled.setdefault(stream, []).append(entry[0])
        if handled:
            acks = self.store.redis.pipeline(transaction=False)
            for stream, entry_ids in handled.items():
                acks.xack(stream, self.group, *entry_ids)
            acks.execute()

    def _handle_alone(self, found: _Found) -> list[_Found]:
        for attempt in range(ATTEMPTS):
            time.sleep(0.1 * attempt)
            if not isinstance(outcome := self._attempt([found]), Exception):
                return outcome
        stream, (entry_id, fields) = found
        log.error("parked an entry", stream=stream, group=self.group, entry=entry_id.decode(), exc_info=outcome)
        dead_letters.park(self.store, stream, self.group, fields.get(messages.FIELD, b""), repr(outcome))
        return []

    def _attempt(self, found: list[_Found]) -> list[_Found] | Exception:
        """The entries that the handler postponed or that a newer release must handle, or the handler's error."""
        newer: list[_Found] = []
        decoded: list[tuple[_Found, Message]] = []
        try:
            for one in found:
                try:
                    decoded.append((one, messages.decode(one[1][1][messages.FIELD])))
                except NewerFormat:
                    newer.append(one)
            if batch := [message for _, message in decoded]:
                request_id.set(batch[0].request_id if len(batch) == 1 else "")
                self.handler(batch)
        except Postponed as postponed:
            return newer + [one for one, message in decoded if message in postponed.unfinished]
        except Exception as error:
            if is_unavailable(error):
                raise
            return error
        finally:
            request_id.set("")
        return newer
