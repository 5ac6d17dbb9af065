"""The operator's own backend starts matches between named players, and cancels them."""

import json
from functools import partial
from typing import Any

from flask import Response
from marshmallow import ValidationError, fields
from msgspec import UNSET

from meadhall.errors import Forbidden, NotNow, invalid_parameter
from meadhall.operations.match_facts import MatchFacts
from meadhall.runtime import Runtime
from meadhall.streams.store import Unavailable
from meadhall.text.phrases import say
from meadhall.web.faults import Fault
from meadhall.web.replies import json_reply, no_content
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking.matches import backend_seating, known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.moderation import annulling, audit, lookup, moderation_keys
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.admin.access import AdminBlueprint, current_key, warrant
from meadhall_matchmaking.routes.admin.inputs import ReasonSchema
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.match_facts import MatchFactsReply, show_facts
from meadhall_matchmaking.routes.replies import START_WAIT_S
from meadhall_matchmaking.routes.seats import holders_of, seat_list
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

blueprint = AdminBlueprint("seating", __name__, "For your backend: matches between players whom it names")
MOST_METADATA_BYTES = 2048
_TOO_LARGE = Fault(say("Must be at most {most} bytes as JSON.", most=MOST_METADATA_BYTES))


class Metadata(fields.Dict):
    """Any JSON object, read as its text."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        if len(text.encode()) > MOST_METADATA_BYTES:
            raise ValidationError(_TOO_LARGE)
        return text


class NewMatchSchema(inputs.TermsSchema):
    seats = seat_list("In seat order: a player's id, or `bot:` and a level.", ["p-2222222222222222", "bot:easy"])
    rated = inputs.Switch(load_default=False)
    private = inputs.Switch(load_default=False)
    despite_blocks = inputs.Switch(load_default=False, metadata=described("Seats players whom a block keeps apart."))
    metadata = Metadata(allow_none=True, metadata=described("Yours. It stays in the record, and is public with it."))


class StartedMatchReply(MatchFactsReply):
    playable: bool


@blueprint.operation("POST", "/matches", "adminStartMatch", Scope.SEAT)
@blueprint.doc(parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(NewMatchSchema)
@blueprint.replies(StartedMatchReply, status=201, headers=["Location"])
def start_match(body: dict[str, Any]) -> Response:
    """Start a match between named players

    They are not asked, and get the event `match_found`. The reply waits a moment for the match to become `playable`.
    """
    lobby, seats, key_id = current(Lobby), holders_of(body["seats"]), current_key().id
    if not any(seat.player for seat in seats):
        raise invalid_parameter("seats", say("Must name at least one player."))
    terms = inputs.terms_of(body, len(seats), rated=body["rated"], private=body["private"])
    start = partial(
        backend_seating.start,
        terms=terms,
        seats=seats,
        key_id=key_id,
        metadata=body.get("metadata") or UNSET,
        despite_blocks=body["despite_blocks"],
    )
    match_id = create_once(lobby, key_id, start)
    known = _once_started(match_id)
    if known is None:
        raise NotNow("start_failed", say("The match could not be started."))
    waiting = MatchFacts(
        id=match_id,
        game=terms.game,
        seats=tuple(seats),
        rated=terms.rated,
        private=terms.private,
        started_at=known.started_at,
        metadata=known.metadata or None,
    )
    started = lookup.in_lobby(lobby, [match_id])
    shown: StartedMatchReply = {**show_facts(started[0] if started else waiting), "playable": bool(started)}
    return json_reply(shown, 201, {"Location": f"/v1/admin/matches/{match_id}"})


@blueprint.operation("POST", "/matches/<match_id>/cancel", "adminCancelMatch", Scope.SEAT)
@blueprint.arguments(ReasonSchema, required=False)
@blueprint.replies(status=204)
def cancel_match(body: dict[str, Any], match_id: str) -> Response:
    """Cancel a match that a backend started

    It ends with no ranks and is not rated. Its players get the event `match_ended`.
    """
    lobby, known = current(Lobby), _once_started(match_id)
    if known is None:
        raise lookup.no_such_match()
    if known.seated_by is None:
        raise Forbidden("not_seated_by_backend", say("No backend started this match. It can only be annulled."))
    if known.progress is None:
        raise Unavailable("the match has yet to start")
    if not annulling.call_off(current(Runtime).internal, known.progress.game, match_id):
        raise NotNow("match_finished", say("The match has ended."))
    details: audit.Details = {"match": match_id, "game": known.progress.game}

    def log_once(tx: Transaction) -> None:
        if tx.get(mark := moderation_keys.cancelled(match_id), int) is None:
            tx.put(mark, tx.now, tx.settings.lobby_history_s)
            audit.record(tx, warrant(body.get("reason")), "call_off", None, details)

    lobby.transact(log_once)
    return no_content()


def _once_started(match_id: str) -> KnownMatch | None:
    look = partial(current(Lobby).get, lobby_keys.match(match_id), KnownMatch)
    subject = known_matches.subject_of_start(match_id)
    return long_poll(subject, look, lambda known: known is None or known.progress is not None, START_WAIT_S)
