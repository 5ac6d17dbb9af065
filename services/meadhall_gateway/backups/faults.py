"""What can go wrong with a backup, as one line for the operator."""

from meadhall.destinations.faults import Fault, explained

__all__ = ["BackupFault", "Busy", "Damaged", "explained"]

BackupFault = Fault


class Damaged(BackupFault):
    """A backup is not what was written. Unlike an outage, this will not pass."""


class Busy(BackupFault):
    def __init__(self) -> None:
        super().__init__("Another backup or restore of this database is running.")
