"""Notices that wait to be sent. Matchmaking stores them in the lobby's transaction, and a worker sends them.

A player's outbox is a hash with a field for each destination and topic, so a newer notice replaces one that waits.
A job's subject is `<party>/<player>/<field>`. The party is a push service or the mail server, and has its own threads.
"""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple, Self

import msgspec
from msgspec import Struct

from meadhall.formats import format_field
from meadhall.notices import push_services
from meadhall.notices.links import Link
from meadhall.notices.settings import NoticeSettings
from meadhall.streams import jobs, keys

_SPARE_S = 24 * 3600
_MAIL, _MAIL_WITH_A_LINK = "mail", "links"
"""Somebody is waiting for the latter, so it does not stand in line behind notices."""


class Push(Struct, frozen=True):
    subscription: str
    message: dict[str, str | int]
    """What the service worker gets, as JSON."""
    keep_s: int
    """How long the push service should keep it for a device that is away."""


class Mail(Struct, frozen=True):
    address_id: str
    language: str
    subject: str
    text: str
    """The worker ends it with a link: to `link`, or without one to unsubscribe."""
    link: Link | None = None


class Notice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Either a push or a mail."""

    topic: str
    at: int
    push: Push | None = None
    mail: Mail | None = None
    names: str | None = None
    """Another player, whose name or words are in it."""
    attempts: int = 0
    format: int = format_field()


class Place(NamedTuple):
    party: str
    player: str
    field: str

    @classmethod
    def of(cls, subject: str) -> Self:
        return cls(*subject.split("/"))


def key_of(player: str) -> str:
    return f"{keys.LOBBY}:outbox:{player}"


def mail_field(topic: str) -> str:
    return f"mail:{topic}"


def place_of_mail(player: str, topic: str, *, has_link: bool = False) -> Place:
    return Place(_MAIL_WITH_A_LINK if has_link else _MAIL, player, mail_field(topic))


def place_of_push(player: str, topic: str, subscription: str, service: str) -> Place:
    return Place(hashlib.sha256(service.encode()).hexdigest()[:8], player, f"{subscription}:{topic}")


def most_parties(settings: NoticeSettings) -> int:
    return len((_MAIL, _MAIL_WITH_A_LINK, *push_services.KNOWN, *settings.push_services))


def commands_to_send(settings: NoticeSettings, place: Place, notice: Notice) -> Iterator[tuple[str | int, ...]]:
    yield "HSET", key_of(place.player), place.field, msgspec.json.encode(notice).decode()
    yield "EXPIRE", key_of(place.player), sum(settings.notice_retries_s) + _SPARE_S
    yield "ZADD", jobs.due_key(keys.LOBBY, jobs.NOTICE), notice.at, "/".join(place)
    yield "PUBLISH", keys.WAKE_CHANNEL, f"{notice.at} {keys.LOBBY}"
