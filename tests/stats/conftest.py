import pytest

from meadhall_stats import archive, rebuild
from tests.stats.archives import Archive
from tests.stats.hall import Hall
from tests.stats.history import History
from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    try:
        yield server.start()
    finally:
        server.close()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty database. Every test that depends on it runs on both kinds."""
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/stats.sqlite3"
    return request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="session")
def history(tmp_path_factory):
    return History(tmp_path_factory.mktemp("history"))


@pytest.fixture(scope="session")
def hall(new_database, history, tmp_path_factory):
    """A service that holds `history`, for tests that only read."""
    shared = Hall(tmp_path_factory.mktemp("hall"), new_database())
    try:
        history.tell(shared.start())
        yield shared
    finally:
        shared.close()


@pytest.fixture
def database(new_database, monkeypatch):
    monkeypatch.setattr(rebuild, "SQLITE_POLL_S", 0)
    monkeypatch.setattr(rebuild, "BATCH", 2)
    monkeypatch.setattr(archive, "OUTLINES_AT_ONCE", 2)
    opened = Archive(new_database())
    yield opened
    opened.engine.dispose()
