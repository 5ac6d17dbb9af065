"""Commands to the Redis or Sentinel in a container, with the password that it was started with."""

from __future__ import annotations

import re

from rollout.docker import Container


def ask(container: Container, *words: str) -> str:
    """On standard input, so that no password shows in the host's list of processes."""
    check = " ".join((container.facts["Config"].get("Healthcheck") or {}).get("Test", ()))
    port = re.search(r"-p (\d+)", check)
    line = " ".join('"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"' for word in words)
    ended = container.execute("redis-cli", *(["-p", port[1]] if port else []), given=line + "\n")
    return (ended.stdout or ended.stderr).strip()


def info(container: Container) -> dict[str, str]:
    return {name: value for name, _, value in (line.partition(":") for line in ask(container, "INFO").splitlines())}
