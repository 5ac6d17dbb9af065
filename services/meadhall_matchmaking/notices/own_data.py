"""All that notices hold about a player, to hand over or to erase."""

from typing import Annotated, Any, TypedDict

from meadhall import formats
from meadhall.moments import rfc3339
from meadhall.notices import destinations, outbox
from meadhall.presenting import about, show_moment
from meadhall_matchmaking.notices import addresses, choices, notice_keys
from meadhall_matchmaking.storage import push_subscriptions, reachable
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


class NoticeData(TypedDict):
    email: dict[str, Any] | None
    push_subscriptions: list[dict[str, Any]]
    choices: Annotated[dict[str, dict[str, bool]], about("By channel and topic.")]
    waiting: Annotated[list[dict[str, Any]], about("Notices that have yet to be sent.")]


def export(lobby: Lobby, player: str) -> NoticeData:
    address, wishes = addresses.of(lobby, player), choices.of(lobby, player)
    waiting = [formats.read(stored, outbox.Notice) for stored in lobby.store.redis.hvals(outbox.key_of(player))]
    return {
        "email": {"address": address.address, "verified": address.verified} if address else None,
        "push_subscriptions": [
            {
                "id": its_id,
                "endpoint": one.endpoint,
                "token_id": one.token_id,
                "site": one.site,
                "created_at": rfc3339(one.created_at),
                "expires_at": show_moment(one.expires_at),
            }
            for its_id, one in push_subscriptions.of(lobby, player).by_id.items()
        ],
        "choices": {channel: wishes.by_topic(channel) for channel in choices.CHANNELS},
        "waiting": list(map(_show_waiting, waiting)),
    }


def erase(tx: Transaction, player: str) -> None:
    addresses.remove(tx, player)
    push_subscriptions.put(tx, player, {})
    reachable.remove(tx, player)
    tx.write("DEL", notice_keys.choices(player), notice_keys.marks(player))
    tx.write("DEL", destinations.subscriptions_key(player), outbox.key_of(player))


def owners_of(names: list[str]) -> list[str]:
    """Of those Redis keys that are ours and never expire. An earlier release deletes an account without them."""
    ours = (destinations.address_key, destinations.subscriptions_key, notice_keys.choices, notice_keys.marks)
    prefixes = tuple(key_of("") for key_of in ours)
    return list({name.rpartition(":")[2] for name in names if name.startswith(prefixes)})


def _show_waiting(notice: outbox.Notice) -> dict[str, Any]:
    mail = notice.mail and {"subject": notice.mail.subject, "text": notice.mail.text}
    return {"topic": notice.topic, "at": rfc3339(notice.at), "push": notice.push and notice.push.message, "email": mail}
