import pytest

from meadhall_stats.lake.tables import MATCHES_A_FILE
from tests.gateway.backups.conftest import s3  # noqa: F401
from tests.stats.lake.site import SMALL_FILES, Site


@pytest.fixture
def small_files(monkeypatch):
    for table, size in SMALL_FILES.items():
        monkeypatch.setitem(MATCHES_A_FILE, table, size)


@pytest.fixture
def plain_site(tmp_path_factory, small_files):
    """On SQLite alone, for what does not depend on the database."""
    return Site(f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/stats.sqlite3", tmp_path_factory.mktemp("lake"))


@pytest.fixture
def new_site(new_database, tmp_path_factory, small_files):
    """An empty archive on each kind of database, with a folder unless it is given a place in S3."""
    sites = []

    def start(place=None):
        sites.append(Site(new_database(), tmp_path_factory.mktemp("lake"), place))
        return sites[-1]

    yield start
    for site in sites:
        site.database.engine.dispose()
