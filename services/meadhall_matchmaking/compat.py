"""Names of earlier releases whose shape has changed. Only `meadhall.compat.aliases` leads here."""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, fields

from meadhall.compat.adapters import page_of, schema_of
from meadhall.presenting import variants_of
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking import quotas
from meadhall_matchmaking.notifications.inbox import PlayerEventReply
from meadhall_matchmaking.routes import events, matches, me, players, queue, replies, tables, tokens
from meadhall_matchmaking.storage.lobby import Lobby


def _optional(field: fields.Field[Any]) -> fields.Field[Any]:
    field.required = field.name in PlayerEventReply.__required_keys__
    return field


AgreedSchema = schema_of(replies.RequestFields)
ListedMatchSchema = schema_of(matches.ListedMatchReply)
ListedMatchPageSchema = page_of(ListedMatchSchema)
LobbySeatSchema = schema_of(replies.LobbySeatReply)
MeSchema = schema_of(me.MeReply)
PlayerEventSchema = Schema.from_dict(
    {
        name: _optional(field)
        for variant in variants_of(PlayerEventReply)
        for name, field in schema_of(variant)().fields.items()
    },
    name="PlayerEventSchema",
)
PlayerSchema = schema_of(players.PlayerReply)
SignedInSchema = schema_of(players.SignedInReply)
StreamTicketSchema = schema_of(events.StreamTicketReply)
TableSchema = schema_of(tables.TableReply)
TablePageSchema = page_of(TableSchema)
TicketSchema = schema_of(queue.TicketReply)
TokenSchema = schema_of(tokens.TokenReply)


def count_registration() -> None:
    quotas.count_registration(current(Lobby))


def count_sign_in(login: str | None) -> Callable[[], None]:
    return quotas.count_sign_in(current(Lobby), login)


def moment(description: str = "", **more: Any) -> fields.String:
    return fields.String(metadata={"format": "date-time", **(described(description) if description else {})}, **more)


def nullable(description: str) -> fields.String:
    return fields.String(required=True, allow_none=True, metadata=described(description))
