"""PostgreSQL's role for analysts, which can read the views and nothing else."""

from typing import Any

from sqlalchemy import Connection, exc, text

ROLE = "meadhall_analyst"
VIEWS = (
    "matches",
    "seats",
    "seat_points",
    "seat_numbers",
    "seat_picks",
    "seat_series",
    "players",
    "ratings",
    "tickets",
    "decisions",
    "events",
    "tables",
    "newcomers",
)


def admit_analysts(connection: Connection, password: str) -> list[str]:
    """Without a password the role is left as it is, at first unable to log in. Returns warnings."""
    try:
        with connection.begin_nested():
            if not connection.scalar(text("SELECT 1 FROM pg_roles WHERE rolname = :role"), {"role": ROLE}):
                connection.exec_driver_sql(f"CREATE ROLE {ROLE} NOLOGIN CONNECTION LIMIT 20")
                for setting in ("default_transaction_read_only = on", "statement_timeout = '5min'"):
                    connection.exec_driver_sql(f"ALTER ROLE {ROLE} SET {setting}")
            connection.exec_driver_sql(f"GRANT SELECT ON {', '.join(VIEWS)} TO {ROLE}")
            if password:
                connection.exec_driver_sql(f"ALTER ROLE {ROLE} LOGIN PASSWORD '{_verifier(connection, password)}'")
    except (exc.ProgrammingError, exc.IntegrityError) as error:
        return [f"The role {ROLE} could not be set up: {str(error.orig).splitlines()[0]}"]
    return []


def _verifier(connection: Connection, password: str) -> str:
    """Hashed here, so that the password is in no statement and no log. A verifier needs no quoting."""
    driver: Any = connection.connection.driver_connection
    return str(driver.pgconn.encrypt_password(password.encode(), ROLE.encode(), b"scram-sha-256").decode())
