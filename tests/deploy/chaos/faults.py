"""Which faults a seed gives, and how they are inflicted."""

import random
import threading
import time
from typing import NamedTuple

KINDS = {"pause": 6, "kill": 3, "restart": 1}
DOWN_S = (0.3, 3.0)
BETWEEN_S = (0.4, 2.0)
MOST_AT_ONCE = 4
BLACKOUT_EVERY = 25
BEYOND_THE_CLOCK_S = 2


class Fault(NamedTuple):
    kind: str
    service: str
    replica: int | None
    """None for all of them at once."""
    down_s: float
    after_s: float


def plan(seed, count, deployment, clock_s):
    """Every service is hit before any is hit again; the stores come up more often.

    Now and then a service that play needs is taken away whole, or one replica of the rules hangs, for longer than a
    clock allows for a decision.
    """
    chance = random.Random(seed)
    services = sorted({container.name for container in deployment.containers} - {"admin"})
    stores = [name for name in services if name.startswith(("redis", "postgres"))]
    rules = [name for name in services if name.startswith("rules-")]
    faults, deck, blackouts = [], [], []
    for number in range(count):
        if number % BLACKOUT_EVERY == 1:
            whole = [
                (chance.choice(["kill", "pause"]), name, None) for name in (chance.choice(rules), "nginx", "redis")
            ]
            blackouts = blackouts or [("pause", chance.choice(rules), 0), *whole]
            kind, service, replica = blackouts.pop()
            faults.append(Fault("kill" if number == 1 else kind, service, replica, clock_s + BEYOND_THE_CLOCK_S, 1.0))
            continue
        deck = deck or chance.sample(services + stores, len(services + stores))
        service = deck.pop()
        kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
        replica = None if chance.random() < 0.15 else chance.randrange(len(deployment.all(service)))
        faults.append(Fault(kind, service, replica, chance.uniform(*DOWN_S), chance.uniform(*BETWEEN_S)))
    return faults


def inflict(faults, deployment, crew, tell):
    """Faults overlap; one that finds its target already down waits for it. Returns once all is healthy again."""
    locks = {container: threading.Lock() for container in deployment.containers}
    room, threads = threading.Semaphore(MOST_AT_ONCE), []

    def suffer(fault):
        replicas = deployment.all(fault.service)
        targets = replicas if fault.replica is None else [replicas[fault.replica]]
        for target in targets:
            locks[target].acquire()
        try:
            tell(f"{fault.kind} {', '.join(target.label for target in targets)} for {fault.down_s:.1f} s")
            _break_and_mend(fault, targets)
        finally:
            for target in targets:
                locks[target].release()
            room.release()

    for fault in faults:
        time.sleep(fault.after_s)
        room.acquire()
        threads.append(crew.start(f"{fault.kind} of {fault.service}", suffer, fault))
    for thread in threads:
        thread.join()


def _break_and_mend(fault, targets):
    gone = [target.label for target in targets if not target.is_running]
    codes = [{"pause": target.pause, "kill": target.kill, "restart": target.stop}[fault.kind]() for target in targets]
    time.sleep(fault.down_s)
    for target in targets:
        target.resume() if fault.kind == "pause" and target.is_running else target.start()
    for target in targets:
        target.wait_until_healthy()
    assert not gone, f"{gone} had ended by itself"
    assert not any(codes), f"exit codes {codes}"
