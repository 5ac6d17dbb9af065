"""Two replicas that start together on an empty database, and share the work."""

import json
import threading
import zlib
from datetime import UTC, datetime, timedelta

import pytest
import requests
from msgspec import Raw
from msgspec.structs import replace
from sqlalchemy import update

from meadhall.engine.registry import load_game
from meadhall.games.walhalla.events.scoring import PointsScored
from meadhall.streams import keys
from meadhall_stats import archive, rebuild
from meadhall_stats.rebuild import Rebuild, Superseded
from meadhall_stats.storage import schema
from meadhall_stats.storage.analyst import VIEWS
from meadhall_stats.storage.database import Database
from tests.stats.hall import Hall
from tests.stats.tallies import KA, WALHALLA, played, won
from tests.support.stack import meadhall
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def hall(new_database, tmp_path_factory):
    own = Hall(tmp_path_factory.mktemp("replicas"), new_database())
    try:
        yield own.start(replicas=2)
        assert not [
            line for one in own.replicas for line in one.log.read_text().splitlines() if '"level": "error"' in line
        ]
    finally:
        own.close()


@pytest.fixture
def pair(hall):
    return hall.register("Ada"), hall.register("Bo")


@pytest.fixture
def database(hall):
    direct = Database(hall.database_url)
    direct.is_migrated = True
    yield direct
    direct.engine.dispose()


def standing(hall, player):
    return hall.ask(f"/players/{player}")["games"][KA]


def everything(hall):
    routes = ("leaderboard", "sides", "picks", "points", "series", "lengths", "activity", "retention", "matches")
    answers = [hall.ask(f"/{route}", game=game) for route in routes for game in (KA, WALHALLA)]
    return answers, hall.get("/exports/seats").content


def test_a_player_is_found_before_the_news_of_them_arrives(hall):
    ada, bo = hall.register("Ada", announce=False), hall.register("Bo", announce=False)
    assert hall.ask(f"/players/{ada}") == {"id": ada, "name": "Ada", "is_bot": False, "deleted": False, "games": {}}
    hall.take(won(ada, bo))
    assert [seat["name"] for seat in hall.ask("/matches", player=ada)["items"][0]["seats"]] == ["Ada", "Bo"]
    assert [standing(hall, ada)[key] for key in ("played", "wins", "rating")] == [1, 1, None]


def test_matches_that_end_together_all_count_and_redelivered_ones_count_once(hall, pair):
    ada, bo = pair
    tallies = [won(ada, bo, rated=True, seed=seed) for seed in range(12)]
    hall.take(*tallies * 4)
    hall.take(tallies[0])
    found = standing(hall, ada)
    assert (found["played"], found["wins"], found["rated_matches"], found["provisional"]) == (12, 12, 12, True)
    changes = hall.rating_changes(ada)
    assert [change.rated_matches for change in changes] == list(range(1, 13))
    assert [change.before for change in changes] == [None, *(change.rating for change in changes[:-1])]
    assert changes[-1].rating == found["rating"] > 1500 > standing(hall, bo)["rating"]


def test_writers_that_race_take_turns(hall, pair, database):
    arrivals = [archive.Arrival.of(won(*pair, rated=True)) for _ in range(6)]

    def write(order):
        own = Database(hall.database_url)
        for arrival in order:
            own.transact(lambda connection, one=arrival: archive.store(connection, KA, [one]), writes=True)
        own.engine.dispose()

    writers = [threading.Thread(target=write, args=(arrivals[turn:] + arrivals[:turn],)) for turn in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        for writer in writers:
            step(writer)
    assert standing(hall, pair[0])["rated_matches"] == 6
    numbers = [row["number"] for row in hall.sql(f"SELECT number FROM archive WHERE game = '{KA}' ORDER BY number")]
    assert numbers == list(range(1, len(numbers) + 1))
    # These writers never sent their changes, as if they had died after committing.
    eventually(lambda: len(hall.rating_changes(pair[0])) == 6)


def test_the_record_and_the_review_are_kept_byte_for_byte(hall, pair):
    tally = won(*pair, private=True)
    record = json.dumps(json.loads(bytes(tally.record)), indent=1).encode()
    path, review = f"/internal/archive/{tally.summary.id}", b'{"b": 1,  "a": "%s"}' % (b"x" * 3_000_000)
    assert hall.internal("HEAD", f"{path}/record").status_code == 404
    assert hall.internal("PUT", f"{path}/review", data=b"{}").status_code == 404
    hall.take(replace(tally, record=Raw(record)))
    assert hall.internal("HEAD", f"{path}/record").status_code == 200
    assert hall.internal("GET", f"{path}/record").content == record
    assert hall.internal("GET", f"{path}/review").status_code == 404
    for body in (b"{}", review):
        assert hall.internal("PUT", f"{path}/review", data=body, timeout=30).ok
    assert hall.internal("GET", f"{path}/review", timeout=30).content == review
    assert requests.get(f"{hall.url}{path}/record").status_code == 404


def test_a_deleted_player_is_anonymous_everywhere_whatever_the_order_of_the_news(hall):
    gone, bo = hall.register("Secret Name"), hall.register("Bo")
    hall.take(won(gone, bo, rated=True))
    hall.register("Secret Name", gone, revision=3, deleted=True)
    late = hall.store.redis.xrevrange(keys.LOBBY_EVENTS, count=3)[-1][1]
    hall.store.redis.xadd(keys.LOBBY_EVENTS, late)
    hall.take(won(gone, bo, rated=True))
    paths = (f"/players/{gone}", f"/players/{bo}/versus/{gone}", "/matches", "/exports/seats", "/leaderboard")
    replies = [hall.get(path, game=KA).text for path in paths]
    tables = [str(hall.sql(f"SELECT * FROM {name}")) for name in (*VIEWS, "accounts")]
    assert not [text for text in replies + tables if "Secret Name" in text]
    assert ["Deleted player" in text for text in replies] == [True, True, True, True, False]
    assert standing(hall, bo)["played"] == 2


def test_a_cursor_gives_each_match_once_even_one_that_ended_long_ago(hall, pair):
    def increment(**query):
        reply = hall.get("/exports/matches", format="ndjson", **query)
        return {json.loads(line)["match_id"] for line in reply.iter_lines()}, reply.headers["X-Next-Cursor"]

    _, first = increment()
    late, other_game = won(*pair, at="2020-01-01T00:00"), played([*pair, "bot:easy"], WALHALLA, rated=True)
    hall.take(late, other_game, won(*pair, private=True))
    found, second = increment(cursor=first)
    assert found == {late.summary.id, other_game.summary.id}
    assert increment(cursor=second) == (set(), second)
    hall.take(won(*pair))
    assert increment(cursor=first, through=second) == (found, second)


def test_a_new_player_is_not_counted_as_lost_while_there_is_time_to_come_back(hall, pair):
    day = datetime.now(UTC).date() - timedelta(days=3)
    hall.take(won(*pair, at=f"{day}T12:00", seed_chosen=True))
    found = hall.ask("/retention", seeded="true")
    assert (found["new_players"], found["within_1_day"]["total"], found["within_7_days"]["total"]) == (2, 2, 0)


def test_the_rebuild_command_restores_the_same_figures(hall, pair, database):
    hall.take(
        played(pair, rated=True), played([*pair, "bot:hard"], WALHALLA, rated=True), played(pair, script={2: "abort"})
    )
    before = everything(hall)
    database.write(lambda connection: connection.execute(update(schema.standings).values(rating=1, wins=0)))
    database.write(lambda connection: connection.execute(update(schema.totals).values(sums=b"{}")))
    assert everything(hall) != before
    done = meadhall("stats", "rebuild", environment=hall.environment)
    assert done.returncode == 0, done.stderr
    assert "could not be replayed" not in done.stdout
    assert f"{WALHALLA}: rebuilt from" in done.stdout
    assert f"{KA}: " in done.stderr
    assert everything(hall) == before
    assert hall.sql("SELECT count(DISTINCT ledger) AS kept FROM seat_facts") == [{"kept": 2}]


def test_matches_keep_ending_during_a_rebuild(hall, pair, database, monkeypatch):
    monkeypatch.setattr(rebuild, "BATCH", 5)
    hall.take(*(won(*pair, rated=True) for _ in range(6)))
    seen = []

    def meanwhile(done, total):
        if rebuilding := hall.ask("/status")["rebuilding"]:
            assert rebuilding == [{"game": KA, "done": done, "total": total}]
            hall.take(won(*pair, rated=True))
            seen.append(everything(hall) if done == total else standing(hall, pair[0]))

    Rebuild(database, KA, None, meanwhile).run()
    assert standing(hall, pair[0])["rated_matches"] == 6 + len(seen) > 7
    assert everything(hall) == seen[-1]


def test_a_rebuild_that_is_overtaken_or_meets_a_broken_record_harms_nothing(hall, pair, database):
    broken = won(*pair, rated=True)
    hall.take(broken)
    spoil = update(schema.archive).filter_by(match_id=broken.summary.id).values(record=zlib.compress(b"{}"))
    database.write(lambda connection: connection.execute(spoil))
    before, second = everything(hall), Rebuild(database, KA, load_game(KA))
    with pytest.raises(Superseded):
        Rebuild(database, KA, None, lambda *_: second.run()).run()
    assert list(second.unreplayable) == [broken.summary.id]
    assert everything(hall) == before


def test_a_rebuild_whose_replays_have_drifted_keeps_the_good_figures(hall, pair, database, monkeypatch):
    match = played([*pair, "bot:easy"], WALHALLA, rated=True)
    hall.take(match)
    before, drifted = everything(hall), Rebuild(database, WALHALLA, load_game(WALHALLA))
    monkeypatch.setattr(PointsScored, "apply", lambda event, state: None)
    drifted.run()
    assert "but the match ended with" in drifted.unreplayable[match.summary.id]
    assert everything(hall) == before
