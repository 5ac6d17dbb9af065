"""The backups that a destination really holds. Whatever else is there is never touched."""

from datetime import UTC, datetime

from msgspec import Struct

from meadhall.destinations.destination import Destination
from meadhall_gateway.backups import manifest
from meadhall_gateway.backups.faults import Damaged
from meadhall_gateway.backups.manifest import Manifest

_ID = "%Y%m%dT%H%M%S.%fZ"


class Backup(Struct, frozen=True):
    id: str
    started_at: float
    sizes: dict[str, int]
    manifest: Manifest | None = None
    """Only if it is whole: it has finished, and each file is there at its size."""
    fault: str = ""

    @property
    def has_finished(self) -> bool:
        return manifest.NAME in self.sizes


def id_at(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(_ID)[:-4] + "Z"


def moment_of(name: str) -> float | None:
    """When the backup with that id, or with a file of that name, began. None if it is not one of ours."""
    backup_id = name.partition("/")[0]
    try:
        moment = datetime.strptime(backup_id, _ID).replace(tzinfo=UTC).timestamp()
    except ValueError:
        return None
    return moment if id_at(moment) == backup_id else None


def backups_in(destination: Destination) -> list[Backup]:
    """The oldest first."""
    found: dict[tuple[float, str], dict[str, int]] = {}
    for name, size in destination.sizes().items():
        backup_id, _, file = name.partition("/")
        if file and "/" not in file and (moment := moment_of(backup_id)) is not None:
            found.setdefault((moment, backup_id), {})[file] = size
    return [_examined(destination, backup_id, moment, sizes) for (moment, backup_id), sizes in sorted(found.items())]


def _examined(destination: Destination, backup_id: str, moment: float, sizes: dict[str, int]) -> Backup:
    if manifest.NAME not in sizes:
        return Backup(backup_id, moment, sizes, fault="it has not finished")
    try:
        contents = manifest.decode(b"".join(destination.read(f"{backup_id}/{manifest.NAME}")))
    except Damaged as damage:
        return Backup(backup_id, moment, sizes, fault=str(damage))
    for file in contents.files:
        if sizes.get(file.name) != file.size:
            fault = f"{file.name} {'has the wrong size' if file.name in sizes else 'is missing'}"
            return Backup(backup_id, moment, sizes, fault=fault)
    return Backup(backup_id, moment, sizes, contents)
