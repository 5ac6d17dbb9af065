"""Redis, the broker and PostgreSQL. No second container can stand in for one, so a restart waits to be asked for."""

from __future__ import annotations

import re
import time

from rollout import health, mounted, redis_cli, redis_files
from rollout.docker import Container
from rollout.errors import Refusal
from rollout.project import Kind, Project, Service

_PASSWORD = "REDISCLI_AUTH"
_ONLY_AT_START = {"requirepass", "masterauth", "replicaof", "dir", "bind", "port", "include", "sentinel"}
_IN_STEP_WITHIN_S = 600


def refuse_new_addresses(project: Project) -> None:
    """Fixed addresses need another network, and Docker cannot replace one that is in use."""
    for service, container in _running(project, Kind.REDIS):
        wanted = [(one or {}).get("ipv4_address") for one in service.definition.get("networks", {}).values()]
        networks = container.facts["NetworkSettings"]["Networks"].values()
        fixed = [(one.get("IPAMConfig") or {}).get("IPv4Address") for one in networks]
        if set(filter(None, wanted)) != set(filter(None, fixed)):
            raise Refusal(
                f"COMPOSE_FILE or STORES_NETWORK gives {service.name} another address, which cannot be done while it "
                "runs. First run `docker compose down --remove-orphans`, which keeps the data."
            )


def start_missing(project: Project) -> None:
    services = [service for service in project.of_kind(Kind.REDIS, Kind.POSTGRES) if service.scale]
    running = {container.label("service") for container in project.containers(*services) if container.is_running}
    if missing := [service for service in services if service.name not in running]:
        print(f"Starting {', '.join(service.name for service in missing)}.", flush=True)
        project.start(missing)
        health.wait_for(project, missing)
        _wait_until_in_step(project, missing)


def accept_new_password(project: Project) -> bool:
    """Lets a changed password in beside the old one, and tells whether there is one."""
    changed = _with_old_password(project)
    for service, container in changed:
        reply = redis_cli.ask(container, "ACL", "SETUSER", "default", f">{service.environment[_PASSWORD]}")
        if reply != "OK":
            raise Refusal(f"{container.name} does not take the new REDIS_PASSWORD: {' '.join(reply.split())}")
    if changed:
        print("REDIS_PASSWORD has changed, so Redis restarts once the services have the new one.", flush=True)
    return bool(changed)


def drop_old_password(project: Project) -> None:
    """This cannot be left pending: after a crash or a reboot, Docker would start Redis with the old one alone."""
    changed = _with_old_password(project)
    # They log in to each other too, and must go on doing so while they restart in turn.
    for service, container in changed:
        password = service.environment[_PASSWORD]
        if masters := [one for name, one in redis_cli.info(container).items() if re.fullmatch(r"master\d+", name)]:
            redis_cli.ask(container, "SENTINEL", "CONFIG", "SET", "sentinel-pass", password)
            for master in masters:
                name = master.partition(",")[0].removeprefix("name=")
                redis_cli.ask(container, "SENTINEL", "SET", name, "auth-pass", password)
        else:
            redis_cli.ask(container, "CONFIG", "SET", "masterauth", password)
    _restart_in_turn(project, changed)


def update(project: Project, *, restart: bool) -> list[str]:
    """Gives a line about the restarts that are left to do."""
    outdated = [
        (service, container)
        for service, container in _running(project, Kind.REDIS, Kind.POSTGRES)
        if not service.defines(container) or mounted.changed_since_start(container, redis_files.files_of(service))
    ]
    # Also before a restart, which would not survive a wrong value.
    for service, container in outdated:
        if service.kind is Kind.REDIS:
            _set_while_running(service, container)
    if restart or not outdated:
        _restart_in_turn(project, outdated)
        return []
    names = ", ".join(service.name for service, _ in outdated)
    advice = "It can refuse moves for a moment, so choose the time: make up RESTART=stores"
    return [f"A restart of {names} is pending. {advice}"]


def _running(project: Project, *kinds: Kind) -> list[tuple[Service, Container]]:
    services = {service.name: service for service in project.of_kind(*kinds)}
    return [(services[one.label("service")], one) for one in project.containers(*services.values()) if one.is_running]


def _with_old_password(project: Project) -> list[tuple[Service, Container]]:
    return [
        (service, container)
        for service, container in _running(project, Kind.REDIS)
        if service.environment.get(_PASSWORD) not in (None, container.environment.get(_PASSWORD))
    ]


def _restart_in_turn(project: Project, stores: list[tuple[Service, Container]]) -> None:
    # Replicas first: their master's restart then finds them ready to take over.
    for service, _ in sorted(stores, key=lambda pair: not _is_replica(*pair)):
        print(f"Restarting {service.name}.", flush=True)
        project.start([service], "--force-recreate")
        health.wait_for(project, [service])
        _wait_until_in_step(project, project.services)


def _is_replica(service: Service, container: Container) -> bool:
    return service.kind is Kind.REDIS and redis_cli.info(container).get("role") == "slave"


def _wait_until_in_step(project: Project, services: list[Service]) -> None:
    """A replica is healthy long before it has its master's data."""
    until = time.monotonic() + _IN_STEP_WITHIN_S
    for container in project.containers(*(service for service in services if service.kind is Kind.REDIS)):
        while redis_cli.info(container).get("master_link_status") == "down":
            if time.monotonic() > until:
                raise Refusal(f"{container.name} has not caught up with its master in {_IN_STEP_WITHIN_S} s.")
            time.sleep(health.POLL_S)


def _set_while_running(service: Service, container: Container) -> None:
    for name, value in redis_files.directives_of(service).items():
        if name in _ONLY_AT_START or (before := redis_cli.ask(container, "CONFIG", "GET", name)) == f"{name}\n{value}":
            continue
        reply = " ".join(redis_cli.ask(container, "CONFIG", "SET", name, value).split())
        if re.search(r" - argument(\(s\))? (must|couldn't)", reply):
            raise Refusal(f"{service.name} would not start with {name} {value}: {reply.rpartition(' - ')[2]}.")
        if reply != "OK":
            print(f"{service.name} cannot take {name} while it runs: {reply}", flush=True)
        elif redis_cli.ask(container, "CONFIG", "GET", name) != before:
            print(f"Set {name} to {value!r} in {service.name}.", flush=True)
