"""Whether the disk of the data folder is full."""

import errno
import math
import os
import shutil
import tempfile
import threading
import time
from pathlib import Path

from click import ClickException

from meadhall_gateway.serve.output import say

FULL_BELOW_BYTES = 1 << 20
ROOM_FROM_BYTES = 4 << 20
"""More, so that a disk on the brink is not reported again and again."""
TRY_EVERY_S = 1.0
LONGEST_WAIT_S = 30.0
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class DiskFull(ClickException):
    pass


class Disk:
    """Says once that it is full, and once that it has room again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._is_full, self._next_try = False, 0.0
        self._wait_s, self._had_room_at = TRY_EVERY_S, -math.inf
        self._lock = threading.Lock()

    def is_full(self, *, is_suspect: bool = False) -> bool:
        """Only a write can tell: the free space knows nothing of quotas, or of what is reserved for root."""
        with self._lock:
            is_due = time.monotonic() >= self._next_try
            if self._is_full:
                if is_due and self._takes(ROOM_FROM_BYTES):
                    self._is_full, self._next_try, self._had_room_at = False, 0.0, time.monotonic()
                    say(f"The disk of {self._folder} has room again; carrying on.")
            elif (is_suspect or (is_due and self._looks_full())) and not self._takes(FULL_BELOW_BYTES):
                self._report()
            return self._is_full

    def refused_a_write(self) -> None:
        with self._lock:
            if not self._is_full:
                self._report()

    def _report(self) -> None:
        # Full again at once: something needs more room than there is, and should not be tried every second.
        is_again = time.monotonic() - self._had_room_at < LONGEST_WAIT_S
        self._wait_s = min(2 * self._wait_s, LONGEST_WAIT_S) if is_again else TRY_EVERY_S
        self._is_full, self._next_try = True, time.monotonic() + self._wait_s
        say(
            f"The disk of {self._folder} is full. Nothing is lost: what cannot be stored gets 503, "
            f"and meadhall carries on by itself once {ROOM_FROM_BYTES >> 20} MB are free."
        )

    def _looks_full(self) -> bool:
        try:
            return shutil.disk_usage(self._folder).free < FULL_BELOW_BYTES
        except OSError:
            return False

    def _takes(self, size: int) -> bool:
        self._next_try = time.monotonic() + TRY_EVERY_S
        # There may have been no room even to make the folder.
        nearest = next(folder for folder in (self._folder, *self._folder.parents) if os.path.isdir(folder))
        try:
            with tempfile.TemporaryFile(dir=nearest) as trial:
                trial.write(os.urandom(size))  # which no file system can compress
        except OSError as error:
            return error.errno not in NO_ROOM
        return True
