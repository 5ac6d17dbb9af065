"""While a Redis master is over half full, its oldest finished matches retire before their time."""

import heapq
from collections import defaultdict
from collections.abc import Sequence

from prometheus_client import Counter

from meadhall.hosting import hosted_ids
from meadhall.moments import now_ms
from meadhall.streams import jobs, keys
from meadhall.streams.connection import memory
from meadhall.streams.jobs import Job
from meadhall.streams.store import Store, is_unavailable

EVERY_S = 0.5
MOST_UNDER_WAY = 200
"""On one master. While the archive is down none can leave, and more would only be asked about in vain."""
UNDER_WAY_MS = 3000
"""One that is due so soon is waiting for the archive."""
ENTRY_BYTES = 700

RETIRED_EARLY = Counter("meadhall_retired_early", "Finished matches told to leave Redis early, to free its memory")


def retire_early(store: Store) -> None:
    by_master = defaultdict(list)
    for tag in store.tags(hosted_ids(store.settings)):
        by_master[store.redis.get_node_from_key(tag).name if store.is_cluster else ""].append(tag)
    for tags in by_master.values():
        try:
            _free_one_master(store, tags)
        except Exception as error:
            if not is_unavailable(error):
                raise  # one that is away must not stop the others


def _free_one_master(store: Store, tags: Sequence[str]) -> None:
    node, now = store.node_of(tags[0]), now_ms()
    if not (excess := memory.excess_bytes(node)):
        return
    under_way: list[tuple[str, bytes]] = []
    kept: list[tuple[float, str, bytes]] = []
    for tag in tags:
        due, asking = jobs.due_key(tag, jobs.RETIRE), node.pipeline(transaction=False)
        asking.zrange(jobs.handed_key(tag, jobs.RETIRE), 0, -1)
        asking.zrangebyscore(due, "-inf", now + UNDER_WAY_MS, 0, MOST_UNDER_WAY)
        asking.zrangebyscore(due, f"({now + UNDER_WAY_MS}", "+inf", 0, MOST_UNDER_WAY, withscores=True)
        handed, soon, later = asking.execute()
        under_way += [(tag, match_id) for match_id in handed + soon]
        kept += [(moment, tag, match_id) for match_id, moment in later]
    if len(under_way) >= MOST_UNDER_WAY:
        return

    def size_of(tag: str, match_id: bytes) -> int:
        return ENTRY_BYTES * int(node.xlen(keys.match_log(tag, match_id.decode())))

    excess -= sum(size_of(*one) for one in under_way)
    for _, tag, match_id in heapq.nsmallest(MOST_UNDER_WAY - len(under_way), kept):
        if excess <= 0:
            return
        excess -= size_of(tag, match_id)
        Job(tag, jobs.RETIRE, match_id.decode()).schedule(store, now)
        RETIRED_EARLY.inc()
