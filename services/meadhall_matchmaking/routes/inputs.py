"""Fields and schemas that several routes read."""

from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from meadhall.engine.errors import BadSetup
from meadhall.engine.log.clock import DEFAULT_CLOCK, Clock
from meadhall.moments import now_ms
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.authentication import optional_caller
from meadhall.web.faults import Fault
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import LONGEST_WAIT_S
from meadhall_matchmaking.accounts import names
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.routes import idempotency
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import listing

MOST_SECONDS = 3650 * DAY_S
MOST_SEATS = 64
_AS_SPACES = str.maketrans("\t\n\r", "   ")
_EPOCH = datetime.fromtimestamp(0, UTC)
_NOT_A_TIME = Fault(say("Must be a time with its zone, such as 2030-01-31T18:00:00Z."))

IDEMPOTENCY_KEY = {
    "in": "header",
    "name": idempotency.HEADER,
    "description": "Repeating the request with this key, within 24 hours, gives what the first one made.",
    "schema": {"type": "string", "format": "uuid"},
}


def whole(least: int, most: int, description: str, **more: Any) -> fields.Integer:
    return fields.Integer(strict=True, validate=validate.Range(least, most), metadata=described(description), **more)


def password(shortest: int, **more: Any) -> fields.String:
    return fields.String(validate=validate.Length(shortest, 1024), metadata={"format": "password"}, **more)


class Switch(fields.Boolean):
    """JSON's true or false, and nothing that merely looks like them."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Name(fields.String):
    """Text that people will read, without the spaces around it."""

    def __init__(self, longest: int = names.LONGEST, **more: Any) -> None:
        super().__init__(validate=validate.Length(1, longest), **more)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        _require_readable(text)
        return text.strip()


class Text(fields.String):
    """A message of one or more lines, kept as typed."""

    def __init__(self, longest: int, **more: Any) -> None:
        super().__init__(validate=validate.Length(1, longest), **more)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        _require_readable(text.translate(_AS_SPACES))
        return text


class Time(fields.AwareDateTime):
    """RFC 3339, read as a moment. With `within_days`, it must lie ahead."""

    def __init__(self, description: str, within_days: int | None = None, **more: Any) -> None:
        faults: dict[str, Any] = {"invalid": _NOT_A_TIME, "invalid_awareness": _NOT_A_TIME}
        super().__init__(metadata=described(description), error_messages=faults, **more)
        self._within_days = within_days

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        moment = (super()._deserialize(value, attr, data, **kwargs) - _EPOCH) // timedelta(milliseconds=1)
        if (days := self._within_days) is not None and not 0 < moment - now_ms() <= days * DAY_S * 1000:
            raise ValidationError(Fault(say("Must be in the future, and at most {days} days from now.", days=days)))
        return moment


def _require_readable(text: str) -> None:
    if any(map(names.is_control, text)):
        raise ValidationError(Fault(say("Must not contain control characters.")))
    if names.is_blank(text):
        raise ValidationError(Fault(say("Must not be blank.")))


class EmptySchema(Schema):
    pass


class ClockSchema(Schema):
    """One of `per_decision_s`, `per_turn_s`, or `bank_s` with `increment_s`."""

    per_decision_s = whole(1, MOST_SECONDS, "Seconds for each decision.")
    per_turn_s = whole(1, MOST_SECONDS, "Seconds for each unbroken run of a seat's decisions.")
    bank_s = whole(1, MOST_SECONDS, "Seconds for each seat's whole match.")
    increment_s = whole(0, MOST_SECONDS, "Added to the bank after each decision.")

    @validates_schema
    def _one_kind(self, given: dict[str, int], **_: Any) -> None:
        if set(given) not in ({"per_decision_s"}, {"per_turn_s"}, {"bank_s"}, {"bank_s", "increment_s"}):
            raise ValidationError(Fault(say("Give either per_decision_s, per_turn_s, or bank_s with increment_s.")))

    @post_load
    def _as_clock(self, given: dict[str, int], **_: Any) -> Clock:
        if "per_turn_s" in given:
            return Clock.for_each_turn(given["per_turn_s"] * 1000)
        in_ms: dict[str, Any] = {name.removesuffix("_s") + "_ms": seconds * 1000 for name, seconds in given.items()}
        return Clock(**in_ms)


class TermsSchema(Schema):
    game = fields.String(required=True, metadata={"examples": ["king-and-assassins"]})
    options = fields.Dict(
        fields.String(), allow_none=True, metadata=described("As `GET /v1/games` lists them.", "PostedOptions")
    )
    clock = fields.Nested(ClockSchema, allow_none=True, metadata=described("By default, three days a decision."))
    allow_undo = Switch(metadata=described("With false, no action can be taken back."))
    allow_away = Switch(metadata=described("With false, time away stops no clock. It never stops a live one."))


def terms_of(body: dict[str, Any], players: int, *, rated: bool, private: bool = False) -> RequestedTerms:
    games, clock = current(Runtime).games, body.get("clock") or DEFAULT_CLOCK
    game = games.get(body["game"])
    try:
        setup = game.setup(players, body.get("options"), live=clock.is_live, components=games.components(game.id))
    except BadSetup as refusal:
        refusal.game = game
        raise
    return RequestedTerms(
        game=game.id,
        options=msgspec.to_builtins(setup.options),
        clock=clock,
        rated=rated,
        private=private,
        no_undo=body.get("allow_undo") is False or msgspec.UNSET,
        no_away=(body.get("allow_away") is False and not clock.is_live) or msgspec.UNSET,
    )


class WaitSchema(Schema):
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(min=0),
        metadata=described(f"Seconds to wait for news; more than {LONGEST_WAIT_S} counts as {LONGEST_WAIT_S}."),
    )


class LimitSchema(Schema):
    limit = fields.Integer(load_default=50, validate=validate.Range(1, 200))


class GameFilterSchema(LimitSchema):
    game = fields.String()

    @post_load
    def _known_game(self, given: dict[str, Any], **_: Any) -> dict[str, Any]:
        if "game" in given:
            current(Runtime).games.get(given["game"])
        return given


class ListingSchema(GameFilterSchema):
    live = fields.Boolean()
    rated = fields.Boolean()
    players = fields.Integer(validate=validate.Range(1, MOST_SEATS))
    cursor = fields.String(validate=validate.Regexp(listing.CURSOR), metadata=described("From `next`."))


def passes(filters: dict[str, Any], **facts: object) -> bool:
    return all(filters.get(name, fact) == fact for name, fact in facts.items())


def viewer() -> str | None:
    caller = optional_caller()
    return caller.player if caller else None
