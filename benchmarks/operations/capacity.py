"""What a move and a match cost in the compose stack: CPU by service, bytes by game, and Redis's time by hash tag."""

import re
import tempfile
import threading
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import click
import psutil

from tests.deploy.rig.deployment import Deployment
from tests.deploy.soak import run_soak
from tests.support.people import KA

IDLE_S = 10
SAMPLED_COMMANDS = 100_000
PLAYED_MB = 16
_UNDIVIDED = re.compile(rb"\{(lobby|operations|stats|limits)\}")


def cpu_by_service(deployment: Any) -> Counter[str]:
    used: dict[str, float] = defaultdict(float)
    for container in deployment.containers:
        name = (
            "rules" if container.name.startswith("rules-") and container.label != f"rules-{KA}-2" else container.label
        )
        for process in container.process.family():
            try:
                used[name.removesuffix("-1")] += sum(process.cpu_times()[:4])
            except psutil.Error:
                continue
    return Counter(used)


def database_bytes(deployment: Any) -> int:
    query = "SELECT pg_database_size('meadhall')"
    return int(deployment.one("postgres").run("psql", "-U", "meadhall", "-Atc", query).stdout)


def time_by_hash_tag(redis: Any) -> Counter[str]:
    """Of the last commands that clients sent, by the slow log. What a script calls is part of the script."""
    spent: Counter[str] = Counter()
    for entry in redis.slowlog_get(SAMPLED_COMMANDS):
        if entry["client_address"] != b"?:0":
            found = _UNDIVIDED.search(entry["command"])
            spent[found[0].decode() if found else "the matches' partitions"] += entry["duration"]
    return spent


@click.command()
@click.option("--sentinel", is_flag=True, help="With the Sentinel override.")
def main(sentinel: bool) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Deployment(
            Path(folder), ["sentinel"] * sentinel, variables={"REDIS_MEMORY": "1gb"}, rate_limits="off"
        ) as stack,
    ):
        stack.up()
        # A replica that nginx does not know only follows its game's feed.
        follower = stack.create(f"rules-{KA}").start()
        stack.names.remove(follower.names, follower.address)
        follower.wait_until_healthy()
        redis, at_start = stack.store.redis, cpu_by_service(stack)
        time.sleep(IDLE_S)
        before, size_before, began = cpu_by_service(stack), database_bytes(stack), time.monotonic()
        shares: Counter[str] = Counter()

        def sample() -> None:
            redis.config_set("slowlog-max-len", SAMPLED_COMMANDS, "slowlog-log-slower-than", 0)
            time.sleep(10)
            redis.config_set("slowlog-log-slower-than", -1)
            shares.update(time_by_hash_tag(redis))

        threading.Timer(20, sample).start()
        outcome = run_soak(stack, PLAYED_MB / 1024, 16, click.echo)
        seconds, after, stored = time.monotonic() - began, cpu_by_service(stack), database_bytes(stack) - size_before
    if outcome.failures:
        raise click.ClickException(outcome.failures[0])

    entries = sum(match.entries for match in outcome.matches)
    click.echo(f"{len(outcome.matches)} matches, {entries} entries, {entries / seconds:.0f} a second")
    click.echo(f"PostgreSQL: {stored / entries:.0f} bytes an entry; Redis: {outcome.played_bytes / entries:.0f}")
    for game in stack.games:
        own = [match for match in outcome.matches if match.game == game]
        versions, size = sum(match.entries for match in own), sum(match.size for match in own)
        click.echo(f"{game}: {versions / len(own):.0f} entries a match, {size / versions:.0f} bytes each in Redis")
    of_its_game = sum(match.entries for match in outcome.matches if match.game == KA)
    for name in sorted(after):
        idle = (before[name] - at_start[name]) / IDLE_S
        busy_ms = 1000 * (after[name] - before[name] - idle * seconds)
        label, count = ("following a feed", of_its_game) if name == follower.label else (name, entries)
        click.echo(f"{label}: {busy_ms / count:.3f} ms of CPU an entry, beside {idle:.1%} of a core when idle")
    for tag, spent in shares.most_common():
        click.echo(f"{tag}: {spent / shares.total():.1%} of Redis's time in commands")


if __name__ == "__main__":
    main()
