"""Rounds of a large Swiss under `meadhall serve`, while another match goes on.

python -m benchmarks.tournaments.large_round [--players 2000] [--rounds 4] [--game king-and-assassins] [--size 2]
"""

import random
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import click

from benchmarks.people.sockets import register
from benchmarks.rig import percentile, print_load, print_table, serving
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments.log import Tournaments
from tests.support.people import KA, ok, start_match
from tests.support.tournaments import Cup
from tests.support.waiting import eventually

MOVE_EVERY_S = 0.01
QUIET_S = 3


class Mover(threading.Thread):
    """Plays the trivial game, and notes when each move was sent and how long it took."""

    def __init__(self, people):
        super().__init__(daemon=True)
        self.people, self.moves, self.is_done = people, [], False

    def run(self):
        while not self.is_done:
            url = start_match(self.people, game="count")
            match = self.people[0].match(url)
            while match["status"] == "running" and not self.is_done:
                person = self.people[match["to_act"][0]]
                match, sent = person.match(url), time.perf_counter()
                match = person.act(match)
                self.moves.append((sent, 1000 * (time.perf_counter() - sent)))
                time.sleep(MOVE_EVERY_S)

    def between(self, start, end):
        times = [ms for sent, ms in self.moves if sent <= end and sent + ms / 1000 >= start]
        return f"{statistics.median(times):.0f} / {percentile(times, 0.95):.0f} / {max(times):.0f} ms"


def timed_round(cup, tournaments, mover, begin):
    """From the host's command until the pairing is stored, and from then until every match can be played."""
    number, quiet_from = len(tournaments.load(cup.id).rounds), time.perf_counter()
    time.sleep(QUIET_S)
    began = time.perf_counter()
    threading.Thread(target=lambda: ok(cup.host.post(f"{cup.path}/{begin}"))).start()
    tables = eventually(lambda: tournaments.load(cup.id).rounds[number:], every=0.02)[0].tables
    paired = time.perf_counter()
    for table in tables:
        eventually(lambda one=table: tournaments.load(cup.id) and one.match)
        eventually(lambda one=table: known_matches.load(tournaments.lobby, [one.match]))
    started = time.perf_counter()
    moves = (mover.between(*span) for span in ((quiet_from, began), (began, paired), (paired, started)))
    return tables, (number + 1, len(tables), f"{paired - began:.1f} s", f"{started - paired:.1f} s", *moves)


def finish(cup, tables, people, tournaments):
    def resign_at(table):
        url = f"/v1/games/{cup.opened['game']}/matches/{table.match}/resign"
        for player in random.Random(table.match).sample(table.players, len(table.players) - 1):
            people[player].post(url)

    ok(cup.host.post(f"{cup.path}/pause"))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(resign_at, tables))
    eventually(lambda: not tournaments.load(cup.id).unfinished)
    stats = f"/v1/stats/players/{tables[-1].players[0]}"
    eventually(
        lambda: ok(cup.host.get(stats))["games"].get(cup.opened["game"], {}).get("played") == tables[-1].round, 300, 1
    )


@click.command(help=__doc__.partition("\n")[0])
@click.option("--players", default=2000, type=click.IntRange(100, 5000), show_default=True)
@click.option("--rounds", default=4, type=click.IntRange(1, 32), show_default=True)
@click.option("--game", default=KA, show_default=True)
@click.option("--size", default=2, show_default=True, help="Of a table.")
def main(players, rounds, game, size):
    print_load()
    with serving() as stack:
        host, *movers = register(stack, 3)
        people, tournaments = {one.id: one for one in register(stack, players)}, Tournaments(Lobby(stack.store))
        cup, mover, rows = Cup(host, game=game, size=size, rounds=rounds), Mover(movers), []
        for person in people.values():
            ok(person.post(f"{cup.path}/join", headers={"Connection": "close"}))
        mover.start()
        for number in range(1, rounds + 1):
            tables, row = timed_round(cup, tournaments, mover, "start" if number == 1 else "resume")
            rows.append(row)
            if number < rounds:
                finish(cup, tables, people, tournaments)
        mover.is_done = True
        mover.join()
    moves = ("A move before (median / p95 / worst)", "While pairing", "While starting")
    print_table(("Round", "Tables", "Paired in", "All started in", *moves), rows)


if __name__ == "__main__":
    main()
