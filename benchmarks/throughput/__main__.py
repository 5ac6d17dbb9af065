"""Moves a second beside boardgame.io, with 50 matches of a trivial game at once; then the real games. Needs Node.

python -m benchmarks.throughput
"""

import contextlib
import os
import shutil
import statistics
import subprocess

from benchmarks.rig import THROUGHPUT, scratch_folder, serving, under_load
from meadhall.engine.registry import game_ids, load_game
from tests.support.postgres import Postgres
from tests.support.stack import Process, answers, free_port

ROUNDS = 5


def peer(folder, postgres=None):
    port, database = free_port(), [postgres.new_database()] if postgres else []
    command, games = ["node", "peer.cjs", str(port), *database], f"http://127.0.0.1:{port}/games"
    server = Process(command, folder / "peer.log", {"NODE_ENV": "production"}, lambda: answers(games), folder).start()
    try:
        stores = postgres.family if postgres else list
        return under_load(folder / "load.cjs", "boardgame.io", port, lambda: server.family() + stores())
    finally:
        server.kill()


def ours(folder, *game):
    with serving() as stack:
        return under_load(folder / "load.cjs", "meadhall", stack.port, stack.family, *game)


def row(title, runs):
    rate, p50, p99, cpu = (
        statistics.median(run[key] for run in runs) for key in ("moves_per_s", "p50_ms", "p99_ms", "cpu_ms")
    )
    spread = " to ".join(f"{pick(run['moves_per_s'] for run in runs):,.0f}" for pick in (min, max)) * (len(runs) > 1)
    print(
        f"| {title} | {rate:,.0f} {spread and f'({spread}) '}| {p50:.0f} ms | {p99:.0f} ms | {cpu:.2f} ms |", flush=True
    )
    return rate


def main():
    print(f"load average before: {os.getloadavg()[0]:.1f}")
    with scratch_folder() as folder, contextlib.closing(Postgres(fsync="on")) as postgres:
        for name in ("package.json", "peer.cjs", "load.cjs"):
            shutil.copy(THROUGHPUT / name, folder)
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=folder, check=True)
        postgres.start()
        rounds = [(ours(folder), peer(folder, postgres), peer(folder)) for _ in range(ROUNDS)]
        print("| Server | Moves/s | Median | p99 | CPU a move |\n" + "| --- " * 5 + "|")
        titles = ("meadhall", "boardgame.io on PostgreSQL", "boardgame.io in memory")
        own, stored, in_memory = map(row, titles, zip(*rounds, strict=True))
        print(f"ratios: {own / stored:.2f} against PostgreSQL, {own / in_memory:.2f} against memory")
        for title, column in (("PostgreSQL", 1), ("memory", 2)):
            ratios = [runs[0]["moves_per_s"] / runs[column]["moves_per_s"] for runs in rounds]
            print(f"single rounds against {title}: {min(ratios):.2f} to {max(ratios):.2f}")
        for game in map(load_game, game_ids()):
            row(f"{game.name}, {game.min_players} players", [ours(folder, game.id, game.min_players)])


if __name__ == "__main__":
    main()
