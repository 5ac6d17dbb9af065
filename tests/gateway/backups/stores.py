"""A Redis and a PostgreSQL database with no service before them, and `meadhall backup` run on them."""

import psycopg
import requests
from click.testing import CliRunner

from meadhall_gateway.backups import catalog
from meadhall_gateway.backups.destination import open_destination
from meadhall_gateway.backups.settings import BackupSettings
from meadhall_gateway.cli import main
from tests.support.stack import MEADHALL, Process, answers, as_environment, free_port


class Stores:
    """Without a `redis_url`, Redis is stopped."""

    def __init__(self, place, database_url, redis_url=None):
        self.database_url, self.destination = database_url, destination_of(place)
        redis_url = redis_url or f"redis://127.0.0.1:{free_port()}/0"
        self.settings = place | {"secret_keys": "k" * 32, "database_url": database_url, "redis_url": redis_url}

    def run(self, *arguments, **settings):
        environment = as_environment(self.settings | settings)
        return CliRunner().invoke(main, ["backup", *map(str, arguments)], env=environment, catch_exceptions=False)

    def succeeds(self, *arguments, **settings):
        result = self.run(*arguments, **settings)
        assert result.exit_code == 0, result.output
        return result.stdout

    def refuses(self, *arguments, **settings):
        """Its one line."""
        result = self.run(*arguments, **settings)
        assert result.exit_code == 1, result.output
        (line,) = result.stderr.splitlines()
        return line

    def create(self, **settings):
        """The new backup's id."""
        return self.succeeds("create", **settings).split()[0]

    def sql(self, statement, *values):
        with psycopg.connect(self.database_url, autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

    def add_player(self, name):
        self.sql("INSERT INTO accounts VALUES (%s, 1, 0, %s, false, false, false)", f"p-{name}", name)

    def players(self):
        return [name for (name,) in self.sql("SELECT name FROM players ORDER BY name")]


class Schedule(Process):
    def __init__(self, stores, folder, **settings):
        port = free_port()
        self.url, environment = f"http://127.0.0.1:{port}", as_environment(stores.settings | settings)
        command = [*MEADHALL, "backup", "schedule", "--port", str(port)]
        super().__init__(command, folder / f"{port}.log", environment, lambda: answers(f"{self.url}/healthz"))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def gauge(self, name):
        lines = requests.get(f"{self.url}/metrics", timeout=30).text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith(f"meadhall_backup_{name}_seconds "))


def destination_of(place):
    return open_destination(BackupSettings.load(as_environment(place)))


def whole_backups(destination):
    return [backup for backup in catalog.backups_in(destination) if backup.manifest]
