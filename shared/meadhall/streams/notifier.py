"""Wakes the requests of this process that wait for news of a match or a player."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from gevent.event import Event
from msgspec import Struct

MATCH_FINISHED = "match_finished"


class Updates(Struct, frozen=True):
    """What a listener fetches when it wakes, for an event stream or a socket to carry."""

    messages: Sequence[tuple[int | str, bytes]] = ()
    """The id of each, and its JSON object."""
    has_more: bool = False
    """Further messages are there already."""
    end: str = ""
    """Why no more will ever come, as a stable code."""


class Notifier:
    """A notice carries no data, so nothing piles up for a slow listener: it fetches what it lacks when it wakes."""

    def __init__(self) -> None:
        self._by_subject: dict[str, set[Callable[[], None]]] = {}

    @contextmanager
    def listening(self, *subjects: str) -> Iterator[Event]:
        """Clear the event before looking for news and wait on it after, or news could slip between the two."""
        wake_up = Event()
        with self.calling(wake_up.set, *subjects):
            yield wake_up

    @contextmanager
    def calling(self, wake_up: Callable[[], None], *subjects: str) -> Iterator[None]:
        """`wake_up` runs in whoever has the news, and must not wait."""
        for subject in subjects:
            self._by_subject.setdefault(subject, set()).add(wake_up)
        try:
            yield
        finally:
            for subject in subjects:
                self._by_subject[subject].discard(wake_up)
                if not self._by_subject[subject]:
                    del self._by_subject[subject]

    def notify(self, subject: str) -> None:
        for wake_up in self._by_subject.get(subject, ()):
            wake_up()

    def notify_all(self) -> None:
        for subject in self._by_subject:
            self.notify(subject)
