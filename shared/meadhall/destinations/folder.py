"""A folder as the destination."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from meadhall.destinations import disk
from meadhall.destinations.faults import explained


class Folder:
    _DRAFT = ".draft"

    def __init__(self, path: Path, url_name: str = "its folder", *, is_private: bool = True) -> None:
        self._path, self.url, self._url_name = path, str(path), url_name
        self._file_mode, self._folder_mode = (0o600, 0o700) if is_private else (0o666, 0o777)

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        file = self._path / name
        draft = file.with_name(f".{file.name}{self._DRAFT}")  # hidden, so that what reads a whole folder skips it
        folders = [self._path / folder for folder in reversed(Path(name).parents)]
        with self._explained():
            # Not its parents: if they are missing, the disk that should hold it is probably not mounted.
            for folder in folders:
                folder.mkdir(mode=self._folder_mode, exist_ok=True)
            disk.write(draft, chunks, self._file_mode)
            draft.replace(file)
            for folder in reversed(folders):
                disk.sync(folder)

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
        if "/" in name:
            with suppress(OSError):  # it is not empty yet
                (self._path / name).parent.rmdir()

    def unfinished(self) -> list[tuple[str, str]]:
        with self._explained():
            return [(self._name_of(file), "") for file in self._files() if file.suffix == self._DRAFT]

    def abort(self, name: str, upload: str) -> None:
        self.delete(name)

    def _files(self) -> list[Path]:
        # Unlike `glob`, `iterdir` says so if the folder cannot be read.
        top = list(self._path.iterdir()) if self._path.exists() else []
        below = [path for one in top for path in one.glob("*")]
        deepest = [path for one in below for path in one.glob("*")]
        passed = {path.parent for path in deepest}
        return [one for one in top if not one.is_dir()] + [one for one in below if one not in passed] + deepest

    def _name_of(self, file: Path) -> str:
        return str(file.relative_to(self._path))

    def _explained(self) -> AbstractContextManager[None]:
        return explained(f"Cannot use {self.url} ({self._url_name})", OSError)
