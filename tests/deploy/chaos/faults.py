"""Which faults a seed gives, and how they are inflicted."""

import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from tests.deploy.chaos import bad_luck
from tests.deploy.rig import replication

KINDS = {"pause": 6, "kill": 3, "restart": 1}
_METHODS = {"pause": "pause", "kill": "kill", "restart": "stop", "wipe": "lose_its_disk"}
DOWN_S = (0.3, 3.0)
BETWEEN_S = (0.4, 2.0)
MOST_AT_ONCE = 4
BLACKOUT_EVERY = 25
BEYOND_THE_CLOCK_S = 2
BAD_LUCK_EVERY = 50


class Fault(NamedTuple):
    kind: str
    service: str
    replica: int | None
    """None for all of them at once."""
    down_s: float
    after_s: float
    strike: Callable | None = None
    """One of `bad_luck`, which has the deployment to itself."""


def plan(seed, count, deployment, clock_s, bad_luck_every=BAD_LUCK_EVERY):
    """Every service is hit before any is hit again; the stores come up more often.

    Now and then a service that play needs is taken away whole, or one replica of the rules hangs, for longer than a
    clock allows for a decision. With Sentinels, a node may lose its disk, and near the end the master is gone for good.
    """
    chance = random.Random(seed)
    services = sorted({container.name for container in deployment.containers} - {"admin"})
    stores = [name for name in services if name.startswith(("redis", "postgres"))]
    rules = [name for name in services if name.removeprefix("rules-") in deployment.games]
    has_sentinels, rare = "sentinel" in services, bad_luck.possible_in(deployment)
    faults, deck, blackouts = [], [], []
    for number in range(count):
        if number % bad_luck_every == bad_luck_every // 2 and rare:
            faults.append(rare_fault(rare[number // bad_luck_every % len(rare)]))
            continue
        if number == count * 9 // 10 and has_sentinels and rare:
            faults.append(rare_fault(bad_luck.master_is_gone_for_good))
            continue
        if number % BLACKOUT_EVERY == 1:
            whole = [
                (chance.choice(["kill", "pause"]), name, None) for name in (chance.choice(rules), "nginx", "redis")
            ]
            blackouts = blackouts or [("pause", chance.choice(rules), 0), *whole]
            kind, service, replica = blackouts.pop()
            faults.append(Fault("kill" if number == 1 else kind, service, replica, clock_s + BEYOND_THE_CLOCK_S, 1.0))
            continue
        cards = services if has_sentinels else services + stores
        deck = deck or chance.sample(cards, len(cards))
        service = deck.pop()
        kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
        if has_sentinels and kind == "kill" and service.startswith("redis") and number < count * 9 // 10:
            kind = chance.choice(["kill", "wipe"])
        replica = None if chance.random() < 0.15 else chance.randrange(len(deployment.all(service)))
        faults.append(Fault(kind, service, replica, chance.uniform(*DOWN_S), chance.uniform(*BETWEEN_S)))
    return faults


def rare_fault(strike):
    return Fault(strike.__name__.replace("_", " "), "", None, 0.0, 1.0, strike)


def inflict(faults, deployment, crew, tell):
    """Faults overlap; one that finds its target already down waits for it. Returns once all is healthy again, with
    the seconds that play stood still for each kind of bad luck.
    """
    locks = {container: threading.Lock() for container in deployment.containers}
    if deployment.all("sentinel"):
        # Three nodes bear the loss of one at a time.
        locks |= dict.fromkeys(replication.nodes(deployment), threading.Lock())
    room, threads, seconds_lost = threading.Semaphore(MOST_AT_ONCE), [], defaultdict(list)

    def suffer_alone(fault):
        _until_quiet(deployment)
        tell(fault.kind)
        if (seconds := fault.strike(deployment)) is not None:
            seconds_lost[fault.kind].append(seconds)
        replication.settle(deployment)

    def suffer(fault):
        # A node that is gone for good passes its faults on.
        replicas = deployment.all(fault.service) or replication.nodes(deployment)[:1]
        targets = replicas if fault.replica is None else [replicas[fault.replica]]
        for target in targets:
            locks[target].acquire()
        try:
            tell(f"{fault.kind} {', '.join(target.label for target in targets)} for {fault.down_s:.1f} s")
            _break_and_mend(fault, targets)
            if fault.service.startswith("redis") and deployment.all("sentinel"):
                replication.settle(deployment)
        finally:
            for target in targets:
                locks[target].release()
            room.release()

    for fault in faults:
        time.sleep(fault.after_s)
        if fault.strike is not None:
            _join(threads)
            crew.start(fault.kind, suffer_alone, fault).join()
            continue
        room.acquire()
        threads.append(crew.start(f"{fault.kind} of {fault.service}", suffer, fault))
    _join(threads)
    return seconds_lost


def _join(threads):
    while threads:
        threads.pop().join()


def _until_quiet(deployment):
    """Until nginx has found every replica again, and the Sentinels agree."""
    replication.settle(deployment)
    time.sleep(2)
    deployment.wait_until_ready()


def _break_and_mend(fault, targets):
    gone = [target.label for target in targets if not target.is_running]
    codes = [getattr(target, _METHODS[fault.kind])() for target in targets]
    time.sleep(fault.down_s)
    for target in targets:
        target.resume() if fault.kind == "pause" and target.is_running else target.start()
    for target in targets:
        target.wait_until_healthy()
    assert not gone, f"{gone} had ended by itself"
    assert not any(codes), f"exit codes {codes}"
