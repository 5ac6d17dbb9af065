"""What the server benchmarks share: a real stack that also hosts the trivial game, and ways to measure it."""

import contextlib
import hashlib
import os
import shutil
import tempfile
from pathlib import Path

import click
import psutil
import requests

from benchmarks import count
from meadhall.engine.registry import load_game
from tests.support.stack import Stack

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "meadhall-benchmarks")


@contextlib.contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(prefix="meadhall-benchmark-") as folder:
        os.chmod(folder, 0o755)  # PostgreSQL may run as another user
        yield Path(folder)


def cached_folder(name, inputs, fill):
    """A folder that `fill` has filled, in this run or in an earlier one with the same inputs."""
    folder = CACHE / f"{name}-{hashlib.sha256(inputs).hexdigest()[:12]}"
    if not (folder / "filled").exists():
        click.echo(f"Installing into {folder}", err=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fill(folder)
        (folder / "filled").touch()
    return folder


def game_named(game_id):
    return count.GAME if game_id == "count" else load_game(game_id)


@contextlib.contextmanager
def serving(**settings):
    """`meadhall serve`, whole: tokens, consumers, workers, statistics and `appendfsync always`."""
    with scratch_folder() as folder:
        shutil.copy(count.__file__, folder / "count_game.py")
        (installed := folder / "count_game-1.dist-info").mkdir()
        (installed / "METADATA").write_text("Name: count-game\nVersion: 1\n")
        (installed / "entry_points.txt").write_text("[meadhall.games]\ncount = count_game:GAME\n")
        stack = Stack(folder, **settings)
        stack.environment["PYTHONPATH"] = str(folder)
        try:
            yield stack.start()
        finally:
            stack.close()


def cpu_seconds(processes):
    spent = {}
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            spent[process] = sum(process.cpu_times()[:2])
    return spent


def pss_mib(processes):
    return sum(process.memory_full_info().pss for process in processes) / 2**20


def gauge(server, name):
    lines = requests.get(f"{server.url}/metrics", timeout=10).text.splitlines()
    return next(int(float(line.split()[1])) for line in lines if line.startswith(f"{name} "))


def web_process(stack):
    return stack.child("run all").children()[0]


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def print_load():
    click.echo(f"Load average before: {os.getloadavg()[0]:.1f}")


def print_table(heads, rows):
    """In Markdown."""
    click.echo()
    for cells in (heads, ["---"] * len(heads), *rows):
        click.echo(f"| {' | '.join(map(str, cells))} |")
