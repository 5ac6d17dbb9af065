"""The `docker` command."""

from __future__ import annotations

import json
import os
import subprocess
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rollout.errors import Refusal

_LABEL = "com.docker.compose."
# An attestation has the time in it, and would give every build of the same source another id.
_ENVIRONMENT = {"BUILDX_NO_DEFAULT_ATTESTATIONS": "1"}


def attempt(*arguments: str, given: str = "", shown: bool = False) -> subprocess.CompletedProcess[str]:
    output = None if shown else subprocess.PIPE
    try:
        return subprocess.run(
            ["docker", *arguments],
            input=given,
            stdout=output,
            stderr=output,
            encoding="utf-8",
            errors="replace",
            env=os.environ | _ENVIRONMENT,
            check=False,
        )
    except FileNotFoundError:
        raise Refusal("there is no `docker` command. Install Docker with Compose, or use `make run`.") from None


def run(*arguments: str, given: str = "", shown: bool = False) -> str:
    ended = attempt(*arguments, given=given, shown=shown)
    if ended.returncode:
        raise Refusal(f"`docker {' '.join(arguments[:2])}` failed: {last_line(ended) or 'see above'}")
    return ended.stdout or ""


def last_line(ended: subprocess.CompletedProcess[str]) -> str:
    return (ended.stderr or ended.stdout or "").strip().rpartition("\n")[2]


def image_id(name: str) -> str:
    """Empty if there is no such image."""
    return attempt("image", "inspect", "--format", "{{.Id}}", name).stdout.strip()


@dataclass(frozen=True)
class Container:
    facts: dict[str, Any]
    """From `docker inspect`."""

    @property
    def id(self) -> str:
        return str(self.facts["Id"])

    @property
    def name(self) -> str:
        return str(self.facts["Name"]).lstrip("/")

    @property
    def image(self) -> str:
        return str(self.facts["Image"])

    @property
    def status(self) -> str:
        return str(self.facts["State"]["Status"])

    @property
    def is_running(self) -> bool:
        return self.status == "running"

    @property
    def started_at(self) -> float:
        seconds, _, fraction = self.facts["State"]["StartedAt"].rstrip("Z").partition(".")
        return datetime.fromisoformat(f"{seconds}+00:00").timestamp() + float(f"0.{fraction}0")

    @property
    def environment(self) -> dict[str, str]:
        return {name: value for name, _, value in (pair.partition("=") for pair in self.facts["Config"]["Env"] or ())}

    def label(self, name: str) -> str:
        return str(self.facts["Config"]["Labels"].get(_LABEL + name, ""))

    def execute(self, *command: str, given: str = "") -> subprocess.CompletedProcess[str]:
        return attempt("exec", "--interactive", self.id, *command, given=given)


def containers_of(project: str) -> list[Container]:
    """The oldest first, without those of `docker compose run`."""
    filters = ["--filter", f"label={_LABEL}project={project}", "--filter", f"label={_LABEL}oneoff=False"]
    ids = run("ps", "--all", "--quiet", *filters).split()
    found = json.loads(run("inspect", *ids)) if ids else []
    return [Container(facts) for facts in sorted(found, key=lambda facts: facts["Created"])]


def remove(containers: list[Container]) -> None:
    """Each gets its stop signal, and its `stop_grace_period` to drain."""
    if ids := [container.id for container in containers]:
        run("stop", *ids)
        run("rm", *ids)
