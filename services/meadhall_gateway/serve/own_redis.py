"""The Redis that `meadhall serve` runs for itself."""

import hashlib
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import redis
from click import ClickException
from redis.backoff import NoBackoff
from redis.retry import Retry

from meadhall_gateway.serve import programs, repair
from meadhall_gateway.serve.address import LOOPBACK
from meadhall_gateway.serve.data_folder import FORMAT, DataFolder
from meadhall_gateway.serve.memory_limit import MB, MemoryLimit
from meadhall_gateway.serve.output import say
from meadhall_gateway.serve.supervisor import Child

OLDEST = (7, 2, 0)
TIDY_EVERY_S = 600
Version = tuple[int, ...]


class OwnRedis:
    """Writes its configuration. A supervisor runs `child`."""

    def __init__(self, folder: DataFolder, limit: MemoryLimit) -> None:
        self._folder, self._limit = folder, limit
        self._server, self._port = server_for(folder), free_port()
        self._password = hashlib.sha256(f"redis:{folder.secret_key()}".encode()).hexdigest()
        configuration = write_configuration(folder, self._port, self._password, limit.size)
        self.child = Child("Redis", [str(self._server), str(configuration)], folder.redis, before_restart=self.repair)
        self._fitted: object = None
        self._tidied_at = time.monotonic()

    def url(self, database: int) -> str:
        return f"redis://:{self._password}@{LOOPBACK}:{self._port}/{database}"

    def repair(self) -> None:
        repair.repair(self._folder.redis, self._server)

    def tend(self) -> bool:
        """To be called often. Returns whether it has loaded its data, and has a limit that fits them."""
        if time.monotonic() - self._tidied_at > TIDY_EVERY_S:
            self._tidied_at = time.monotonic()
            repair.remove_old_copies(self._folder.redis, self._server)
        if self._fitted is not self.child.process and self._fit_limit():
            self._fitted = self.child.process
        return self._fitted is self.child.process

    def _fit_limit(self) -> bool:
        try:
            with redis.Redis.from_url(self.url(0), socket_timeout=1, retry=Retry(NoBackoff(), 0)) as client:
                info = client.info()
                if info["loading"]:
                    return False
                used = info["used_memory"]
                client.config_set("maxmemory", size := self._limit.for_data_of(used))
        except redis.RedisError:
            return False
        if size > self._limit.size:
            say(f"Redis holds {used // MB} MB, so it may use {size // MB} MB. MEADHALL_REDIS_MEMORY sets that limit.")
        elif used > size:
            say(f"Redis holds {used // MB} MB, more than MEADHALL_REDIS_MEMORY. Raise that, or moves are refused.")
        return True


def server_for(folder: DataFolder) -> Path:
    """At least as new as any that has written to the folder: an older Redis cannot read a newer one's files."""
    needed = max(OLDEST, _version(folder.read("folder.json").get("redis_version", "0")))
    on_path = shutil.which("redis-server")
    if on_path is not None and (version := _version_of(on_path)) >= needed:
        server = Path(on_path)
    else:
        version = max(needed, _version(programs.VERSIONS["redis-server"]))
        try:
            server = programs.bin_folder("redis-server", _dotted(version)) / "redis-server"
        except (programs.CannotFetch, OSError) as error:
            raise ClickException(
                f"{error} Install Redis {_dotted(needed)} or later, or set MEADHALL_REDIS_URL."
            ) from None
    folder.write("folder.json", {"format": FORMAT, "redis_version": _dotted(version)})
    return server


def write_configuration(folder: DataFolder, port: int, password: str, maxmemory: int = 0) -> Path:
    """To be started with the folder's `redis` as the working directory."""
    file = folder.redis / "redis.conf"
    folder.write_text(
        file,
        f"bind {LOOPBACK}\nport {port}\nrequirepass {password}\nmaxmemory {maxmemory}\n"
        'appendonly yes\nappendfsync always\nsave ""\nmaxmemory-policy noeviction\n'
        "logfile redis.log\nloglevel warning\nrepl-diskless-sync-delay 0\n",
    )
    return file


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _version_of(server: str) -> Version:
    banner = subprocess.run([server, "--version"], capture_output=True, text=True, check=False).stdout
    found = re.search(r"Redis server v=([\d.]+)", banner)
    return _version(found[1]) if found else ()


def _version(text: str) -> Version:
    return tuple(int(part) for part in text.split("."))


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))
