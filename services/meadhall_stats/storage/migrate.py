"""Brings the database to this release's schema. Any number of replicas may try at once."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from meadhall.streams.store import Unavailable
from meadhall_stats.storage.analyst import admit_analysts
from meadhall_stats.storage.database import Database

HEAD = "0003"
"""The newest revision. Knowing it here spares every later start the import of Alembic."""
_MIGRATION_LOCK = 0x6D65616468616C6C


def migrate(url: str, analyst_password: str = "") -> list[str]:
    """Returns warnings. Raises `Unavailable`. The whole upgrade is one transaction, so a crash leaves no half of it."""
    database = Database(url, time_limit_s=None)

    def upgrade(connection: Connection) -> list[str]:
        if not database.is_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
        if not is_current(connection):
            _run_alembic(connection)
        return [] if database.is_sqlite else admit_analysts(connection, analyst_password)

    try:
        return database.transact(upgrade, writes=True)
    finally:
        database.engine.dispose()


def is_current(connection: Connection) -> bool:
    """A newer schema will do: migrations only add, so that old replicas can run beside new ones."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    return (connection.scalar(text("SELECT version_num FROM alembic_version")) or "") >= HEAD


def database_fault(url: str) -> str | None:
    """None if the database is reachable and migrated; otherwise what is wrong. It changes nothing."""
    database = Database(url)
    try:
        if database.is_sqlite and not Path(database.engine.url.database or "").exists():
            return "the database file does not exist"
        return None if database.transact(is_current, writes=False) else "the database is not migrated yet"
    except Unavailable as error:
        return str(error)
    finally:
        database.engine.dispose()


def _run_alembic(connection: Connection) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "meadhall_stats:migrations")
    command.upgrade(settings, "head")
