"""Runs the load generator in load/, and measures the server meanwhile. Needs Node."""

import contextlib
import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

from benchmarks.rig import cached_folder, cpu_seconds, scratch_folder

HERE = Path(__file__).parent
MATCHES = 50


@dataclass(frozen=True)
class Run:
    moves_per_s: float
    p50_ms: float
    p99_ms: float
    generator_cpu_ms: float
    cpu_ms_by_process: dict[psutil.Process, float]

    @property
    def cpu_ms(self):
        return sum(self.cpu_ms_by_process.values())

    @property
    def cpu_to_generators(self):
        """The generator's work for a move is always the same, so this does not drift with the machine's speed."""
        return self.cpu_ms / self.generator_cpu_ms

    @property
    def busiest_cpu_ms(self):
        return max(self.cpu_ms_by_process.values())


def _install_packages(folder):
    shutil.copy(HERE / "package.json", folder)
    subprocess.run(["npm", "install", "--loglevel=error", "--no-audit", "--no-fund"], cwd=folder, check=True, stdout=2)


@contextlib.contextmanager
def node_scripts():
    """A folder with load/ and peers/, beside the packages that they need."""
    installed = cached_folder("node", (HERE / "package.json").read_bytes(), _install_packages)
    with scratch_folder() as folder:
        for name in ("load", "peers"):
            shutil.copytree(HERE / name, folder / name)
        (folder / "node_modules").symlink_to(installed / "node_modules")
        yield folder


def under_load(scripts, client, port, servers, seconds, *, warm_up_s=3, game="count", players=2):
    """`client` is a name in load/main.cjs. `servers` gives the processes whose CPU counts."""
    options = {"client": client, "port": port, "matches": MATCHES, "game": game, "players": players}
    command = ["node", "load/main.cjs", json.dumps(options | {"warm_up_s": warm_up_s, "seconds": seconds})]
    with subprocess.Popen(command, cwd=scripts, stdout=subprocess.PIPE, text=True) as load:
        load.stdout.readline()
        before = cpu_seconds(servers())
        line = load.stdout.readline()
        after = cpu_seconds(servers())
    if load.returncode:
        raise click.ClickException(f"The load generator failed, playing {game} as {client}.")
    figures = json.loads(line)
    moves = figures["moves"]
    return Run(
        moves / figures["seconds"],
        figures["p50_ms"],
        figures["p99_ms"],
        1000 * figures["cpu_s"] / moves,
        {process: 1000 * (spent - before.get(process, 0)) / moves for process, spent in after.items()},
    )
