"""The connection to SQLite or PostgreSQL, used so that it never freezes a gevent process."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeAlias, TypeVar

import gevent
import structlog
from sqlalchemy import URL, Connection, Engine, Executable, Row, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from meadhall.pacing import off_loop
from meadhall.settings import BadSetting
from meadhall.streams.store import Unavailable

T = TypeVar("T")
AnyRow: TypeAlias = Row[*tuple[Any, ...]]

CONNECT_S = 2
LOCK_WAIT_S = 5
TRANSACTION_S = 10
# A replica that hangs must not keep a game's lock. Compiling a query, or starting parallel workers, costs more than it
# saves. Our groupings fit in this much memory, and the indexes are mostly in memory too.
_SESSION = f"""
    SET lock_timeout = '{LOCK_WAIT_S}s'; SET idle_in_transaction_session_timeout = '{2 * TRANSACTION_S}s';
    SET jit = off; SET max_parallel_workers_per_gather = 0; SET work_mem = '32MB'; SET random_page_cost = 1.1
"""
_NO_SUCH_TABLE = "42P01"
_IN_BINARY = "meadhall_in_binary"
log = structlog.get_logger()


class Database:
    """Raises `Unavailable` while the database is down, full, busy or not yet migrated."""

    def __init__(self, url: str, time_limit_s: float | None = TRANSACTION_S) -> None:
        address = _address(url)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(address) if self.is_sqlite else _postgresql_engine(address)
        self.is_migrated = False
        self._time_limit_s = time_limit_s
        # SQLite has one writer at a time; the others had better wait here than on the pool's few threads.
        self._writing = threading.Lock() if self.is_sqlite else nullcontext()

    def read(self, work: Callable[[Connection], T]) -> T:
        """All of `work` sees one moment of the database."""
        self._require_migrated()
        return self.transact(work, writes=False)

    def write(self, work: Callable[[Connection], T]) -> T:
        self._require_migrated()
        with self._writing:
            return self.transact(work, writes=True)

    def transact(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        """Whether or not the database is migrated."""
        with self._away_on_fault():
            if self.is_sqlite:
                with self.engine.connect() as connection:
                    return off_loop(lambda: _committed(connection, "BEGIN IMMEDIATE" if writes else "BEGIN", work))
            with gevent.Timeout(self._time_limit_s), self.engine.connect() as connection:
                return _committed(connection, "BEGIN" if writes else "BEGIN ISOLATION LEVEL REPEATABLE READ", work)

    def maintain(self, work: Callable[[Connection], None]) -> None:
        """Outside any transaction, and with no time limit. On SQLite, `work` must go `off_loop` by itself."""
        self._require_migrated()
        with self._away_on_fault(), self.engine.connect() as connection:
            work(connection)

    def _require_migrated(self) -> None:
        if not self.is_migrated:
            raise Unavailable("the database is not migrated yet")

    @contextmanager
    def _away_on_fault(self) -> Iterator[None]:
        try:
            yield
        except (gevent.Timeout, exc.TimeoutError):
            raise Unavailable("the database does not answer in time") from None
        except exc.DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            if getattr(error.orig, "sqlstate", None) == _NO_SUCH_TABLE or cause.startswith("no such table"):
                self.is_migrated = False  # it was emptied, as for a restore
            elif isinstance(error, exc.IntegrityError | exc.DataError):
                raise
            elif isinstance(error, exc.ProgrammingError):
                log.error("the database refused a statement", exc_info=error)  # waiting alone will not mend this
            raise Unavailable(f"the database cannot be used: {cause}") from error


def read_bulk(connection: Connection, query: Executable) -> Sequence[AnyRow]:
    """For megabytes of bytes, which PostgreSQL otherwise sends as hexadecimal text."""
    return connection.execute(query, execution_options={_IN_BINARY: True}).all()


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], newer_by: str = "") -> None:
    """Replaces rows with the same key; with `newer_by`, only those in which that column is lower."""
    if rows:
        insert = _insert(connection, table)
        values = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
        where = table.c[newer_by] < insert.excluded[newer_by] if newer_by else None
        connection.execute(
            insert.on_conflict_do_update(index_elements=table.primary_key, set_=values, where=where), rows
        )


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        connection.execute(_insert(connection, table).on_conflict_do_nothing(), rows)


def _insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _committed(connection: Connection, begin: str, work: Callable[[Connection], T]) -> T:
    # The drivers are left in autocommit, since neither begins a transaction in the way that is needed here.
    with connection.begin():
        connection.exec_driver_sql(begin)
        return work(connection)


def _address(url: str) -> URL:
    try:
        address = make_url(url)
    except (exc.ArgumentError, ValueError):
        address = URL.create("unknown")
    if address.get_backend_name() in ("postgresql", "postgres"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() == "sqlite" and address.database not in (None, "", ":memory:"):
        return address
    raise BadSetting("MEADHALL_DATABASE_URL must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE.")


def _sqlite_engine(address: URL) -> Engine:
    options = {"timeout": LOCK_WAIT_S, "check_same_thread": False, "isolation_level": None}
    engine = create_engine(address, connect_args=options, pool_size=4, max_overflow=2, pool_timeout=LOCK_WAIT_S)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # Redis lets go of a match on the word of a commit, so a commit must have reached the disk.
        off_loop(lambda: connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL"))

    return engine


def _postgresql_engine(address: URL) -> Engine:
    options = {"connect_timeout": CONNECT_S, "autocommit": True, "prepare_threshold": None}
    engine = create_engine(
        address, connect_args=options, pool_timeout=CONNECT_S, pool_pre_ping=True, hide_parameters=True
    )
    event.listen(engine, "connect", lambda connection, _: connection.execute(_SESSION))

    @event.listens_for(engine, "before_cursor_execute")
    def choose_format(_: object, cursor: Any, __: str, ___: object, context: Any, ____: bool) -> None:
        if context is not None and context.execution_options.get(_IN_BINARY):
            cursor.format = type(cursor.format).BINARY

    return engine
