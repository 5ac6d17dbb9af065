import itertools
import time

import jwt
import pytest

from tests.matchmaking.helpers import (
    ISSUERS,
    add_password,
    at_once,
    enter_queue,
    items,
    open_table,
    own_clock,
    settled,
    signed_in,
    table_path,
    ticket_path,
    told,
)
from tests.support.people import KA, Person, ok, problem
from tests.support.transports import TRANSPORTS, over_both
from tests.support.waiting import eventually

TIGHT = {
    "rate_limits": "on",
    "trusted_proxies": 1,
    "limit_token_requests": 40,
    "limit_address_requests": 60,
    "limit_running_matches": 5,
    **dict.fromkeys(("limit_registrations", "limit_sign_ins", "limit_streams", "limit_address_streams"), 2),
    **dict.fromkeys(("limit_open_tables", "limit_tickets", "limit_bot_matches"), 2),
}
NO_GUESTS = {"guests": "off", "jwt_jwks_url": "", "jwt_secret": "s" * 32, "jwt_audience": ""}
_hosts = itertools.count(1)


@pytest.fixture(scope="module")
def strict(site):
    """Two replicas with tight limits, which take the tests for the proxy in front of them. One takes no guests."""
    replicas = [site.replica("matchmaking", **TIGHT), site.replica("matchmaking", **TIGHT, **NO_GUESTS)]
    yield [replica.url for replica in replicas]
    for replica in replicas:
        replica.kill()


def calling(person, url, address=None):
    """The address is only text in the proxy's header: by default one that no other test gives."""
    caller = person.at(url)
    caller.session.headers["X-Forwarded-For"] = address or f"192.0.2.{next(_hosts)}"
    return caller


def refused(reply, code):
    problem(reply, 429, code)
    assert int(reply.headers["Retry-After"]) >= 1


def with_time_left_in_the_minute():
    eventually(lambda: time.time() % 60 < 56)


def test_requests_are_limited_for_each_token_across_replicas(strict, ada, bo):
    with_time_left_in_the_minute()
    here, there = (calling(ada, url) for url in strict)
    assert [here.get("/v1/me").status_code for _ in range(41)] == [200] * 40 + [429]
    refused(calling(ada, strict[0]).get("/v1/me"), "too_many_requests")
    ok(calling(bo, strict[0]).get("/v1/me"))
    # Too few requests for the other replica to refuse on its own count.
    refusal = eventually(lambda: [reply for reply in [there.get("/v1/me")] if not reply.ok], timeout=8, every=0.25)
    refused(refusal[0], "too_many_requests")


def test_requests_are_limited_for_each_address_as_the_proxy_gives_it(strict, player):
    with_time_left_in_the_minute()
    callers = [calling(player(), strict[0], f"198.51.100.{host}, 2001:db8::{host}") for host in range(61)]
    assert [caller.get("/v1/tables", limit=1).status_code for caller in callers] == [200] * 60 + [429]
    ok(callers[-1].get("/healthz"))
    ok(calling(player(), strict[0], "2001:db8:0:1::1").get("/v1/tables", limit=1))


def test_registrations_are_limited_for_each_address(strict, player):
    caller = calling(player(), strict[0])
    assert [caller.post("/v1/players", {"name": "Ada"}).status_code for _ in range(2)] == [201, 201]
    refused(caller.post("/v1/players", {"name": "Ada"}), "too_many_registrations")


def test_guests_can_be_turned_off_beside_a_login_with_a_shared_secret(strict):
    problem(Person(strict[1]).post("/v1/players", {"name": "Ada"}), 403, "guests_off")
    token = jwt.encode({"iss": ISSUERS[0], "sub": "7", "exp": time.time() + 60}, NO_GUESTS["jwt_secret"])
    assert ok(signed_in(strict[1], jwt=token).get("/v1/me"))["name"] == "Player"


def test_failed_sign_ins_are_limited_without_locking_the_owner_out(strict, player, ada):
    right = add_password(ada)
    guessers = [calling(player(), url, "203.0.113.2") for url in strict * 3]
    replies = at_once([lambda one=one: one.post("/v1/tokens", right | {"password": "guess"}) for one in guessers])
    assert sorted(reply.status_code for reply in replies) == [401] * 2 + [429] * 4
    refused(guessers[0].post("/v1/tokens", right), "too_many_sign_ins")
    owner = calling(player(), strict[0])
    assert [owner.post("/v1/tokens", right).status_code for _ in range(3)] == [201] * 3


def test_open_tables_are_limited_exactly_even_in_a_race(strict, ada, bo):
    body, callers = {"game": KA, "seats": ["me", "open"]}, [calling(ada, url) for url in strict * 3]
    replies = at_once([lambda one=one: one.post("/v1/tables", body) for one in callers])
    assert sorted(reply.status_code for reply in replies) == [201] * 2 + [429] * 4
    refused(callers[0].post("/v1/tables", body), "too_many_open_tables")
    ok(bo.post(table_path(items(ada, "/v1/me/tables")[0], "join")))
    open_table(callers[0])


def test_tickets_are_limited(strict, ada):
    caller, clocks = calling(ada, strict[0]), [own_clock() for _ in range(3)]
    first, _ = (enter_queue(caller, clock) for clock in clocks[:2])
    ok(caller.post("/v1/queue", {"game": KA, "players": 2, "clock": clocks[0]}))
    refused(caller.post("/v1/queue", {"game": KA, "players": 2, "clock": clocks[2]}), "too_many_tickets")
    ok(caller.delete(ticket_path(first)))
    enter_queue(caller, clocks[2])


def test_bot_matches_are_limited_by_every_way_to_one(strict, ada):
    caller, body = calling(ada, strict[0]), {"game": KA, "seats": ["me", "bot:random"]}
    first, _ = (ok(caller.post("/v1/tables", body), 201) for _ in range(2))
    refused(caller.post("/v1/tables", body), "too_many_bot_matches")
    refused(caller.post(table_path(open_table(caller), "fill")), "too_many_bot_matches")
    refused(caller.post("/v1/queue", {"game": KA, "players": 2, "bots_after_s": 0}), "too_many_bot_matches")
    ok(ada.post(f"{settled(ada, table_path(first))['match_url']}/resign"))
    told(ada, "match_ended")
    ok(caller.post("/v1/tables", body), 201)


def test_running_matches_are_limited_exactly_even_in_a_race(strict, player, ada):
    tables = [open_table(player("Host")) for _ in range(8)]
    callers = [calling(ada, url) for url in strict * 4]
    joins = zip(callers, tables, strict=True)
    replies = at_once([lambda one=one, table=table: one.post(table_path(table, "join")) for one, table in joins])
    assert sorted(reply.status_code for reply in replies) == [200] * 5 + [429] * 3
    refused(callers[0].post("/v1/queue", {"game": KA, "players": 2}), "too_many_running_matches")


@over_both
def test_streams_are_limited_across_replicas_and_a_closed_one_makes_room(site, strict, ada, transport):
    def listen(person, url):
        return calling(person.at(url, transport), url).listen("/v1/me/events")

    phone = signed_in(site.url, **add_password(ada))
    held = [listen(person, strict[0]) for person in (ada, phone)]
    assert [reply.status_code for reply in held] == [200, 200]
    for kind in TRANSPORTS.values():  # they share the limit
        refused(calling(ada.at(strict[0], kind), strict[0]).listen("/v1/me/events"), "too_many_streams")
    eventually(lambda: listen(ada, strict[1]).status_code == 429, timeout=8, every=0.3)
    held[1].close()
    eventually(lambda: listen(ada, strict[0]).ok, timeout=8, every=0.3)


def test_limits_can_be_turned_off(site):
    assert site.settings["MEADHALL_RATE_LIMITS"] == "off"
    ada = Person(site.url, "Ada")
    assert len({open_table(ada, private=True)["id"] for _ in range(51)}) == 51
