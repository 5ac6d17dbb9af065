"""Following and acting over WebSockets, with the retries and errors of HTTP."""

import itertools
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from typing import Any
from weakref import WeakSet

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from meadhall.client.link import ANSWER_S, Link
from meadhall.client.transport import ApiError, Json, Retries, Transport, pause_before_resuming

MOST_KEPT = 8
"""Matches whose sockets stay open between calls. Each counts against the player's limit of streams."""


class Sockets:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._kept: dict[tuple[str, str | None], Link] = {}
        self._followed: WeakSet[Link] = WeakSet()
        self._act_ids = map(str, itertools.count())

    def close(self) -> None:
        while self._kept:
            self._kept.popitem()[1].close()
        for link in list(self._followed):
            link.close()

    def versions(self, match_url: str, after: int) -> Iterator[Json]:
        return self._follow(Link(self._transport, f"{match_url}/socket", "version", after))

    def events(self, after: str) -> Iterator[Json]:
        return self._follow(Link(self._transport, "/v1/me/socket", "id", after))

    def next_match(self, match_url: str, after: int, wait_s: float) -> Json | None:
        """The newest match, once its version is above `after`. None if the time is up first."""
        link, until = self._link_to(match_url, after), time.monotonic() + wait_s
        with suppress(TimeoutError):
            while not _has_ended(link):
                link.open(Retries(self._transport.retry_for_s))
                try:
                    link.receive(0 if _match_above(after, link) else max(0, until - time.monotonic()))
                except ConnectionClosed:
                    link.close()
                    if _match_above(after, link):
                        break
                    pause_before_resuming()
        if _has_ended(link):
            link.close()
        return _match_above(after, link)

    def act(self, match_url: str, after: int, decision: str | None, action: Mapping[str, Any]) -> Json | None:
        """The match once the move is on disk. None if no socket can answer: then the same move is to be posted."""
        link, retries = self._link_to(match_url, after), Retries(self._transport.retry_for_s)
        fields = {"decision": decision, "action": action}
        frame = {"type": "act"} | {name: value for name, value in fields.items() if value is not None}
        while not _has_ended(link) and _opens(link, retries):
            try:
                problem = _exchange(link, frame | {"id": next(self._act_ids)}).get("problem")
            except (ConnectionClosed, TimeoutError) as error:
                link.close()
                if _code_of(error) in (CloseCode.NORMAL_CLOSURE, CloseCode.MESSAGE_TOO_BIG):
                    return None
                retries.wait_or_raise(self._transport.unreachable(error))
                continue
            if _has_ended(link):
                link.close()
            if problem is None:
                return link.match or self._transport.send("GET", match_url).json()
            refusal = ApiError(problem["status"], problem["code"], problem["detail"])
            if refusal.status == 503:  # another replica may do better
                link.close()
            retries.wait_or_raise(refusal, problem.get("retry_after_s", 0))
        return None

    def _link_to(self, match_url: str, after: int) -> Link:
        key = match_url, self._transport.token
        if (link := self._kept.pop(key, None)) and not link.is_open:
            link.close()
            link = None
        link = self._kept[key] = link or Link(self._transport, f"{match_url}/socket", "version", after)
        if len(self._kept) > MOST_KEPT:
            self._kept.pop(next(iter(self._kept))).close()
        return link

    def _follow(self, link: Link) -> Iterator[Json]:
        self._followed.add(link)
        with closing(link):
            while not _has_ended(link):
                link.open(Retries(self._transport.retry_for_s))
                try:
                    frame = link.receive()
                except ConnectionClosed as error:
                    link.close()
                    if _code_of(error) == CloseCode.NORMAL_CLOSURE:
                        return
                    pause_before_resuming()
                else:
                    yield frame


def _opens(link: Link, retries: Retries) -> bool:
    """Not after a version that the server does not have, although the move may still be good."""
    try:
        link.open(retries)
    except ApiError as error:
        if error.code != "version_ahead":
            raise
        return False
    return True


def _exchange(link: Link, act: Json) -> Json:
    """The frame that answers it. One act is under way at a time, so a refusal that names none is of this one."""
    link.send(act)
    until = time.monotonic() + ANSWER_S
    while True:
        frame = link.receive(max(0, until - time.monotonic()))
        if "ack" in frame and frame["ack"] in (act["id"], None):
            return frame


def _match_above(version: int, link: Link) -> Json | None:
    return link.match if link.match and link.match["version"] > version else None


def _has_ended(link: Link) -> bool:
    return link.match is not None and link.match["status"] != "running"


def _code_of(error: Exception) -> int | None:
    return error.rcvd.code if isinstance(error, ConnectionClosed) and error.rcvd else None
