"""One run at a time for each database. The lock ends with the process that has it."""

import fcntl
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import exc, func, select

from meadhall.destinations.faults import explained
from meadhall_stats.storage.database import Database

_LOCK = 0x6D6561646C616B65
_LOOK_EVERY_S = 0.2


@contextmanager
def turn(database: Database, on_wait: Callable[[], None]) -> Iterator[Callable[[], object]]:
    """Gives a check that raises `Fault` once the lock is lost, as it is when PostgreSQL restarts."""
    with (_file_lock if database.is_sqlite else _advisory_lock)(database) as take:
        if not take():
            on_wait()
            while not take():
                time.sleep(_LOOK_EVERY_S)
        yield take  # taking it again changes nothing, but needs the session that has it


@contextmanager
def _file_lock(database: Database) -> Iterator[Callable[[], bool]]:
    path = f"{database.engine.url.database}.parquet-lock"
    with explained(f"Cannot use {path}", OSError):
        descriptor = os.open(path, os.O_CREAT | os.O_RDONLY, 0o644)

    def take() -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    try:
        yield take
    finally:
        os.close(descriptor)


@contextmanager
def _advisory_lock(database: Database) -> Iterator[Callable[[], bool]]:
    with explained("Cannot use the SQL database", exc.SQLAlchemyError):
        connection = database.engine.connect()
    connection.detach()  # so that closing it ends the session, and with that the lock

    def take() -> bool:
        with explained("The lock in the SQL database was lost", exc.SQLAlchemyError):
            return bool(connection.scalar(select(func.pg_try_advisory_lock(_LOCK))))

    try:
        yield take
    finally:
        connection.invalidate()  # unlike `close`, it asks nothing of a server that may be gone
