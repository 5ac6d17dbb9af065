import threading
import time
from collections import Counter

from meadhall.client import Client
from tests.deploy.chaos import checks, faults
from tests.deploy.chaos.club import Club
from tests.deploy.chaos.players import Crew, Table
from tests.support.waiting import eventually

CLOCK_S = 15
PLAY_AFTERWARDS_S = 3
CATCH_UP_S = 60


def run_chaos(deployment, seed, count, tables_a_game=1, tell=print, patience_s=CATCH_UP_S, planned=None):
    """Gives the findings, and the faults. The seed fixes the faults and the players' dice, but not the timing."""
    crew, closing, began = Crew(), threading.Event(), time.monotonic()
    games = [game for game in Client(deployment.url).games() if game["id"] in deployment.games]
    tables = [
        Table(deployment.url, game, CLOCK_S - number, f"{seed} {game['id']} {number}", crew, closing)
        for number in range(tables_a_game)
        for game in games
    ]
    for number, table in enumerate(tables):
        crew.start(f"table of {table.game['id']}", table.play, number)
    club = Club(deployment.url, min(games, key=lambda game: game["min_players"]), closing)
    crew.start("tournaments", club.play)
    eventually(lambda: crew.surprises or all(table.has_begun for table in tables))
    planned = planned or faults.plan(seed, count, deployment, CLOCK_S)
    lost = faults.inflict(planned, deployment, crew, lambda what: tell(f"{time.monotonic() - began:6.1f} s  {what}"))
    time.sleep(PLAY_AFTERWARDS_S)
    closing.set()
    crew.join(patience_s)
    findings, until = checks.Findings(), time.monotonic() + patience_s
    findings.seconds_lost = lost
    for table in tables:
        checks.check_table(findings, table, until)
    club.check(findings)
    checks.check_processes(findings, deployment, crew.surprises)
    return findings, planned


def report(findings, planned):
    whole = [fault for fault in planned if fault.down_s > CLOCK_S]
    lines = [
        f"faults: {len(planned)} ({_listed(Counter(fault.kind for fault in planned))})",
        f"by service: {_listed(Counter(fault.service for fault in planned if fault.service))}",
        f"outages longer than the clock: {_listed(Counter(fault.service for fault in whole))}",
        *(f"{what}: {count}" for what, count in sorted(findings.counts.items())),
        f"matches by game: {_listed(findings.by_game)}",
        f"endings: {_listed(findings.endings)}",
        *(f"seconds lost, {kind}: {[round(one, 1) for one in each]}" for kind, each in findings.seconds_lost.items()),
        "",
    ]
    for promise, found in findings.broken.items():
        lines += [f"{promise}: {len(found)}", *(f"    {one}" for one in found[:5])]
    return "\n".join(lines)


def _listed(counts):
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items())) or "none"
