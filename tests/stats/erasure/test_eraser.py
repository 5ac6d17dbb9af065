from contextlib import ExitStack

import msgspec
import psycopg
import pytest
import redis
from structlog.testing import capture_logs

from meadhall.players.directory import DELETED_NAME, Identity
from meadhall.runtime import Runtime
from meadhall.settings import Settings
from meadhall.streams import keys, messages
from meadhall_stats.erasure import waiting
from meadhall_stats.erasure.eraser import Eraser
from meadhall_stats.intake import Intake
from meadhall_stats.lobby import store_accounts
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import migrate
from tests.stats.erasure.traces import PLAIN_FILES, files_with, hasty_trimming
from tests.support.stack import Redis
from tests.support.waiting import eventually

NAME = "Quillfeather"


class Site:
    """A Redis and a database with one player in them. Each `erase` is that of a process which has just started."""

    def __init__(self, folder, ending, *options, database_url=None, has_replica=False):
        self.folder, self._ending = folder, ending
        self.master = self.new_redis("master", *options)
        if has_replica:  # before we connect: it gives the master a new id, at which the store breaks its connections
            self.replica = self.new_redis("replica", "--replicaof", "127.0.0.1", str(self.master.port))
            eventually(lambda: is_in_step(self.replica))
        self.runtime = Runtime(Settings(secret_keys=("k" * 32,), redis_url=self.master.url))
        self.redis = self.runtime.store.redis
        migrate(database_url := database_url or f"sqlite:///{folder}/stats.sqlite3")
        self.database = Database(database_url)
        self.database.is_migrated = True
        ending.callback(self.database.engine.dispose)
        ending.enter_context(hasty_trimming(self.runtime.store))
        self.change("p-1", 1, NAME)

    def new_redis(self, name, *options):
        (self.folder / name).mkdir()
        server = Redis(self.folder / name, *PLAIN_FILES, *options)
        self._ending.callback(server.kill)
        return server.start()

    def change(self, player, revision, name, deleted=False):
        """As the last release takes it in, which leaves no note for the eraser."""
        facts = {"revision": revision, "created_at": 0, "name": name, "deleted": deleted}
        news = messages.PlayerChanged(player=player, at=0, **facts)
        self.redis.set(keys.identity(player), msgspec.json.encode(Identity(id=player, **facts)))
        self.redis.xadd(keys.LOBBY_EVENTS, {messages.FIELD: messages.encode(news)})
        self.database.write(lambda connection: store_accounts(connection, [news]))
        return news

    def delete(self, player="p-1"):
        return self.change(player, 2, DELETED_NAME, deleted=True)

    def eraser(self):
        return Eraser(self.runtime, self.database, within_s=1)

    def erase(self):
        return self.eraser().erase()

    def rewrites(self):
        return self.redis.info("persistence")["aof_rewrites"]


@pytest.fixture
def new_site(tmp_path):
    with ExitStack() as ending:
        yield lambda *options, **more: Site(tmp_path, ending, *options, **more)


def test_files_are_rewritten_once_after_a_deletion_and_never_otherwise(new_site):
    site = new_site()
    assert (site.erase(), site.rewrites()) == (True, 0)
    deletion = site.delete()
    assert files_with(site.folder, NAME) >= {"stats.sqlite3-wal", "appendonly.aof.1.incr.aof"}
    assert (site.erase(), site.rewrites(), files_with(site.folder, NAME)) == (True, 1, set())
    assert not list(site.folder.rglob("dump.rdb"))
    with capture_logs() as logged:
        assert (site.erase(), site.rewrites(), logged) == (True, 1, [])
    Intake(site.runtime, site.database).take_lobby_events([deletion])  # as after a restore of the database
    assert (site.erase(), site.rewrites()) == (True, 2)


def test_sqlite_is_cleaned_where_it_does_not_wipe_what_it_frees(new_site):
    """Debian's build wipes it, and SQLite's own does not."""
    site = new_site()
    site.database.write(lambda connection: connection.exec_driver_sql("PRAGMA secure_delete = OFF"))
    site.change("p-2", 1, f"{NAME} the Long-Named")
    site.change("p-3", 1, "Bo")
    site.delete("p-1")
    site.delete("p-2")
    site.database.maintain(lambda connection: connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())
    assert "stats.sqlite3" in files_with(site.folder, NAME)
    assert (site.erase(), files_with(site.folder, NAME)) == (True, set())


def test_a_replica_is_cleaned_too_even_if_it_was_away(new_site):
    site = new_site(has_replica=True)
    replica = site.replica
    eventually(lambda: len(files_with(site.folder / "replica", NAME) - {"dump.rdb"}) and is_in_step(replica))
    replica.signal_all("suspend")
    site.redis.client_kill_filter(_type="replica")
    site.delete()
    assert site.erase()
    assert (files_with(site.folder / "master", NAME), bool(files_with(site.folder / "replica", NAME))) == (set(), True)

    replica.signal_all("resume")
    eventually(lambda: site.redis.info("replication").get("slave0", {}).get("state") == "online")
    assert site.redis.info("stats")["sync_full"] == 1  # so it has kept its files
    assert (site.erase(), files_with(site.folder, NAME)) == (True, set())


def is_in_step(replica):
    state = redis.Redis.from_url(replica.url).info()
    return state["master_link_status"] == "up" and not state["aof_rewrite_in_progress"]


def test_a_rewrite_from_before_the_deletion_does_not_count(new_site):
    site = new_site()
    site.redis.config_set("rdb-key-save-delay", 300_000)
    site.redis.bgrewriteaof()
    site.redis.config_set("rdb-key-save-delay", 0)
    site.delete()
    assert (site.erase(), site.rewrites(), files_with(site.folder, NAME)) == (True, 2, set())


@pytest.mark.parametrize(
    "options",
    [
        ("--rename-command", "BGREWRITEAOF", ""),
        ("--user", "default", "on", "nopass", "~*", "&*", "+@all", "-bgrewriteaof"),
    ],
)
def test_a_redis_that_refuses_is_logged_once(new_site, options):
    site = new_site(*options)
    eraser = site.eraser()
    with capture_logs() as logged:
        for player in ("p-1", "p-2"):
            site.delete(player)
            assert eraser.erase()
    (warning,) = [line for line in logged if line["log_level"] != "info"]
    assert "Redis refuses" in warning["event"]
    assert files_with(site.folder, NAME) == {"appendonly.aof.1.incr.aof"}


def test_a_rewrite_that_fails_is_tried_again(new_site):
    site = new_site()
    site.delete()
    files, eraser = site.folder / "master/appendonlydir", site.eraser()
    files.rename(files.with_name("aside"))
    files.touch()
    with capture_logs() as logged:
        assert (eraser.erase(), eraser.erase()) == (False, False)
    assert [line["place"] for line in logged if line["log_level"] == "warning"] == ["redis"]
    files.unlink()
    files.with_name("aside").rename(files)
    assert (eraser.erase(), files_with(site.folder, NAME)) == (True, set())


def test_postgresql_forgets_the_name_once_no_transaction_can_see_it(new_site, postgres, monkeypatch):
    url = postgres.new_database()
    site = new_site(database_url=url)
    with psycopg.connect(url, autocommit=True) as owner, psycopg.connect(url) as analyst:

        def holders():
            owner.execute("CHECKPOINT")
            (number,) = owner.execute("SELECT oid FROM pg_database WHERE datname = current_database()").fetchone()
            return files_with(postgres.folder / f"data/base/{number}", NAME)

        site.change("p-2", 1, "Bo")
        owner.execute("ANALYZE accounts")
        assert len(holders()) == 2  # the table, and the planner's sample
        analyst.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        analyst.execute("SELECT 1")
        site.delete()
        with monkeypatch.context() as patch:
            patch.setattr(waiting, "PATIENCE_S", 0.5)
            assert not site.erase()
        analyst.rollback()
        assert (site.erase(), holders()) == (True, set())
        assert owner.execute("SELECT name FROM players ORDER BY player").fetchall() == [(DELETED_NAME,), ("Bo",)]
