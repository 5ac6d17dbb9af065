"""Keeps the processes of `meadhall serve` running, and leaves none behind."""

import ctypes
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from meadhall_gateway.serve.output import say

STOP_WITHIN_S = 8.0
RESTART_AFTER_S = 1.0
LONGEST_WAIT_S = 30.0
_PR_SET_PDEATHSIG = 1


def die_with_parent() -> None:
    """Linux only. Elsewhere, `end_leftovers` does it at the next start."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def end_leftovers(recorded: Sequence[Sequence[float]]) -> None:
    """Ends what an earlier supervisor of this folder started. The start time tells a reused process id apart."""
    leftovers: list[psutil.Process] = []
    for pid, started in recorded:
        with suppress(psutil.Error):
            if (process := psutil.Process(int(pid))).create_time() == started:
                leftovers += [process, *process.children(recursive=True)]
    for process in leftovers:
        with suppress(psutil.Error):
            process.kill()
    until = time.monotonic() + STOP_WITHIN_S
    while any(map(_is_alive, leftovers)) and time.monotonic() < until:
        time.sleep(0.02)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


@dataclass
class Child:
    name: str
    command: Sequence[str]
    folder: Path | None = None
    pass_fds: Sequence[int] = ()
    before_restart: Callable[[], None] = lambda: None
    process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    started_at: float = field(default=0.0, init=False)
    restart_at: float | None = field(default=None, init=False)
    failures: int = field(default=0, init=False)

    def has_ended(self) -> bool:
        return self.process is not None and self.process.poll() is not None

    def is_due(self) -> bool:
        """Once it has ended. One that keeps failing by itself waits twice as long each time."""
        if self.restart_at is None:
            was_killed = self.process is not None and self.process.returncode == -signal.SIGKILL
            if was_killed or time.monotonic() - self.started_at > LONGEST_WAIT_S:
                self.failures = 0
            self.restart_at = self.started_at + min(RESTART_AFTER_S * 2 ** min(self.failures, 10), LONGEST_WAIT_S)
            self.failures += 1
        return time.monotonic() > self.restart_at


class Supervisor:
    def __init__(
        self,
        environment: Mapping[str, str],
        record: Callable[[list[tuple[int, float]]], None],
        stderr: int | None = None,
    ) -> None:
        self._environment, self._record, self._stderr = environment, record, stderr
        self._stages: list[Sequence[Child]] = []
        self._started: dict[str, tuple[int, float]] = {}

    def start(self, *children: Child) -> None:
        """Children started together stop together, before those started earlier."""
        self._stages.append(children)
        for child in children:
            self._spawn(child)

    def ended(self) -> list[Child]:
        return [child for stage in self._stages for child in stage if child.has_ended()]

    def restart_ended(self, *, at_once: bool = False) -> None:
        for child in self.ended():
            if at_once or child.is_due():
                child.before_restart()
                say(f"The {child.name} process ended; starting it again.")
                self._spawn(child)

    def restart_all(self, but: Child | None) -> None:
        stages = [[child for child in stage if child is not but] for stage in self._stages]
        self._end(stages)
        for stage in stages:
            for child in stage:
                self._spawn(child)

    def stop(self) -> None:
        self._end(self._stages)
        self._record([])

    def _end(self, stages: Sequence[Sequence[Child]]) -> None:
        for stage in reversed(stages):
            processes = [child.process for child in stage if child.process is not None]
            for process in processes:
                process.terminate()
            until = time.monotonic() + STOP_WITHIN_S
            for process in processes:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(max(0.0, until - time.monotonic()))
                process.kill()
                process.wait()

    def _spawn(self, child: Child) -> None:
        # A session of its own, so that Ctrl-C reaches only the supervisor, which stops Redis last.
        child.process = subprocess.Popen(
            child.command,
            cwd=child.folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,  # logs go to stderr; this is only Celery's chatter
            stderr=self._stderr,
            pass_fds=child.pass_fds,
            start_new_session=True,
            preexec_fn=die_with_parent,
        )
        child.started_at, child.restart_at = time.monotonic(), None
        with suppress(psutil.Error):
            self._started[child.name] = (child.process.pid, psutil.Process(child.process.pid).create_time())
        self._record(list(self._started.values()))
