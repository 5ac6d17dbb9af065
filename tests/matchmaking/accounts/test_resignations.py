"""A deleted player is resigned from every match, whenever the deletion comes."""

import pytest
from msgspec.structs import replace

from meadhall.internal import InternalClient
from meadhall.streams import keys
from meadhall.streams.messages import Fork, MatchProgressed, MatchStartFailed
from meadhall_matchmaking.failed_starts import note_failed_starts
from meadhall_matchmaking.repairs import Repairer
from meadhall_matchmaking.resignations import Resigner
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.tables import rematches
from tests.matchmaking.bare_lobby import BareLobby, news
from tests.matchmaking.helpers import WALHALLA, at_once, open_table, sent, settled, table_path
from tests.support.people import KA, ok, start_match
from tests.support.stack import MEADHALL, Process, answers, as_environment, free_port
from tests.support.waiting import eventually


@pytest.fixture
def lobby(store):
    return BareLobby(store)


@pytest.fixture
def rules(store, tmp_path):
    """A rules service that is down until it is started. There is no archive, and nothing reads the feeds."""
    port, settings = free_port(), store.settings
    url = f"http://127.0.0.1:{port}"
    given = {"secret_keys": settings.secret_keys[0], "redis_url": settings.redis_url, "games": KA}
    environment = as_environment(given | {"rules_url": url, "stats_url": f"http://127.0.0.1:{free_port()}"})
    command = [*MEADHALL, "run", "rules", "--port", str(port)]
    process = Process(command, tmp_path / "rules.log", environment, lambda: answers(f"{url}/healthz"))
    process.client = InternalClient(replace(settings, rules_url=url))
    yield process
    process.kill()


def leavers(lobby):
    return {player.decode() for player in lobby.store.redis.hkeys(lobby_keys.LEAVERS)}


def resign_all(lobby, rules):
    eventually(lambda: Resigner(lobby, rules.client).resign_some() or not leavers(lobby))


def feed_of(lobby, match_id):
    feed = sent(lobby.store, keys.feed(keys.match_tag(KA, match_id)), MatchProgressed)
    return [message for message in feed if message.match == match_id]


def who_left(lobby, match_id):
    last = feed_of(lobby, match_id)[-1]
    return [last.seats[seat].player for seat in last.left]


def test_an_account_deleted_as_its_match_starts_is_resigned(player, bo):
    def race(leaver):
        table = open_table(leaver)

        def delete_once_full():
            eventually(lambda: ok(leaver.get(table_path(table)))["status"] == "started", every=0.001)
            assert leaver.delete("/v1/me").status_code == 204

        at_once([lambda: ok(bo.post(table_path(table, "join"))), delete_once_full])
        url = settled(bo, table_path(table))["match_url"]
        return eventually(lambda: bo.match(url)["result"])["ranks"]

    assert [race(player("Leaver")) for _ in range(10)] == [[2, 1]] * 10


def test_a_match_that_goes_on_without_the_player_is_resigned_too(site, ada, bo, cy):
    gone_from, still_in = (start_match([ada, bo, cy], WALHALLA) for _ in range(2))
    ok(ada.post(f"{gone_from}/resign"))
    assert ada.delete("/v1/me").status_code == 204
    eventually(lambda: not site.store.redis.hexists(lobby_keys.LEAVERS, ada.id))
    assert ["left" in bo.match(url)["seats"][0] for url in (gone_from, still_in)] == [True, True]


def test_every_way_into_a_match_ends_in_resignation_after_a_crash_and_an_outage(lobby, rules):
    ada, bo, cy = (lobby.register() for _ in range(3))
    matches, waiting = [lobby.arrange(ada, bo).match], lobby.open(ada)
    lobby.queue(ada)
    lobby.erase(ada)  # and the process dies: her table and her ticket are still there to be taken
    matches += [lobby.join(waiting.id, bo).match, lobby.queue(bo).match]
    for _ in range(2):
        Resigner(lobby, rules.client).resign_some()
    assert leavers(lobby) == {ada}
    rules.start()
    resign_all(lobby, rules)
    assert [who_left(lobby, match_id) for match_id in matches] == [[ada]] * 3

    parent = lobby.arrange(cy, bo)
    eventually(lambda: feed_of(lobby, parent.match))
    rules.client.rules(KA, "POST", f"/internal/games/{KA}/matches/{parent.match}/call-off")
    lobby.hear(*feed_of(lobby, parent.match))
    offer, _ = lobby.transact(lambda tx: rematches.ask(tx, parent.match, cy))
    matches = [lobby.join(offer, bo).match, lobby.arrange(cy, bo, fork=Fork(parent.match, 1)).match]
    lobby.erase(cy)
    resign_all(lobby, rules)
    assert [who_left(lobby, match_id) for match_id in matches] == [[cy]] * 2


def test_a_match_that_never_starts_ends_the_wait(lobby, rules):
    ada, bo = lobby.register(), lobby.register()
    lobby.queue(ada)
    matches = [lobby.arrange(ada, bo).match, lobby.queue(bo).match]
    lobby.erase(ada)
    note_failed_starts(lobby, [MatchStartFailed(match=match_id) for match_id in matches])
    resign_all(lobby, rules)
    assert lobby.running_of(ada) == lobby.running_of(bo) == set()


def test_what_the_last_release_arranges_or_deletes_is_found(lobby):
    ada, bo, cy = (lobby.register() for _ in range(3))
    redis, unlisted = lobby.store.redis, lobby.arrange(ada, bo)
    lobby.hear(news(lobby.arrange(cy, bo), 1))
    lobby.erase(ada)
    lobby.erase(cy)
    # That release knows no leavers, lists a match once it has begun, and leaves a failed start listed.
    redis.delete(lobby_keys.LEAVERS, lobby_keys.running_of(ada))
    redis.sadd(lobby_keys.running_of(bo), keys.new_match_id(1))
    lobby.hear(news(unlisted, 1))
    assert leavers(lobby) == {ada}
    Repairer(lobby).step()
    assert (leavers(lobby), len(lobby.running_of(bo))) == ({ada, cy}, 2)
