"""The bounds of slow play. `docs/people/slow-play.md` describes them."""

from typing import Annotated

from msgspec import Meta

from meadhall.settings import FromEnvironment, Most
from meadhall_matchmaking.settings import DAY_S

YEAR_S = 365 * DAY_S


class SlowPlaySettings(FromEnvironment, frozen=True, kw_only=True):
    away_allowance_s: Annotated[int, Meta(ge=0, le=YEAR_S)] = 30 * DAY_S
    limit_slow_play_changes: Most = 20
