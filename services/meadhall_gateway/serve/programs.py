"""Pinned conda-forge builds of the servers that meadhall runs, fetched once into a cache. No root is needed."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

VERSIONS = {
    "redis-server": "8.8.0",
    "postgresql": "18.6",
    "nginx": "1.31.1",
    "docker-compose": "5.5.1",
    "prometheus": "2.34.0",
    "seaweedfs": "4.18",
    "valkey-server": "9.1.0",
    "libfaketime": "0.9.8",
}


class CannotFetch(Exception):
    pass


def cache_folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "meadhall")
    return Path(os.environ.get("MEADHALL_CACHE_DIR") or default).absolute()


def bin_folder(package: str, version: str | None = None) -> Path:
    version = version or VERSIONS[package]
    prefix = cache_folder() / f"{package}-{version}"
    finished = prefix / ".complete"
    if not finished.exists():
        prefix.mkdir(parents=True, exist_ok=True)
        with (prefix / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not finished.exists():
                print(f"Fetching {package} {version} from conda-forge into {prefix} ...", file=sys.stderr, flush=True)
                # In a process of its own: the solver's memory and threads should not outlive it.
                command = [sys.executable, "-m", __name__, f"{package}=={version}", str(prefix)]
                fetch = subprocess.run(command, capture_output=True, text=True, check=False)
                if "installed" not in fetch.stdout:
                    raise CannotFetch(
                        f"Could not fetch {package} {version}: {' '.join(fetch.stderr.splitlines()[-1:])}"
                    )
                finished.touch()
    return prefix / "bin"


async def _install(spec: str, prefix: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    downloads = cache_folder() / "downloads"
    gateway = Gateway(cache_dir=downloads / "repodata")
    records = await solve(["conda-forge"], [spec], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=False)
    print("installed", flush=True)


if __name__ == "__main__":
    import asyncio

    asyncio.run(_install(sys.argv[1], Path(sys.argv[2])))
