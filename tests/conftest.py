import pytest
from hypothesis import settings as hypothesis_settings

from meadhall.settings import Settings
from meadhall.streams.store import Store
from tests.support.people import Person, start_match
from tests.support.stack import Redis, Stack

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """One `meadhall serve` for all tests that only use it."""
    shared = Stack(tmp_path_factory.mktemp("stack"), pseudo_language="on")
    try:
        yield shared.start()
    finally:
        shared.close()


@pytest.fixture(scope="module")
def new_stack(tmp_path_factory):
    """Starts a server of the test's own, with its settings. It lasts until the module ends, unless closed earlier."""
    started = []

    def start(**settings):
        started.append(Stack(tmp_path_factory.mktemp("stack"), **settings))
        return started[-1].start()

    yield start
    for stack in started:
        stack.close()


@pytest.fixture
def transport():
    """Unless the test is marked `over_both`."""
    return Person


@pytest.fixture
def person(stack, transport):
    """Registers a player with the shared server; without a name it gives a spectator."""
    return lambda name=None, **fields: transport(stack.url, name, **fields)


@pytest.fixture
def king(person):
    return person("Ada")


@pytest.fixture
def rebel(person):
    return person("Bo")


@pytest.fixture
def url(king, rebel):
    """A match of King & Assassins at version 2: the assassins are chosen, and the king is to act."""
    url = start_match([king, rebel])
    rebel.act(rebel.match(url), "choose_assassins")
    return url


@pytest.fixture(scope="session")
def bare_redis(tmp_path_factory):
    redis = Redis(tmp_path_factory.mktemp("redis"))
    try:
        yield redis.start()
    finally:
        redis.kill()


@pytest.fixture
def store(bare_redis):
    empty = Store(Settings(secret_keys=("k" * 32,), redis_url=bare_redis.url))
    empty.redis.flushall()
    return empty
