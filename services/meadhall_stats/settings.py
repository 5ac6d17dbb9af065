from typing import Annotated

from msgspec import Meta

from meadhall.settings import FromEnvironment


class StatsSettings(FromEnvironment, frozen=True, kw_only=True):
    database_url: str
    analyst_password: str = ""
    erase_within_s: Annotated[float, Meta(ge=1, le=10**8)] = 86_400.0
