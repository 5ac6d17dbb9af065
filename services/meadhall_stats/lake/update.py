"""Brings a destination up to date. It may be stopped at any moment: the next run finds what is left to do."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from meadhall.destinations.destination import Destination
from meadhall.moments import now_ms, rfc3339
from meadhall_stats.lake import parts
from meadhall_stats.lake.manifest import Manifest, NotOurs, Written, has_marks, newest_marks, read_manifest
from meadhall_stats.lake.parts import Part
from meadhall_stats.lake.tables import MATCHES_A_FILE, parquet_of
from meadhall_stats.lake.turns import turn
from meadhall_stats.storage.database import Database

SAVE_EVERY_S = 5.0
"""The manifest grows with the files, so it is not saved after each."""
LOOK_AGAIN_AFTER_S = 600.0
"""So that a deleted name does not wait for hours of events to be written."""


@dataclass
class Update:
    database: Database
    destination: Destination
    on_wait: Callable[[], None] = lambda: None
    on_written: Callable[[str], None] = lambda name: None
    written: int = 0
    removed: int = 0
    files: int = 0

    def run(self, *, replace: bool = False) -> None:
        """Raises `Fault` or `Unavailable`."""
        with turn(self.database, self.on_wait) as self._check_turn:
            while not self._catch_up(replace):
                replace = False

    def _catch_up(self, replace: bool) -> bool:
        """False if it is time to look again at what has changed."""
        began, sizes = now_ms(), self.destination.sizes()
        manifest = read_manifest(self.destination, sizes, replace=replace)
        wanted = self.database.read(lambda connection: self._plan(connection, manifest))
        self._save(manifest)  # before any file, so that the destination is known as this archive's
        self._clear(manifest, sizes, {part.name for part in wanted})
        saved_at = looked_at = time.monotonic()
        for part in wanted:
            if manifest.files.get(part.name) == Written(part.fingerprint, sizes.get(part.name, -1)):
                continue
            manifest.files[part.name] = self._write(part)
            now = time.monotonic()
            if now - looked_at > LOOK_AGAIN_AFTER_S and part.last - part.first + 1 == MATCHES_A_FILE[part.table]:
                self._save(manifest)  # only after a full file: the growing ones would have it begin again for ever
                return False
            if now - saved_at > SAVE_EVERY_S:
                self._save(manifest)
                saved_at = now
        manifest.complete_at, self.files = rfc3339(began), len(wanted)
        self._save(manifest)
        return True

    def _plan(self, connection: Connection, manifest: Manifest) -> list[Part]:
        if not has_marks(connection, manifest.marks):
            raise NotOurs(
                f"{self.destination.url} has matches that this archive lacks: it is another installation's, "
                "or a backup was restored. Give another place, or add --replace to drop them."
            )
        manifest.marks = newest_marks(connection)
        return parts.wanted_parts(connection)

    def _clear(self, manifest: Manifest, sizes: dict[str, int], wanted: set[str]) -> None:
        """Removes what a stopped run left, and files with no match left. Whatever else is there is never touched."""

        def is_ours(name: str) -> bool:
            found = parts.NAME.fullmatch(name)
            return found is not None and (found["table"] in MATCHES_A_FILE or name in manifest.files)

        for name, upload in self.destination.unfinished():
            if is_ours(name):
                self.destination.abort(name, upload)
        for name in filter(is_ours, sizes.keys() - wanted):
            self._check_turn()
            self.destination.delete(name)
            self.removed += 1
        manifest.files = {name: file for name, file in manifest.files.items() if name in wanted}

    def _write(self, part: Part) -> Written:
        """Its rows may be newer than its fingerprint, but never older. The next run then writes it again."""
        size = 0

        def chunks() -> Iterator[bytes]:
            nonlocal size
            for chunk in parquet_of(self.database, part.table, part.game, part.first, part.last):
                self._check_turn()
                size += len(chunk)
                yield chunk

        self._check_turn()
        self.destination.write(part.name, chunks())
        self.written += 1
        self.on_written(part.name)
        return Written(part.fingerprint, size)

    def _save(self, manifest: Manifest) -> None:
        self._check_turn()
        manifest.save(self.destination)
