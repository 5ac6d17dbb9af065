"""What Redis writes to disk while many players are connected and idle."""

import asyncio

from benchmarks.people.sockets import open_sockets, register
from benchmarks.rig import cpu_seconds
from meadhall.players.online import ALL_EVERY_S, Online
from meadhall.streams.background import Background

SETTLING_S = 30


async def _idle(stack, seconds):
    """Redis's changes to its data, each of which is synced, and the server's CPU."""

    def spent():
        return stack.store.redis.info("persistence")["rdb_changes_since_last_save"], sum(
            cpu_seconds(stack.family()).values()
        )

    await asyncio.sleep(SETTLING_S)
    before = spent()
    await asyncio.sleep(seconds)
    changes, cpu_s = (after - first for after, first in zip(spent(), before, strict=True))
    return f"{changes / seconds:.1f} writes a second, {cpu_s / seconds:.0%} of a core"


async def _run(stack, people, seconds):
    rows = []
    sockets = await open_sockets(people)
    rows.append((f"The same with {len(people):,} players connected, for {seconds} s", await _idle(stack, seconds)))
    online, background = Online(stack.store), Background()
    online.follow(background, lambda _: None)
    await asyncio.sleep(ALL_EVERY_S + 2)
    background.stopping.set()
    assert all(online.state(person.id) for person in people), "a new process does not see them all"
    for socket in sockets:
        socket.transport.abort()
    return rows


def measure(stack, count, seconds):
    # First, since the statistics take a while to note so many new players.
    yield "Redis's writes and the server's CPU with nobody there", asyncio.run(_idle(stack, seconds))
    yield from asyncio.run(_run(stack, register(stack, count), seconds))
