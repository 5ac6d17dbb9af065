"""Reporting, and the routes for moderators."""

from tests.support.moderators import in_seconds, moderator
from tests.support.people import ok, problem, start_match


def report_and_moderate(server, contract, ada, bo):
    maria, of_bo = contract.watch(moderator(server)), f"/v1/admin/players/{bo.id}"
    match = start_match([ada, bo]).rpartition("/")[2]
    message = ok(bo.post(f"/v1/chats/{match}/messages", {"text": "Hurry up"}), 201)["id"]
    report = ok(ada.post("/v1/reports", {"player": bo.id, "reason": "Rude", "message": message}), 201)["id"]
    for path, query in (
        ("/v1/admin/reports", {}),
        ("/v1/admin/players", {"q": "bo"}),
        ("/v1/admin/matches", {"q": match}),
        (f"{of_bo}/matches", {}),
    ):
        assert ok(maria.get(path, **query))["items"]
    for path in ("key", "status", "lag", f"reports/{report}", f"matches/{match}", f"players/{bo.id}"):
        ok(maria.get(f"/v1/admin/{path}"))
    ok(maria.post(f"/v1/admin/reports/{report}/close", {"upheld": True, "note": "Warned"}))
    ok(maria.post(f"{of_bo}/mute", {"until": in_seconds(600), "reason": "Rude"}))
    problem(bo.post(f"/v1/chats/{match}/messages", {"text": "Hurry up"}), 403, "muted")
    ok(maria.post(f"{of_bo}/unmute"))
    for name in ("Bob", "Bo"):
        ok(maria.post(f"{of_bo}/rename", {"name": name}))
    ok(maria.post(f"{of_bo}/ban", {"until": in_seconds(600)}))
    ok(maria.post(f"{of_bo}/unban"))
    ok(maria.post(f"/v1/admin/matches/{match}/annul"))
    ok(maria.post(f"{of_bo}/annul", {"matches": [match]}))
    assert ok(maria.get("/v1/admin/audit"))["items"]
