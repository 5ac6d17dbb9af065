"""One server is killed whole with several matches in flight; each test looks at one of them afterwards."""

import time
from datetime import datetime
from itertools import pairwise
from types import SimpleNamespace

import pytest

from meadhall.client import Client
from meadhall.engine.records.verification import verify
from meadhall.streams import keys
from tests.support.people import KA, Person, offered, ok, problem, start_match, url_of
from tests.support.transports import TRANSPORTS, SocketPerson, over_both
from tests.support.waiting import eventually

CLOCK_S = 6
DEAL_MS = 150


@pytest.fixture(scope="module")
def crash(new_stack):
    stack = new_stack(keep_finished_s=1)
    ada, bo = Person(stack.url, "Ada"), Person(stack.url, "Bo")
    live = {"options": {"deal_ms": DEAL_MS}, "clock": {"per_decision_s": 120}}
    urls = {
        "deal": start_match([ada, "bot:easy", "bot:easy", "bot:hard"], "orc-pour-les-braves", **live),
        "ended": start_match([bo, "bot:random"], rated=True),
    }
    over = {transport: SimpleNamespace(ada=ada.at(stack.url, transport)) for transport in TRANSPORTS.values()}
    for one in over.values():
        one.asked = one.ada.next_turn(start_match([ada, "bot:hard"], rated=True))
    ada.act(ada.match(urls["deal"]), "ready")
    for transport, one in over.items():
        one.listener = Client(stack.url, sockets=transport is SocketPerson).versions(urls["deal"])
        one.heard = [next(one.listener)["version"] for _ in range(8)]
    for one in over.values():
        bo.act(bo.match(url := start_match([ada, bo], clock={"per_decision_s": CLOCK_S})))
        one.on_the_clock = one.ada.act(ada.match(url), "step")
    for one in over.values():
        one.acknowledged = one.ada.act(one.asked, "end_turn")
    ok(bo.post(f"{urls['ended']}/resign"))
    stack.kill()
    time.sleep(CLOCK_S)
    stack.start()
    for one in over.values():  # at once, since these clocks run again
        one.after_outage = one.ada.answer(one.on_the_clock, offered(one.on_the_clock, "end_turn"))
    return SimpleNamespace(stack=stack, bo=bo, urls=urls, over=over)


@pytest.fixture
def before(crash, transport):
    """What was done and heard over that transport."""
    return crash.over[transport]


def stats_of(person):
    return ok(person.get(f"/v1/stats/players/{person.id}"))["games"].get(KA)


@over_both
def test_nobody_has_lost_on_time(before):
    assert ok(before.after_outage)["status"] == "running"
    events = [item["events"][0] for item in ok(before.ada.get(f"{url_of(before.on_the_clock)}/events"))["items"]]
    assert sum(event["ms"] for event in events if event["type"] == "time_returned") >= CLOCK_S * 1000


@over_both
def test_an_acknowledged_move_is_there_once_and_the_bot_carries_on(before):
    ada, url = before.ada, url_of(before.asked)
    assert ada.match(url, version=before.acknowledged["version"])["view"] == before.acknowledged["view"]
    resumed = ada.next_turn(url)
    assert resumed["view"]["round"] == 2
    assert ok(ada.answer(before.asked, {"type": "end_turn"})) == resumed
    ok(ada.post(f"{url}/resign"))
    verify(ada.get(f"{url}/record").content)


def test_the_deal_goes_on_at_its_pace_with_no_card_skipped_or_dealt_twice(crash):
    cards, dealt_at, bots_placed = [], [], 0
    for message in Client(crash.stack.url).versions(crash.urls["deal"]):
        for event in message["events"]:
            bots_placed += event["type"] == "recruitment_placed"
            if event["type"] == "cards_dealt":
                cards += event["cards"]
                dealt_at.append(datetime.fromisoformat(message["at"]).timestamp())
        if len(cards) >= 80 and bots_placed:
            break
    assert [card["id"] for card in cards] == list(range(1, 81))
    gaps = [later - earlier for earlier, later in pairwise(dealt_at)]
    assert max(gaps) > CLOCK_S, "the crash did not fall within the deal"
    assert min(gaps) >= 0.75 * DEAL_MS / 1000


@over_both
def test_the_clients_stream_resumes_by_itself(before):
    heard = before.heard + [next(before.listener)["version"] for _ in range(60)]
    assert heard == list(range(1, 69))


def test_a_match_that_ended_just_before_is_tallied_once_and_then_served_from_the_archive(crash):
    bo, url, store = crash.bo, crash.urls["ended"], crash.stack.store
    match_id = url.rpartition("/")[2]
    log = keys.match_log(keys.match_tag(KA, match_id), match_id)
    eventually(lambda: not store.redis.exists(log))
    listed = [match["id"] for match in ok(bo.get("/v1/stats/matches", player=bo.id))["items"]]
    assert (listed.count(match_id), stats_of(bo)["rated_matches"]) == (1, 1)

    def replies(caller):
        return [caller.get(url + path).content for path in ("", "/events", "/record", "?version=1&seat=1")]

    newcomer = bo.at(crash.stack.replica("rules").url)
    assert replies(newcomer) == replies(bo)
    assert ok(newcomer.post(f"{url}/resign"))["result"]["reason"] == "resignation"
    problem(newcomer.answer({"game": KA, "id": match_id, "decision": "d1s0"}, {"type": "end_turn"}), 409)
    verify(newcomer.get(f"{url}/record").content)
    assert not store.redis.exists(log)
