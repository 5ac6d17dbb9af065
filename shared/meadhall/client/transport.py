"""HTTP with retries. Every request to meadhall is safe to repeat, so all are."""

import json
import random
import time
import uuid
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import requests

Json: TypeAlias = dict[str, Any]

CONNECT_TIMEOUT_S = 3.0
READ_TIMEOUT_S = 15.0
STREAM_SILENCE_S = 40.0
"""More than two of the server's heartbeats."""
_WORTH_REPEATING = (429, 502, 503, 504)


class ApiError(Exception):
    """A problem reply."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({status} {code})")
        self.status, self.code, self.detail = status, code, detail


class Unreachable(Exception):
    """The server did not answer for as long as the client was told to keep trying."""


class Retries:
    """The pauses between the tries of one request, which grow."""

    def __init__(self, retry_for_s: float) -> None:
        self._until, self._pause_s = time.monotonic() + retry_for_s, 0.05

    def wait_or_raise(self, failure: Exception, asked_s: float = 0) -> None:
        """Raises the failure if it is a refusal for good, or if the time would be up before the next try."""
        wait_s = max(asked_s, self._pause_s) * random.uniform(1, 1.3)
        is_final = isinstance(failure, ApiError) and failure.status not in _WORTH_REPEATING
        if is_final or time.monotonic() + wait_s > self._until:
            raise failure from None
        time.sleep(wait_s)
        self._pause_s = min(self._pause_s * 2, 1.0)


class Transport:
    def __init__(self, base_url: str, token: str | None, retry_for_s: float, language: str | None = None) -> None:
        self.base_url, self.token, self.retry_for_s = base_url.rstrip("/"), token, retry_for_s
        self.language = language
        self._session = requests.Session()

    def close(self) -> None:
        self._session.close()

    def own_headers(self) -> dict[str, str]:
        """Those of every request and socket."""
        headers = {"Authorization": self.token and f"Bearer {self.token}", "Accept-Language": self.language}
        return {name: value for name, value in headers.items() if value}

    def send(
        self,
        method: str,
        path: str,
        *,
        body: Json | None = None,
        query: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
        stream: bool = False,
    ) -> requests.Response:
        sent = {**(headers or {}), **self.own_headers()}
        if method == "POST":
            sent.setdefault("Idempotency-Key", str(uuid.uuid4()))
        patience = STREAM_SILENCE_S if stream else READ_TIMEOUT_S + ((query or {}).get("wait") or 0)
        retries = Retries(self.retry_for_s)
        while True:
            try:
                reply = self._session.request(
                    method,
                    self.base_url + path,
                    json=body,
                    params=query,
                    headers=sent,
                    stream=stream,
                    timeout=(CONNECT_TIMEOUT_S, patience),
                )
            except (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError) as error:
                retries.wait_or_raise(self.unreachable(error))
            else:
                if reply.ok:
                    return reply
                refusal = error_of(reply.status_code, reply.reason, reply.content)
                retries.wait_or_raise(refusal, seconds_in(reply.headers.get("Retry-After", "")))

    def unreachable(self, cause: Exception) -> Unreachable:
        return Unreachable(f"{self.base_url} does not answer ({type(cause).__name__}).")

    def authorities(self) -> str:
        """The file or folder of the certificates that requests trusts, by its own settings."""
        verify = self._session.merge_environment_settings(self.base_url, {}, None, None, None)["verify"]
        return verify if isinstance(verify, str) else requests.utils.DEFAULT_CA_BUNDLE_PATH

    def listen(self, path: str, last_id: str | None) -> Iterator[Json]:
        """The messages of an event stream, each once, across any lost connections, until the server has no more."""
        while True:
            headers = {"Accept": "text/event-stream"} | ({} if last_id is None else {"Last-Event-ID": last_id})
            with self.send("GET", path, headers=headers, stream=True) as reply:
                if reply.status_code == 204:
                    return
                try:
                    for message_id, data in _messages(reply):
                        last_id = message_id or last_id
                        yield json.loads(data)
                except requests.RequestException:
                    pass
            pause_before_resuming()


def _messages(reply: requests.Response) -> Iterator[tuple[str | None, bytes]]:
    pending = b""
    for chunk in reply.iter_content(chunk_size=None):
        *blocks, pending = (pending + chunk).split(b"\n\n")
        for block in blocks:
            fields = dict(line.partition(b": ")[::2] for line in block.split(b"\n"))
            if b"data" in fields:
                yield (fields[b"id"].decode() if b"id" in fields else None), fields[b"data"]


def pause_before_resuming() -> None:
    """So that the listeners of a server that has stopped do not all come back in one instant."""
    time.sleep(random.uniform(0.02, 0.2))


def seconds_in(retry_after: str) -> int:
    return int(retry_after) if retry_after.isdecimal() else 0


def error_of(status: int, reason: str, body: bytes) -> ApiError:
    try:
        problem = json.loads(body)
        return ApiError(status, problem["code"], problem["detail"])
    except (ValueError, KeyError, TypeError):
        return ApiError(status, "unexpected_reply", f"The server answered {reason}.")
