from msgspec import Struct


class Address(Struct, frozen=True, kw_only=True):
    """Where a destination is, and what to call each of these values when one is wrong."""

    url: str
    endpoint: str
    region: str
    access_key: str
    secret_key: str
    url_name: str
    settings_prefix: str
    """Of the settings that hold the others, such as `MEADHALL_BACKUP`."""
