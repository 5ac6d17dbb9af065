"""When the lobby's history must leave Redis early.

Finished matches' logs leave at the same line and are far larger, so a busy Redis hovers there. History therefore keeps
a share of the memory, and gives that up only to an excess that the logs do not cure.
"""

import math
import time

from meadhall.streams import keys
from meadhall.streams.connection import memory
from meadhall_matchmaking.storage import history
from meadhall_matchmaking.storage.lobby import Lobby

EVERY_S = 0.5
MOST_KEYS_A_STEP = 5 * history.BATCH
SHARE = 0.2
"""Of the memory in use."""
HOVERING = 0.02
"""An excess below this part of the memory in use is only the logs' turnover."""
PATIENCE_S = 60.0


class RoomMaker:
    def __init__(self, lobby: Lobby, patience_s: float = PATIENCE_S) -> None:
        self._lobby, self._patience_s, self._calm_at = lobby, patience_s, time.monotonic()

    def step(self) -> None:
        history.unlist_expired(self._lobby, MOST_KEYS_A_STEP)
        wanted = min(self._keys_to_drop(), MOST_KEYS_A_STEP)
        while wanted > 0 and history.drop_oldest(self._lobby, min(wanted, history.BATCH)):
            wanted -= history.BATCH

    def _keys_to_drop(self) -> int:
        node = self._lobby.store.node_of(keys.LOBBY)
        if not (excess := memory.excess_bytes(node)):
            self._calm_at = time.monotonic()
            return 0
        used, (count, mean_bytes) = node.info("memory")["used_memory"], history.size(self._lobby)
        if excess < HOVERING * used:
            self._calm_at = time.monotonic()
        elif time.monotonic() - self._calm_at >= self._patience_s:
            return math.ceil(excess / mean_bytes)
        return math.ceil(min(excess, count * mean_bytes - SHARE * used) / mean_bytes)
