"""What should run, as `docker compose config` tells it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from rollout import docker
from rollout.docker import Container


class Kind(Enum):
    MEADHALL = auto()
    REDIS = auto()
    POSTGRES = auto()
    NGINX = auto()
    PROMETHEUS = auto()
    ONE_SHOT = auto()
    OTHER = auto()


_KINDS = {"redis": Kind.REDIS, "valkey": Kind.REDIS, "nginx": Kind.NGINX, "prometheus": Kind.PROMETHEUS}


@dataclass(frozen=True)
class Service:
    name: str
    definition: dict[str, Any]
    hash: str

    @property
    def image(self) -> str:
        return str(self.definition.get("image", ""))

    @property
    def program(self) -> str:
        return self.image.partition("@")[0].rpartition("/")[2].partition(":")[0]

    @property
    def kind(self) -> Kind:
        if self.definition.get("restart") == "no":
            return Kind.ONE_SHOT
        if self.program == "meadhall":  # two containers cannot share a port or a name
            return Kind.OTHER if self.definition.keys() & {"ports", "container_name"} else Kind.MEADHALL
        if self.program == "postgres" and "POSTGRES_PASSWORD" in self.environment:
            return Kind.POSTGRES
        return _KINDS.get(self.program, Kind.OTHER)

    @property
    def scale(self) -> int:
        return int(self.definition.get("scale", self.definition.get("deploy", {}).get("replicas", 1)))

    @property
    def environment(self) -> dict[str, str]:
        return {name: value or "" for name, value in self.definition.get("environment", {}).items()}

    @property
    def command(self) -> list[str]:
        return [*(self.definition.get("entrypoint") or ()), *(self.definition.get("command") or ())]

    @property
    def mounts(self) -> list[dict[str, Any]]:
        return list(self.definition.get("volumes", ()))

    def mount_of(self, path: str) -> dict[str, Any] | None:
        around = [mount for mount in self.mounts if PurePosixPath(path).is_relative_to(mount["target"])]
        return max(around, key=lambda mount: len(mount["target"]), default=None)

    def on_host(self, path: str) -> Path | None:
        """Where a path of the container's is, if a file or folder of the host's is mounted there."""
        mount = self.mount_of(path)
        if mount is None or mount["type"] != "bind":
            return None
        return Path(mount["source"], PurePosixPath(path).relative_to(mount["target"]))

    def defines(self, container: Container) -> bool:
        """Whether Compose would make the same container today, and from the same image."""
        image = docker.image_id(self.image or container.facts["Config"]["Image"])
        return container.label("config-hash") == self.hash and container.image == image


@dataclass(frozen=True)
class Project:
    name: str
    services: list[Service]
    document: str
    replaces_files: bool = False
    """Whether Compose is given `document` in place of the compose files."""

    def of_kind(self, *kinds: Kind) -> list[Service]:
        return [service for service in self.services if service.kind in kinds]

    def containers(self, *services: Service) -> list[Container]:
        names = {service.name for service in services}
        return [one for one in docker.containers_of(self.name) if one.label("service") in names] if names else []

    def start(self, services: list[Service], *options: str) -> None:
        if services:
            names = [service.name for service in services]
            arguments = ["up", "--detach", "--no-deps", "--no-build", *options, *names]
            if self.replaces_files:
                docker.run("compose", "--file", "-", *arguments, given=self.document)
            else:
                docker.run("compose", *arguments)


def load() -> Project:
    return _project_of(docker.run("compose", "config", "--format", "json"))


def with_plain_passwords(project: Project) -> Project:
    """For an earlier image: release 0.1.0 does not know `{password}` in a URL."""
    document = json.loads(project.document)
    for service in project.services:
        for name, url in service.environment.items():
            if name.endswith("_URL") and (password := service.environment.get(name.removesuffix("URL") + "PASSWORD")):
                whole = url.replace("{password}", quote(password, safe=""))
                document["services"][service.name]["environment"][name] = whole.replace("$", "$$")
    return _project_of(json.dumps(document), replaces_files=True)


def parsed(document: str) -> Any:
    """Compose prints each $ twice, so that it can read its own output."""
    return json.loads(document.replace("$$", "$"))


def _project_of(document: str, *, replaces_files: bool = False) -> Project:
    # From the finished document, because many versions of Compose leave `env_file` out of `--hash`.
    lines = docker.run("compose", "--file", "-", "config", "--hash", "*", given=document).splitlines()
    hashes = {name: value for name, _, value in (line.partition(" ") for line in lines)}
    whole = parsed(document)
    services = [Service(name, definition, hashes[name]) for name, definition in whole["services"].items()]
    return Project(whole["name"], services, document, replaces_files)
