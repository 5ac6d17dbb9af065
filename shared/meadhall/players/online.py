"""Which players are connected. Each web process publishes its own, and nothing of this is ever written to disk."""

import secrets
import time
from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from typing import Self

import msgspec
from msgspec import Struct

from meadhall.streams.background import Background
from meadhall.streams.store import Store

CHANNEL = "meadhall:online"
CHANGES_EVERY_S = 0.25
ALL_EVERY_S = 5.0
GONE_AFTER_S = 12.0
"""For the players of a process that has died."""
LINGER_S = 3.0
"""Bridges the gap between two long polls, or a reload."""


class State(IntEnum):
    OFFLINE = 0
    IN_BACKGROUND = 1
    LOOKING = 2


class _Report(Struct, array_like=True):
    process: str
    is_whole: bool
    states: dict[str, int]
    """By player, and by `<player> <match>`."""


_decode = msgspec.msgpack.Decoder(_Report).decode


class Connections:
    """This process's open sockets, event streams and long polls, by player."""

    def __init__(self, store: Store) -> None:
        self._store, self._process = store, secrets.token_hex(8)
        self._open: Counter[str] = Counter()
        self._looking: Counter[str] = Counter()
        self._changed_at: dict[str, float] = {}
        self._published: dict[str, int] = {}
        self._all_at = 0.0

    def count(self, keys: tuple[str, ...], opened: int, looking: int) -> None:
        now = time.monotonic()
        for key in keys:
            self._open[key] += opened
            self._looking[key] += looking
            self._changed_at[key] = now

    def publish(self) -> None:
        now = time.monotonic()
        changes = self._take_changes(now)
        if is_whole := bool(self._published) and now - self._all_at >= ALL_EVERY_S:
            self._all_at = now
        if is_whole or changes:
            report = _Report(self._process, is_whole, self._published if is_whole else changes)
            self._store.redis.publish(CHANNEL, msgspec.msgpack.encode(report))

    def _take_changes(self, now: float) -> dict[str, int]:
        changes: dict[str, int] = {}
        for key, changed_at in list(self._changed_at.items()):
            before = self._published.get(key, State.OFFLINE)
            if self._open[key]:
                state = State.LOOKING if self._looking[key] else State.IN_BACKGROUND
            elif now - changed_at < LINGER_S:
                continue
            else:
                state = State.OFFLINE
                del self._open[key], self._looking[key]
            del self._changed_at[key]
            if state != before:
                changes[key] = self._published[key] = state
                if not state:
                    del self._published[key]
        return changes


class Connection:
    """Counts while it is entered. A spectator without a token has no `player`."""

    __slots__ = ("_connections", "_is_looking", "_keys")

    def __init__(self, connections: Connections, player: str | None, match: str | None = None) -> None:
        self._connections, self._is_looking = connections, True
        self._keys = () if player is None else (player, f"{player} {match}") if match else (player,)

    def __enter__(self) -> Self:
        self._connections.count(self._keys, 1, self._is_looking)
        return self

    def __exit__(self, *_: object) -> None:
        self._connections.count(self._keys, -1, -self._is_looking)

    def set_looking(self, is_looking: bool) -> None:
        if is_looking != self._is_looking:
            self._is_looking = is_looking
            self._connections.count(self._keys, 0, 1 if is_looking else -1)


class Online:
    """What all processes have published. It knows of nobody until `follow` is called."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._states: dict[str, dict[str, int]] = {}
        self._heard_at: dict[str, float] = {}
        self._listening_since: float | None = None
        self._on_match: Callable[[str], None] = lambda _: None

    @property
    def is_complete(self) -> bool:
        """False for the first seconds of listening, when not every process has reported yet."""
        return self._listening_since is not None and time.monotonic() - self._listening_since > ALL_EVERY_S + 1

    def state(self, player: str, match: str | None = None) -> State:
        key = f"{player} {match}" if match else player
        return State(max((states.get(key, 0) for states in self._states.values()), default=0))

    def follow(self, background: Background, on_match: Callable[[str], None]) -> None:
        """`on_match` gets the id of a match to which somebody has come, or from which they have gone."""
        self._on_match = on_match
        background.repeat("follow who is online", lambda: self._listen(background))

    def _listen(self, background: Background) -> None:
        try:
            with next(iter(self._store.masters().values())).pubsub() as channel:
                channel.subscribe(CHANNEL)
                self._listening_since = time.monotonic()
                # A host that has vanished closes no socket, so a silence is questioned.
                while message := channel.get_message(timeout=2.0) or channel.ping() or channel.get_message(timeout=2.0):
                    if background.stopping.is_set():
                        return
                    if message["type"] == "message":
                        self._hear(_decode(message["data"]))
                    self._forget_the_silent()
        finally:
            self._listening_since = None

    def _hear(self, report: _Report) -> None:
        states = self._states.setdefault(report.process, {})
        self._heard_at[report.process] = time.monotonic()
        if report.is_whole:
            changed = states.keys() ^ report.states.keys()
            self._states[report.process] = report.states
        else:
            changed = set(report.states)
            for key, state in report.states.items():
                if state:
                    states[key] = state
                else:
                    states.pop(key, None)
        self._tell_of(changed)

    def _forget_the_silent(self) -> None:
        now = time.monotonic()
        for process in [process for process, at in self._heard_at.items() if now - at > GONE_AFTER_S]:
            del self._heard_at[process]
            self._tell_of(set(self._states.pop(process)))

    def _tell_of(self, keys: set[str]) -> None:
        for match in {key.partition(" ")[2] for key in keys} - {""}:
            self._on_match(match)
