"""Each player's own stream of events, and the operator's webhooks, which carry the same events."""

from typing import Any, cast

import msgspec

from meadhall import formats, webhooks
from meadhall.moments import rfc3339
from meadhall.text.phrases import render
from meadhall.translations.choice import chosen
from meadhall.translations.languages import languages
from meadhall_matchmaking.accounts.identities import Account, language_of
from meadhall_matchmaking.notifications import topics
from meadhall_matchmaking.notifications.events import PlayerEventReply as PlayerEventReply
from meadhall_matchmaking.notifications.wording import PHRASES, worded
from meadhall_matchmaking.storage import history, lobby_keys, reachable
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

KEPT = 500
START = "0-0"
TEXTS = {kind: render(phrase) for kind, phrase in PHRASES.items()}


class _MatchOrigin(msgspec.Struct, frozen=True):
    """The part of the lobby's note on a match that its webhooks repeat."""

    tournament: str | None = None
    metadata: str | None = None
    format: int = formats.format_field()


def subject_of(player: str) -> str:
    # Not the bare id: every match stream of the player wakes at that.
    return f"inbox:{player}"


def tell(tx: Transaction, player: str, kind: str, **facts: object) -> None:
    event, inbox = {"type": kind, "at": rfc3339(tx.now), **facts}, lobby_keys.inbox(player)
    tx.write(
        "XADD", inbox, "MAXLEN", KEPT, "*", "event", msgspec.json.encode(event | {"format": formats.FORMAT}).decode()
    )
    history.note_inbox(tx, inbox)
    tx.notify(subject_of(player))
    if tx.lobby.notices.is_on and kind in topics.OF_EVENT:
        reachable.note_news(tx, player)
    if tx.lobby.webhooks.wants(kind, live=bool(facts.get("live"))):
        _send_webhooks(tx, player, event)


def _send_webhooks(tx: Transaction, player: str, event: dict[str, Any]) -> None:
    account = tx.lobby.get(lobby_keys.account(player), Account) or Account()
    whom = {"player": player, "username": account.username, "issuer": account.issuer, "subject": account.subject}
    language = chosen(language_of(tx.lobby, player) or "", languages())
    facts = worded(tx.lobby, event, language)
    payload = {"type": facts.pop("type"), "timestamp": facts.pop("at"), "language": language, "text": facts.pop("text")}
    known = tx.get(lobby_keys.match(event["match"]), _MatchOrigin) if "match" in event else None
    if known and known.tournament:
        facts["tournament"] = known.tournament
    if known and known.metadata:
        facts["metadata"] = msgspec.Raw(known.metadata)
    for command in webhooks.commands_to_send(tx.lobby.webhooks, payload | {"data": whom | facts}, tx.now):
        tx.write(*command)


def newest_id(lobby: Lobby, player: str) -> str:
    newest = lobby.store.redis.xrevrange(lobby_keys.inbox(player), count=1)
    return newest[0][0].decode() if newest else START


def read(lobby: Lobby, player: str, after: str, most: int, language: str = "en") -> list[PlayerEventReply]:
    """An `after` that is no longer kept gives `events_missed`, and then all that is."""

    def shown(event_id: str, event: dict[str, Any]) -> PlayerEventReply:
        return cast("PlayerEventReply", {"id": event_id, **worded(lobby, event, language)})

    entries = lobby.store.redis.xrange(lobby_keys.inbox(player), after, count=most + 1)
    if after != START:
        if not entries or entries[0][0].decode() != after:
            return [shown(START, {"type": "events_missed"}), *read(lobby, player, START, most - 1, language)]
        del entries[0]
    return [shown(entry.decode(), formats.read(fields[b"event"], dict[str, Any])) for entry, fields in entries[:most]]
