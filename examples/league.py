"""A small league on the operator's own backend: everybody plays everybody with each side.

MEADHALL_KEY=… python examples/league.py URL SEASON PLAYER…
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

import requests

url, season, *players = sys.argv[1:]
admin = requests.Session()
admin.headers["Authorization"] = f"Bearer {os.environ['MEADHALL_KEY']}"


def start(fixture: int, seats: Sequence[str]) -> str:
    """With the same Idempotency-Key, a second run finds the match of the first."""
    body = {"game": "king-and-assassins", "seats": seats, "metadata": {"season": season, "fixture": fixture}}
    reply = admin.post(f"{url}/v1/admin/matches", json=body, headers={"Idempotency-Key": f"{season} {fixture}"})
    reply.raise_for_status()
    return str(reply.json()["id"])


def ranks_of(match_id: str) -> list[int]:
    """A real backend would rather take the webhook `match_ended`, which has the metadata."""
    while not (match := admin.get(f"{url}/v1/admin/matches/{match_id}").json()).get("result"):
        time.sleep(1)
    return match["result"]["ranks"] or [0, 0]  # a cancelled match has none


fixtures = {start(number, seats): seats for number, seats in enumerate(permutations(players, 2), 1)}
wins = Counter(dict.fromkeys(players, 0))
for match_id, seats in fixtures.items():
    wins.update(player for player, rank in zip(seats, ranks_of(match_id), strict=True) if rank == 1)
for player, count in wins.most_common():
    print(player, count)
