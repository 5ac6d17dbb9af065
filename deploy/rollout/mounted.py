"""Whether a container has read its mounted files as they are now. Their times tell, so nothing has to be recorded."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rollout.docker import Container
from rollout.project import Service


def configuration_of(service: Service) -> list[Path]:
    """A folder that the service writes to is its data, unless its components are there."""
    paths = [Path(mount["source"]) for mount in service.mounts if mount["type"] == "bind" and mount.get("read_only")]
    components = service.on_host(service.environment.get("MEADHALL_COMPONENTS_DIR", "").strip())
    return [*paths, components] if components else paths


def changed_since_start(container: Container, paths: Iterable[Path]) -> bool:
    for path in paths:
        # A folder's own time tells of deleted files. ctime, unlike mtime, is new after `cp -p` and `mv` too.
        for one in [path, *path.rglob("*")]:
            with suppress(FileNotFoundError, PermissionError):
                if one.stat().st_ctime > container.started_at:
                    return True
    return False


def is_current(container: Container, service: Service) -> bool:
    return service.defines(container) and not changed_since_start(container, configuration_of(service))


def sees_its_files(container: Container, service: Service) -> bool:
    """A file that is mounted alone stays the old one when git or an editor replaces it, so a reload would miss it."""
    for mount in service.mounts:
        with suppress(PermissionError):
            source = Path(mount.get("source", ""))
            is_file = mount["type"] == "bind" and source.is_file()
            if is_file and container.execute("cat", mount["target"]).stdout != source.read_text("utf-8", "replace"):
                return False
    return True
