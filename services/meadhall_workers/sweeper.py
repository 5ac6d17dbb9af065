"""Hands due jobs to Celery. Any number may run: a job is claimed by one of them, for one lease."""

import threading
from collections import Counter
from collections.abc import Callable
from functools import partial

from meadhall.hosting import hosted_ids
from meadhall.moments import now_ms
from meadhall.notices.settings import NoticeSettings
from meadhall.streams import jobs, keys, presence
from meadhall.streams.background import Background
from meadhall.streams.jobs import Job
from meadhall.streams.store import Store
from meadhall_workers import lines
from meadhall_workers.shares import Shares

LOOK_EVERY_MS = jobs.LOOK_AHEAD_MS // 2
_UNSHARED_KINDS = tuple(kind for kind in jobs.MATCH_KINDS if kind not in jobs.SHARED_KINDS)


class _Alarm:
    def __init__(self) -> None:
        self._at = 0
        self._changed = threading.Condition()

    def ring_by(self, moment: int | None) -> None:
        with self._changed:
            if moment is not None and moment < self._at:
                self._at = moment
                self._changed.notify()

    def wait(self) -> None:
        with self._changed:
            while (left_ms := self._at - now_ms()) > 0:
                self._changed.wait(left_ms / 1000)
            self._at = now_ms() + LOOK_EVERY_MS


class Sweeper:
    """Sleeps until the next job is due. Whoever makes one due soon says so on a channel, which only saves time.

    Each partition and each master has its own thread, so that a master which does not answer holds up no other.
    """

    def __init__(self, store: Store, hand_out: Callable[[Job], None]) -> None:
        self._store, self._hand_out = store, hand_out
        self._alarms: dict[str, _Alarm] = {}
        self._lobby_kinds = (jobs.WEBHOOK, jobs.NOTICE) if NoticeSettings.load().is_on else (jobs.WEBHOOK,)
        self._shares = {kind: Shares(kind) for kind in (jobs.BOT, *self._lobby_kinds)}
        self._heard: set[str] = set()

    def start(self, background: Background) -> None:
        background.once("find the partitions", partial(self._start_sweeping, background))
        background.repeat("find the masters", partial(self._start_listening, background), presence.EVERY_S)
        for kind, shares in self._shares.items():
            background.repeat(f"count {kind} workers", partial(shares.count_workers, self._store), presence.EVERY_S)

    def _start_sweeping(self, background: Background) -> None:
        self._alarms = {tag: _Alarm() for tag in [*self._store.tags(hosted_ids(self._store.settings)), keys.LOBBY]}
        for tag in self._alarms:
            background.repeat(f"sweep {tag}", partial(self._sweep, tag))

    def _sweep(self, tag: str) -> None:
        self._alarms[tag].wait()
        for kind in self._lobby_kinds if tag == keys.LOBBY else (jobs.BOT,):
            self._advance(tag, self._shares[kind])

    def _advance(self, tag: str, shares: Shares) -> None:
        chosen, found = shares.chosen_in(tag), lines.Lines([], Counter())
        try:
            if tag != keys.LOBBY:
                self._send(tag, *jobs.claim(self._store, tag, _UNSHARED_KINDS))
            claimed, found, next_due = lines.advance(self._store, tag, shares.kind, chosen)
        finally:  # a partition that does not answer keeps no room from the others
            for other in shares.update(tag, found, chosen):
                self._alarms[other].ring_by(0)
        self._send(tag, claimed, next_due)

    def _send(self, tag: str, claimed: list[Job], next_due: int | None) -> None:
        self._alarms[tag].ring_by(next_due)
        for job in claimed:
            self._hand_out(job)

    def _start_listening(self, background: Background) -> None:
        for name in self._store.masters().keys() - self._heard:
            self._heard.add(name)
            background.once(f"listen to {name} for due jobs", partial(self._listen, name, background))

    def _listen(self, name: str, background: Background) -> None:
        """For as long as it is a master."""
        while not background.stopping.is_set() and (master := self._store.masters().get(name)) is not None:
            with master.pubsub() as channel:
                channel.subscribe(keys.WAKE_CHANNEL)
                # A host that has vanished closes no socket, so a silence is questioned.
                while message := channel.get_message(timeout=1.0) or channel.ping() or channel.get_message(timeout=2.0):
                    if background.stopping.is_set():
                        break
                    if message["type"] == "message":
                        due, _, tag = message["data"].decode().partition(" ")
                        if tag in self._alarms:
                            self._alarms[tag].ring_by(int(float(due)))
        self._heard.discard(name)
