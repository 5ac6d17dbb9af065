"""Turns one player's untold events into notices in their outbox."""

from collections.abc import Iterator

from meadhall.notices import outbox, push_services
from meadhall.notices.outbox import Notice, Place, Push
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.translations.choice import chosen
from meadhall.translations.languages import languages
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.notices import addresses, choices, marks, own_data, subscribing
from meadhall_matchmaking.notices.choices import Channel
from meadhall_matchmaking.notices.composing import Composition
from meadhall_matchmaking.notices.news import Event, News, place_of
from meadhall_matchmaking.notifications import topics
from meadhall_matchmaking.notifications.topics import Topic
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import reachable
from meadhall_matchmaking.storage.lobby import Transaction

KEEP_S = 3 * DAY_S
KEEP_LIVE_S = 600


def tell(tx: Transaction, player: str, leased_until: int, seen_until: int) -> None:
    """Each channel sends at most one notice on a topic within its gap. What comes meanwhile waits for the next."""
    identity, settings = tx.get(keys.identity(player), Identity), tx.lobby.notices
    if identity is None or identity.deleted:
        own_data.erase(tx, player)
        return
    if not (subscribing.living(tx, player) or addresses.verified(tx, player)):
        reachable.remove(tx, player)
        return
    told, wishes, later = marks.of(tx, player), choices.of(tx, player), []
    lanes = [
        (channel, topic, mark)
        for channel in choices.CHANNELS
        for topic in topics.ALL
        if (mark := told.by_channel.get(channel, {}).get(topic))
    ]
    news = News(tx.lobby, player, min((mark.after for *_, mark in lanes), key=place_of), seen_until)
    for channel, topic, mark in lanes:
        is_allowed = topic == "moderation" or not identity.banned
        is_wanted = is_allowed and wishes.wants(channel, topic) and _is_open(tx, player, channel)
        if is_wanted and (events := news.on(topic, channel, mark.after)):
            free_at = mark.sent_at + 1000 * (settings.push_gap_s if channel == "push" else settings.mail_gap_s)
            if free_at > tx.now:
                later.append(free_at)
                continue
            _send(tx, player, channel, topic, events)
            mark.sent_at = tx.now
        mark.after = news.newest_id or mark.after
    marks.put(tx, player, told)
    reachable.release(tx, player, leased_until, min(later, default=None))


def _is_open(tx: Transaction, player: str, channel: Channel) -> bool:
    if channel == "push":
        return tx.lobby.notices.has_push and bool(subscribing.living(tx, player))
    return tx.lobby.notices.has_email and addresses.verified(tx, player) is not None


def _send(tx: Transaction, player: str, channel: Channel, topic: Topic, events: list[Event]) -> None:
    for place, notice in _notices(tx, player, channel, topic, events):
        for command in outbox.commands_to_send(tx.lobby.notices, place, notice):
            tx.write(*command)


def _notices(
    tx: Transaction, player: str, channel: Channel, topic: Topic, events: list[Event]
) -> Iterator[tuple[Place, Notice]]:
    words = Composition(tx.lobby, topic, events, chosen(identities.language_of(tx.lobby, player) or "", languages()))
    if channel == "email" and (address := addresses.verified(tx, player)):
        notice = Notice(topic=topic, at=tx.now, mail=words.as_mail(address.id), names=words.names)
        yield outbox.place_of_mail(player, topic), notice
        return
    keep_s = KEEP_LIVE_S if all(event.get("live") for event in events) else KEEP_S
    for its_id, subscription in subscribing.living(tx, player).items():
        if service := push_services.service_of(subscription.endpoint, tx.lobby.notices.push_services):
            notice = Notice(topic=topic, at=tx.now, push=Push(its_id, words.as_push(), keep_s), names=words.names)
            yield outbox.place_of_push(player, topic, its_id, service), notice
