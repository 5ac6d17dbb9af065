"""Stopping somebody else's tournament."""

from collections.abc import Sequence
from typing import Any

from flask import Response

from meadhall.web.replies import no_content
from meadhall.web.services import current
from meadhall_matchmaking.moderation import audit
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.routes.admin.access import AdminBlueprint, warrant
from meadhall_matchmaking.routes.admin.inputs import ReasonSchema
from meadhall_matchmaking.storage.lobby import Transaction
from meadhall_matchmaking.tournaments import commands
from meadhall_matchmaking.tournaments.events import Event
from meadhall_matchmaking.tournaments.log import Tournaments
from meadhall_matchmaking.tournaments.state import Tournament

blueprint = AdminBlueprint("tournaments", __name__, "For moderators: tournaments")


@blueprint.operation("POST", "/tournaments/<tournament_id>/cancel", "adminCancelTournament", Scope.TOURNAMENTS)
@blueprint.arguments(ReasonSchema, required=False)
@blueprint.replies(status=204)
def cancel_tournament(body: dict[str, Any], tournament_id: str) -> Response:
    """Cancel a tournament

    It leaves the public lists.
    """

    def cancel(tx: Transaction, tournament: Tournament) -> Sequence[Event]:
        if new := commands.cancel(tx, tournament, "operator"):
            details: audit.Details = {"tournament": tournament.id}
            audit.record(tx, warrant(body.get("reason")), "cancel_tournament", tournament.plan.host, details)
        return new

    current(Tournaments).change(tournament_id, cancel)
    return no_content()
