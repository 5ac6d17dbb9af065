"""What the match routes take."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from meadhall.text.phrases import say
from meadhall.web.faults import Fault
from meadhall.web.services import current
from meadhall.web.validation import described, load
from meadhall.web.waiting.long_poll import LONGEST_WAIT_S
from meadhall_rules.matches import MatchAddress, Matches
from meadhall_rules.moves import Answer

LONGEST_DECISION = 64
MAX_VERSION = 10**9
MATCH_PATH = "/v1/games/<game_id>/matches/<match_id>"


class EventsQuery(Schema):
    after = fields.Integer(validate=validate.Range(0, MAX_VERSION), metadata=described("The version that you have."))
    wait = fields.Float(
        validate=validate.Range(min=0),
        metadata=described(f"Wait up to this many seconds, {LONGEST_WAIT_S} at most, for a version above `after`."),
    )
    seat = fields.Integer(
        validate=validate.Range(0, 99), metadata=described("After the end: look through this seat's eyes.")
    )


class MatchQuery(EventsQuery):
    version = fields.Integer(validate=validate.Range(1, MAX_VERSION), metadata=described("Look back at this version."))

    @validates_schema
    def _one_way_in_time(self, query: dict[str, Any], **_: Any) -> None:
        if "version" in query and "after" in query:
            raise ValidationError(Fault(say("Give `version` to look back or `after` to wait, not both.")))


class ComponentsQuery(Schema):
    hash = fields.String(
        validate=validate.Regexp(r"^[0-9a-f]{64}\Z", error=Fault(say("Must be a match's `components`."))),
        metadata=described("A match's `components`. By default, what a new match would use."),
    )


def decision_field() -> fields.String:
    return fields.String(
        required=True, validate=validate.Length(1, LONGEST_DECISION), metadata=described("The match's `decision`.")
    )


class ActionPostSchema(Schema):
    decision = decision_field()
    action = fields.Dict(
        required=True,
        metadata=described("One of the match's `actions`; `label` and `info` may be left out.", "PostedAction"),
    )


_ACTION_POST = ActionPostSchema()


def answer_in(posted: dict[str, Any]) -> Answer:
    return Answer(**load(_ACTION_POST, posted))


def match_in_path(game_id: str, match_id: str) -> tuple[Matches, MatchAddress]:
    matches = current(Matches)
    return matches, matches.address(game_id, match_id)
