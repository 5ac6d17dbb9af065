"""How full a Redis is. Past half, whatever is only history leaves it early."""

from typing import Any


def excess_bytes(node: Any) -> int:
    """How far one master is above half of its `maxmemory`; 0 if it is not. Without a limit, a half of its machine's
    memory stands in for it, since a rewrite of its file may need as much again.
    """
    memory = node.info("memory")
    limit = _limit_in(memory)
    used = memory["used_memory"] - memory.get("mem_not_counted_for_evict", 0)
    return max(0, int(used - limit // 2)) if limit else 0


def limit_bytes(node: Any) -> int:
    """0 if the server does not say."""
    return _limit_in(node.info("memory"))


def _limit_in(memory: dict[str, Any]) -> int:
    return int(memory.get("maxmemory") or memory.get("total_system_memory", 0) // 2)
