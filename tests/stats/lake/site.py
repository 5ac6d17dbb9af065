"""An archive with no service before it, `meadhall stats parquet` run on it, and DuckDB on the files."""

import re
import shutil
import sys
from datetime import date, datetime
from decimal import Decimal
from functools import cache, partial
from pathlib import Path

import duckdb
from click.testing import CliRunner
from sqlalchemy import text

from meadhall.destinations.destination import destination_at
from meadhall.streams.messages import PlayerChanged
from meadhall_gateway.cli import main
from meadhall_stats import archive
from meadhall_stats.exports.columns import COLUMNS
from meadhall_stats.lake import decisions
from meadhall_stats.lake.settings import LakeSettings
from meadhall_stats.lobby import store_accounts
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import migrate
from tests.stats.tallies import played
from tests.support.stack import Process, as_environment

MANUAL = Path(__file__).parents[3] / "docs/statistics/parquet.md"
VIEWS, *QUERIES = re.findall(r"```sql\n(.*?)```", MANUAL.read_text(), re.DOTALL)
SMALL_FILES = {"seats": 4, "matches": 8, "decisions": 2, "events": 2}
NAMES = {"p-ada": "Ada Quillfeather", "p-bo": '李 "Bo", <b>&', "p-cy": "=1+1"}
_WITH_SMALL_FILES = f"""
from meadhall_stats.lake.tables import MATCHES_A_FILE
MATCHES_A_FILE.update({SMALL_FILES})
"""


@cache
def duel(number):
    """A short rated match. Only the first four are Ada's."""
    seats = ["p-ada" if number <= 4 else "p-cy", "p-bo"]
    return played(seats, at=f"2026-02-{number:02}T10:00", seed=number, script={5: f"resign:{number % 2}"}, rated=True)


class Site:
    def __init__(self, database_url, folder, place=None):
        migrate(database_url)
        self.database, self.folder = Database(database_url), folder
        self.database.is_migrated = True
        settings = dict(place or {})
        self.url = settings.pop("parquet_url", str(folder / "parquet"))
        self.environment = as_environment(settings | {"database_url": database_url})
        self.destination = destination_at(LakeSettings.load(self.environment).address_of(self.url), is_private=False)

    def with_duels(self, count):
        for player, name in NAMES.items():
            self.account(player, name)
        return self.archive(*map(duel, range(1, count + 1)))

    def account(self, player, name, revision=1, **facts):
        news = PlayerChanged(player=player, at=0, revision=revision, created_at=0, name=name, **facts)
        self.database.write(partial(store_accounts, news=[news]))

    def archive(self, *tallies):
        for game in {tally.summary.game for tally in tallies}:
            arrivals = [archive.Arrival.of(tally) for tally in tallies if tally.summary.game == game]
            self.database.write(partial(archive.store, game=game, arrivals=arrivals))
        return self

    def run(self, *options, url=None, **settings):
        arguments = ["stats", "parquet", self.url if url is None else str(url), *options]
        environment = self.environment | as_environment(settings)
        return CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)

    def update(self, *options, **settings):
        """The files that it wrote, each as its table and first number."""
        result = self.run(*options, **settings)
        assert result.exit_code == 0, result.output
        return [(table, int(first)) for table, first in re.findall(r"^(\w+)/.*/(\d+)-", result.stderr, re.MULTILINE)]

    def refuses(self, *options, **settings):
        """Its one line."""
        result = self.run(*options, **settings)
        assert result.exit_code == 1, result.output
        (line,) = result.stderr.splitlines()
        return line

    def start(self, *options, prelude="", log="log"):
        """In a process of its own."""
        code = f"{_WITH_SMALL_FILES}{prelude}\nfrom meadhall_gateway.cli import main\nmain()"
        command = [sys.executable, "-c", code, "stats", "parquet", self.url, *options]
        return Process(command, self.folder / log, self.environment).start()

    def files(self):
        return {name: b"".join(self.destination.read(name)) for name in self.destination.sizes()}

    def duck(self, query):
        if self.url.startswith("s3://"):  # DuckDB's own client is an extension, which it would have to download
            shutil.rmtree(self.folder / "parquet", ignore_errors=True)
            for name, content in self.files().items():
                (self.folder / "parquet" / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / "parquet" / name).write_bytes(content)
        with duckdb.connect(config={"autoinstall_known_extensions": False, "threads": 1}) as duck:
            for view in VIEWS.replace("'parquet/", f"'{self.folder}/parquet/").splitlines():
                if re.search(rf"(FROM|JOIN) {view.split()[2]}\b", query):
                    duck.execute(view)
            return [tuple(map(_plain, row.values())) for row in duck.sql(query).to_arrow_table().to_pylist()]

    def sql(self, query):
        rows = self.database.read(lambda connection: connection.execute(text(query)).all())
        return [tuple(map(_plain, row)) for row in rows]

    def assert_up_to_date(self):
        """Every value of every match, seat and decision, and as many versions as the views count."""
        for table, order in (("matches", "game, number"), ("seats", "game, number, seat")):
            columns = ", ".join(column.name for column in COLUMNS[table] if column.name != "metadata")
            query = f"SELECT {columns} FROM {table} ORDER BY {order}"
            assert self.duck(query) == self.sql(query) != []
        assert self.duck("SELECT match_id, seat, count(*) FROM decisions GROUP BY ALL ORDER BY ALL") == sorted(
            self.sql("SELECT match_id, seat, decisions FROM seats WHERE decisions > 0")
        )
        columns = ", ".join(f'"{column.name}"' for column in decisions.COLUMNS)
        query = f"SELECT {columns} FROM decisions ORDER BY game, number, version"
        assert self.duck(query) == self.sql(query)
        versions = "SELECT match_id, count(DISTINCT version) FROM events GROUP BY ALL ORDER BY ALL"
        assert self.duck(versions) == sorted(self.sql("SELECT match_id, versions FROM matches"))


def _plain(value):
    """As all three databases can give it."""
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+Z", value):
        return datetime.fromisoformat(value)
    if isinstance(value, date) and not isinstance(value, datetime):
        return value.isoformat()
    return round(float(value), 6) if isinstance(value, float | Decimal) else value
