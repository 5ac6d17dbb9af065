from contextlib import ExitStack

import pytest

from meadhall.client import Client
from tests.clients.python.relay import Relay


@pytest.fixture(params=[False, True], ids=["http", "socket"])
def sockets(request):
    return request.param


@pytest.fixture
def relay(stack):
    with Relay(stack.port) as running:
        yield running


@pytest.fixture
def client_of(relay, sockets):
    """A client of that person, which reaches the shared server through the relay."""
    with ExitStack() as made:
        yield lambda who, **options: made.enter_context(Client(relay.url, who.token, sockets=sockets, **options))
