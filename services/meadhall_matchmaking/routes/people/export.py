"""A player's download of all that is held about them."""

from typing import Annotated, Any, TypedDict

from flask import Response

from meadhall.internal import InternalClient
from meadhall.moments import now_ms, rfc3339
from meadhall.operations.match_facts import MatchFacts
from meadhall.players.shown_names import tag_of
from meadhall.presenting import Moment, about
from meadhall.runtime import Runtime
from meadhall.streams.store import Unavailable
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall_matchmaking import personal_data, quotas
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.moderation import lookup
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.queue import tickets
from meadhall_matchmaking.routes.match_facts import MatchFactsReply, show_facts
from meadhall_matchmaking.routes.matches import ListedMatchReply, show_match
from meadhall_matchmaking.routes.me import MeReply, show_me
from meadhall_matchmaking.routes.queue import TicketReply, show_ticket
from meadhall_matchmaking.routes.tables import TableReply, show_table
from meadhall_matchmaking.routes.tournaments.following import shown_of
from meadhall_matchmaking.routes.tournaments.replies import TournamentReply
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tables import seating

blueprint = Blueprint("export", __name__, url_prefix="/v1/me", description="Your data")
_PAGE = 200


class _StatisticsData(TypedDict):
    standings: Annotated[dict[str, Any], about("By game.")]
    ratings: list[dict[str, Any]]
    finished_matches: list[dict[str, Any]]


class ExportReply(personal_data.PersonalData, _StatisticsData):
    exported_at: Moment
    account: MeReply
    login: Annotated[dict[str, str | None], about("The `issuer` and `subject` of the operator's own login.")]
    tokens: list[dict[str, Any]]
    tables: list[TableReply]
    tickets: list[TicketReply]
    tournaments: list[TournamentReply]
    events: list[inbox.PlayerEventReply]
    recent_matches: list[ListedMatchReply]
    archived_matches: Annotated[list[MatchFactsReply], about("All of them: private, aborted and annulled ones too.")]


@blueprint.route("/export")
@blueprint.doc(operationId="exportMe", security=TOKEN_REQUIRED)
@blueprint.replies(ExportReply)
def export_me() -> Response:
    """Download all that is held about you

    Your account, devices, friends, blocks, messages, events, matches and ratings. A finished match's moves are in its
    record, to which its `match_url` leads.
    """
    lobby, player = current(Lobby), required_caller().player
    quotas.count_export(lobby, player)
    account = lobby.get(lobby_keys.account(player), Account) or Account()
    match_ids = [match for status in ("running", "finished") for match in known_matches.ids_of(lobby, player, status)]
    everything: ExportReply = {
        "exported_at": rfc3339(now_ms()),
        "account": show_me(player),
        "login": {"issuer": account.issuer, "subject": account.subject},
        "tokens": [
            {"id": token_id, "label": note.label, "created_at": rfc3339(note.created_at)}
            for token_id, note in account.tokens.items()
        ],
        **personal_data.export(lobby, player),
        "tables": [show_table(table, player) for table in seating.open_for(lobby, player)],
        "tickets": list(map(show_ticket, tickets.waiting_of(lobby, player))),
        "tournaments": shown_of(player),
        "events": inbox.read(lobby, player, inbox.START, inbox.KEPT, request_language.get()),
        "recent_matches": [show_match(known, now, player) for known, now in known_matches.load(lobby, match_ids)],
        "archived_matches": list(map(show_facts, _archived(lobby, current(Runtime).internal, player))),
        **_statistics(current(Runtime).internal, player),
    }
    disposition = f'attachment; filename="meadhall-{tag_of(player)[1:]}.json"'
    return json_reply(everything, headers={"Content-Disposition": disposition, "Cache-Control": "no-store"})


def _archived(lobby: Lobby, services: InternalClient, player: str) -> list[MatchFacts]:
    found, cursor = lookup.archived_of(lobby, services, player, None, _PAGE)
    while cursor:
        more, cursor = lookup.archived_of(lobby, services, player, cursor, _PAGE)
        found += more
    return found


def _statistics(services: InternalClient, player: str) -> _StatisticsData:
    """Fails rather than leave them out."""

    def get(path: str) -> Any:
        if (reply := services.stats("GET", path, timeout=(1.0, 30.0))).status_code != 200:
            raise Unavailable(f"the statistics answer {reply.status_code}")
        return reply.json()

    def get_all(path: str | None) -> list[dict[str, Any]]:
        items = []
        while path:
            page = get(path)
            items += page["items"]
            path = page["next"]
        return items

    return {
        "standings": get(f"/v1/stats/players/{player}")["games"],
        "ratings": get_all(f"/v1/stats/players/{player}/ratings?limit={_PAGE}"),
        "finished_matches": get_all(f"/v1/stats/matches?player={player}&limit={_PAGE}"),
    }
