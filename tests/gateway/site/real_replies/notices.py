"""The routes of push and e-mail."""

from tests.support.people import ok
from tests.support.post_office import Device

ADDRESS = "ed@example.com"


def be_reached(ed, office):
    """It signs the player out."""
    ok(ed.get("/v1/notices"))
    ok(ed.get("/v1/me/notices"))
    ok(ed.request("PATCH", "/v1/me/notices", json={"email": {"chat": True}}))
    made = ok(ed.post("/v1/me/push-subscriptions", Device(office.push).subscription), 201)
    assert ok(ed.get("/v1/me/push-subscriptions"))["items"]
    ed.delete(f"/v1/me/push-subscriptions/{made['id']}")
    ed.delete("/v1/me/email")
    ok(ed.put("/v1/me/email", {"address": ADDRESS}))
    ok(ed.post("/v1/email/verify", {"token": office.mail.token(ADDRESS, "verify")}))
    ok(ed.get("/v1/me/email"))
    ok(ed.put("/v1/me/password", {"username": "ed", "password": "correct horse"}))

    friend = type(ed)(ed.url, "Flo")
    ok(friend.post("/v1/tables", {"game": "king-and-assassins", "seats": ["me", ed.id]}), 201)
    one_click = f"/v1/email/unsubscribe?token={office.mail.token(ADDRESS, 'unsubscribe')}"
    ed.request("GET", one_click, allow_redirects=False)
    ed.post(one_click)
    ed.post("/v1/email/reset-link", {"address": ADDRESS})
    ok(ed.post("/v1/email/reset", {"token": office.mail.token(ADDRESS, "reset"), "password": "battery staple"}))
