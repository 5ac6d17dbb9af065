"""Working through reports."""

from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.moments import rfc3339
from meadhall.players.shown_names import distinct_names, tidied
from meadhall.presenting import Moment, about
from meadhall.runtime import Runtime
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.moderation import audit, moderation_keys, reports
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.moderation.evidence import Evidence
from meadhall_matchmaking.moderation.reports import Report, Verdict
from meadhall_matchmaking.notifications.events import ChatMessageReply
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.admin.access import AdminBlueprint, warrant
from meadhall_matchmaking.routes.admin.inputs import PagesAboutSchema
from meadhall_matchmaking.routes.match_facts import MatchFactsReply, show_facts
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = AdminBlueprint("reports", __name__, "For moderators: reports")


class ReportsSchema(PagesAboutSchema):
    status = fields.String(load_default="open", validate=validate.OneOf(("open", "closed")))
    order = fields.String(load_default="oldest", validate=validate.OneOf(("oldest", "newest")))


class ClosingSchema(Schema):
    upheld = inputs.Switch(required=True, metadata=described("False dismisses it."))
    note = inputs.Text(audit.LONGEST_REASON, allow_none=True, metadata=described("For moderators alone."))


class PersonReply(TypedDict):
    id: str
    name: Annotated[str, about("As it is now.")]


class EvidenceReply(TypedDict):
    """As it was when the report was filed, but for the names of the match's seats."""

    name: Annotated[str, about("Of the reported player.")]
    chat: Annotated[rooms.Kind | None, about("Where the messages are from.")]
    messages: list[ChatMessageReply]
    match: MatchFactsReply | None


class VerdictReply(TypedDict):
    upheld: bool
    note: str | None
    actor: Annotated[str, about("The id of the moderator's key.")]
    at: Moment


class ReportReply(TypedDict):
    id: str
    status: reports.Status
    created_at: Moment
    player: PersonReply
    reporter: PersonReply
    reason: Annotated[str | None, about("As typed. Null once the reporter has deleted their account.")]
    message: Annotated[str | None, about("The id of the reported message, which is among the evidence.")]
    evidence: EvidenceReply
    verdict: VerdictReply | None


@blueprint.operation("GET", "/reports", "adminListReports", Scope.REPORTS)
@blueprint.arguments(ReportsSchema, location="query")
@blueprint.replies(ReportReply, listed=True)
def list_reports(query: dict[str, Any]) -> Response:
    """List reports

    By default the open ones, oldest first.
    """
    wanted = (query["status"], query.get("player"), query.get("cursor"), query["limit"])
    found, more = reports.page(current(Lobby), *wanted, newest_first=query["order"] == "newest")
    return list_reply(map(_shown, found), cursor=more)


@blueprint.operation("GET", "/reports/<report_id>", "adminGetReport", Scope.REPORTS)
@blueprint.replies(ReportReply)
def get_report(report_id: str) -> Response:
    """Look at a report"""
    return json_reply(_shown(reports.found(current(Lobby).get(moderation_keys.report(report_id), Report))))


@blueprint.operation("POST", "/reports/<report_id>/close", "adminCloseReport", Scope.REPORTS)
@blueprint.arguments(ClosingSchema)
@blueprint.replies(ReportReply)
def close_report(body: dict[str, Any], report_id: str) -> Response:
    """Uphold or dismiss a report

    The reporter gets the event `report_closed`. Nothing happens to the reported player by this alone.
    """
    by = warrant(body.get("note"))
    return json_reply(_shown(current(Lobby).transact(lambda tx: reports.close(tx, report_id, body["upheld"], by))))


def _shown(report: Report) -> ReportReply:
    player, reporter = report.claim.player, report.reporter
    names = current(Runtime).directory.names([player, reporter])
    return {
        "id": report.id,
        "status": report.status,
        "created_at": rfc3339(report.created_at),
        "player": {"id": player, "name": names[player]},
        "reporter": {"id": reporter, "name": names[reporter]},
        "reason": report.claim.reason,
        "message": report.claim.message,
        "evidence": _evidence(report.evidence),
        "verdict": None if report.verdict is None else _verdict(report.verdict),
    }


def _evidence(evidence: Evidence) -> EvidenceReply:
    names = distinct_names({quote.author: quote.name for quote in evidence.messages})
    return {
        "name": tidied(evidence.name),
        "chat": evidence.chat,
        "messages": [
            {"id": one.id, "from": one.author, "name": names[one.author], "text": one.text, "at": rfc3339(one.at)}
            for one in evidence.messages
        ],
        "match": None if evidence.match is None else show_facts(evidence.match),
    }


def _verdict(verdict: Verdict) -> VerdictReply:
    return {"upheld": verdict.upheld, "note": verdict.note, "actor": verdict.actor, "at": rfc3339(verdict.at)}
