import pytest
from msgspec.structs import replace

from meadhall.engine.log.entries import Holder
from meadhall.errors import LimitReached
from meadhall.streams.messages import Fork
from meadhall_matchmaking.settings import Quotas
from meadhall_matchmaking.tables import rematches, seating
from tests.matchmaking.bare_lobby import OVER, TERMS, BareLobby, news


@pytest.fixture
def lobby(store):
    limited = BareLobby(store)
    limited.quotas = Quotas(limit_running_matches=3)
    return limited


def test_every_way_into_a_match_is_refused_at_the_limit_until_one_ends(lobby):
    ada, bo, cy = (lobby.register() for _ in range(3))
    unoffered, offered = (lobby.play(ada, bo).match for _ in range(2))
    lobby.transact(lambda tx: rematches.ask(tx, offered, bo))
    not_started, open_to_her = lobby.arrange(ada, cy), lobby.open(cy)
    lobby.open(ada)
    ticket = lobby.queue(ada)
    for way in (
        lambda: lobby.open(ada),
        lambda: lobby.open(ada, Holder(bot="easy")),
        lambda: lobby.open(ada, Holder(bot="easy"), fork=Fork(offered, 1)),
        lambda: lobby.join(open_to_her.id, ada),
        lambda: lobby.queue(ada, replace(TERMS, rated=True)),
        lambda: lobby.transact(lambda tx: rematches.ask(tx, unoffered, ada)),
        lambda: lobby.transact(lambda tx: rematches.ask(tx, offered, ada)),
    ):
        with pytest.raises(LimitReached, match="may have 3 running matches"):
            way()
    assert lobby.queue(ada).id == ticket.id
    lobby.hear(news(not_started, 2, OVER))
    assert lobby.join(open_to_her.id, ada).status == "started"


def test_what_a_player_holds_beyond_a_lowered_limit_still_starts(lobby):
    ada, bo, cy = (lobby.register() for _ in range(3))
    joined, filled, _ = lobby.open(ada), lobby.open(ada), lobby.queue(ada)
    lobby.quotas = Quotas(limit_running_matches=1)
    lobby.join(joined.id, bo)
    lobby.transact(lambda tx: seating.fill(tx, filled.id, ada, "easy"))
    lobby.queue(cy)
    assert len(lobby.running_of(ada)) == 3
