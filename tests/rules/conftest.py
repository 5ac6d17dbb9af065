import pytest

from tests.support.people import Person, start_match


@pytest.fixture
def transport():
    """Unless the test is marked `over_both`."""
    return Person


@pytest.fixture
def person(stack, transport):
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
