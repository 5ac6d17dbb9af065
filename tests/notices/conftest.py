import pytest

from tests.notices.bare_hall import PUSH_SECRET, BareHall
from tests.support.post_office import PostOffice
from tests.support.stack import as_environment


@pytest.fixture(scope="session")
def office():
    with PostOffice() as running:
        yield running


@pytest.fixture
def hall_with(store, office, monkeypatch):
    """Makes a lobby with those settings, and with no service running."""

    def make(**settings):
        office.mail.received.clear()
        usual = {"push_secret": PUSH_SECRET, "push_gap_s": 0, "mail_gap_s": 0, **office.settings()}
        for name, value in as_environment(usual | settings).items():
            monkeypatch.setenv(name, value)
        return BareHall(store, office, monkeypatch)

    return make


@pytest.fixture
def hall(hall_with):
    return hall_with()
