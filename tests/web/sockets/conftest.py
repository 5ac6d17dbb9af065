import pytest

from tests.support.people import start_match
from tests.web.sockets.peer import Peer


@pytest.fixture
def connect():
    peers = []

    def open_socket(*given, **named):
        peers.append(Peer(*given, **named))
        return peers[-1]

    yield open_socket
    for peer in peers:
        peer.socket.close()


@pytest.fixture
def duel(person):
    """Of King & Assassins, in which the second seat acts first."""
    ada, bo = person("Ada"), person("Bo")
    return ada, bo, start_match([ada, bo])
