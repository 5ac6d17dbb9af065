"""The rules service's own settings. `docs/operations/settings.md` describes them."""

from typing import Annotated

from msgspec import Meta

from meadhall.settings import FromEnvironment, Most


class RulesSettings(FromEnvironment, frozen=True, kw_only=True):
    match_cache_size: Annotated[int, Meta(ge=0)] = 800_000
    proxy_health_url: str = ""
    fork_patience_s: Annotated[float, Meta(ge=0)] = 120.0
    rate_limits: bool = True
    limit_reviews: Most = 60
    limit_hints: Most = 300
