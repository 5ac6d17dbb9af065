"""How much memory the Redis of `meadhall serve` may use."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from meadhall.settings import BadSetting, FromEnvironment

MB = 1 << 20
LEAST_BYTES = 4 * MB
_UNITS = {"": 1, "b": 1, "k": 10**3, "kb": 1 << 10, "m": 10**6, "mb": MB, "g": 10**9, "gb": 1 << 30}  # as in Redis


class ServeSettings(FromEnvironment, frozen=True, kw_only=True):
    redis_memory: str = ""


class MemoryLimit(NamedTuple):
    size: int
    is_default: bool

    @classmethod
    def of(cls, setting: str) -> Self:
        if not setting:
            # A rewrite of Redis's file may need as much again, and the other processes need the rest.
            return cls(usable_memory() // 4, is_default=True)
        found = re.fullmatch(r"([0-9]{1,15}) ?([a-z]*)", setting.lower())
        size = int(found[1]) * _UNITS.get(found[2], 0) if found else 0
        if not LEAST_BYTES <= size < 1 << 60:
            raise BadSetting(f"MEADHALL_REDIS_MEMORY is {setting!r}; give a size of at least 4mb, as 512mb or 2gb.")
        return cls(size, is_default=False)

    def for_data_of(self, used: int) -> int:
        """A folder may have grown with no limit, or on a larger machine, and a default must not lock it.

        Less than twice its size, so that history leaves and the next start needs less.
        """
        return max(self.size, used * 3 // 2) if self.is_default else self.size


def usable_memory(root: Path = Path("/")) -> int:
    """The machine's, or less if this process's cgroup, or one above it, has a limit."""
    limits = [psutil.virtual_memory().total]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if controllers in ("", "memory"):
                group, name = Path(path.lstrip("/")), "memory.limit_in_bytes" if controllers else "memory.max"
                for folder in (group, *group.parents):
                    with suppress(OSError, ValueError):  # no such file, or "max"
                        limits.append(int((root / "sys/fs/cgroup" / controllers / folder / name).read_text()))
    return min(limits)
