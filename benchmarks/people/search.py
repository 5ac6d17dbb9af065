"""A search by name among many players."""

import random
import statistics
import time

import msgspec

from benchmarks.rig import percentile
from meadhall.moments import now_ms
from meadhall.players import tokens
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall_matchmaking.accounts import name_index
from meadhall_matchmaking.storage import lobby_keys
from tests.support.people import Person, ok

SYLLABLES = ("a", "da", "bo", "li", "ma", "ré", "jo", "an", "el", "ka", "tor", "win", "ан", "на", "明", "李")
BATCH = 5000
SEARCHES = 1000


def _name(chance):
    return "".join(chance.choices(SYLLABLES, k=chance.randint(2, 6))).title()


def _fill(redis, count, chance):
    """Identities and their index, as registering writes them. Gives the bytes that the index takes."""
    for start in range(0, count, BATCH):
        players = [
            Identity(id=tokens.new_player_id(), revision=1, created_at=now_ms(), name=_name(chance))
            for _ in range(min(BATCH, count - start))
        ]
        redis.mset({keys.identity(player.id): msgspec.json.encode(player) for player in players})
        redis.zadd(lobby_keys.NAMES, dict.fromkeys(map(name_index.entry_of, players), 0))
    return redis.memory_usage(lobby_keys.NAMES, samples=10_000)


def measure(stack, count):
    chance = random.Random(1)
    index_bytes, seeker, times = _fill(stack.store.redis, count, chance), Person(stack.url, "Ada"), []
    for _ in range(SEARCHES):
        typed, began = _name(chance)[: chance.randint(1, 4)], time.perf_counter()
        assert ok(seeker.get("/v1/players", q=typed))["items"]
        times.append(1000 * (time.perf_counter() - began))
    yield (
        f"A search among {count:,} players, for 1 to 4 letters ({SEARCHES:,} searches)",
        f"median {statistics.median(times):.1f} ms, p95 {percentile(times, 0.95):.1f} ms, worst {max(times):.0f} ms",
    )
    yield "The index of their names in Redis", f"{index_bytes / count:.0f} bytes a player"
