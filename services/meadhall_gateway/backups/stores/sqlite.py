"""SQLite's file, copied by SQLite itself while it is in use."""

import fcntl
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from meadhall.destinations import disk
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.faults import Busy, explained
from meadhall_gateway.backups.manifest import Sql

_SUMMARY = "SELECT version_num, (SELECT count(*) FROM accounts), (SELECT count(*) FROM archive) FROM alembic_version"


@contextmanager
def locked(file: Path) -> Iterator["Sqlite"]:
    with (
        explained(f"Cannot use {file}", sqlite3.Error, OSError),
        open(os.open(f"{file}.backup-lock", os.O_CREAT | os.O_RDWR, 0o600)) as lock,
    ):
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Busy from None
        yield Sqlite(file)


class Sqlite:
    kind = "SQLite"

    def __init__(self, file: Path) -> None:
        self._file = file.absolute()

    def has_data(self) -> bool:
        if not self._file.exists():
            return False
        try:
            return any(_query(self._file, _SUMMARY)[0][1:])
        except (sqlite3.Error, IndexError):
            return True  # damaged, and perhaps still of use to someone

    def save(self, backup_files: BackupFiles) -> Sql:
        with self._scratch() as copy:
            # Unlike a copy of the pages, this leaves out the free ones, which can hold deleted names.
            _query(self._file, "VACUUM INTO ?", str(copy))
            ((revision, players, matches),) = _query(copy, _SUMMARY)
            return Sql("SQLite", revision, players, matches, file=backup_files.put("sql.sqlite3", disk.read(copy)))

    def restore(self, saved: Sql, backup_files: BackupFiles) -> None:
        assert saved.file is not None
        with self._scratch() as copy:
            disk.write(copy, backup_files.get(saved.file))
            disk.set_aside(self._file.parent, [self._file.name + end for end in ("", "-wal", "-shm", "-journal")])
            copy.rename(self._file)
            disk.sync(self._file.parent)

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        """An empty file beside the database, since /tmp may be in memory."""
        scratch = Path(f"{self._file}.copy")
        try:
            Path(f"{scratch}-journal").unlink(missing_ok=True)
            disk.write(scratch, [])
            yield scratch
        finally:
            scratch.unlink(missing_ok=True)


def _query(file: Path, statement: str, *values: str) -> list[tuple[str, int, int]]:
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
        return connection.execute(statement, values).fetchall()
