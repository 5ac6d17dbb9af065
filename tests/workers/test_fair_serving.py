"""Under `meadhall serve`, with one webhook URL that answers and one that never finishes its reply."""

import contextlib
import json
import socketserver
import threading
import time

import pytest

from meadhall.streams import jobs, keys
from meadhall.webhooks import WebhookSettings
from meadhall_workers import posting, webhooks
from meadhall_workers.shares import DELIVERIES_A_WORKER
from tests.matchmaking.helpers import WEBHOOK_SECRETS, Backend, give_rating
from tests.support.people import KA, Person, ok, start_match
from tests.support.stack import MEADHALL, Process, meadhall
from tests.support.waiting import eventually


class Trickler(socketserver.ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), None)
        self.url, self.callers = f"http://127.0.0.1:{self.server_address[1]}/", set()

    def finish_request(self, request, address):
        self.callers.add(address)
        with contextlib.suppress(OSError):
            request.sendall(b"HTTP/1.1 200 OK\r\nX-Endless: ")
            while True:
                time.sleep(0.1)
                request.sendall(b"a")
        self.callers.discard(address)


@pytest.fixture(scope="module")
def trickler():
    with Trickler() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def backend():
    with Backend() as running:
        yield running


@pytest.fixture(scope="module")
def site(new_stack, backend, trickler):
    urls = f"{trickler.url},{backend.url}/hooks"
    return new_stack(games=KA, webhook_urls=urls, webhook_secrets=WEBHOOK_SECRETS[0], webhook_timeout_s=60)


def lag_of(site, kind):
    shown = meadhall("admin", "lag", "--json", environment=site.settings | {"MEADHALL_GAMES": KA})
    return next(one for one in json.loads(shown.stdout)["jobs"] if one["kind"] == kind)


def test_a_reply_that_trickles_for_ever_times_out(trickler):
    settings = WebhookSettings(webhook_timeout_s=0.5)
    assert webhooks._post(settings, trickler.url, "w-1", b"{}") == "ReadTimeout"
    eventually(lambda: not trickler.callers)


def test_a_webhook_is_stamped_by_the_wall_clock(backend, monkeypatch):
    for module in (webhooks, posting):
        monkeypatch.setattr(module, "now_ms", lambda: 10**13, raising=False)
    before = int(time.time())
    assert webhooks._post(WebhookSettings(), backend.url, "w-1", b'{"type": "", "data": {"player": ""}}') == 204
    assert before <= int(backend.received[-1]["headers"]["webhook-timestamp"]) <= time.time()


def test_a_hanging_url_starves_neither_another_nor_the_tallies_and_gets_more_with_more_workers(site, backend, trickler):
    ada, bo, events = Person(site.url, "Ada"), Person(site.url, "Bo"), 3 * DELIVERIES_A_WORKER
    for number in range(events):
        give_rating(site, ada, 1600 + number)
    eventually(lambda: len(backend.hooks(ada, "rating_changed")) == events)
    eventually(lambda: len(trickler.callers) == DELIVERIES_A_WORKER)
    waiting = lag_of(site, jobs.WEBHOOK)
    assert (waiting["overdue"], waiting["oldest_s"] > 0) == (events - DELIVERIES_A_WORKER, True)

    match_url = start_match([ada, bo])
    ok(bo.post(f"{match_url}/resign"))
    match_id = match_url.rpartition("/")[2]
    eventually(lambda: jobs.Job(keys.match_tag(KA, match_id), jobs.RETIRE, match_id).is_open(site.store))

    second = Process([*MEADHALL, "work", "webhooks"], site.folder / "second.log", site.environment | site.settings)
    site.replicas.append(second.start())
    eventually(lambda: len(trickler.callers) == 2 * DELIVERIES_A_WORKER)


def test_turns_that_lie_in_the_broker_are_overdue_and_each_is_for_the_person_who_waits(site):
    ada, store, worker = Person(site.url, "Ada"), site.store, site.child("work bots")

    def parties_out():
        claims = [claim for tag in store.tags([KA]) for claim in store.redis.hvals(jobs.claims_key(tag, jobs.BOT))]
        return sorted(jobs.party_of(claim.decode()) for claim in claims)

    worker.suspend()
    try:
        ok(ada.post("/v1/tables", {"game": KA, "seats": ["bot:random"] * 2}), 201)
        match = ada.match(start_match([ada, "bot:easy"]))
        while match["actions"]:
            match = ada.act(match)
        eventually(lambda: parties_out() == [jobs.BOTS_ALONE, ada.id])
        waiting = lag_of(site, jobs.BOT)
        assert (waiting["overdue"], waiting["handed_out"], waiting["oldest_s"] > 0) == (2, 2, True)
    finally:
        worker.resume()
    ok(ada.post(f"/v1/games/{KA}/matches/{match['id']}/resign"))
    eventually(lambda: not store.redis.exists(*map(jobs.parties_key, store.tags([KA]))))
