"""Replacing meadhall's own containers: all the new ones are healthy before any old one stops.

A service starts or stops one container at a time, because nginx tries no more than three replicas for a request.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from rollout import docker, health, mounted
from rollout.docker import Container
from rollout.errors import Refusal
from rollout.project import Kind, Project, Service

NGINX_FINDS_S = 3
"""Its `resolver` keeps an answer for one second, and waits two for the next."""
_READY_WITHIN_S = 15
_ASK_IF_READY = """
import os, socket
server = socket.create_connection((os.environ["MEADHALL_HOST"], 8000), 4)
server.sendall(b"GET /readyz HTTP/1.0\\r\\n\\r\\n")
reply = server.makefile("rb").read().decode()
print(reply[9:12], reply.partition("\\r\\n\\r\\n")[2])
"""


@dataclass(frozen=True)
class _Plan:
    service: Service
    kept: list[Container]
    old: list[Container]

    @property
    def missing(self) -> int:
        return self.service.scale - len(self.kept)


def roll(project: Project, before_stopping: Callable[[], None]) -> None:
    services = project.of_kind(Kind.MEADHALL)
    found = project.containers(*services)
    plans = [_plan(service, [one for one in found if one.label("service") == service.name]) for service in services]
    old = frozenset(container.id for plan in plans for container in plan.old)
    try:
        _start_new(project, plans, old)
        for plan in plans:
            _wait_until_as_ready(project, plan, old)
    except Refusal as refusal:
        replaced = [plan.service for plan in plans if plan.old and plan.service.scale]
        if not replaced:
            raise
        _stop([[one for one in project.containers(service) if one.id not in old] for service in replaced])
        raise Refusal(f"{refusal} The new containers are removed, and the old ones go on serving.") from None
    before_stopping()
    if old:
        print(f"Stopping {len(old)} old containers.", flush=True)
        _stop([plan.old for plan in plans])


def _plan(service: Service, containers: list[Container]) -> _Plan:
    # Compose would start these again as they were, and count them.
    docker.remove([container for container in containers if not container.is_running])
    running = [container for container in containers if container.is_running]
    kept = [container for container in running if mounted.is_current(container, service)][: service.scale]
    return _Plan(service, kept, [container for container in running if container not in kept])


def _start_new(project: Project, plans: list[_Plan], old: frozenset[str]) -> None:
    services = [plan.service for plan in plans]
    health.wait_for(project, services, old)
    for number in range(1, max(plan.missing for plan in plans) + 1):
        growing = [plan for plan in plans if plan.missing >= number]
        print(f"Starting a new container of {', '.join(plan.service.name for plan in growing)}.", flush=True)
        scales = [f"--scale={plan.service.name}={len(plan.old) + len(plan.kept) + number}" for plan in growing]
        project.start([plan.service for plan in growing], "--no-recreate", *scales)
        health.wait_for(project, services, old)


def _wait_until_as_ready(project: Project, plan: _Plan, old: frozenset[str]) -> None:
    """A process is healthy even with a wrong address or password for Redis. Only `/readyz` shows that."""
    if not (plan.old and plan.service.scale) or not _readiness(plan.old[0]).startswith("200"):
        return
    until = time.monotonic() + _READY_WITHIN_S
    for container in project.containers(plan.service):
        while container.id not in old and not (reply := _readiness(container)).startswith("200"):
            if time.monotonic() > until:
                raise Refusal(f"{container.name} is not ready, although the old one is. /readyz gives {reply[:300]}.")
            time.sleep(health.POLL_S)


def _readiness(container: Container) -> str:
    return " ".join(container.execute("python", "-ISc", _ASK_IF_READY).stdout.split()) or "no reply"


def _stop(by_service: list[list[Container]]) -> None:
    for number in range(max(map(len, by_service))):
        time.sleep(NGINX_FINDS_S)
        docker.remove([containers[number] for containers in by_service if number < len(containers)])
