"""Each player's own stream of events, and the operator's webhooks, which carry the same events."""

from typing import Any, cast

import msgspec

from meadhall import formats, webhooks
from meadhall.moments import rfc3339
from meadhall.text.phrases import render, say
from meadhall.translations.choice import chosen
from meadhall.translations.languages import languages, translator
from meadhall_matchmaking.accounts.identities import Account, language_of
from meadhall_matchmaking.notifications.events import PlayerEventReply as PlayerEventReply
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

KEPT = 500
START = "0-0"
_PHRASES = {
    "match_found": say("Your match has started."),
    "your_turn": say("It is your turn."),
    "deadline_near": say("Your time is running out."),
    "match_ended": say("Your match has ended."),
    "rating_changed": say("Your rating has changed."),
    "rematch_offered": say("You are offered a rematch."),
    "table_cancelled": say("Your table was cancelled."),
    "ticket_lapsed": say("You are no longer in the queue."),
    "events_missed": say("Some events are no longer kept. Fetch your matches again."),
}
TEXTS = {kind: render(phrase) for kind, phrase in _PHRASES.items()}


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
        language = chosen(language_of(tx.lobby, player) or "", languages())
        payload = {
            "type": kind,
            "timestamp": at,
            "language": language,
            "text": _text(kind, language),
            "data": whom | facts,
        }
        for command in webhooks.commands_to_send(tx.lobby.webhooks, payload, tx.now):
            tx.write(*command)


def newest_id(lobby: Lobby, player: str) -> str:
    newest = lobby.store.redis.xrevrange(lobby_keys.inbox(player), count=1)
    return newest[0][0].decode() if newest else START


def read(lobby: Lobby, player: str, after: str, most: int, language: str = "en") -> list[PlayerEventReply]:
    """An `after` that is no longer kept gives `events_missed`, and then all that is."""
    entries = lobby.store.redis.xrange(lobby_keys.inbox(player), after, count=most + 1)
    if after != START:
        if not entries or entries[0][0].decode() != after:
            missed: PlayerEventReply = {"id": START, "type": "events_missed", "text": _text("events_missed", language)}
            return [missed, *read(lobby, player, START, most - 1, language)]
        del entries[0]
    return [_shown(entry_id, fields[b"event"], language) for entry_id, fields in entries[:most]]


def _shown(entry_id: bytes, stored: bytes, language: str) -> PlayerEventReply:
    event = formats.read(stored, dict[str, Any])
    event.pop("format", None)
    return cast("PlayerEventReply", {"id": entry_id.decode(), **event, "text": _text(event["type"], language)})


def _text(kind: str, language: str) -> str:
    """Empty for a kind that a newer release has stored."""
    return translator(language).render(_PHRASES[kind]) if kind in _PHRASES else ""
