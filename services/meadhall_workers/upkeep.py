"""What a worker does beside its jobs."""

from collections.abc import Sequence
from functools import partial

from meadhall.streams import shared_clock
from meadhall.streams.background import Background
from meadhall.streams.store import Store
from meadhall_workers.memory import compaction, early_retirement


def start(store: Store, background: Background, queues: Sequence[str]) -> None:
    shared_clock.follow(store, background)
    if "timers" in queues:
        background.repeat("retire early", partial(early_retirement.retire_early, store), early_retirement.EVERY_S)
        background.repeat("compact streams", compaction.Compactor(store).look, compaction.EVERY_S)
