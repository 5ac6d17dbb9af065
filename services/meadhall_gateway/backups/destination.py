"""Where backups are kept. A file's name is `<backup's id>/<file>`."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Protocol

from meadhall.settings import BadSetting
from meadhall_gateway.backups import disk
from meadhall_gateway.backups.faults import explained
from meadhall_gateway.backups.settings import BackupSettings


class Destination(Protocol):
    """Raises `BackupFault`."""

    url: str

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        """The file appears whole, or not at all."""

    def read(self, name: str) -> Iterator[bytes]: ...

    def sizes(self) -> dict[str, int]:
        """Of every file, by name."""

    def delete(self, name: str) -> None: ...

    def unfinished(self) -> list[tuple[str, str]]:
        """The name and the id of each upload that takes up space, but is not among the files."""

    def abort(self, name: str, upload: str) -> None: ...


def open_destination(settings: BackupSettings) -> Destination:
    if settings.backup_url.startswith("s3://"):
        from meadhall_gateway.backups.s3 import Bucket

        return Bucket(settings)
    if not (path := Path(settings.backup_url).expanduser()).is_absolute():
        raise BadSetting("MEADHALL_BACKUP_URL must be s3://BUCKET/PREFIX or the absolute path of a folder.")
    return Folder(path)


class Folder:
    _DRAFT = ".draft"

    def __init__(self, path: Path) -> None:
        self._path, self.url = path, str(path)

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        file, draft = self._path / name, self._path / (name + self._DRAFT)
        with self._explained():
            # Not its parents: if they are missing, the disk that should hold it is probably not mounted.
            self._path.mkdir(mode=0o700, exist_ok=True)
            file.parent.mkdir(mode=0o700, exist_ok=True)
            disk.write(draft, chunks)
            draft.replace(file)
            disk.sync(file.parent)
            disk.sync(self._path)

    def read(self, name: str) -> Iterator[bytes]:
        with self._explained():
            yield from disk.read(self._path / name)

    def sizes(self) -> dict[str, int]:
        sizes = {}
        with self._explained():
            for file in self._files():
                with suppress(FileNotFoundError):  # another process has just deleted it
                    if file.suffix != self._DRAFT:
                        sizes[self._name_of(file)] = file.stat().st_size
        return sizes

    def delete(self, name: str) -> None:
        with self._explained():
            (self._path / name).unlink(missing_ok=True)
        with suppress(OSError):  # it is not empty yet
            (self._path / name).parent.rmdir()

    def unfinished(self) -> list[tuple[str, str]]:
        with self._explained():
            return [(self._name_of(file), "") for file in self._files() if file.suffix == self._DRAFT]

    def abort(self, name: str, upload: str) -> None:
        self.delete(name)

    def _files(self) -> list[Path]:
        # Unlike `glob`, `iterdir` says so if the folder cannot be read.
        return [file for one in self._path.iterdir() for file in one.glob("*")] if self._path.exists() else []

    def _name_of(self, file: Path) -> str:
        return str(file.relative_to(self._path))

    def _explained(self) -> AbstractContextManager[None]:
        return explained(f"Cannot use {self.url} (MEADHALL_BACKUP_URL)", OSError)
