"""An update leaves the old row in a database's files. Writing them anew leaves it out."""

from sqlalchemy import Connection, text

from meadhall.pacing import off_loop
from meadhall_stats.erasure.waiting import wait_until
from meadhall_stats.storage.database import Database

_NEXT_TRANSACTION = text("SELECT CAST(pg_snapshot_xmax(pg_current_snapshot()) AS xid)")
_OLDER_READERS = text("""
    SELECT count(*) FROM (
        SELECT backend_xmin FROM pg_stat_activity
        WHERE (datname = current_database() OR datname IS NULL) AND backend_type IS DISTINCT FROM 'autovacuum worker'
        UNION ALL SELECT xmin FROM pg_replication_slots
    ) AS readers WHERE age(backend_xmin) > age(CAST(:mark AS xid))
""")


def rewrite(database: Database) -> None:
    database.maintain(_rewrite_sqlite if database.is_sqlite else _rewrite_postgresql)


def _rewrite_sqlite(connection: Connection) -> None:
    """All of it: `secure_delete` would miss what was freed before it was turned on."""

    def is_log_emptied() -> bool:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy

    off_loop(lambda: connection.exec_driver_sql("VACUUM"))
    wait_until(lambda: off_loop(is_log_emptied), "a reader holds on to SQLite's write-ahead log")


def _rewrite_postgresql(connection: Connection) -> None:
    connection.exec_driver_sql("ANALYZE accounts")  # the planner keeps a sample of the names in pg_statistic
    mark = {"mark": connection.scalar(_NEXT_TRANSACTION)}
    # A rewrite copies the old rows that an open transaction could still see.
    wait_until(lambda: not connection.scalar(_OLDER_READERS, mark), "a transaction from before a deletion is open")
    connection.exec_driver_sql("VACUUM FULL accounts, pg_catalog.pg_statistic")
