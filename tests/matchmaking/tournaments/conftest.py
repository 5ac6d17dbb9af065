from functools import partial

import pytest

from tests.matchmaking.bare_lobby import BareLobby
from tests.matchmaking.tournaments.bare_tournament import BareTournament


@pytest.fixture
def lobby(store):
    return BareLobby(store)


@pytest.fixture
def cup(lobby):
    """Opens a bare tournament, and has so many players join it."""
    return partial(BareTournament, lobby)
