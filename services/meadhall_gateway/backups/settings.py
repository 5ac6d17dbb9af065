from typing import Annotated

from msgspec import Meta

from meadhall.settings import FromEnvironment


class BackupSettings(FromEnvironment, frozen=True, kw_only=True):
    backup_url: str
    backup_endpoint: str = ""
    backup_region: str = "us-east-1"
    backup_access_key: str = ""
    backup_secret_key: str = ""
    backup_interval_s: Annotated[float, Meta(ge=1, le=366 * 86_400)] = 3600.0
    backup_keep_days: Annotated[float, Meta(gt=0, le=36_600)] = 7.0
    backup_redis: bool = True
