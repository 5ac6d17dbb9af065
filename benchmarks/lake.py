"""`meadhall stats parquet` on PostgreSQL: its time and its peak memory, for each table in turn.

python -m benchmarks.lake GAME [--matches 20000] [--to folder s3]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from meadhall.engine.registry import load_game
from meadhall.streams import keys
from meadhall_stats import archive
from meadhall_stats.lake.tables import MATCHES_A_FILE
from tests.stats.lake.site import Site
from tests.stats.tallies import played
from tests.support.postgres import Postgres
from tests.support.seaweed import OFFLINE, Seaweed
from tests.support.stack import as_environment

REAL_MATCHES, PLAYERS, MINUTE_MS = 20, 1000, 60_000
WITH_RECORDS = 1000
"""Only the first matches have records, and only their decisions and events are written."""
_COMMAND = f"""
import json, re, sys, time
from pathlib import Path
from meadhall_gateway.cli.commands.stats import command
from meadhall_stats.lake import parts

def memory(kind):
    return int(re.search(kind + r":\\s+(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024

tables, wanted = sys.argv[1].split(","), parts.wanted_parts
parts.wanted_parts = lambda connection: [
    part for part in wanted(connection)
    if part.table in tables and (part.table in ("seats", "matches") or part.first <= {WITH_RECORDS})
]
before, began = memory("VmRSS"), time.process_time()
command(["parquet", *sys.argv[2:]], standalone_mode=False)
print(json.dumps([before, memory("VmHWM"), time.process_time() - began]))
"""


def fill(site, game, matches):
    """Copies of a few matches of random play at the largest table, each with its own id, time and players."""
    chance, players = random.Random(0), [f"p-{number:016}" for number in range(PLAYERS)]
    for player in players:
        site.account(player, f"Player {player[-4:]}")
    seats = players[: game.max_players]
    real = [archive.Arrival.of(played(seats, game.id, seed=seed, rated=True)) for seed in range(REAL_MATCHES)]

    def copy(number):
        one, shift = chance.choice(real), number * MINUTE_MS
        seated = zip(one.summary.seats, chance.sample(players, len(seats)), strict=True)
        summary = replace(
            one.summary,
            id=keys.new_match_id(4),
            started_at=one.summary.started_at + shift,
            ended_at=one.summary.started_at + shift + 30 * MINUTE_MS,
            seats=tuple(replace(seat, player=player) for seat, player in seated),
        )
        return one._replace(summary=summary) if number < WITH_RECORDS else archive.Arrival(summary, b"")

    for start in range(0, matches, 500):
        copies = [copy(number) for number in range(start, min(start + 500, matches))]
        site.database.write(lambda connection, copies=copies: archive.store(connection, game.id, copies))
    site.database.maintain(lambda connection: connection.exec_driver_sql("VACUUM ANALYZE"))
    return players


def measure(postgres, site, place, matches, to_delete):
    url, tables = place.pop("parquet_url"), []
    environment = os.environ | OFFLINE | site.environment | as_environment(place)

    def database_s():
        site.database.engine.dispose()
        time.sleep(1)  # a session's time is its parent's once it has ended
        return sum(postgres.family()[0].cpu_times()[:4])

    def update(what, matches=None, options=()):
        earlier_s, began = database_s(), time.perf_counter()
        command = [sys.executable, "-c", _COMMAND, ",".join(tables), url, *options]
        done = subprocess.run(command, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        wall_s, (before, peak, own_s) = time.perf_counter() - began, json.loads(done.stdout.splitlines()[-1])
        total_s, files = own_s + database_s() - earlier_s, len(done.stderr.splitlines())
        rate = f"{matches / total_s:,.0f}" if matches else ""
        print(f"{what:<14}{files:>6}{wall_s:8.1f}{total_s:8.1f}{rate:>16}{peak:10.0f}{peak - before:6.0f}", flush=True)

    print(f"{'':<14}{'files':>6}{'wall s':>8}{'CPU s':>8}{'matches/CPU s':>16}{'peak MiB':>10}{'grew':>6}")
    for table in MATCHES_A_FILE:
        tables.append(table)
        update(table, matches if table in ("seats", "matches") else min(matches, WITH_RECORDS))
    update("nothing new")
    site.account(to_delete, "", revision=2, deleted=True)
    update("a deletion")
    update("all anew", options=["--replace"])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--matches", type=int, default=20_000)
    parser.add_argument("--to", nargs="+", choices=["folder", "s3"], default=["folder", "s3"])
    arguments = parser.parse_args()
    with ExitStack() as ending:
        folder, postgres = Path(ending.enter_context(tempfile.TemporaryDirectory())), Postgres()
        ending.callback(postgres.close)
        site = Site(postgres.start().new_database(), folder)
        players = fill(site, load_game(arguments.game), arguments.matches)
        for kind in arguments.to:
            place = {"parquet_url": site.url}
            if kind == "s3":
                ending.callback((s3 := Seaweed(folder)).kill)
                place = s3.start().new_place("parquet")
            print(f"-- {arguments.matches:,} matches to {kind}, at a load average of {os.getloadavg()[0]:.1f}")
            measure(postgres, site, place, arguments.matches, players.pop())
        for table in sorted(folder.glob("parquet/*/")):
            sizes = [file.stat().st_size / 2**20 for file in table.rglob("*.parquet")]
            print(f"{table.name}: {sum(sizes):.1f} MiB, the largest file {max(sizes):.1f}")


if __name__ == "__main__":
    main()
