"""Making snapshots the data of Redis servers that are stopped."""

import os
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from meadhall.destinations import disk
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.faults import BackupFault
from meadhall_gateway.backups.manifest import Snapshot

# With appendonly on, Redis ignores dump.rdb. So the snapshot becomes the base of a new log.
_LOG, _BASE, _NODES = "appendonlydir", "appendonly.aof.1.base.rdb", "nodes.conf"
_DATA = (_LOG, "dump.rdb", _NODES)
_STAGE = "restoring"


class RedisFolders(Struct, frozen=True):
    folders: Sequence[Path]
    masters: Sequence[str] = ()
    """On a cluster, the IP address of each folder's Redis."""
    owner: tuple[int, int] | None = None

    def check_fit(self, snapshots: Sequence[Snapshot]) -> None:
        if not snapshots[0].slots:
            if self.masters:
                raise BackupFault("The backup is of one Redis, and cannot be restored to a cluster.")
        elif not len(snapshots) == len(self.masters) == len(self.folders):
            raise BackupFault(
                f"The backup is of a cluster of {len(snapshots)} masters, and needs as many folders and --master "
                f"addresses; there are {len(self.folders)} and {len(self.masters)}."
            )

    def with_data(self) -> list[Path]:
        return [folder for folder in self.folders if any((folder / name).exists() for name in _DATA)]

    def stage(self, snapshots: Sequence[Snapshot], backup_files: BackupFiles) -> None:
        """Beside the data, which stays as it is."""
        self.unstage()
        node_ids = [secrets.token_hex(20) for _ in self.masters]
        for at, folder in enumerate(self.folders):
            stage = folder / _STAGE
            (stage / _LOG).mkdir(mode=0o700, parents=True)
            if self.masters:
                disk.write(stage / _NODES, [self._nodes(snapshots, node_ids, at).encode()])
            if self.masters or at == 0:
                disk.write(stage / _LOG / _BASE, backup_files.get(snapshots[at].file))
            else:
                disk.write(stage / _LOG / _BASE, disk.read(self.folders[0] / _STAGE / _LOG / _BASE))
            disk.write(stage / _LOG / "appendonly.aof.manifest", [f"file {_BASE} seq 1 type b\n".encode()])
            disk.sync(stage / _LOG)
            if self.owner and os.geteuid() == 0:
                for path in (folder, *stage.rglob("*")):
                    os.chown(path, *self.owner)

    def commit(self) -> None:
        for folder in self.folders:
            disk.set_aside(folder, _DATA)
            for staged in list((folder / _STAGE).iterdir()):
                staged.rename(folder / staged.name)
            disk.sync(folder)

    def unstage(self) -> None:
        for folder in self.folders:
            shutil.rmtree(folder / _STAGE, ignore_errors=True)

    def _nodes(self, snapshots: Sequence[Snapshot], node_ids: Sequence[str], own: int) -> str:
        """The cluster, already formed: masters that hold keys cannot be made into one."""
        lines = [
            f"{node_ids[at]} {address}:6379@16379 {'myself,' * (at == own)}master - 0 0 {at + 1} connected "
            + " ".join(f"{first}-{last}" for first, last in snapshots[at].slots)
            for at, address in enumerate(self.masters)
        ]
        return "\n".join([*lines, f"vars currentEpoch {len(lines)} lastVoteEpoch 0\n"])
