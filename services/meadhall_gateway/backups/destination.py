"""Where backups are kept. A file's name is `<backup's id>/<file>`."""

from meadhall.destinations.address import Address
from meadhall.destinations.destination import Destination, destination_at
from meadhall_gateway.backups.settings import BackupSettings


def address_of(settings: BackupSettings) -> Address:
    return Address(
        url=settings.backup_url,
        endpoint=settings.backup_endpoint,
        region=settings.backup_region,
        access_key=settings.backup_access_key,
        secret_key=settings.backup_secret_key,
        url_name="MEADHALL_BACKUP_URL",
        settings_prefix="MEADHALL_BACKUP",
    )


def open_destination(settings: BackupSettings) -> Destination:
    return destination_at(address_of(settings), is_private=True)
