"""The statistics service on PostgreSQL with many synthetic matches: time to answer, memory in exports, and lag.

python -m benchmarks.stats [--matches 100000 1000000] [--calls 40] [--only questions exports lag]
"""

import argparse
import os
import random
import re
import statistics
import tempfile
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from math import ceil
from pathlib import Path

import psutil
import requests

from benchmarks.stats.data import DAYS, FIRST_DAY, WITH_RECORDS, asked_players, load, player_id
from meadhall.engine.registry import load_game
from meadhall.hosting import hosted_ids
from meadhall.settings import Settings
from meadhall_stats.exports.cursor import write_cursor
from tests.support.people import KA, Person, ok, start_match
from tests.support.postgres import Postgres
from tests.support.stack import Stack
from tests.support.waiting import eventually

OLD_QUESTIONS = (
    "/leaderboard?game={game}&order=rating",
    "/players/{player}?",
    "/players/{player}/ratings?game={game}",
    "/players/{player}/versus/{other}?",
    "/matches?player={player}",
    "/matches?",
    "/sides?game={game}",
    "/picks?game={game}",
    "/points?game={game}",
    "/series?game={game}",
    "/lengths?game={game}",
    "/activity?",
    "/retention?",
    "/queue?",
    "/changes?game={game}",
)
NEW_QUESTIONS = (
    "/leaderboard?game={game}&order=performance",
    "/leaderboard?game={game}&{trait}",
    "/decisions?game={game}",
    "/decisions?game={game}&round=2",
    "/decisions?game={game}&type={commonest}",
    "/decisions?game={game}&{trait}",
    "/decisions?game={game}&player={player}",
    "/steps?game={game}",
    "/steps?game={game}&player={player}",
    "/tables?",
    "/newcomers?",
    *(f"/{route}?game={{game}}&{{trait}}" for route in ("sides", "picks", "points", "series", "lengths", "changes")),
    *(f"/{route}?game={{game}}&player={{player}}" for route in ("sides", "picks", "series")),
    "/players/{player}?{trait}",
    "/matches?{trait}",
    "/activity?{trait}",
    "/retention?{trait}",
    "/queue?player={player}",
)
TARGETS_MS = dict.fromkeys(OLD_QUESTIONS, 200) | dict.fromkeys(NEW_QUESTIONS, 1000)
TRAITS = (
    "min_rating=1700",
    "min_rating=1350",
    "bot=hard",
    "min_rating=1400&max_rating=1650",
    "max_rating=1500",
    "reason=timeout",
)
EXPORTS = ("matches?format=ndjson", "seats?format=csv", "seats?format=parquet", "events?format=parquet")
POSTGRES_SETTINGS = {"shared_buffers": "1GB", "max_wal_size": "8GB", "wal_level": "minimal", "max_wal_senders": 0}


def some_filters(chance, game, call, has_dates_only):
    """In turn: none, a stretch of days, a stretch between two times, and two that narrow the kind of match."""
    start, end = (
        datetime.fromtimestamp((FIRST_DAY + DAYS * share) * 86_400, UTC).isoformat()[:19]
        for share in sorted((chance.random(), chance.random()))
    )
    return [
        "",
        f"&since={start[:10]}&until={end[:10]}",
        f"&since={start}Z&until={end}Z",
        f"&players={game.max_players}&rated=true&bots=false",
        f"&rules_version=2&live=false&since={start[:10]}",
    ][call % (3 if has_dates_only else 5)]


def cpu_s(*servers):
    """With that of children that have ended, such as PostgreSQL's parallel workers."""
    total = 0.0
    for process in (process for server in servers for process in server.family()):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def p95(values):
    return sorted(values)[ceil(len(values) * 0.95) - 1]


def time_questions(service, postgres, games, matches, calls, routes):
    session, chance, asked = requests.Session(), random.Random(1), asked_players(matches)
    plays = {game.id: ok(session.get(f"{service.url}/v1/stats/decisions?game={game.id}"))["items"] for game in games}
    print(f"{'ms; CPU is of service and database':<46}{'median':>8}{'p95':>8}{'target':>8}{'CPU mean':>10}  CPU p95")
    for route, target in TARGETS_MS.items():
        if not re.search(routes, route):
            continue
        walls, cpus = [], []
        for call in range(-1, calls):
            game, first = chance.choice(games), asked[call % len(asked)]
            path = route.format(
                game=game.id,
                player=player_id(first),
                other=player_id(chance.choice([1, first + 1])),
                trait=TRAITS[call % len(TRAITS)],
                commonest=max(plays[game.id], key=lambda play: play["times"])["type"],
            )
            path += some_filters(chance, game, call, has_dates_only="newcomers" in route)
            cpu, began = cpu_s(service, postgres), time.perf_counter()
            ok(session.get(f"{service.url}/v1/stats{path}"))
            walls.append((time.perf_counter() - began) * 1000)
            cpus.append((cpu_s(service, postgres) - cpu) * 1000)
        del walls[0], cpus[0]  # it opened connections and compiled the query
        times = (
            f"{statistics.median(walls):8.0f}{p95(walls):8.0f}{target:8}{statistics.mean(cpus):10.0f}{p95(cpus):9.0f}"
        )
        print(f"{route.rstrip('?'):<46}{times}   {'missed' * (p95(walls) > target)}", flush=True)


def measure_exports(service, games):
    worker = service.family()[-1]
    before = worker.memory_info().rss
    for export in EXPORTS:
        peak, size, began = before, 0, time.perf_counter()
        through = {"through": write_cursor({game.id: WITH_RECORDS for game in games})} if "events" in export else {}
        with requests.get(f"{service.url}/v1/stats/exports/{export}", through, stream=True) as reply:
            reply.raise_for_status()
            for chunk in reply.iter_content(None):
                peak, size = max(peak, worker.memory_info().rss), size + len(chunk)
        seconds, grown = time.perf_counter() - began, (peak - before) / 2**20
        print(f"{export:<24}{size / 2**20:7.0f} MiB in {seconds:4.0f} s; the service grew by {grown:.0f} MiB")


def measure_lag(stack, calls):
    """From sending the resignation that ends a rated match to seeing it counted for its winner."""
    winner, loser, lags = Person(stack.url, "Ada"), Person(stack.url, "Bo"), []

    def wins():
        return ok(winner.get(f"/v1/stats/players/{winner.id}"))["games"].get(KA, {}).get("wins", 0)

    for played in range(1, calls + 1):
        match_url = start_match([winner, loser], rated=True)
        began = time.perf_counter()
        ok(loser.post(f"{match_url}/resign"))
        eventually(lambda played=played: wins() == played, every=0.02)
        lags.append((time.perf_counter() - began) * 1000)
    print(f"A match shows after: median {statistics.median(lags):.0f}, p95 {p95(lags):.0f}, most {max(lags):.0f} ms")


def measure(postgres, url, games, matches, calls, parts, routes=""):
    with ExitStack() as ending:
        stack = Stack(Path(ending.enter_context(tempfile.TemporaryDirectory())), database_url=url)
        ending.callback(stack.close)
        stack.start()
        for part in parts:
            print(f"-- {part}, at a load average of {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)
            if part == "lag":
                measure_lag(stack, calls)
                continue
            service = stack.replica("stats")  # a fresh one, so that its memory has not been stretched yet
            eventually(lambda service=service: requests.get(f"{service.url}/v1/stats/matches").ok)
            if part == "questions":
                time_questions(service, postgres, games, matches, calls, routes)
            else:
                measure_exports(service, games)
            service.stop()


def hosted_games():
    environment = {"MEADHALL_SECRET_KEYS": "k" * 32, "MEADHALL_REDIS_URL": "unused", **os.environ}
    return [load_game(game) for game in hosted_ids(Settings.load(environment))]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--calls", type=int, default=40, help="of each route")
    parser.add_argument("--routes", default="", help="a regular expression: time only the routes that it finds")
    parts = ["questions", "exports", "lag"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments, games = parser.parse_args(), hosted_games()
    for matches in arguments.matches:
        postgres = Postgres(**POSTGRES_SETTINGS)
        try:
            url, began = postgres.start().new_database(), time.perf_counter()
            load(url, games, matches)
            print(f"\n== {matches:,} matches of {len(games)} games, loaded in {time.perf_counter() - began:.0f} s")
            measure(postgres, url, games, matches, arguments.calls, arguments.only, arguments.routes)
        finally:
            postgres.close()


if __name__ == "__main__":
    main()
