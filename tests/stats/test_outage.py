import pytest

from meadhall.streams import keys
from meadhall_stats.lobby import refresh_accounts
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import database_fault
from tests.stats.hall import Hall
from tests.stats.tallies import KA, won
from tests.support.people import problem
from tests.support.postgres import Postgres
from tests.support.waiting import eventually


@pytest.fixture
def own_postgres():
    server = Postgres()
    yield server
    server.close()


def test_matches_wait_while_the_database_is_down_and_then_count_once(own_postgres, tmp_path, request):
    hall = Hall(tmp_path, own_postgres.url)
    request.addfinalizer(hall.close)
    hall.start(ready_at="/healthz")
    ada, bo = hall.register("Ada"), hall.register("Bo")
    for played in (1, 2):  # first it has never been up, then it is killed
        hall.tell(tally := won(ada, bo, rated=True), tally)
        assert "cannot be used" in database_fault(own_postgres.url)
        for path in (f"/players/{ada}", "/exports/seats"):
            problem(reply := hall.get(path), 503, "store_away")
            assert reply.headers["Retry-After"]
        status = eventually(lambda: (found := hall.ask("/status"))["behind_s"] > 0.7 and found)
        assert (status["database"], status["matches_waiting"]) == ("away", 2)
        own_postgres.start()
        hall.take()
        assert database_fault(own_postgres.url) is None
        assert hall.ask(f"/players/{ada}")["games"][KA]["rated_matches"] == len(hall.rating_changes(ada)) == played
        assert hall.ask("/status")["behind_s"] == 0
        own_postgres.kill()
    assert not hall.store.redis.xlen(keys.PARKED)


def test_names_catch_up_with_redis_after_a_restore(hall, history):
    database = Database(hall.database_url)
    database.is_migrated = True
    for revision, name in ((2, "Renamed"), (3, "Ada")):
        hall.register(name, history.ada, revision, announce=False)
        assert refresh_accounts(database, hall.store) == len(history.names) + 1  # one has never played
        assert hall.sql(f"SELECT name FROM players WHERE player = '{history.ada}'") == [{"name": name}]
    database.engine.dispose()


def test_an_unmigrated_database_is_reported_and_left_alone(new_database):
    url = new_database()
    assert database_fault(url) == database_fault(url)
    assert database_fault(url) in ("the database file does not exist", "the database is not migrated yet")
