"""nginx. It holds the published ports, so a new container cannot start beside the old one."""

from __future__ import annotations

from rollout import docker, health, mounted
from rollout.docker import Container
from rollout.errors import Refusal
from rollout.project import Kind, Project, Service


def test(project: Project) -> None:
    """In a container of its own, which sees the files and mounts as they are now."""
    for service in _services(project):
        ended = docker.attempt("compose", "run", "--rm", "--no-deps", "-T", service.name, "-t")
        if ended.returncode:
            faults = [line for line in (ended.stdout + ended.stderr).splitlines() if "[emerg]" in line]
            reason = faults[-1].partition("[emerg] ")[2] if faults else docker.last_line(ended)
            raise Refusal(f"{service.name} would not start, so nothing was changed: {reason}")


def update(project: Project, *, restart: bool) -> list[str]:
    """Gives a line about a restart that is left to do."""
    pending = []
    for service in _services(project):
        running = next((container for container in project.containers(service) if container.is_running), None)
        sees_its_files = running is not None and mounted.sees_its_files(running, service)
        if running is None or _is_moved(running, service):
            _start(project, service)
        elif sees_its_files and service.defines(running):
            _reload(running, service)
        elif restart:
            _start(project, service)
        else:
            # Else it might read a mix of old and new files, or the plain listen.conf in place of the one for TLS.
            if sees_its_files:
                _reload(running, service)
            advice = "It refuses connections for some seconds, so choose the time: make up RESTART=nginx"
            pending.append(f"A restart of {service.name} is pending. {advice}")
    return pending


def _services(project: Project) -> list[Service]:
    return [service for service in project.of_kind(Kind.NGINX) if service.scale]


def _is_moved(container: Container, service: Service) -> bool:
    """With another port, or with TLS turned on or off, the operator wants the old address no more."""
    bindings = container.facts["HostConfig"]["PortBindings"] or {}
    ports = {(one["HostIp"], one["HostPort"]) for bound in bindings.values() for one in bound}
    wanted = {(port.get("host_ip", ""), port.get("published", "")) for port in service.definition.get("ports", ())}
    targets = {mount["Destination"] for mount in container.facts["Mounts"] if mount["Type"] == "bind"}
    return ports != wanted or targets != {mount["target"] for mount in service.mounts if mount["type"] == "bind"}


def _start(project: Project, service: Service) -> None:
    print(f"Starting a new container of {service.name}.", flush=True)
    project.start([service], "--force-recreate")
    health.wait_for(project, [service])


def _reload(container: Container, service: Service) -> None:
    if not mounted.changed_since_start(container, mounted.configuration_of(service)):
        return
    # Not `docker kill`, after which Docker takes the container for stopped by hand, and leaves it off at a reboot.
    ended = container.execute(*service.command, "-s", "reload")
    if ended.returncode:
        raise Refusal(f"{service.name} keeps its old configuration: {docker.last_line(ended)}")
    print(f"Reloaded {service.name}.", flush=True)
