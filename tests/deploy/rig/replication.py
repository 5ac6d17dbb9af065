"""The roles of a deployment's Redis nodes. `group` is `redis` or `broker`."""

import redis

from tests.support.waiting import eventually

SETTLES_WITHIN_S = 120


def nodes(deployment, group="redis"):
    return [one for one in deployment.containers if one.name.startswith(group)]


def master(deployment, group="redis"):
    """Waits until there is one, which all other nodes follow with all its data, and all Sentinels agree."""
    return eventually(lambda: _settled_master(deployment, group), SETTLES_WITHIN_S, 0.2)


def master_that_can_fail_over(deployment, group="redis"):
    """A Sentinel that was paused, or whose clock jumped, distrusts its timers for half a minute."""
    sentinels = nodes(deployment, "sentinel")
    master(deployment, group)
    eventually(lambda: not any(_ask(one, "INFO")["sentinel_tilt"] for one in sentinels), SETTLES_WITHIN_S, 0.5)
    return master(deployment, group)


def settle(deployment):
    """Until the loss of any one more node can be borne."""
    if len(nodes(deployment)) > 1 and not deployment.store.is_cluster:
        master(deployment)


def _settled_master(deployment, group):
    members = nodes(deployment, group)
    try:
        infos = {node: _ask(node, "INFO", "replication", "persistence") for node in members}
        name = "store" if group == "redis" else group
        reports = [_ask(one, "SENTINEL MASTER", name) for one in nodes(deployment, "sentinel")]
    except redis.RedisError:
        return None
    masters = [node for node, info in infos.items() if info["role"] == "master"]
    if len(masters) != 1 or any(info["aof_rewrite_in_progress"] for info in infos.values()):
        return None
    (chosen,) = masters
    followed = [(info["master_host"], info["master_link_status"]) for node, info in infos.items() if node != chosen]
    known = {(one["ip"], one["flags"], one["num-other-sentinels"]) for one in reports}
    is_known = known <= {(chosen.address, "master", len(reports) - 1)}
    is_known &= all(one["num-slaves"] >= len(followed) for one in reports)
    return chosen if is_known and set(followed) <= {(chosen.address, "up")} else None


def _ask(node, *command):
    with node.client() as client:
        return client.execute_command(*command)
