"""What idle sockets cost one rules process, and how soon a move reaches many spectators."""

import contextlib
import statistics
import time

from benchmarks.listeners.clients import Audience, SocketListener
from benchmarks.listeners.random_match import RandomMatch
from benchmarks.rig import cpu_seconds, gauge, pss_mib
from tests.support.people import Person

LARGEST_GAME, ITS_PLAYERS = "through-the-ages", 4
MOVES_BEFORE = 200
IDLE_MATCHES = 50
BATCH = 100


def _played_for_a_while(stack, seed):
    with contextlib.closing(Audience()) as audience:
        match = RandomMatch(stack, LARGEST_GAME, ITS_PLAYERS, audience, seed)
        match.play(MOVES_BEFORE)
        return match.url


def idle(stack, count, seconds):
    """One socket of each match is opened at a time, so that no two have had the same frame and can share its memory."""
    urls, replica = [_played_for_a_while(stack, seed) for seed in range(IDLE_MATCHES)], stack.replica("rules")
    worker, spectator = replica.family()[1:], Person(replica.url)
    for url in urls:
        spectator.match(url)
    before = pss_mib(worker)
    with contextlib.closing(Audience()) as audience:
        while missing := count - len(audience.listeners):
            batch = [SocketListener(spectator, url, compresses=True, after=MOVES_BEFORE) for url in urls[:missing]]
            audience.wait_for(MOVES_BEFORE + 1, list(map(audience.add, batch)))
        cpu_before = sum(cpu_seconds(worker).values())
        audience.idle(seconds)
        share = (sum(cpu_seconds(worker).values()) - cpu_before) / seconds
        each_kib = (pss_mib(worker) - before) * 1024 / count
        assert gauge(replica, "meadhall_open_sockets") == count, "the server has dropped sockets"
        frame_kib = statistics.mean(len(listener.last_message) for listener in audience.listeners) / 1024
    what = f"{count:,} deflated sockets on one rules process, each sent a match of {frame_kib:.1f} KiB"
    yield what, f"{each_kib:.1f} KiB each (PSS)"
    yield f"Its CPU while they are idle for {seconds} s and answer its pings", f"{share:.0%} of a core"


def _times_to_reach(stack, game, players, moves_before, spectators, moves, compresses):
    with contextlib.closing(Audience()) as audience:
        match, spectator = RandomMatch(stack, game, players, audience), Person(stack.url)
        match.play(moves_before)
        watching = []
        while missing := min(BATCH, spectators - len(watching)):
            terms = {"compresses": compresses, "after": match.version - 1}
            watching += [audience.add(SocketListener(spectator, match.url, **terms)) for _ in range(missing)]
            audience.wait_for(match.version)
        for _ in range(moves):
            send = match.next_move()
            began = time.perf_counter()
            send()
            arrivals = audience.arrivals_of(match.version)
            match.wait_for_the_seats()
            yield 1000 * (max(arrivals[listener] for listener in watching) - began)


def fan_out(stack, spectators, moves):
    games = {
        "The trivial game": ("count", 2, 0),
        "Through the Ages for four": (LARGEST_GAME, ITS_PLAYERS, MOVES_BEFORE),
    }
    for title, game in games.items():
        for compresses in (True, False):
            times = list(_times_to_reach(stack, *game, spectators, moves, compresses))
            yield (
                f"{title}: a move reaches {spectators:,} spectators' {'deflated' if compresses else 'plain'} sockets",
                f"median {statistics.median(times):.0f} ms, worst of {moves} {max(times):.0f} ms",
            )
