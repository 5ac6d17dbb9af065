"""Fields and schemas that several admin routes read."""

from marshmallow import Schema, fields, validate

from meadhall.web.validation import described
from meadhall_matchmaking.moderation.audit import LONGEST_REASON
from meadhall_matchmaking.routes.inputs import LimitSchema, Text
from meadhall_matchmaking.storage import listing


class ReasonSchema(Schema):
    reason = Text(
        LONGEST_REASON, allow_none=True, metadata=described("For the audit log. The player's download has it.")
    )


class PagesSchema(LimitSchema):
    cursor = fields.String(validate=validate.Regexp(listing.CURSOR), metadata=described("From `next`."))


class PagesAboutSchema(PagesSchema):
    player = fields.String(validate=validate.Length(1, 30), metadata=described("Only those about this player."))
