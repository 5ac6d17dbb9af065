"""Runs `repair.sh`, which is a link to the script that compose's Redis containers run."""

import os
import subprocess
from pathlib import Path

from click import ClickException

from meadhall_gateway.serve.disk import DiskFull
from meadhall_gateway.serve.output import say
from meadhall_gateway.serve.supervisor import die_with_parent

SCRIPT = Path(__file__).with_name("repair.sh")
_NO_ROOM = 2


def repair(folder: Path, server: Path) -> None:
    """Cuts an unfinished write off the files of a stopped Redis, and raises if they are damaged otherwise."""
    done = _run(folder, server)
    said = done.stderr.strip()
    if done.returncode == _NO_ROOM and os.access(folder, os.W_OK):
        raise DiskFull(said)
    if done.returncode:
        raise ClickException(said or f"The check of {folder} was interrupted.")
    if said:
        say(said)


def remove_old_copies(folder: Path, server: Path) -> None:
    _run(folder, server, "--tidy")


def _run(folder: Path, server: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    # The redis-check-aof beside the server is the one that knows its formats.
    path = os.pathsep.join([str(server.resolve().parent), os.environ.get("PATH", ""), os.defpath])
    return subprocess.run(
        ["sh", str(SCRIPT), *arguments],
        cwd=folder,
        env={"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        text=True,
        check=False,
        start_new_session=True,
        preexec_fn=die_with_parent,
    )
