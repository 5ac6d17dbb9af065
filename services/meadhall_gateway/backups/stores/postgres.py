"""PostgreSQL's tables by COPY. The schema is not saved: the migrations make it again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from alembic import command, config
from psycopg.sql import SQL, Composed, Identifier
from sqlalchemy import Connection, Engine, exc, inspect

from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.faults import BackupFault, Busy, explained
from meadhall_gateway.backups.manifest import Sql, Table
from meadhall_stats.storage.migrate import HEAD
from meadhall_stats.storage.schema import metadata

_LOCK = 0x6D6561646261636B
# A transaction here waits for uploads, and lasts as long as the data needs.
_SESSION = "SET idle_in_transaction_session_timeout = 0; SET statement_timeout = 0; SET client_encoding = 'UTF8'"


@contextmanager
def locked(engine: Engine) -> Iterator["Postgres"]:
    with explained("Cannot use the SQL database", exc.DBAPIError, psycopg.Error), engine.connect() as connection:
        connection.detach()  # so that closing it ends the session, and with that the lock
        driver: Any = connection.connection.dbapi_connection
        driver.execute(_SESSION)
        if not driver.execute("SELECT pg_try_advisory_lock(%s)", [_LOCK]).fetchone()[0]:
            raise Busy
        yield Postgres(connection, driver)


class Postgres:
    kind = "PostgreSQL"

    def __init__(self, connection: Connection, driver: psycopg.Connection[Any]) -> None:
        self._connection, self._driver = connection, driver

    def has_data(self) -> bool:
        with self._transaction("READ ONLY"):
            tables = self._columns().keys() & {"accounts", "archive"}
            return any(self._value(f"SELECT EXISTS (SELECT FROM {table})") for table in tables)

    def save(self, backup_files: BackupFiles) -> Sql:
        with self._transaction("ISOLATION LEVEL REPEATABLE READ READ ONLY"):
            if (revision := self._revision()) is None:
                raise BackupFault("The SQL database has no tables yet: `stats` has never run on it.")
            players, matches = (self._value(f"SELECT count(*) FROM {table}") for table in ("accounts", "archive"))
            tables = [
                Table(name, columns, backup_files.put(f"sql-{name}.copy", self._rows(name, columns)))
                for name, columns in self._columns().items()
            ]
        # Migrations only add, so what this release knows of a newer schema is its own.
        return Sql("PostgreSQL", min(revision, HEAD), players, matches, tables)

    def restore(self, saved: Sql, backup_files: BackupFiles) -> None:
        """In one transaction, which a damaged file undoes."""
        with self._transaction("READ WRITE"):
            self._empty(saved.revision)
            for table in saved.tables:
                try:
                    with self._driver.cursor().copy(_copy(table.name, table.columns, "FROM STDIN")) as copy:
                        for chunk in backup_files.get(table.file):
                            copy.write(chunk)
                except psycopg.Error:
                    backup_files.check(table.file)  # if the file is damaged, that is the cause to name
                    raise
                self._continue_sequences(table)
                self._driver.execute(SQL("ANALYZE {}").format(Identifier(table.name)))

    def _empty(self, revision: str) -> None:
        """Leaves empty tables of that revision."""
        present = ", ".join(self._columns())
        if self._revision() == revision:
            self._connection.exec_driver_sql(f"TRUNCATE {present}")
            return
        if self._revision() is not None:
            if self._revision() > HEAD:
                raise BackupFault("The SQL database was made by a newer release of meadhall. Restore with that one.")
            self._connection.exec_driver_sql(f"DROP TABLE {present}, alembic_version CASCADE")
        settings = config.Config(attributes={"connection": self._connection})
        settings.set_main_option("script_location", "meadhall_stats:migrations")
        command.upgrade(settings, revision)

    def _continue_sequences(self, table: Table) -> None:
        for column in table.columns:
            if sequence := self._value("SELECT pg_get_serial_sequence(%s, %s)", table.name, column):
                # Only forward: a sequence is not undone with the transaction.
                query = SQL("SELECT setval(%s, greatest(max({}), nextval(%s))) FROM {}")
                self._driver.execute(query.format(Identifier(column), Identifier(table.name)), [sequence, sequence])

    def _rows(self, table: str, columns: Sequence[str]) -> Iterator[bytes]:
        with self._driver.cursor().copy(_copy(table, columns, "TO STDOUT")) as copy:
            yield from map(bytes, copy)

    def _columns(self) -> dict[str, list[str]]:
        """Of meadhall's own tables, as far as both the database and this release have them."""
        return {
            name: [column["name"] for column in columns if column["name"] in metadata.tables[name].c]
            for (_, name), columns in sorted(inspect(self._connection).get_multi_columns().items())
            if name in metadata.tables
        }

    def _revision(self) -> Any:
        if self._value("SELECT to_regclass('alembic_version')") is None:
            return None
        return self._value("SELECT max(version_num) FROM alembic_version")

    def _value(self, query: str, *values: str) -> Any:
        return self._connection.exec_driver_sql(query, values).scalar()

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[None]:
        try:
            self._connection.exec_driver_sql(f"BEGIN {mode}")
            yield
        except BaseException:
            # A rollback would wait for ever behind a COPY that was left half read.
            self._driver.close()
            self._connection.invalidate()
            raise
        self._connection.commit()


def _copy(table: str, columns: Sequence[str], direction: str) -> Composed:
    listed = SQL(", ").join(map(Identifier, columns))
    return SQL("COPY {} ({}) {} (FORMAT binary)").format(Identifier(table), listed, SQL(direction))
