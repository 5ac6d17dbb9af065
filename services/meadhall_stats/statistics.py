"""The running service: what its routes share."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

import structlog
from msgspec import Struct
from msgspec.structs import asdict
from prometheus_client import Gauge
from sqlalchemy import select

from meadhall.errors import NotFound
from meadhall.players.shown_names import shown_name
from meadhall.runtime import Runtime
from meadhall.streams import presence
from meadhall.streams.store import Unavailable, is_unavailable
from meadhall.text.phrases import say
from meadhall_stats import annulments, lag, rebuild, seatings
from meadhall_stats.erasure.eraser import Eraser
from meadhall_stats.intake import Intake
from meadhall_stats.lobby import account_row
from meadhall_stats.questions.players import Person
from meadhall_stats.settings import StatsSettings
from meadhall_stats.sheets import blocks, waits
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import migrate
from meadhall_stats.storage.schema import accounts

CATCH_UP_EVERY_S = 2.0
PLAYER_ID = re.compile(r"^[A-Za-z0-9_-]{1,64}\Z")
BEHIND_SECONDS = Gauge("meadhall_stats_behind_seconds", "Age of the oldest match or event not yet in the statistics")
MATCHES_WAITING = Gauge("meadhall_stats_matches_waiting", "Finished matches not yet in the statistics")
log = structlog.get_logger()


class Status(Struct, frozen=True, kw_only=True):
    """`behind_s` is the age of the oldest thing that waits. What the database holds is null while it is away."""

    database: Literal["ready", "away"]
    behind_s: float
    matches_waiting: int
    lobby_events_waiting: int
    archived: int | None = None
    last_archived_at: str | None = None
    ratings_unsent: int | None = None
    rebuilding: list[lag.Rebuilding] | None = None
    filling_in: list[str] | None = None


class Statistics:
    def __init__(self, runtime: Runtime, settings: StatsSettings) -> None:
        self.runtime, self._settings = runtime, settings
        self.database = Database(settings.database_url)
        self.intake = Intake(runtime, self.database)

    def start(self) -> None:
        background = self.runtime.background
        background.repeat("migrate", self.keep_migrated, pause_s=1.0)
        background.repeat("measure the lag", self._backlog, pause_s=10.0)
        if self.runtime.consumes:
            self.intake.start()
            background.repeat("settle annulments", self._once_migrated(annulments.settle_all), CATCH_UP_EVERY_S)
            background.repeat("index seatings", self._once_migrated(seatings.catch_up), CATCH_UP_EVERY_S)
            background.repeat("write sheets of matches", self._once_migrated(blocks.seal_all), CATCH_UP_EVERY_S)
            background.repeat("write sheets of waits", self._once_migrated(waits.catch_up), CATCH_UP_EVERY_S)
            background.repeat("fill in new figures", self._once_migrated(self._fill_in), CATCH_UP_EVERY_S)
            Eraser(self.runtime, self.database, self._settings.erase_within_s).start()
            presence.announce(self.runtime.store, background, ["stats"])

    def keep_migrated(self) -> None:
        if not self.database.is_migrated:
            for warning in migrate(self._settings.database_url, self._settings.analyst_password):
                log.warning(warning)
            self.database.is_migrated = True

    def person(self, player: str) -> Person:
        """The directory knows of a registration, a new name or a deletion first; the database outlasts Redis."""
        known = []
        if PLAYER_ID.match(player):
            query = select(accounts).where(accounts.c.player == player)
            known = self.database.read(lambda connection: [dict(row) for row in connection.execute(query).mappings()])
            try:
                known += [account_row(identity)] if (identity := self.runtime.directory.get(player)) else []
            except Exception as error:
                if not (known and is_unavailable(error)):
                    raise
        if not known:
            raise NotFound("unknown_player", say("There is no player {player!r}.", player=player[:64]))
        newest = max(known, key=lambda row: row["revision"])
        name = newest["name"] if newest["deleted"] else shown_name(player, newest["name"])
        return Person(player, name, newest["is_bot"], newest["deleted"])

    def status(self) -> Status:
        waiting = asdict(self._backlog())
        with suppress(Unavailable):
            return Status(database="ready", **waiting, **asdict(self.database.read(lag.archiving)))
        return Status(database="away", **waiting)

    def _once_migrated(self, work: Callable[[Database], None]) -> Callable[[], None]:
        return lambda: work(self.database) if self.database.is_migrated else None

    def _fill_in(self, database: Database) -> None:
        """With no limit on a transaction's time, since some delete a whole ledger's totals."""
        if database.read(rebuild.is_anything_to_fill_in):
            patient = Database(self._settings.database_url, time_limit_s=None)
            patient.is_migrated = True
            try:
                rebuild.fill_in(patient)
            finally:
                patient.engine.dispose()

    def _backlog(self) -> lag.Backlog:
        store = self.runtime.store
        backlog = lag.backlog(store, store.tags(self.runtime.games.by_id))
        BEHIND_SECONDS.set(backlog.behind_s)
        MATCHES_WAITING.set(backlog.matches_waiting)
        return backlog
