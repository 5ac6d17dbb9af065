"""What moderation holds about one player, to hand over or to erase."""

from typing import Annotated, Any, TypedDict

from meadhall.moments import rfc3339
from meadhall.presenting import about
from meadhall_matchmaking.moderation import audit, indexes, moderation_keys, reports
from meadhall_matchmaking.moderation.reports import Report
from meadhall_matchmaking.storage import chat_log
from meadhall_matchmaking.storage.lobby import Lobby


class ModerationData(TypedDict):
    reports: Annotated[list[dict[str, Any]], about("Those that you filed.")]
    reports_about_you: Annotated[list[dict[str, Any]], about("Without anything that would tell who filed them.")]
    copied_messages: Annotated[list[dict[str, Any]], about("Yours, that reports still hold and no chat does.")]
    acts: Annotated[list[dict[str, Any]], about("What moderators did about you.")]


def export(lobby: Lobby, player: str) -> ModerationData:
    """A moderator's note on a report is left out, since it may name the reporter."""
    filed, quoting = (
        reports.load(lobby, indexes.all_in(lobby, index(player)))
        for index in (moderation_keys.reports_by, moderation_keys.reports_quoting)
    )
    quotes = {quote.id: quote for report in quoting for quote in report.evidence.messages if quote.author == player}
    return {
        "reports": [
            {"id": report.id, "created_at": rfc3339(report.created_at), **_outcome(report)}
            | {field: getattr(report.claim, field) for field in report.claim.__struct_fields__}
            for report in filed
        ],
        "reports_about_you": [
            {"month": rfc3339(report.created_at)[:7], "name": report.evidence.name, **_outcome(report)}
            for report in reports.load(lobby, reports.ids_about(lobby, player))
        ],
        "copied_messages": [
            {"id": quote.id, "text": quote.text, "at": rfc3339(quote.at)}
            for _, quote in sorted(quotes.items())
            if chat_log.room_of(lobby.store, player, chat_log.number_in(quote.id)) is None
        ],
        "acts": [
            {"act": entry.act, "at": rfc3339(entry.at), "reason": entry.reason, **entry.details}
            for entry in audit.about_player(lobby, player)
            if "report" not in entry.details
        ],
    }


def erase(lobby: Lobby, player: str) -> None:
    reports.erase(lobby, player)
    audit.erase_reasons(lobby, player)


def _outcome(report: Report) -> dict[str, Any]:
    return {"status": report.status, "upheld": report.verdict and report.verdict.upheld}
