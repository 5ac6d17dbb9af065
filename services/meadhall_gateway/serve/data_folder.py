"""The folder in which `meadhall serve` keeps everything."""

import fcntl
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from click import ClickException

from meadhall_gateway.serve.disk import NO_ROOM, DiskFull

FORMAT = 1


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self.redis = self.path / "redis"
        self.database = self.path / "stats.sqlite3"

    def claim(self) -> None:
        """Creates the folder, and holds it until this process ends, however it ends."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.redis.mkdir(mode=0o700, exist_ok=True)
            lock = os.open(self.path / "lock", os.O_CREAT | os.O_RDWR, 0o600)
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            url = self.read("run.json").get("url")
            raise ClickException(f"{self.path} is already being served{f' at {url}' if url else ''}.") from None
        except OSError as error:
            raise self._unusable(error) from None
        if self.read("folder.json").get("format", FORMAT) > FORMAT:
            raise ClickException(f"{self.path} was written by a newer release of meadhall.")

    def secret_key(self) -> str:
        return self._key("secret.key")

    def push_secret(self) -> str:
        """Apart from the secret key, since browsers' subscriptions end with it."""
        return self._key("push.key")

    def _key(self, name: str) -> str:
        file = self.path / name
        if not file.exists():
            self.write_text(file, secrets.token_hex(32) + "\n")
        return file.read_text().strip()

    def read(self, name: str) -> dict[str, Any]:
        try:
            values: dict[str, Any] = json.loads((self.path / name).read_text())
        except FileNotFoundError:
            return {}
        except ValueError as error:
            raise ClickException(f"{self.path / name} is damaged: {error}.") from None
        return values

    def write(self, name: str, values: dict[str, Any]) -> None:
        self.write_text(self.path / name, json.dumps(values, indent=2) + "\n")

    def environment(self) -> dict[str, str]:
        """The settings with which the folder is, or last was, being served."""
        settings: dict[str, str] | None = self.read("run.json").get("environment")
        if settings is None:
            raise ClickException(f"{self.path} is not a folder that `meadhall serve` has used.")
        return settings

    def write_text(self, file: Path, text: str) -> None:
        """All of it or nothing, and for the owner's eyes only."""
        draft = file.with_suffix(".draft")
        try:
            with open(os.open(draft, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o600), "w") as out:
                out.write(text)
                out.flush()
                os.fsync(out.fileno())
            draft.replace(file)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise self._unusable(error) from None

    def _unusable(self, error: OSError) -> ClickException:
        kind = DiskFull if error.errno in NO_ROOM else ClickException
        return kind(f"Cannot use {self.path} as the data folder: {error.strerror}.")
