"""A file system of a test's own, which it can fill."""

import contextlib
import shutil
import subprocess
from pathlib import Path

import pytest

from meadhall_gateway.serve.supervisor import die_with_parent


class SmallDisk:
    """A tmpfs at `mount`, seen there by commands that begin with `enter`, and at `path` by the test. Needs no root."""

    def __init__(self, mount):
        if not (shutil.which("unshare") and shutil.which("nsenter")):
            pytest.skip("needs Linux's unshare and nsenter")
        mount.mkdir()
        self._holder = subprocess.Popen(
            ["unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o size=32m none "$0" && echo && exec cat', mount],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            preexec_fn=die_with_parent,
        )
        if not self._holder.stdout.readline():
            self.close()
            pytest.skip("this machine lets no user mount a tmpfs")
        self.mount, self.path = mount, Path(f"/proc/{self._holder.pid}/root{mount}")
        self.enter = ["nsenter", "-t", str(self._holder.pid), "-U", "-m", "--preserve-credentials"]

    def fill(self):
        with contextlib.suppress(OSError), (self.path / "filler").open("ab", buffering=0) as filler:
            while True:
                filler.write(bytes(1 << 16))

    def make_room(self):
        (self.path / "filler").unlink()

    def close(self):
        self._holder.communicate()
