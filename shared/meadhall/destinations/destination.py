"""What every destination can do. A file's name is its path, with at most two folders in it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Protocol

from meadhall.destinations.address import Address
from meadhall.destinations.folder import Folder
from meadhall.settings import BadSetting


class Destination(Protocol):
    """Raises `Fault`."""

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


def destination_at(address: Address, *, is_private: bool) -> Destination:
    """In a private folder, only the owner can read the files. Who can read a bucket is up to its store."""
    if address.url.startswith("s3://"):
        from meadhall.destinations.s3 import Bucket

        return Bucket(address)
    if not (path := Path(os.path.expanduser(address.url))).is_absolute():
        raise BadSetting(f"{address.url_name} must be s3://BUCKET/PREFIX or the absolute path of a folder.")
    return Folder(path, address.url_name, is_private=is_private)
