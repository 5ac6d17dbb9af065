"""What the match routes take and give."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from meadhall.web.bodies import load

LONGEST_DECISION = 64
MAX_WAIT_S = 60
MAX_VERSION = 10**9
EVENTS_PAGE = 2000


def _said(description: str) -> dict[str, Any]:
    return {"description": description}


def _any(kind: str, description: str = "") -> fields.Raw:
    """A value whose shape is the game's own."""
    return fields.Raw(
        required=True, metadata={"allOf": [{"$ref": f"#/components/schemas/{kind}"}], **_said(description)}
    )


def _moment(description: str, *, nullable: bool = False) -> fields.String:
    return fields.String(required=True, allow_none=nullable, metadata={"format": "date-time", **_said(description)})


class EventsQuery(Schema):
    after = fields.Integer(validate=validate.Range(0, MAX_VERSION), metadata=_said("The version that you have."))
    wait = fields.Float(
        validate=validate.Range(min=0),
        metadata=_said(f"Wait up to this many seconds, {MAX_WAIT_S} at most, for a version above `after`."),
    )
    seat = fields.Integer(
        validate=validate.Range(0, 99), metadata=_said("After the end: look through this seat's eyes.")
    )


class MatchQuery(EventsQuery):
    version = fields.Integer(validate=validate.Range(1, MAX_VERSION), metadata=_said("Look back at this version."))

    @validates_schema
    def _one_way_in_time(self, query: dict[str, Any], **_: Any) -> None:
        if "version" in query and "after" in query:
            raise ValidationError("Give `version` to look back or `after` to wait, not both.")


class ComponentsQuery(Schema):
    hash = fields.String(
        validate=validate.Regexp(r"[0-9a-f]{64}\Z", error="Must be a match's `components`."),
        metadata=_said("A match's `components`. By default, what a new match would use."),
    )


class ActionPostSchema(Schema):
    decision = fields.String(
        required=True, validate=validate.Length(1, LONGEST_DECISION), metadata=_said("The match's `decision`.")
    )
    action = fields.Dict(
        required=True, metadata=_said("One of the match's `actions`; `label` and `info` may be left out.")
    )


def read_action_post(body: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """The decision and the action. The schema is slow, and is needed only to say what is wrong."""
    decision, action = body.get("decision"), body.get("action")
    if len(body) == 2 and type(action) is dict and type(decision) is str and 0 < len(decision) <= LONGEST_DECISION:
        return decision, action
    loaded = load(ActionPostSchema(), body)
    return loaded["decision"], loaded["action"]


class MatchSeatSchema(Schema):
    player = fields.String()
    name = fields.String()
    is_bot = fields.Boolean(metadata=_said("The player is somebody's program."))
    bot = fields.String(metadata=_said("The level of the server's bot, in place of `player` and `name`."))
    left = fields.String(metadata=_said("`resignation` or `timeout`."))


class SeatClockSchema(Schema):
    time_left_s = fields.Float(required=True, metadata=_said("As of the match's `at`."))
    deadline = _moment("Null unless this clock is running.", nullable=True)


class MatchResultSchema(Schema):
    ranks = fields.List(fields.Integer(), required=True, allow_none=True, metadata=_said("Null if called off."))
    scores = fields.List(fields.Integer(), required=True)
    reason = fields.String(required=True, metadata=_said("The game's own, `resignation`, `timeout` or `aborted`."))


class MatchSchema(Schema):
    id = fields.String(required=True)
    game = fields.String(required=True)
    version = fields.Integer(required=True)
    status = fields.String(required=True, validate=validate.OneOf(["running", "finished"]))
    seats = fields.List(fields.Nested(MatchSeatSchema), required=True)
    names = fields.List(fields.String(), required=True, metadata=_said("What texts call each seat, bots included."))
    seat = fields.Integer(required=True, allow_none=True, metadata=_said("Yours; null for a spectator."))
    to_act = fields.List(fields.Integer(), required=True)
    deadline = _moment("Yours if your clock runs, else the earliest.", nullable=True)
    decision = fields.String(required=True, allow_none=True, metadata=_said("Names the question now put to you."))
    optional = fields.Boolean(required=True, metadata=_said("You may act, but nobody waits for you."))
    actions = fields.List(_any("Action"), required=True)
    steps = fields.List(_any("Step"), required=True, metadata=_said("What is still to be played, the current first."))
    view = _any("View", "What you may know.")
    result = fields.Nested(MatchResultSchema, required=True, allow_none=True)
    at = _moment("When this version was stored.")
    clocks = fields.List(
        fields.Nested(SeatClockSchema, allow_none=True), required=True, metadata=_said("Null for a bot.")
    )
    clocks_frozen = fields.Boolean(required=True, metadata=_said("The operator has stopped all clocks."))
    next_tick_at = _moment("When the game's own timer moves the match on.", nullable=True)
    clock = fields.Dict(fields.String(), fields.Float(), required=True)
    options = fields.Dict(required=True)
    rated = fields.Boolean(required=True)
    private = fields.Boolean(required=True)
    seed_hash = fields.String(required=True, metadata=_said("The SHA-256 of the seed that the record will show."))
    seed_chosen = fields.Boolean(required=True)
    head = fields.String(required=True, allow_none=True, metadata=_said("After the end: the record's last hash."))
    components = fields.String(required=True, metadata=_said("The hash of the match's components."))
    forked_from = fields.Dict(required=True, allow_none=True, metadata=_said("The parent's `match` and `version`."))
    latest_version = fields.Integer(required=True, metadata=_said("Differs from `version` when looking back."))
    latest_status = fields.String(required=True)


class MatchVersionSchema(Schema):
    version = fields.Integer(required=True)
    at = _moment("When it was stored.")
    events = fields.List(_any("Event"), required=True)


class RecordSchema(Schema):
    format = fields.Integer(required=True)
    id = fields.String(required=True)
    game = fields.String(required=True)
    seats = fields.List(fields.Dict(), required=True)
    seed = fields.String(required=True)
    seed_hash = fields.String(required=True)
    result = fields.Nested(MatchResultSchema, required=True)
    head = fields.String(required=True, metadata=_said("The hash of the last entry."))
    components = fields.Dict(required=True)
    entries = fields.List(fields.Dict(), required=True)


class MatchFiguresSchema(Schema):
    figures = fields.List(fields.Dict(), required=True, metadata=_said("The `kind`, `key` and `title` of each."))
    seats = fields.List(
        fields.Dict(),
        required=True,
        metadata=_said("Each seat's `side`, and its `points`, `numbers`, `picks` and `series` by key."),
    )


class ReviewedDecisionSchema(Schema):
    version = fields.Integer(required=True, metadata=_said("The version at which the seat chose."))
    seat = fields.Integer(required=True)
    chances = fields.List(fields.Float(), required=True, metadata=_said("Each seat's estimated chance of winning."))
    played = _any("Action")
    suggested = fields.Dict(required=True, allow_none=True, metadata=_said("The hard bot's choice; null to wait."))


class ReviewSchema(Schema):
    status = fields.String(required=True, validate=validate.OneOf(["pending", "done"]))
    decisions = fields.List(fields.Nested(ReviewedDecisionSchema))
