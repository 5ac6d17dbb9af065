"""Logs why a request got 503 or a stream was ended, without secrets and without filling the disk."""

import re
import threading
import time
from contextlib import suppress
from typing import NamedTuple, Self

import structlog
from flask import request

from meadhall.errors import Problem
from meadhall.logs import request_id

FOLD_S = 1.0
MOST_CAUSES = 20
"""At one time. Any further ones are folded together."""
STARTING_S = 60.0
LONGEST_CHAIN, LONGEST_TEXT = 6, 400

_SECRETS = [
    (re.compile(r"(Command # \d+ \(\S+) .*(\) of pipeline)"), r"\1\2"),  # Redis quotes the command's arguments
    (re.compile(r"://\S*@"), "://"),
    (re.compile(r"\?\S+"), ""),
    (re.compile(r"\bmh\.p-[\w.-]+|\beyJ[\w.-]+|(?<=Bearer )\S+|(?<=password=)('[^']*'|\S+)"), "***"),
]
_VARYING = re.compile(r"0x[0-9a-f]+|\b[a-z]\d*-[a-z2-7]{16}\b")
_started = time.monotonic()
log = structlog.get_logger()


class Asked(NamedTuple):
    """What the log says of a request. A stream outlives the request's context, so it takes this along."""

    request_id: str
    method: str
    route: str

    @classmethod
    def now(cls) -> Self:
        return cls(request_id.get(), request.method, request.url_rule.rule if request.url_rule else "")


def log_refusal(problem: Problem, error: BaseException, asked: Asked) -> None:
    is_starting = asked.route == "/readyz" and time.monotonic() - _started < STARTING_S
    _folder.add(_Line("info" if is_starting else "warning", "answered 503", problem.code, cause_of(error), asked))


def log_ended_stream(asked: Asked, error: BaseException) -> None:
    _folder.add(_Line("warning", "ended a stream", "store_away", cause_of(error), asked))


def cause_of(error: BaseException | None) -> str:
    """The first line of each error in the chain. Further lines are where SQLAlchemy puts a statement's values."""
    chain: list[str] = []
    while error is not None and len(chain) < LONGEST_CHAIN:
        text = str(error).strip().partition("\n")[0]
        for secret, replacement in _SECRETS:
            text = secret.sub(replacement, text)
        chain.append(f"{type(error).__name__}: {text[:LONGEST_TEXT]}")
        error = error.__cause__
    return " <- ".join(chain)


class _Line(NamedTuple):
    level: str
    event: str
    code: str
    cause: str
    asked: Asked

    def write(self, count: int) -> None:
        getattr(log, self.level)(self.event, **self.asked._asdict(), code=self.code, cause=self.cause, count=count)


class _Folder:
    """Writes a cause at once, and while it keeps coming, once more each `FOLD_S` with a count."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._held: dict[tuple[str, ...], tuple[int, _Line]] = {}

    def add(self, line: _Line) -> None:
        key: tuple[str, ...] = (line.level, line.event, line.code, _VARYING.sub("", line.cause))
        with self._lock:
            if key not in self._held and len(self._held) >= MOST_CAUSES:
                key = key[:3]
            held = self._held.get(key)
            self._held[key] = (held[0] + 1 if held else 0, line)
        if held is None:
            self._write(key, line, 1)

    def _release(self, key: tuple[str, ...]) -> None:
        with self._lock:
            count, line = self._held.pop(key)
            if count:
                self._held[key] = (0, line)
        if count:
            self._write(key, line, count)

    def _write(self, key: tuple[str, ...], line: _Line, count: int) -> None:
        timer = threading.Timer(FOLD_S, self._release, [key])
        timer.daemon = True
        timer.start()
        with suppress(OSError):  # a full disk may be the very cause, and must not turn the 503 into a 500
            line.write(count)


_folder = _Folder()
