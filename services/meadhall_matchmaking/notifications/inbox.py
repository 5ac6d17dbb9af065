"""Each player's own stream of events, and the operator's webhooks, which carry the same events."""

from typing import Any, cast

import msgspec

from meadhall import formats, webhooks
from meadhall.moments import rfc3339
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.notifications.events import PlayerEventReply as PlayerEventReply
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

KEPT = 500
START = "0-0"
TEXTS = {
    "match_found": "Your match has started.",
    "your_turn": "It is your turn.",
    "deadline_near": "Your time is running out.",
    "match_ended": "Your match has ended.",
    "rating_changed": "Your rating has changed.",
    "rematch_offered": "You are offered a rematch.",
    "table_cancelled": "Your table was cancelled.",
    "ticket_lapsed": "You are no longer in the queue.",
    "events_missed": "Some events are no longer kept. Fetch your matches again.",
}


def subject_of(player: str) -> str:
    # Not the bare id: every match stream of the player wakes at that.
    return f"inbox:{player}"


def tell(tx: Transaction, player: str, kind: str, **facts: object) -> None:
    at, inbox = rfc3339(tx.now), lobby_keys.inbox(player)
    event = msgspec.json.encode({"type": kind, "at": at, **facts, "format": formats.FORMAT}).decode()
    tx.write("XADD", inbox, "MAXLEN", KEPT, "*", "event", event)
    history.note_inbox(tx, inbox)
    tx.notify(subject_of(player))
    if tx.lobby.webhooks.wants(kind, live=bool(facts.get("live"))):
        account = tx.lobby.get(lobby_keys.account(player), Account) or Account()
        whom = {"player": player, "username": account.username, "issuer": account.issuer, "subject": account.subject}
        payload = {"type": kind, "timestamp": at, "data": whom | facts}
        for command in webhooks.commands_to_send(tx.lobby.webhooks, payload, tx.now):
            tx.write(*command)


def newest_id(lobby: Lobby, player: str) -> str:
    newest = lobby.store.redis.xrevrange(lobby_keys.inbox(player), count=1)
    return newest[0][0].decode() if newest else START


def read(lobby: Lobby, player: str, after: str, most: int) -> list[PlayerEventReply]:
    """An `after` that is no longer kept gives `events_missed`, and then all that is."""
    entries = lobby.store.redis.xrange(lobby_keys.inbox(player), after, count=most + 1)
    if after != START:
        if not entries or entries[0][0].decode() != after:
            missed: PlayerEventReply = {"id": START, "type": "events_missed", "text": TEXTS["events_missed"]}
            return [missed, *read(lobby, player, START, most - 1)]
        del entries[0]
    return [_shown(entry_id, fields[b"event"]) for entry_id, fields in entries[:most]]


def _shown(entry_id: bytes, stored: bytes) -> PlayerEventReply:
    event = formats.read(stored, dict[str, Any])
    event.pop("format", None)
    return cast("PlayerEventReply", {"id": entry_id.decode(), **event, "text": TEXTS.get(event["type"], "")})
