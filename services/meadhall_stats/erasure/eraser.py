"""Decides when each place that may hold a deleted name is written anew.

Redis notes for each place how many accounts had been deleted when it was last rewritten. Comparing that with the
database needs no message, so it also finds deletions that an earlier release took in, or that a restart interrupted.
"""

from collections.abc import Callable
from functools import partial

import structlog
from sqlalchemy import func, select

from meadhall.runtime import Runtime
from meadhall.streams.store import Store, is_unavailable
from meadhall_stats.erasure import redis_files, redis_keys, sql_files
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.schema import accounts

ERASED = "{stats}:erased"
LOOKS = 4
"""Within the promised time, which leaves most of it for the work and for trying again."""
RETRY_S = 300.0
log = structlog.get_logger()


def erase_again(store: Store) -> None:
    """For when a deletion is heard: after a restore of the database, their number may be one that was seen before."""
    store.redis.delete(ERASED)


class Eraser:
    def __init__(self, runtime: Runtime, database: Database, within_s: float) -> None:
        self._store, self._background, self._database = runtime.store, runtime.background, database
        self._pause_s = within_s / LOOKS
        self._reported: set[tuple[str, str]] = set()

    def start(self) -> None:
        self._background.repeat("erase deleted names", self._look_and_rest)

    def erase(self) -> bool:
        """Does whatever is due. False if some of it must be tried again."""
        erased, count = self._store.redis.hgetall(ERASED), select(func.count()).where(accounts.c.deleted)
        if not (deleted := self._database.read(lambda connection: connection.scalar(count))):
            return True
        clean = partial(self._clean, erased, deleted)
        done = [clean("database", partial(sql_files.rewrite, self._database))]
        if not clean("keys", partial(redis_keys.purge, self._store)):
            return False  # a new file would hold the names again
        for name, master in self._store.masters().items():
            try:
                done += [clean(place, work) for place, work in redis_files.rewrites(self._store, name, master)]
            except Exception as error:  # one master that is away holds up no other
                self._report_failure(name, error)
                done.append(False)
        return all(done)

    def _look_and_rest(self) -> None:
        if not self._database.is_migrated:
            self._background.stopping.wait(1.0)  # "migrate" says why
        else:
            self._background.stopping.wait(self._pause_s if self.erase() else min(self._pause_s, RETRY_S))

    def _clean(self, erased: dict[bytes, bytes], deleted: int, place: str, work: Callable[[], None]) -> bool:
        if int(erased.get(place.encode(), 0)) == deleted:
            return True
        try:
            self._attempt(place, work)
            self._store.redis.hset(ERASED, place, deleted)
        except Exception as error:
            self._report_failure(place, error)
            return False
        return True

    def _attempt(self, place: str, work: Callable[[], None]) -> None:
        try:
            work()
        except redis_files.Refused as error:
            self._report("Redis refuses to rewrite its files, so deleted names stay in them", place, error)
        else:
            self._reported = {one for one in self._reported if one[0] != place}
            log.info("erased deleted names", place=place)

    def _report_failure(self, place: str, error: Exception) -> None:
        self._report("deleted names could not be erased yet", place, error)

    def _report(self, event: str, place: str, error: Exception) -> None:
        """Once, until the place has been cleaned."""
        if (place, event) not in self._reported:
            self._reported.add((place, event))
            is_expected = is_unavailable(error) or isinstance(error, redis_files.Refused)
            log.warning(event, place=place, error=str(error), exc_info=None if is_expected else error)
