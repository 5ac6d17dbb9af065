"""What `meadhall serve` and its processes print. A log that cannot be written must stop none of them."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress

STDOUT, STDERR = 1, 2


def say(text: str, to: int = STDERR) -> None:
    _write(to, os.fsencode(text + "\n"))


def _write(to: int, data: bytes) -> None:
    # Unbuffered: Python would keep what it could not write, and fail on it again at exit.
    with suppress(OSError):
        while data:
            data = data[os.write(to, data) :]


class Relay:
    """A pipe to this process's stderr. Writing to it succeeds even when writing there does not."""

    def __init__(self, is_muted: Callable[[], bool]) -> None:
        source, self.pipe = os.pipe()
        self._thread = threading.Thread(target=self._pass_on, args=(source, is_muted), daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Once the writers have ended. Their last words are passed on first."""
        os.close(self.pipe)
        self._thread.join(2)

    @staticmethod
    def _pass_on(source: int, is_muted: Callable[[], bool]) -> None:
        with open(source, "rb") as lines:
            for line in lines:
                if not is_muted():
                    _write(STDERR, line)
