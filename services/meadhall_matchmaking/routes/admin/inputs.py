"""Fields and schemas that several admin routes read."""

from datetime import datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from meadhall.moments import now_ms
from meadhall.text.phrases import say
from meadhall.web.faults import Fault
from meadhall.web.validation import described
from meadhall_matchmaking.moderation.audit import LONGEST_REASON
from meadhall_matchmaking.moderation.sanctions import LONGEST_DAYS
from meadhall_matchmaking.routes.inputs import LimitSchema, Text
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import listing

_NOT_A_TIME = Fault(say("Must be a time with its zone, such as 2030-01-31T18:00:00Z."))
_NOT_AHEAD = Fault(say("Must be in the future, and at most {days} days from now.", days=LONGEST_DAYS))


class Until(fields.String):
    """RFC 3339, read as a moment. A length of time would move the end at each repeat of the request."""

    def __init__(self, description: str, **more: Any) -> None:
        super().__init__(metadata={"description": description, "format": "date-time"}, **more)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            time = datetime.fromisoformat(super()._deserialize(value, attr, data, **kwargs))
        except ValueError:
            raise ValidationError(_NOT_A_TIME) from None
        if time.tzinfo is None:
            raise ValidationError(_NOT_A_TIME)
        moment = round(time.timestamp() * 1000)
        if not 0 < moment - now_ms() <= LONGEST_DAYS * DAY_S * 1000:
            raise ValidationError(_NOT_AHEAD)
        return moment


class ReasonSchema(Schema):
    reason = Text(
        LONGEST_REASON, allow_none=True, metadata=described("For the audit log. The player's download has it.")
    )


class PagesSchema(LimitSchema):
    cursor = fields.String(validate=validate.Regexp(listing.CURSOR), metadata=described("From `next`."))


class PagesAboutSchema(PagesSchema):
    player = fields.String(validate=validate.Length(1, 30), metadata=described("Only those about this player."))
