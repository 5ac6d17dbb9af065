"""Bounds a stream whose group is far behind, by deleting the messages that a later one makes needless."""

import itertools
from collections.abc import Hashable, Iterator
from contextlib import suppress

import structlog

from meadhall.hosting import hosted_ids
from meadhall.streams import keys, lag, messages
from meadhall.streams.store import Store, is_unavailable

EVERY_S = 10.0
FAR_BEHIND = 5000
"""Entries."""
MOST_TICKETS = 100_000
"""Nothing replaces the news of an ended ticket, but only the queue's statistics need it."""
PAGE = 500

log = structlog.get_logger()


class Compactor:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._left: dict[str, int] = {}
        """What remained of each stream last time. It must double before another pass is worth its cost."""

    def look(self) -> None:
        feeds = map(keys.feed, self._store.tags(hosted_ids(self._store.settings)))
        for stream in (*feeds, keys.RATINGS, keys.LOBBY_EVENTS):
            try:
                behind = lag.unhandled(self._store, stream, keys.groups_of(stream)[0]).entries
                self._left[stream] = min(behind, self._left.get(stream, 0))
                if behind > max(FAR_BEHIND, 2 * self._left[stream]):
                    self._left[stream] = behind - compact(self._store, stream)
            except Exception as error:
                if not is_unavailable(error):
                    raise  # a cluster's master that is away must not stop the others


def compact(store: Store, stream: str) -> int:
    """Gives how many it deleted."""
    needless = _needless(store, stream)
    deleted = 0
    while some := list(itertools.islice(needless, PAGE)):
        deleted += store.redis.xdel(stream, *some)
    if deleted:
        log.warning("a group is far behind, and will skip outdated messages", stream=stream, skipped=deleted)
    return deleted


def _needless(store: Store, stream: str) -> Iterator[bytes]:
    latest: dict[Hashable, int] = {}
    tickets, last = 0, b"+"
    while page := store.redis.xrevrange(stream, last, count=PAGE):
        last = b"(" + page[-1][0]
        for entry_id, fields in page:
            subject: Hashable
            match _message_in(fields):
                case messages.MatchProgressed(match=subject, version=rank):
                    pass
                case messages.PlayerChanged(player=subject, revision=rank):
                    pass
                case messages.RatingChanged(player=player, game=game, at=rank):
                    subject = player, game
                case messages.TicketEnded() if (tickets := tickets + 1) > MOST_TICKETS:
                    yield entry_id
                    continue
                case _:
                    continue
            if subject in latest and rank <= latest[subject]:
                yield entry_id
            else:
                latest[subject] = rank


def _message_in(fields: dict[bytes, bytes]) -> messages.Message | None:
    """None for what only its group can judge: a message that is damaged, or of a newer release."""
    with suppress(Exception):
        return messages.decode(fields[messages.FIELD])
    return None
