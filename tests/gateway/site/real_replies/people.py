"""The routes for finding people and talking to them."""

from tests.support.people import KA, ok, start_match
from tests.support.waiting import eventually


def meet_and_talk(ada, bo, cy):
    match_id = start_match([ada, bo]).rpartition("/")[2]
    assert ok(ada.get("/v1/players", q="b"))["items"]
    assert ok(ada.get("/v1/me/rivals"))["items"]
    ok(ada.get(f"/v1/matches/{match_id}/presence"))
    for one, other in ((ada, bo), (bo, ada)):
        ok(one.request("PUT", f"/v1/me/friends/{other.id}"))
    assert ok(ada.get("/v1/me/friends"))["items"]
    ok(ada.post("/v1/tables", {"game": KA, "seats": ["me", bo.id]}), 201)
    message = ok(ada.post(f"/v1/chats/{bo.id}/messages", {"text": "Hello"}), 201)
    assert ok(bo.get(f"/v1/chats/{ada.id}/messages"))["items"]
    assert ok(bo.get("/v1/me/chats"))["items"]
    bo.request("PUT", f"/v1/chats/{ada.id}/read", json={"message": message["id"]})
    ada.request("PUT", f"/v1/me/blocks/{cy.id}")
    assert ok(ada.get("/v1/me/blocks"))["items"]
    eventually(lambda: ok(ada.get("/v1/me/export"))["events"])
    ada.delete(f"/v1/me/blocks/{cy.id}")
    ada.delete(f"/v1/me/friends/{cy.id}")
