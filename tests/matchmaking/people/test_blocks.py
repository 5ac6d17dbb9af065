import uuid

import pytest

from tests.matchmaking.helpers import (
    WALHALLA,
    befriend,
    block,
    enter_queue,
    events,
    give_rating,
    holders,
    id_of,
    ids,
    items,
    open_table,
    own_clock,
    settled,
    table_path,
    texts,
    ticket_path,
    told,
    write,
)
from tests.support.people import KA, ok, problem, start_match


@pytest.fixture(params=["Ada blocks", "Bo blocks"])
def part(request, ada, bo):
    return lambda: block(ada, bo) if request.param == "Ada blocks" else block(bo, ada)


def test_a_block_is_listed_for_its_maker_alone_and_can_be_lifted(ada, bo):
    block(ada, bo)
    block(ada, bo)
    assert (items(ada, "/v1/me/blocks"), items(bo, "/v1/me/blocks")) == ([{"id": bo.id, "name": "Bo"}], [])
    assert items(bo, "/v1/me/events") == []
    assert bo.delete(f"/v1/me/blocks/{ada.id}").status_code == 204
    problem(bo.put(f"/v1/me/friends/{ada.id}"), 403, "blocked")
    assert ada.delete(f"/v1/me/blocks/{bo.id}").status_code == 204
    befriend(ada, bo)


def test_it_ends_a_friendship_and_bars_requests_challenges_messages_and_search(ada, bo, part):
    name = uuid.uuid4().hex
    ok(bo.request("PATCH", "/v1/me", json={"name": name}))
    befriend(ada, bo)
    part()
    assert items(ada, "/v1/me/friends") == items(bo, "/v1/me/friends") == items(ada, "/v1/players", q=name) == []
    problem(ada.put(f"/v1/me/friends/{bo.id}"), 403, "blocked")
    problem(ada.post("/v1/tables", {"game": KA, "seats": ["me", bo.id]}), 403, "blocked")
    problem(ada.post(f"/v1/chats/{bo.id}/messages", {"text": "Hello?"}), 403, "not_friends")


def test_the_two_cannot_come_to_one_table(ada, bo, cy, part):
    part()
    table = open_table(cy, ["me", "open", "open"], WALHALLA)
    assert table["id"] in ids(items(bo, "/v1/tables"))
    ok(ada.post(table_path(table, "join")))
    assert table["id"] not in ids(items(bo, "/v1/tables"))
    problem(bo.post(table_path(table, "join")), 403, "blocked")

    both = open_table(cy, ["me", ada.id, bo.id], WALHALLA)
    ok(ada.post(table_path(both, "join")))
    problem(bo.post(table_path(both, "join")), 403, "blocked")


def test_it_parts_two_who_already_wait_together(ada, bo, cy):
    own, others = (open_table(host, ["me", "open", "open", "open"], WALHALLA) for host in (ada, cy))
    challenge = open_table(bo, ["me", ada.id])
    for guest, table in ((bo, own), (ada, others), (bo, others)):
        ok(guest.post(table_path(table, "join")))
    block(ada, bo)
    assert holders(ok(cy.get(table_path(own)))) == [ada.id, None, None, None]
    assert holders(ok(cy.get(table_path(others)))) == [cy.id, None, bo.id, None]
    assert ok(bo.get(table_path(challenge)))["reason"] == "declined"


def test_their_match_goes_on_in_silence_and_has_no_rematch(ada, bo, cy, part):
    url = start_match([ada, bo, cy], WALHALLA)
    match = id_of(url)
    part()
    for person in (ada, bo, cy):
        write(person, match, person.id)
    assert [texts(one, match) for one in (ada, bo, cy)] == [[ada.id, cy.id], [bo.id, cy.id], [ada.id, bo.id, cy.id]]
    told(ada, "chat_message")
    assert [event["by"] for event in events(ada, "chat_message")] == [cy.id]
    assert items(ada, "/v1/me/chats")[0]["unread"] == 1

    for person in (ada, bo, cy):
        person.post(f"{url}/resign")
    told(ada, "match_ended")
    problem(ada.post(f"/v1/matches/{match}/rematch"), 403, "blocked")


def test_the_queue_pairs_past_a_blocked_neighbour(site, ada, bo, cy, part):
    part()
    block(bo, cy)
    for person, rating in ((ada, 1500), (bo, 1510), (cy, 1520)):
        give_rating(site, person, rating)
    clock = own_clock()
    first, lonely, last = (enter_queue(person, clock) for person in (ada, bo, cy))
    assert settled(ada, ticket_path(first))["match"] == settled(cy, ticket_path(last))["match"] is not None
    assert ok(bo.get(ticket_path(lonely)))["status"] == "waiting"


def test_lifting_a_block_lets_two_waiting_tickets_meet(ada, bo):
    block(ada, bo)
    clock = own_clock()
    tickets = [enter_queue(person, clock) for person in (ada, bo)]
    assert [ticket["status"] for ticket in tickets] == ["waiting", "waiting"]
    ada.delete(f"/v1/me/blocks/{bo.id}")
    assert settled(bo, ticket_path(tickets[1]))["status"] == "matched"
