"""The bounds on reports and on the audit log. `docs/people/moderation.md` describes them."""

from functools import cache

from meadhall.settings import FromEnvironment, Most
from meadhall_matchmaking.settings import DAY_S, Seconds


class ModerationSettings(FromEnvironment, frozen=True, kw_only=True):
    limit_reports: Most = 20
    reports_kept: Most = 5000
    report_history_s: Seconds = 90 * DAY_S
    audit_kept: Most = 20_000
    audit_history_s: Seconds = 365 * DAY_S


@cache
def bounds() -> ModerationSettings:
    return ModerationSettings.load()
