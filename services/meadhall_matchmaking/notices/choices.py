"""What a player wants to be told of, by channel."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from meadhall.formats import format_field
from meadhall.notices import outbox
from meadhall_matchmaking.notices import notice_keys
from meadhall_matchmaking.notifications import topics
from meadhall_matchmaking.notifications.topics import Topic
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

Channel = Literal["push", "email"]
CHANNELS: tuple[Channel, ...] = ("push", "email")
_USUAL: dict[Channel, tuple[Topic, ...]] = {
    "push": topics.ALL,
    "email": ("turns", "deadlines", "challenges", "moderation"),
}


class Choices(Struct):
    made: dict[str, dict[str, bool]] = {}
    """By channel and topic."""
    is_unsubscribed: bool = False
    """Then no topic goes by e-mail unless it is chosen, nor will one of a later release."""
    format: int = format_field()

    def wants(self, channel: Channel, topic: Topic) -> bool:
        is_usual = topic in _USUAL[channel] and not (channel == "email" and self.is_unsubscribed)
        return self.made.get(channel, {}).get(topic, is_usual)

    def by_topic(self, channel: Channel) -> dict[str, bool]:
        return {topic: self.wants(channel, topic) for topic in topics.ALL}


def of(reader: Lobby | Transaction, player: str) -> Choices:
    return reader.get(notice_keys.choices(player), Choices) or Choices()


def change(tx: Transaction, player: str, changes: Mapping[str, Mapping[str, bool]]) -> None:
    choices = of(tx, player)
    for channel, by_topic in changes.items():
        choices.made.setdefault(channel, {}).update(by_topic)
    _put(tx, player, choices)


def unsubscribe(tx: Transaction, player: str) -> None:
    choices = of(tx, player)
    choices.made.pop("email", None)
    choices.is_unsubscribed = True
    _put(tx, player, choices)


def _put(tx: Transaction, player: str, choices: Choices) -> None:
    tx.put(notice_keys.choices(player), choices)
    if unwanted := [outbox.mail_field(topic) for topic in topics.ALL if not choices.wants("email", topic)]:
        tx.write("HDEL", outbox.key_of(player), *unwanted)
