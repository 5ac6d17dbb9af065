"""Plays many times Redis's memory through the compose stack. Nobody repeats a request, or gives a command."""

import itertools
import random
import shutil
import tempfile
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import click

from meadhall.client import Client
from meadhall.streams import keys
from tests.deploy.chaos import checks
from tests.deploy.chaos.players import Crew
from tests.deploy.rig.deployment import Deployment
from tests.support.people import Person, ok, playable, played_by, start_match
from tests.support.transports import TRANSPORTS
from tests.support.waiting import eventually

MATCHES_A_PLAYER = 5
BOTS_EVERY = 7
TELL_EVERY_S = 30


class Played(NamedTuple):
    person: Person
    game: str
    url: str
    entries: int
    size: int
    """What its log took in Redis, by `MEMORY USAGE`."""
    transport: str


@dataclass
class Outcome:
    limit_bytes: int
    most_used_bytes: int = 0
    matches: list = field(default_factory=list)
    failures: list = field(default_factory=list)

    @property
    def played_bytes(self):
        return sum(match.size for match in self.matches)

    def __str__(self):
        over = ", ".join(f"{sum(one.transport == name for one in self.matches)} over {name}" for name in TRANSPORTS)
        return (
            f"{self.played_bytes / self.limit_bytes:.1f} times the memory, in {len(self.matches)} matches ({over}) of "
            f"{sum(match.entries for match in self.matches)} entries; "
            f"Redis was at most {self.most_used_bytes / self.limit_bytes:.0%} full"
        )


def run_soak(deployment, times, tables, tell=print):
    redis, crew, closing = deployment.store.redis, Crew(), threading.Event()
    outcome = Outcome(redis.info("memory")["maxmemory"])
    games = [game for game in Client(deployment.url).games() if game["id"] in deployment.games]

    def play(first, transport):
        for number in itertools.takewhile(lambda _: not closing.is_set(), itertools.count()):
            if number % MATCHES_A_PLAYER == 0:
                people = [deployment.person(f"Player {seat}", TRANSPORTS[transport]) for seat in range(4)]
            game, seed = games[(first + number) % len(games)], f"{first} {number}"
            person, *others = people[: max(2, game["min_players"])]
            if (first + number) % BOTS_EVERY == 0:
                match_url = start_match([person, *["bot:random"] * len(others)], game["id"])
                match = person.play_out(match_url, seed)
            else:
                match_url = start_match([person, *others], game["id"], rated=True)
                match = _play_all_seats([person, *others], match_url, seed)
            log = keys.match_log(keys.match_tag(game["id"], match["id"]), match["id"])
            size = redis.memory_usage(log, samples=0) or 0
            outcome.matches.append(Played(person, game["id"], match_url, match["version"], size, transport))
            assert not any(getattr(one, "sockets_lost", 0) for one in people), f"a socket of {match_url} was lost"

    for first, transport in zip(range(tables), itertools.cycle(TRANSPORTS)):
        crew.start(f"table {first} over {transport}", play, first, transport)
    began = told_at = time.monotonic()
    while outcome.played_bytes < times * outcome.limit_bytes and not crew.surprises:
        time.sleep(0.25)
        memory = redis.info("memory")
        used = memory["used_memory"] - memory["mem_not_counted_for_evict"]
        outcome.most_used_bytes = max(outcome.most_used_bytes, used)
        if time.monotonic() - told_at > TELL_EVERY_S:
            told_at = time.monotonic()
            tell(f"{told_at - began:5.0f} s  {outcome}, and is {used / outcome.limit_bytes:.0%} now")
    closing.set()
    crew.join(300)
    findings = checks.Findings()
    checks.check_processes(findings, deployment, crew.surprises)
    outcome.failures = findings.broken[checks.SURPRISES] + _refusals(redis) + _missing(outcome.matches)
    return outcome


def _play_all_seats(people, match_url, seed):
    by_seat, choices = {person.match(match_url)["seat"]: person for person in people}, random.Random(seed)
    match = by_seat[0].match(match_url)
    while match["status"] == "running":
        if match["actions"] and (not match["optional"] or choices.random() < 0.5):
            reply = by_seat[match["seat"]].answer(match, choices.choice(playable(match)))
            is_late = match["optional"] and reply.status_code in (409, 422)
            match = by_seat[match["seat"]].match(match_url) if is_late else ok(reply)
        elif asked := [seat for seat in match["to_act"] if seat != match["seat"]]:
            match = by_seat[choices.choice(asked)].match(match_url)
        else:
            match = choices.choice(people).newer(match)
    return match


def _refusals(redis):
    """Also those that a bot or a worker met."""
    refused = redis.info("errorstats").get("errorstat_OOM")
    return [f"Redis refused {refused['count']} commands for lack of memory"] if refused else []


def _missing(matches):
    """Most have left Redis, so this reads the archive."""
    for (person, game), count in Counter((match.person, match.game) for match in matches).items():
        eventually(lambda: played_by(person, game) == count)  # noqa: B023
    return [
        f"{match.url} does not have its {match.entries} entries"
        for match in matches
        if len(ok(match.person.get(f"{match.url}/record"))["entries"]) != match.entries
    ]


@click.command()
@click.option("--memory", default="24mb", show_default=True, help="Redis's.")
@click.option("--times", default=10.0, show_default=True)
@click.option("--tables", default=16, type=click.IntRange(1), show_default=True)
@click.option("--sentinel", is_flag=True, help="With the Sentinel override.")
def main(memory, times, tables, sentinel):
    """Exits with 1 if anything was refused or lost."""
    folder = Path(tempfile.mkdtemp(prefix="meadhall-soak-"))
    click.echo(f"Starting. The logs are in {folder}, and are kept if it fails.")
    with Deployment(folder, ["sentinel"] * sentinel, variables={"REDIS_MEMORY": memory}, rate_limits="off") as stack:
        outcome = run_soak(stack.up(), times, tables, click.echo)
    click.echo("\n".join([str(outcome), f"refused, lost or crashed: {len(outcome.failures)}", *outcome.failures[:10]]))
    if outcome.failures:
        raise SystemExit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
