"""Waiting for containers. Their own health checks set the time limit."""

from __future__ import annotations

import time

from rollout import docker
from rollout.docker import Container
from rollout.errors import Refusal
from rollout.project import Project, Service

POLL_S = 0.5
_MOST_RESTARTS = 3


def wait_for(project: Project, services: list[Service], ignored: frozenset[str] = frozenset()) -> None:
    """Until their containers are healthy, apart from those whose ids are `ignored`."""
    restarts: dict[str, int] = {}
    while True:
        containers = [one for one in project.containers(*services) if one.id not in ignored]
        for container in containers:
            count = container.facts["RestartCount"]
            if count - restarts.setdefault(container.id, count) >= _MOST_RESTARTS or _has_failed(container):
                raise Refusal(f"{container.name} did not get healthy: {why(container)}")
        if all(container.is_running and _health(container) == "healthy" for container in containers):
            return
        time.sleep(POLL_S)


def why(container: Container) -> str:
    """Mostly the last line of its log, which is lost when it is removed."""
    log = docker.attempt("logs", "--tail", "30", container.id)
    lines = [line.strip() for line in f"{log.stdout}\n{log.stderr}".splitlines() if line.strip()]
    errors = [line for line in lines if line.startswith("Error")]
    state = "its health check fails" if container.is_running else "it ends"
    return f"{state}, and its log says: {(errors or lines or ['nothing'])[-1][:400].rstrip('.')}."


def _health(container: Container) -> str:
    return str((container.facts["State"].get("Health") or {}).get("Status", "healthy"))


def _has_failed(container: Container) -> bool:
    if container.status == "restarting":  # Docker waits longer each time
        return bool(container.facts["RestartCount"] >= _MOST_RESTARTS)
    return not container.is_running or _health(container) == "unhealthy"
