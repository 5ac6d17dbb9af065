"""What a backup holds. It is written last, so a backup without one never finished."""

import hashlib
from typing import Literal

import msgspec
from msgspec import Struct

from meadhall_gateway.backups.faults import Damaged

FORMAT = 1
NAME = "manifest.json"


class File(Struct, frozen=True):
    """The size and the checksum are of the compressed bytes, as they are stored."""

    name: str
    size: int
    sha256: str


class Table(Struct, frozen=True):
    name: str
    columns: list[str]
    file: File


class Sql(Struct, frozen=True):
    kind: Literal["PostgreSQL", "SQLite"]
    revision: str
    players: int
    matches: int
    tables: list[Table] = []
    """PostgreSQL's, in the binary format of COPY."""
    file: File | None = None
    """SQLite's."""


class Snapshot(Struct, frozen=True):
    file: File
    slots: list[tuple[int, int]] = []
    """The first and last of each range that this master of a cluster had."""


class Manifest(Struct, frozen=True, kw_only=True):
    sql: Sql
    redis: list[Snapshot]
    folder: dict[str, File]
    """The small files of `meadhall serve`, by their names in its folder."""

    @property
    def files(self) -> list[File]:
        sql = [self.sql.file] if self.sql.file else [table.file for table in self.sql.tables]
        return [*sql, *(snapshot.file for snapshot in self.redis), *self.folder.values()]


class _Version(Struct):
    format: int


class _Sealed(_Version):
    sha256: str
    backup: msgspec.Raw


def encode(manifest: Manifest) -> bytes:
    body = msgspec.json.encode(manifest)
    return msgspec.json.encode(_Sealed(FORMAT, hashlib.sha256(body).hexdigest(), msgspec.Raw(body)))


def decode(data: bytes) -> Manifest:
    try:
        if msgspec.json.decode(data, type=_Version).format > FORMAT:
            raise Damaged("it was written by a newer release of meadhall")
        sealed = msgspec.json.decode(data, type=_Sealed)
        if hashlib.sha256(sealed.backup).hexdigest() != sealed.sha256:
            raise Damaged(f"{NAME} does not match its checksum")
        return msgspec.json.decode(sealed.backup, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Damaged(f"{NAME} cannot be read") from None
