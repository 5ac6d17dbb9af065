"""An archive with no service running."""

from sqlalchemy import select

from meadhall_stats import annulments, archive
from meadhall_stats.rebuild import Rebuild
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import migrate
from tests.stats.tallies import KA

DERIVED = (schema.standings, schema.totals, schema.attendance, schema.performances, *schema.PUBLIC, *schema.PRIVATE)


class Archive(Database):
    def __init__(self, url):
        super().__init__(url)
        migrate(url)
        self.is_migrated = True

    def take(self, *tallies):
        for one in tallies:
            self.write(
                lambda connection, one=one: archive.store(connection, one.summary.game, [archive.Arrival.of(one)])
            )

    def annul(self, *tallies):
        annulments.annul(self, [tally.summary.id for tally in tallies])

    def run(self, statement):
        self.write(lambda connection: connection.execute(statement))

    def rows(self, table):
        return self.read(lambda connection: connection.execute(select(table).order_by(*table.primary_key)).all())

    def ledger(self):
        """All that is derived, without the ledgers' own numbers."""
        return [sorted(str(row._asdict() | {"ledger": 0}) for row in self.rows(table)) for table in DERIVED]

    def ratings(self):
        return {row.player: row.rating for row in self.rows(schema.standings)}

    def rebuild(self, game=KA, meanwhile=lambda *_: None):
        Rebuild(self, game, None, meanwhile).run()
