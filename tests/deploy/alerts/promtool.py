"""Finds `promtool`. conda-forge's Prometheus lacks it, so one that is not on the PATH is unpacked from Debian's."""

import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from meadhall_gateway.serve import programs


def promtool(*arguments):
    _run(_program(), *arguments)


@cache
def _program():
    cached = programs.cache_folder() / "promtool"
    if not cached.exists() and (installed := shutil.which("promtool")):
        return installed
    if not cached.exists():
        assert shutil.which("apt-get"), "The alerts' tests need promtool on the PATH. It comes with Prometheus."
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            _unpack(Path(folder)).replace(cached)
    return cached


def _unpack(folder):
    """With package lists of its own, so that it needs no root and changes nothing on the machine."""
    (folder / "lists/partial").mkdir(parents=True)
    private = ["-o", f"Dir::State::Lists={folder / 'lists'}", "-o", f"Dir::Cache={folder}"]
    _run("apt-get", *private, "update")
    has_own_package = _run("apt-cache", *private, "search", "--names-only", "^promtool$")
    _run("apt-get", *private, "download", "promtool" if has_own_package else "prometheus", cwd=folder)
    _run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder / "unpacked")
    return folder / "unpacked/usr/bin/promtool"


def _run(*command, cwd=None):
    run = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout
