import contextlib
import time
from collections import Counter
from datetime import datetime

import requests

from meadhall.engine.log.clock import Clock
from meadhall.streams import keys, messages
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.queue import tickets
from meadhall_matchmaking.storage.lobby import Lobby
from tests.matchmaking.helpers import (
    WALHALLA,
    arranged_for,
    at_once,
    enter_queue,
    fresh_key,
    give_rating,
    holders,
    ids,
    items,
    own_clock,
    sent,
    settled,
    ticket_path,
    told,
)
from tests.support.people import KA, ok, problem
from tests.support.transports import SocketPerson
from tests.support.waiting import eventually


def ended(site, ticket):
    return [one for one in sent(site.store, keys.LOBBY_EVENTS, messages.TicketEnded) if one.ticket == ticket["id"]]


def made_at(ticket):
    return round(1000 * datetime.fromisoformat(ticket["created_at"]).timestamp())


def test_two_equal_wishes_become_a_rated_match(site, twin, ada, bo, cy):
    clock = own_clock()
    first, other = enter_queue(ada, clock), enter_queue(cy, own_clock())
    assert (first["status"], first["match_url"]) == ("waiting", None)
    second = enter_queue(bo.at(twin.url), clock, options=first["options"])  # the defaults, spelt out
    match_url = settled(ada, ticket_path(first))["match_url"]
    assert settled(bo, ticket_path(second))["match_url"] == match_url
    match = ada.match(match_url)
    assert (set(holders(match)), match["rated"], match["clock"]) == ({ada.id, bo.id}, True, clock)
    assert told(ada, "match_found")["ticket"] == first["id"]
    assert [(one.outcome, one.match) for one in ended(site, first)] == [("matched", match["id"])]
    assert (items(ada, "/v1/queue"), ids(items(cy, "/v1/queue"))) == ([], [other["id"]])
    problem(bo.get(ticket_path(other)), 404, "ticket_not_found")
    problem(bo.delete(ticket_path(other)), 404, "ticket_not_found")


def test_nobody_meets_themselves(site, twin, ada):
    body = {"game": KA, "players": 2, "clock": own_clock()}
    replies = at_once([lambda url=url: ada.at(url).post("/v1/queue", body) for url in [site.url, twin.url] * 4])
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    assert {(reply.json()["id"], reply.json()["status"]) for reply in replies} == {(replies[0].json()["id"], "waiting")}


def test_a_repeat_with_its_key_gives_no_second_ticket_after_the_pairing(ada, bo):
    body, key = {"game": KA, "players": 2, "clock": own_clock()}, fresh_key()
    first = ok(ada.post("/v1/queue", body, key), 201)
    enter_queue(bo, body["clock"])
    again = ok(ada.post("/v1/queue", body, key), 201)
    assert (again["id"], again["status"]) == (first["id"], "matched")


def test_a_crowd_on_two_replicas_gets_one_match_each(site, twin, player):
    clock, crowd = own_clock(), [player("Crowd").at(url) for url in [site.url, twin.url] * 12]
    tickets = at_once([lambda one=one: enter_queue(one, clock, WALHALLA, 3) for one in crowd])
    urls = [settled(one, ticket_path(ticket))["match_url"] for one, ticket in zip(crowd, tickets, strict=True)]
    assert list(Counter(urls).values()) == [3] * 8
    assert [[match["match_url"] for match in items(one, "/v1/me/matches")] for one in crowd] == [[url] for url in urls]


def test_a_cancel_racing_a_pairing_says_which_won(site, twin, player):
    for head_start_ms in range(0, 24, 3):
        ada, bo, clock = player("Ada"), player("Bo").at(twin.url), own_clock()
        ticket = enter_queue(ada, clock)

        def cancel(ada=ada, ticket=ticket, pause_s=head_start_ms / 1000):
            time.sleep(pause_s)
            return ok(ada.delete(ticket_path(ticket)))

        cancelled, other = at_once([cancel, lambda bo=bo, clock=clock: enter_queue(bo, clock)])
        outcome = (cancelled["status"], ok(bo.get(ticket_path(other)))["status"], len(arranged_for(site, ada)))
        assert outcome in [("cancelled", "waiting", 0), ("matched", "matched", 1)]
        assert ok(ada.delete(ticket_path(ticket)))["status"] == cancelled["status"]
        assert len(ended(site, ticket)) == 1


def test_the_queue_pairs_by_rating_in_a_window_that_widens(site, player):
    master, novice, peer, expert, clock = (
        *(player(name) for name in ("Master", "Novice", "Peer", "Expert")),
        own_clock(),
    )
    for person, rating in ((master, 9000), (peer, 1550), (expert, 8700)):
        give_rating(site, person, rating)
    tickets = {person: enter_queue(person, clock) for person in (master, novice, expert, peer)}
    url = {person: settled(person, ticket_path(ticket))["match_url"] for person, ticket in tickets.items()}
    assert url[master] == url[expert] != url[novice] == url[peer]
    # 300 apart, in a window of 100 that grows by 200 a second.
    assert ended(site, tickets[expert])[0].ended_at >= made_at(tickets[expert]) + 1000


def test_bots_take_the_empty_seats_after_the_chosen_wait(site, ada, bo, cy):
    clock = own_clock()
    people_only = enter_queue(cy, clock, WALHALLA, 4)
    patient = enter_queue(bo, clock, WALHALLA, 4, bots_after_s=600)
    hasty = enter_queue(ada, clock, WALHALLA, 4, bots_after_s=1, bot="random")
    match = ada.match(settled(ada, ticket_path(hasty))["match_url"])
    assert Counter(holders(match)) == {ada.id: 1, bo.id: 1, "random": 2}
    assert ended(site, patient)[0].bots == 2
    assert ended(site, hasty)[0].ended_at >= made_at(hasty) + 1000
    assert ok(cy.get(ticket_path(people_only)))["status"] == "waiting"
    changed = ok(cy.post("/v1/queue", {"game": WALHALLA, "players": 4, "clock": clock, "bots_after_s": 0}))
    assert (changed["id"], changed["status"]) == (people_only["id"], "matched")


def test_a_live_ticket_lapses_when_its_owner_neither_polls_nor_listens(site, twin, player):
    listener, waiter, poller, sleeper, absent = people = [player("Owner").at(twin.url) for _ in range(5)]
    people.append(on_a_socket := player("Owner").at(twin.url, SocketPerson))
    streams = [one.stream("/v1/me/events") for one in (listener, on_a_socket)]
    clocks = [{"per_decision_s": seconds} for seconds in (111, 112, 113, 123_456, 114, 115)]
    tickets = {person: enter_queue(person, clock) for person, clock in zip(people, clocks, strict=True)}

    def poll():
        for _ in range(14):
            time.sleep(0.25)
            ok(poller.get(ticket_path(tickets[poller])))

    at_once([poll, lambda: ok(waiter.get(ticket_path(tickets[waiter]), wait=3.5))])
    assert [ended(site, tickets[person]) for person in (listener, on_a_socket, waiter, poller, sleeper)] == [[]] * 5
    eventually(lambda: ended(site, tickets[absent]))
    assert ok(absent.get(ticket_path(tickets[absent])))["reason"] == "lapsed"
    lapsed = told(absent, "ticket_lapsed")
    assert (lapsed["ticket"], lapsed["reason"]) == (tickets[absent]["id"], "lapsed")
    del streams


def test_tickets_stored_by_a_process_that_died_at_once_are_still_paired(site, ada, bo):
    lobby, terms = (
        Lobby(site.store),
        RequestedTerms(game=KA, options={}, clock=Clock(per_decision_ms=10**9), rated=True),
    )
    paths = [
        "/v1/queue/" + lobby.transact(lambda tx, one=one: tickets.enter(tx, one.id, terms, 2, None))[0]
        for one in (ada, bo)
    ]
    assert settled(ada, paths[0])["match_url"] == settled(bo, paths[1])["match_url"] is not None


def test_a_bad_ticket_is_refused_with_its_cause(ada):
    for change, cause in (
        ({"players": 3}, "2 players"),
        ({"players": 2.0}, "players"),
        ({"bot": "hard"}, "bots_after_s"),
    ):
        assert cause in problem(ada.post("/v1/queue", {"game": KA, "players": 2} | change), 422)["detail"]
    assert items(ada, "/v1/queue") == []


def test_a_replica_killed_in_a_rush_strands_no_ticket_and_doubles_none(site, twin, player):
    crowd, body = [player("Crowd") for _ in range(16)], {"game": KA, "players": 2, "clock": own_clock()}
    redis = site.store.redis
    last_arranged = redis.xrevrange(keys.arranged(KA), count=1)
    request_keys = {person: fresh_key() for person in crowd}

    def enter(person):
        with contextlib.suppress(requests.RequestException):
            person.at(twin.url).post("/v1/queue", body, request_keys[person])

    def kill():
        eventually(lambda: redis.xrevrange(keys.arranged(KA), count=1) != last_arranged, every=0.001)
        twin.kill()

    try:
        at_once([kill, *(lambda person=person: enter(person) for person in crowd)])
    finally:
        twin.start(wait=False)
    tickets = [ok(person.post("/v1/queue", body, request_keys[person]), 201) for person in crowd]
    urls = [settled(person, ticket_path(ticket))["match_url"] for person, ticket in zip(crowd, tickets, strict=True)]
    twin.wait_until_ready()
    assert list(Counter(urls).values()) == [2] * 8
    assert [len(items(person, "/v1/me/matches")) for person in crowd] == [1] * 16
