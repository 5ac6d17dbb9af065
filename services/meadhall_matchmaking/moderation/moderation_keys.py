"""Moderation's Redis keys. They are under the lobby's hash tag, so that an act and its audit entry land together."""

from meadhall.streams.keys import LOBBY

ADMIN_KEYS = f"{LOBBY}:admin-keys"
"""A hash, by the key's id."""
BAN_ENDS = f"{LOBBY}:ban-ends"
"""Players, scored by when their ban ends. Not in the schedule, where an earlier release would drop the task."""
ANNULLING = f"{LOBBY}:annulling"
"""The matches whose annulment the other services have yet to confirm."""
AUDIT = f"{LOBBY}:audit"


def annulled(match_id: str) -> str:
    return f"{LOBBY}:annulled:{match_id}"


def audit_entry(entry_id: str) -> str:
    return f"{LOBBY}:audit-entry:{entry_id}"


def audit_of(player: str) -> str:
    return f"{LOBBY}:audit-of:{player}"


def report(report_id: str) -> str:
    return f"{LOBBY}:report:{report_id}"


def reports(status: str) -> str:
    return f"{LOBBY}:reports:{status}"


def reports_by(player: str) -> str:
    return f"{LOBBY}:reports-by:{player}"


def reports_about(player: str, status: str) -> str:
    return f"{LOBBY}:reports-about:{player}:{status}"


def reports_quoting(player: str) -> str:
    return f"{LOBBY}:reports-quoting:{player}"


def cancelled(match_id: str) -> str:
    """Says that the audit log has a backend's cancelling of the match."""
    return f"{LOBBY}:cancelled:{match_id}"
