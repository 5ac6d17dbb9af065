"""Names of earlier releases whose shape has changed. Only `meadhall.compat.aliases` leads here."""

from collections.abc import Sequence
from operator import not_
from typing import Any

import msgspec
from flask import Response
from msgspec import Raw

from meadhall.bots.review import ReviewedDecision
from meadhall.compat.adapters import schema_of
from meadhall.engine import AnyGame, Result, Viewer
from meadhall.engine.log.entries import Entry
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import Record, write_record
from meadhall.players.tokens import Caller
from meadhall.streams.messages import Message
from meadhall.web.services import current
from meadhall.web.validation import load
from meadhall.web.waiting.long_poll import long_poll
from meadhall_rules import access, reviews
from meadhall_rules.matches import MatchAddress, Matches
from meadhall_rules.presenter import replies
from meadhall_rules.presenter.events import show_version
from meadhall_rules.presenter.match import fixed_fields, shared_fields, show_match
from meadhall_rules.routes.inputs import ActionPostSchema
from meadhall_rules.settings import RulesSettings
from meadhall_rules.starter import MatchStarter
from meadhall_rules.storage.cached_match import CachedMatch
from meadhall_rules.writer import MatchWriter

MatchFiguresSchema = schema_of(replies.MatchFiguresReply)
MatchResultSchema = schema_of(Result)
MatchSchema = schema_of(replies.MatchReply)
MatchSeatSchema = schema_of(replies.MatchSeatReply)
MatchVersionSchema = schema_of(replies.MatchVersionReply)
RecordSchema = schema_of(Record)
ReviewedDecisionSchema = schema_of(ReviewedDecision)
ReviewSchema = schema_of(replies.ReviewReply)
SeatClockSchema = schema_of(replies.SeatClockReply)


def start_matches(writer: MatchWriter, batch: Sequence[Message]) -> None:
    MatchStarter(writer, RulesSettings.load().fork_patience_s).start_matches(batch)


def as_at(cached: CachedMatch, version: int) -> Match:
    match = cached.loaded or cached.match()
    return match if version == match.version else cached.replayed_to(version, match.components)


def count_review(caller: Caller) -> None:
    reviews.count_review(current(Matches), caller)


def read_action_post(body: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    loaded = load(ActionPostSchema(), body)
    return loaded["decision"], loaded["action"]


def record_reply(slot: CachedMatch) -> Response:
    match = slot.match()
    access.require_finished(match, "record")
    return Response(write_record(match, slot.stored(0, match.version)), content_type="application/json")


def shown_match(
    match: Match, latest: Match, viewer: Viewer, seats: list[replies.MatchSeatReply], *, is_frozen: bool = False
) -> Raw:
    return Raw(
        msgspec.json.encode(
            show_match(match, shared_fields(match, latest, fixed_fields(match, seats), is_frozen), viewer)
        )
    )


def shown_entry(match: Match, entry: Entry, viewer: Viewer, names: Sequence[str]) -> replies.MatchVersionReply:
    return show_version(entry, match.components, viewer, names)


def wait_for_version(
    umpire: MatchWriter, game: AnyGame, match_id: str, caller: Caller | None, query: dict[str, Any]
) -> None:
    matches, address = Matches(umpire, RulesSettings.load()), MatchAddress(game, match_id)
    subscription = matches.subscribe(address, caller, after=query.get("after", 0), seat=query.get("seat"))
    long_poll(match_id, subscription.is_waiting, not_, query.get("wait", 0))
