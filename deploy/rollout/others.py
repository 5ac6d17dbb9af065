"""The services that no move passes through: Prometheus, Grafana, one-shots, and the operator's own."""

from __future__ import annotations

import time

from rollout import docker, health, mounted
from rollout.docker import Container
from rollout.errors import Refusal
from rollout.project import Kind, Project, Service


def run_one_shots(project: Project) -> None:
    services = project.of_kind(Kind.ONE_SHOT)
    project.start(services)
    while any(container.is_running for container in project.containers(*services)):
        time.sleep(health.POLL_S)
    for container in project.containers(*services):
        if container.facts["State"]["ExitCode"]:
            raise Refusal(f"{container.name} failed: {health.why(container)}")


def update(project: Project) -> None:
    services = project.of_kind(Kind.PROMETHEUS, Kind.OTHER)
    for service in services:
        running = [container for container in project.containers(service) if container.is_running]
        outdated = [container for container in running if not mounted.is_current(container, service)]
        if service.kind is Kind.PROMETHEUS and all(_can_reload(container, service) for container in outdated):
            for container in outdated:
                _reload_prometheus(container, service)
            outdated = []
        if outdated or len(running) != service.scale:
            print(f"Starting a new container of {service.name}.", flush=True)
            project.start([service], "--force-recreate")
    health.wait_for(project, services)


def _can_reload(container: Container, service: Service) -> bool:
    return service.defines(container) and mounted.sees_its_files(container, service)


def _reload_prometheus(container: Container, service: Service) -> None:
    """It would keep its old configuration in silence if the new one were wrong."""
    for file in [word.partition("=")[2] for word in service.command if word.startswith("--config.file=")]:
        if (checked := container.execute("promtool", "check", "config", file)).returncode:
            raise Refusal(f"{service.name} keeps its old configuration: {' '.join(checked.stderr.split())[:400]}")
    docker.run("exec", container.id, "kill", "-HUP", "1")
    print(f"Reloaded {service.name}.", flush=True)
