from datetime import UTC, datetime

import pytest

from tests.matchmaking.helpers import (
    WALHALLA,
    arranged_for,
    at_once,
    holders,
    id_of,
    ids,
    items,
    open_table,
    own_clock,
    settled,
    table_path,
    told,
)
from tests.support.people import KA, ok, playable, problem, start_match
from tests.support.waiting import eventually


def test_a_full_table_becomes_a_match_on_its_terms(twin, ada, bo):
    clock = {"bank_s": 7200, "increment_s": 5}
    table = open_table(ada, ["open", "me"], clock=clock, rated=True)
    assert (table["status"], table["match_url"], table["seat"]) == ("open", None, 1)
    waited, joined = at_once(
        [lambda: settled(ada.at(twin.url), table_path(table)), lambda: ok(bo.post(table_path(table, "join")))]
    )
    match = bo.match(waited["match_url"])
    assert (joined["status"], joined["seat"]) == ("started", 0)
    assert (holders(match), match["clock"], match["rated"]) == ([bo.id, ada.id], clock, True)
    assert ok(bo.post(table_path(table, "join")))["match_url"] == waited["match_url"]


def test_of_many_who_race_for_the_last_seat_one_gets_it(site, twin, player, ada):
    table, rivals = open_table(ada), [player("Rival").at(url) for url in [site.url, twin.url] * 5]
    replies = at_once([lambda rival=rival: rival.post(table_path(table, "join")) for rival in rivals])
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 9
    (winner,) = (rival for rival, reply in zip(rivals, replies, strict=True) if reply.ok)
    assert [[seat.player for seat in one.seats] for one in arranged_for(site, ada)] == [[ada.id, winner.id]]


def test_one_key_opens_one_table_for_each_caller(site, twin, ada, bo):
    key, body = {"Idempotency-Key": "first"}, {"game": KA, "seats": ["me", "bot:random"]}
    replies = at_once([lambda url=url: ada.at(url).post("/v1/tables", body, key) for url in [site.url, twin.url] * 4])
    (table_id,) = {ok(reply, 201)["id"] for reply in replies}
    assert len(arranged_for(site, ada)) == 1
    problem(ada.post("/v1/tables", body | {"rated": True}, key), 422, "idempotency_key_reused")
    assert ok(bo.post("/v1/tables", body, key), 201)["id"] != table_id


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"seats": ["me"]}, "takes 2 players"),
        ({"seats": ["me", "me"]}, "seats"),
        ({"seats": ["me", "bot:god"]}, "bot:easy"),
        ({"options": {"colour": 1}}, "colour"),
        ({"clock": {}}, "per_decision_s"),
        ({"clock": {"per_decision_s": 0}}, "per_decision_s"),
        ({"clock": {"per_decision_s": True}}, "per_decision_s"),
        ({"clock": {"bank_s": 10**18}}, "bank_s"),
        ({"clock": {"per_decision_s": 5, "bank_s": 5}}, "either"),
        ({"rated": "yes"}, "rated"),
        ({"rated": True, "seed": "s"}, "seed"),
        ({"fork": {"match": "../x", "version": 1}}, "fork.match"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(ada, change, cause):
    assert cause in problem(ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"]} | change), 422)["detail"]
    assert items(ada, "/v1/me/tables") == []


def test_a_seed_repeats_the_chance_and_is_never_shown(ada):
    tables = [open_table(ada, ["me", "bot:random"], seed=seed) for seed in ("hush-1", "hush-1", "hush-2")]
    first, second, other = (ada.match(settled(ada, table_path(table))["match_url"]) for table in tables)
    assert first["seed_hash"] == second["seed_hash"] != other["seed_hash"]
    assert all(table["seed_chosen"] and "hush" not in str(table) for table in tables)


def test_open_tables_are_listed_newest_first_by_filter_and_page(player, ada, bo):
    duel, rated = open_table(ada), open_table(ada, rated=True)
    three, four = (open_table(ada, ["me"] + ["open"] * more, WALHALLA) for more in (2, 3))
    open_table(ada, private=True)
    ok(bo.post(table_path(open_table(ada), "join")))
    ok(ada.delete(table_path(open_table(ada))))

    def listed(**query):
        return ids(table for table in items(player(), "/v1/tables", **query) if table["host"] == ada.id)

    assert sorted(listed(limit=1)) == sorted(ids([duel, rated, three, four]))
    assert listed(game=WALHALLA) == ids([four, three])
    assert listed(players=3) == ids([three])
    assert listed(rated="true", game=KA, limit=1) == ids([rated])
    assert listed(live="true") == []


def test_players_leave_and_only_the_host_fills_or_cancels(ada, bo, cy):
    table = open_table(ada, ["me", "open", "open"], WALHALLA)
    ok(bo.post(table_path(table, "join")))
    assert ids(items(bo, "/v1/me/tables")) == [table["id"]]
    for _ in range(2):
        assert holders(ok(bo.post(table_path(table, "leave")))) == [ada.id, None, None]
    assert items(bo, "/v1/me/tables") == []
    ok(cy.post(table_path(table, "join")))
    problem(cy.post(table_path(table, "fill")), 403, "not_the_host")
    problem(cy.delete(table_path(table)), 403, "not_the_host")
    for _ in range(2):
        assert holders(ok(ada.post(table_path(table, "fill"), {"bot": "random"}))) == [ada.id, cy.id, "random"]
    assert holders(cy.match(settled(cy, table_path(table))["match_url"])) == [ada.id, cy.id, "random"]
    problem(ada.delete(table_path(table)), 409, "table_started")
    problem(cy.post(table_path(table, "leave")), 409, "table_started")


def test_a_table_ends_with_its_host_and_the_others_are_told(ada, bo, cy):
    table = open_table(ada, ["me", "open", "open"], WALHALLA)
    ok(bo.post(table_path(table, "join")))
    assert (
        ok(ada.post(table_path(table, "leave")))["status"] == ok(ada.delete(table_path(table)))["status"] == "cancelled"
    )
    problem(cy.post(table_path(table, "join")), 409, "table_cancelled")
    assert told(bo, "table_cancelled")["table"] == table["id"]


def test_an_open_table_expires(ada):
    slow, live = open_table(ada), open_table(ada, clock={"per_decision_s": 30})
    assert settled(ada, table_path(live))["reason"] == told(ada, "table_cancelled")["reason"] == "expired"
    assert ids(items(ada, "/v1/me/tables")) == [slow["id"]]


def test_random_seating_gives_the_host_either_seat(ada):
    seats = set()
    eventually(lambda: seats.add(open_table(ada, ["me", "bot:random"], random_seating=True)["seat"]) or seats == {0, 1})


def test_a_private_table_and_its_match_are_hidden_from_strangers(player, ada, bo, cy):
    table = open_table(ada, private=True)
    code, missing = table["invitation_code"], cy.get("/v1/tables/t-none").json()
    for reply in (
        player().get(table_path(table)),
        cy.get(table_path(table), invitation_code="ÄAAAAAAAAA"),
        cy.post(table_path(table, "join")),
        cy.post(table_path(table, "leave")),
        cy.delete(table_path(table)),
        cy.post("/v1/tables/join", {"invitation_code": "-"}),
    ):
        assert problem(reply, 404) == missing
    assert ok(player().get(table_path(table), invitation_code=code))["id"] == table["id"]
    for _ in range(2):
        assert ok(bo.post("/v1/tables/join", {"invitation_code": f"{code[:5]}-{code[5:]} ".lower()}))["seat"] == 1

    match_url = settled(bo, table_path(table))["match_url"]
    problem(cy.get(match_url), 404)
    public_url = start_match([ada, bo])
    watchable = ids(items(cy, "/v1/matches"))
    assert (id_of(public_url) in watchable, id_of(match_url) in watchable) == (True, False)
    for url in (match_url, public_url):
        ok(ada.post(f"{url}/resign"))
    eventually(lambda: ok(cy.get(f"/v1/stats/players/{ada.id}"))["games"].get(KA, {}).get("played") == 2)
    for form in ("json", "csv"):
        eventually(lambda form=form: id_of(public_url) in cy.get("/v1/stats/matches", player=ada.id, format=form).text)
        assert id_of(match_url) not in cy.get("/v1/stats/matches", player=ada.id, format=form).text


def test_a_rematch_rotates_the_seats_once_everybody_has_asked(twin, ada, bo, cy):
    clock = own_clock()
    match_url = start_match([ada, bo], clock=clock, rated=True)
    rematch = f"/v1/matches/{id_of(match_url)}/rematch"
    problem(ada.post(rematch), 409, "match_running")
    ok(ada.post(f"{match_url}/resign"))
    problem(cy.post(rematch), 404, "match_not_found")

    declined = ok(ada.post(rematch), 201)
    assert told(bo, "rematch_offered")["table"] == ids(items(bo, "/v1/me/tables"))[0] == declined["id"]
    assert declined["seats"][0] == {"open": True, "reserved_for": bo.id, "name": "Bo"}
    assert declined["id"] not in ids(items(cy, "/v1/tables"))
    problem(cy.post(table_path(declined, "join")), 403, "seats_reserved")
    assert ok(bo.post(table_path(declined, "leave")))["reason"] == "declined"

    replies = at_once([lambda: ada.post(rematch), lambda: bo.at(twin.url).post(rematch)])
    assert sorted(reply.status_code for reply in replies) == [200, 201]
    match = ada.match(settled(ada, table_path(replies[1].json()))["match_url"])
    assert (holders(match), match["clock"], match["rated"]) == ([bo.id, ada.id], clock, True)


def test_a_rematch_against_a_bot_starts_at_once_and_stays_private(ada):
    match_url = start_match([ada, "bot:random"], private=True)
    ok(ada.post(f"{match_url}/resign"))
    table = ok(ada.post(f"/v1/matches/{id_of(match_url)}/rematch"), 201)
    assert (table["status"], table["private"], holders(table)) == ("started", True, ["random", ada.id])


def test_a_rematch_that_has_ended_is_followed_by_a_new_one(ada, bo):
    first = start_match([ada, bo])
    ok(ada.post(f"{first}/resign"))
    again, own = f"/v1/matches/{id_of(first)}/rematch", f"/v1/me/matches/{id_of(first)}"
    ok(ada.post(again), 201)
    second = ok(bo.get(f"/v1/tables/{ok(bo.post(again))['id']}", wait=30))
    assert ok(ada.post(again))["id"] == ok(ada.get(own))["rematch"]["id"] == second["id"]

    ok(bo.post(f"{second['match_url']}/resign"))
    eventually(lambda: ok(ada.get(own))["rematch"] is None)
    third = ok(ada.post(again), 201)

    assert (third["status"], third["rematch_of"], third["seat"]) == ("open", second["match"], 0)
    assert ok(bo.post(f"/v1/matches/{second['match']}/rematch"))["id"] == third["id"]


def test_only_its_players_learn_what_a_private_match_did_to_their_ratings(ada, bo, cy):
    match_url = start_match([ada, bo], rated=True, private=True)
    own = f"/v1/me/matches/{id_of(match_url)}"
    assert ok(ada.get(own))["rating"] is None
    ok(ada.post(f"{match_url}/resign"))

    lost, won = (eventually(lambda who=who: ok(who.get(own))["rating"]) for who in (ada, bo))

    assert lost["after"] < lost["before"] == 1500 == won["before"] < won["after"]
    assert won["after"] == ok(bo.get(f"/v1/stats/players/{bo.id}"))["games"][KA]["rating"]
    problem(cy.get(own), 404, "match_not_found")


def test_in_a_rematch_of_three_each_moves_on_by_one_seat(ada, bo, cy):
    match_url = start_match([ada, bo, cy], WALHALLA)
    for person in (ada, bo):
        ok(person.post(f"{match_url}/resign"))
    tables = [person.post(f"/v1/matches/{id_of(match_url)}/rematch").json() for person in (ada, bo, cy)]
    assert [table["status"] for table in tables] == ["open", "open", "started"]
    assert holders(tables[-1]) == [cy.id, ada.id, bo.id]


def test_a_fork_plays_on_from_a_finished_match_that_the_caller_may_see(ada, bo, cy):
    match_url = start_match([ada, bo], private=True)
    mover = (ada, bo)[ada.match(match_url)["to_act"][0]]
    ok(mover.answer(mover.match(match_url), playable(mover.match(match_url))[0]))

    def fork(person, version=2, **more):
        body = {"game": KA, "seats": ["me", "open"], "fork": {"match": id_of(match_url), "version": version}}
        return person.post("/v1/tables", body | more)

    problem(fork(ada), 409, "match_running")
    last = ok(ada.post(f"{match_url}/resign"))["version"]
    for refused in (fork(cy), fork(ada, last), fork(ada, last + 1), fork(ada, seats=["me", "open", "open"])):
        problem(refused, 422, "bad_fork")
    problem(fork(ada, rated=True), 422, "invalid_request")
    table = ok(fork(ada), 201)
    assert table["private"] is True
    ok(cy.post("/v1/tables/join", {"invitation_code": table["invitation_code"]}))
    match = ada.match(settled(ada, table_path(table))["match_url"])
    assert (match["forked_from"], match["rated"]) == ({"match": id_of(match_url), "version": 2}, False)
    assert match["view"] == ada.match(match_url, version=2)["view"]


def test_the_statistics_hear_what_became_of_each_public_table_and_who_got_a_match(player):
    since = datetime.now(UTC).isoformat()
    host, guest = player("Ada"), player("Bo")
    player("Cy")
    ok(host.delete(table_path(open_table(host, ["me", "open"], private=True))))
    ok(host.delete(table_path(open_table(host, ["me", "open"]))))
    open_table(host, ["me", "open"], clock={"per_decision_s": 60})
    ok(guest.post(table_path(open_table(host, ["me", "open"]), "join")))
    match_url = start_match([host, guest])
    open_table(host, ["me", "bot:random"])

    def outcomes():
        found = ok(host.get("/v1/stats/tables", player=host.id))["outcomes"]
        return {one["name"]: one["share"]["count"] for one in found}

    def funnel():
        found = ok(host.get("/v1/stats/newcomers", since=since))
        return found["newcomers"], found["reached"]["count"], found["finished"]["count"]

    eventually(lambda: outcomes() == {"host_left": 1, "expired": 1, "filled": 2, "full_at_once": 1})
    eventually(lambda: funnel() == (3, 2, 0))
    ok(guest.post(f"{match_url}/resign"))
    eventually(lambda: funnel() == (3, 2, 1))
