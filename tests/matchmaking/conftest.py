import pytest

from meadhall.streams import keys
from tests.matchmaking.helpers import HASTY, Backend
from tests.support.people import KA
from tests.support.stack import Stack


@pytest.fixture(scope="package")
def backend():
    """The operator's own backend, on loopback."""
    with Backend() as running:
        yield running


@pytest.fixture(scope="package")
def site(tmp_path_factory, backend):
    """A server that uses every feature that an operator can turn on, and on which waits are seconds."""
    stack = Stack(tmp_path_factory.mktemp("site"), **HASTY, **backend.settings())
    try:
        stack.start()
        # Tests read these streams. A group that never reads keeps what the services have handled from being trimmed.
        for stream in (keys.arranged(KA), keys.LOBBY_EVENTS):
            stack.store.redis.xgroup_create(stream, "tests", "0", mkstream=True)
        yield stack
    finally:
        stack.close()


@pytest.fixture(scope="package")
def twin(site):
    """A second matchmaking process."""
    return site.replica("matchmaking")


@pytest.fixture
def player(site, transport):
    """Registers a player with `site`; without a name it gives a spectator."""
    return lambda name=None, **fields: transport(site.url, name, **fields)


@pytest.fixture
def ada(player):
    return player("Ada")


@pytest.fixture
def bo(player):
    return player("Bo")


@pytest.fixture
def cy(player):
    return player("Cy")
