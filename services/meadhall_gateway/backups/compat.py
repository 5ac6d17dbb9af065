"""What was `s3.py`, whose bucket took the backups' own settings."""

from meadhall.destinations import s3
from meadhall_gateway.backups.destination import address_of
from meadhall_gateway.backups.settings import BackupSettings

PART_BYTES = s3.PART_BYTES


class Bucket(s3.Bucket):
    def __init__(self, settings: BackupSettings) -> None:
        super().__init__(address_of(settings))
